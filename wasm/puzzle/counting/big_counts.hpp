#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "search/memory.hpp"

namespace fewest {

// A row of whole numbers of any size. Each is a run of limbs of 18 decimal digits, the lowest first.
class BigCounts {
 public:
  explicit BigCounts(MemoryBudget& budget) : budget_(&budget) {}

  // Makes it `size` zeros, each with room for a sum of up to ten of `terms`. False if that does not fit.
  [[nodiscard]] bool clearForSumsOf(const BigCounts& terms, std::size_t size);

  void setToOne(std::size_t index) { limbs_[index * width_] = 1; }
  void add(std::size_t index, const BigCounts& terms, std::size_t term);

  [[nodiscard]] std::size_t limbsEach() const { return width_; }
  [[nodiscard]] std::string decimal(std::size_t index) const;

 private:
  MemoryBudget* budget_;
  std::vector<std::uint64_t> limbs_;
  std::size_t width_ = 1;
  bool nearlyFull_ = false;  // Ten times one of them might need another limb.
};

}  // namespace fewest
