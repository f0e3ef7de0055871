#include "judge/judge.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "puzzle/method.hpp"

namespace fewest {
namespace {

struct Entry {
  std::string_view name;
  std::unique_ptr<Format> (*make)();
};

constexpr std::array kFormats{
    Entry{"poj3323", poj3323Format},
    Entry{"p10493", poj3323Format},
    Entry{"poj3322", poj3322Format},
    Entry{"lanqiao", lanqiaoFormat},
};

}  // namespace

Judge::Judge(std::unique_ptr<Format> format, Output output) : format_(std::move(format)), kind_(output) {}

OrError<Judge> Judge::open(std::string_view format, Output output) {
  std::array<std::string_view, kFormats.size()> names;
  std::ranges::transform(kFormats, names.begin(), &Entry::name);
  const auto index = readChoice("format", format, names);
  if (!index) return std::unexpected(index.error());
  return Judge(kFormats[*index].make(), output);
}

OrError<void> Judge::feed(std::string_view lines) {
  for (Scanner scanner(lines, linesRead_); scanner.nextLine(); ++linesRead_) {
    while (scanner.skipSpaces()) {
      const OrError<bool> complete = format_->read(scanner);
      if (!complete) return std::unexpected(complete.error());
      if (!*complete) continue;
      if (kind_ == Output::kAnswers) {
        format_->answer(output_);
      } else {
        output_.append(format_->request().text()) += '\n';
      }
    }
  }
  return {};
}

std::string Judge::takeOutput() { return std::exchange(output_, {}); }

}  // namespace fewest
