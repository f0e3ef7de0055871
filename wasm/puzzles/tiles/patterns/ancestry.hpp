#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "puzzle/route.hpp"

namespace fewest {

// Moves from the root of a search, each the digit of its direction.
using Path = std::string;

inline Route routeAlong(const Path& path) {
  Route route;
  for (const char digit : path) route.append(kDirections[digit - '0']);
  return route;
}

// How each node of a search was reached. Most soon have no live descendant, and are swept away in bulk.
class Ancestry {
 public:
  using Id = std::uint32_t;
  static constexpr Id kRoot = 0;

  static std::uint32_t link(Id parent, unsigned direction) { return parent * 4 + direction; }

  void clear() { size_ = 1; }
  [[nodiscard]] Id size() const { return size_; }
  [[nodiscard]] bool crowded() const { return size_ >= sweepAt_; }

  // Room for the links of this many nodes, whose ids follow on from size().
  std::uint32_t* extend(int count) {
    if (links_.size() < size_ + count) links_.resize(std::size_t{2} * (size_ + count));
    size_ += count;
    return links_.data() + size_ - count;
  }

  [[nodiscard]] Path pathTo(Id node) const {
    Path path;
    for (; node != kRoot; node = links_[node] / 4) path += static_cast<char>('0' + links_[node] % 4);
    std::ranges::reverse(path);
    return path;
  }

  // forEachLive(visit) has to call visit(id) with a reference to each id that is in use.
  void sweep(auto forEachLive) {
    newIds_.assign(size_, kRoot);
    forEachLive([&](Id node) {
      for (; node != kRoot && newIds_[node] == kRoot; node = links_[node] / 4) newIds_[node] = 1;
    });
    Id kept = 1;
    for (Id node = 1; node < size_; ++node) {
      if (newIds_[node] == kRoot) continue;
      links_[kept] = link(newIds_[links_[node] / 4], links_[node] % 4);
      newIds_[node] = kept++;
    }
    forEachLive([&](Id& node) { node = newIds_[node]; });
    size_ = kept;
    sweepAt_ = std::max(kLeastToSweep, 8 * kept);
  }

 private:
  static constexpr Id kLeastToSweep = 1 << 16;

  std::vector<std::uint32_t> links_ = std::vector<std::uint32_t>(1);
  std::vector<Id> newIds_;
  Id size_ = 1;
  Id sweepAt_ = kLeastToSweep;
};

}  // namespace fewest
