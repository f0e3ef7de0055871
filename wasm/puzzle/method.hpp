#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "puzzle/request.hpp"
#include "search/memory.hpp"
#include "text/note.hpp"

namespace fewest {

enum class Algorithm : std::uint8_t { kAuto, kBreadthFirst, kBidirectional };

// How a request wants its puzzle solved.
struct Method {
  Algorithm algorithm = Algorithm::kAuto;
  MemoryBudget budget{256 * kMegabyte};
};

OrError<Method> readMethod(const Request& request);

// For the puzzles that have no use for `goal` and `mover`.
OrError<void> refuseTileFields(const Request& request);

// Which of `names` a request field holds, in any case. An empty field is the first.
OrError<std::size_t> readChoice(std::string_view field, std::string_view text,
                                std::span<const std::string_view> names);

}  // namespace fewest
