#include "puzzles/tiles/text/written_cells.hpp"

#include <algorithm>
#include <utility>

#include "text/utf8.hpp"

namespace fewest {
namespace {

bool isOneOf(char letter, std::string_view letters) { return letters.contains(letter); }
bool isEmpty(const WrittenCell& cell) { return cell.text.empty(); }

bool isOnlyMarks(const WrittenCell& cell) {
  return std::ranges::none_of(cell.text, [](char letter) { return isDigit(letter) || isLetter(letter); });
}

// `+---+---+` or `|:-:|:-:|`. One short mark may be the blank in a list with a cell on each line.
bool isRule(const WrittenRow& row) {
  const auto words = std::ssize(row) - std::ranges::count_if(row, isEmpty);
  const bool isShort =
      std::ranges::all_of(row, [](const WrittenCell& cell) { return cell.text.size() <= 2; });
  return std::ranges::all_of(row, isOnlyMarks) && (words != 1 || !isShort);
}

class RowCollector {
 public:
  explicit RowCollector(Style style) : style_(style) {}

  void readLine(Scanner& scanner, int mostWords) {
    if (style_ != Style::kHashIsCell) scanner.dropComment('#');
    scanner.rewrite(plainText(scanner.rest()));
    // In `1 2 3; 4 5 0` semicolons end rows; in `1;2;3` and `1; 2; 3` they end cells. So too bars.
    std::string rowEnds = "/])}";
    if (partsHaveManyCells(scanner.rest(), ';')) rowEnds += ';';
    if (style_ == Style::kBarsEndRows || partsHaveManyCells(scanner.rest(), '|')) rowEnds += '|';
    while (!scanner.atLineEnd() && words_ <= mostWords) {
      const char letter = scanner.peek();
      if (!isOneOf(letter, kPunctuation)) {
        addCell(scanner);
        continue;
      }
      const Location location = scanner.take(1).location;
      depth_ += static_cast<int>(letter == '[') - static_cast<int>(letter == ']');
      if (isOneOf(letter, rowEnds)) {
        endRow(location);
      } else if (isOneOf(letter, "[({")) {
        if (std::ranges::all_of(row_, isEmpty)) row_.clear();  // The comma in `], [` makes no cell.
        cellOpen_ = true;
      } else if (isOneOf(letter, ",;|\t")) {
        if (cellOpen_) addEmptyCell(location);
        cellOpen_ = true;
      }
    }
    // A row of a nested array may be spread over lines.
    if (depth_ < 2) endRow(scanner.location());
  }

  [[nodiscard]] int words() const { return words_; }
  WrittenRows takeRows() {
    cellOpen_ = false;
    endRow({});
    return std::move(rows_);
  }

 private:
  static constexpr std::string_view kPunctuation = " \t,;/|[](){}\"'";

  static bool partsHaveManyCells(std::string_view line, char separator) {
    const std::string_view part = line.substr(0, line.find(separator, separator == '|' ? 1 : 0));
    const std::size_t first = part.find_first_not_of(kPunctuation);
    return part.find_first_not_of(kPunctuation, part.find_first_of(kPunctuation, first)) !=
           std::string_view::npos;
  }

  std::string plainText(std::string_view line) {
    auto [text, role] = withoutDecoration(line);
    if (role_ == Role::kUnnamed) role_ = role;
    for (std::size_t at = 1; at < text.size() && style_ == Style::kHyphensEndCells; ++at) {
      const bool isSign = isDigit(text[at + 1]) && isOneOf(line[at - 1], kPunctuation);
      if (text[at] == '-' && !isSign) text[at] = ' ';
    }
    const std::size_t first = text.find_first_not_of(' ');
    const std::size_t last = text.find_last_not_of(' ');
    if (first == last || text[first] != '|' || text[last] != '|') return text;
    text[first] = text[last] = ' ';  // The sides of a box.
    return text;
  }

  void addCell(Scanner& scanner) {
    row_.push_back(writtenCell(scanner, scanner.takeWhile([](char c) { return !isOneOf(c, kPunctuation); })));
    row_.back().spaceAfter = scanner.peek() == ' ';
    cellOpen_ = false;
    ++words_;
  }

  void addEmptyCell(Location location) {
    // More could never be used, and a line of commas must not fill the memory.
    constexpr std::size_t kMostInRow = 200;
    if (row_.size() < kMostInRow || !isEmpty(row_.back()))
      row_.push_back({.text = {}, .quoted = {}, .location = location});
  }

  void endRow(Location location) {
    if (cellOpen_) addEmptyCell(location);
    if (!isRule(row_)) {
      row_.front().role = std::exchange(role_, Role::kUnnamed);
      rows_.push_back(std::move(row_));
    }
    row_.clear();
    cellOpen_ = true;
  }

  Style style_;
  Role role_ = Role::kUnnamed;
  WrittenRows rows_;
  WrittenRow row_;
  bool cellOpen_ = true;  // Nothing has been written since the last separator.
  int words_ = 0;
  int depth_ = 0;  // In square brackets.
};

// `12.0`, `12.` or `1.200e+01`, as data frames and NumPy write whole numbers.
std::optional<std::int64_t> wholeDecimal(std::string_view text) {
  const std::size_t e = std::min({text.find("e+"), text.find("E+"), text.size()});
  const std::size_t point = std::min(text.find('.'), e);
  const std::size_t shift =
      e == text.size() ? 0 : std::clamp<std::int64_t>(wholeNumber(text.substr(e + 2)).value_or(9), 0, 9);
  std::string fraction(point < e ? text.substr(point + 1, e - point - 1) : "");
  fraction.resize(std::max(fraction.size(), shift), '0');
  if (fraction.find_first_not_of('0', shift) != std::string_view::npos) return std::nullopt;
  return wholeNumber(std::string(text.substr(0, point)).append(fraction.substr(0, shift)));
}

// Every reader counts on a row's having a cell.
void dropEmptyRows(WrittenRows& rows) {
  std::erase_if(rows, [](const WrittenRow& row) { return row.empty(); });
}

}  // namespace

std::optional<std::int64_t> WrittenCell::tile() const {
  if (text.empty() || (text.size() == 1 && marksBlank(text.front()))) return 0;
  if (isDigit(text.front())) return wholeDecimal(text);
  return namesBlank(text) ? std::optional(0) : std::nullopt;
}

WrittenCell writtenCell(const Scanner& scanner, const Word& word) {
  return {.text = std::string(word.text), .quoted = scanner.quote(word), .location = word.location};
}

WrittenText readWrittenRows(std::string_view text, Style style, int mostWords) {
  RowCollector collector(style);
  Scanner scanner(text);
  while (collector.words() <= mostWords && scanner.nextLine()) collector.readLine(scanner, mostWords);
  return {collector.takeRows(), collector.words(), scanner.location()};
}

void dropPadding(WrittenRows& rows) {
  constexpr int kWidestMargin = 200;
  const auto hasBlank = [](const WrittenRow& row) {
    return std::ranges::any_of(row,
                               [](const WrittenCell& cell) { return !isEmpty(cell) && cell.tile() == 0; });
  };
  const auto isMargin = [&](bool left) {
    return rows.size() > 1 && std::ranges::all_of(rows, [&](const WrittenRow& row) {
             return row.size() > 1 && isOnlyMarks(left ? row.front() : row.back());
           });
  };
  if (std::ranges::any_of(rows, hasBlank)) {
    for (WrittenRow& row : rows) std::erase_if(row, isEmpty);
    dropEmptyRows(rows);
  }
  for (int width = 0; width < kWidestMargin && isMargin(true); ++width) {
    for (WrittenRow& row : rows) row.erase(row.begin());
  }
  for (int width = 0; width < kWidestMargin && isMargin(false); ++width) {
    for (WrittenRow& row : rows) row.pop_back();
  }
}

WrittenRow spread(const WrittenCell& word) {
  WrittenRow row;
  std::string_view typed = word.quoted;
  for (std::size_t at = 0; at < word.text.size(); ++at) {
    const Location location{word.location.line, word.location.column + static_cast<int>(at)};
    row.push_back({word.text.substr(at, 1), std::string(typed.empty() ? "" : takePrintable(typed)), location,
                   at == 0 ? word.role : Role::kUnnamed, word.spaceAfter});
  }
  return row;
}

void spreadCompactRows(WrittenRows& rows) {
  std::ptrdiff_t characters = 0;
  std::ptrdiff_t letters = 0;
  std::size_t words = 0;
  for (const WrittenRow& row : rows) {
    for (const WrittenCell& word : row) {
      characters += std::ssize(word.text);
      letters += std::ranges::count_if(word.text, isLetter);
      if (namesBlank(word.text)) return;
      if (rows.size() == 1 && row.size() > 1 && word.text.size() < 2) return;
    }
    words += row.size();
  }
  // Past ten cells, tiles need two digits, or letters. One row may be broken by a space that is the blank.
  if (characters > (letters >= 2 ? kLongestCompact : 10)) return;
  if (rows.size() > 1 && words > rows.size() + 1) return;
  WrittenRows spreadRows;
  for (const WrittenRow& row : rows) {
    for (const WrittenCell& word : row) {
      if (rows.size() == 1 || &word == &row.front()) spreadRows.emplace_back();
      for (WrittenCell& cell : spread(word)) spreadRows.back().push_back(std::move(cell));
    }
  }
  dropEmptyRows(spreadRows);
  if (!spreadRows.empty()) rows = std::move(spreadRows);
}

}  // namespace fewest
