#include "puzzles/tiles/big/moves.hpp"

#include <algorithm>
#include <ranges>

namespace fewest {

std::vector<Move> retraced(std::span<const Move> moves) {
  std::vector<Move> back;
  for (const Move move : std::views::reverse(moves)) {
    if (!back.empty() && back.back() == move) {
      back.pop_back();
    } else {
      back.push_back(opposite(move));
    }
  }
  return back;
}

std::vector<Move> spliced(std::span<const Move> moves, int begin, int end, std::span<const Move> stretch) {
  std::vector<Move> result(moves.size() - (end - begin) + stretch.size());
  auto out = result.begin();
  for (const std::span part : {moves.first(begin), stretch, moves.subspan(end)})
    out = std::ranges::copy(part, out).out;
  return result;
}

}  // namespace fewest
