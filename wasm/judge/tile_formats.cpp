#include <optional>
#include <utility>

#include "judge/format.hpp"
#include "tiles/board_text.hpp"
#include "tiles/tile_search.hpp"

namespace fewest {
namespace {

constexpr Shape kEightPuzzle{3, 3};

// Gathers a board of known shape from as many lines as it is spread over.
class BoardReader {
 public:
  explicit BoardReader(Shape shape) : shape_(shape) {}

  // The board, if this line completes it. A board may be one word, or a word a row, or a word a cell.
  OrError<std::optional<Board>> read(Scanner& scanner) {
    while (std::ssize(cells_) < shape_.cells() && scanner.skipSpaces()) {
      const Word word = scanner.word();
      const std::size_t length = word.text.size();
      const bool fits = length == 1 || length == static_cast<std::size_t>(shape_.columns) ||
                        length == static_cast<std::size_t>(shape_.cells());
      if (!fits || cells_.size() % length != 0) {
        return refuse("board-length", {{"found", scanner.quote(word)}, {"expected", shape_.cells()}},
                      word.place);
      }
      for (std::size_t at = 0; at < length; ++at) {
        const Place place{word.place.line, word.place.column + static_cast<int>(at)};
        cells_.push_back(writtenCell(scanner, {word.text.substr(at, 1), place}));
      }
    }
    if (std::ssize(cells_) < shape_.cells()) return std::nullopt;
    auto board = boardOf(shape_, cells_);
    cells_.clear();
    if (!board) return std::unexpected(board.error());
    return std::move(*board);
  }

  [[nodiscard]] OrError<void> checkEnd() const {
    if (cells_.empty()) return {};
    return refuse("board-cut-short", {{"cells", cells_.size()}, {"expected", shape_.cells()}},
                  cells_.front().place);
  }

 private:
  Shape shape_;
  WrittenRow cells_;
};

std::optional<Route> shortestRoute(const Board& start, const Board& goal) {
  if (!parityOf(start, goal).solvable()) return std::nullopt;
  const std::unique_ptr<Search> search = *tileSearch(start, goal, {});
  search->finish();
  return search->findings().route;
}

class Lanqiao final : public Format {
 public:
  OrError<bool> read(Scanner& scanner) override {
    const Place place = scanner.place();
    auto board = reader_.read(scanner);
    if (!board) return std::unexpected(board.error());
    if (!*board) return false;
    (unpairedStart_ ? goal_ : start_) = std::move(**board);
    unpairedStart_ = unpairedStart_ ? std::nullopt : std::optional(place);
    return !unpairedStart_;
  }

  [[nodiscard]] OrError<void> checkEnd() const override {
    if (const auto end = reader_.checkEnd(); !end || !unpairedStart_) return end;
    return refuse("goal-missing", {}, *unpairedStart_);
  }

  [[nodiscard]] Json request() const override {
    return Json::object()
        .set("puzzle", "tiles")
        .set("start", writeBoard(start_))
        .set("goal", writeBoard(goal_));
  }

  void answer(std::string& output) const override {
    const std::optional<Route> route = shortestRoute(start_, goal_);
    appendNumber(output, route ? route->steps() : -1);
    output += '\n';
  }

 private:
  BoardReader reader_{kEightPuzzle};
  std::optional<Place> unpairedStart_;
  Board start_;
  Board goal_;
};

}  // namespace

std::unique_ptr<Format> lanqiaoFormat() { return std::make_unique<Lanqiao>(); }

}  // namespace fewest
