#pragma once

#include <algorithm>
#include <cstdint>

namespace fewest {

enum class Status : std::uint8_t { kRunning, kSolved, kUnsolvable, kOutOfMemory };

struct Counters {
  std::int64_t expanded = 0;    // States whose successors were listed.
  std::int64_t generated = 0;   // Successors listed, repeats included.
  std::int64_t peakStored = 0;  // The most states held at one time.

  void noteStored(std::int64_t states) { peakStored = std::max(peakStored, states); }
  // Of this search and of a later one, which held its states after this had let go.
  [[nodiscard]] Counters then(const Counters& later) const {
    return {expanded + later.expanded, generated + later.generated, std::max(peakStored, later.peakStored)};
  }
  bool operator==(const Counters&) const = default;
};

}  // namespace fewest
