#include "puzzle/counting/big_counts.hpp"

#include "text/json.hpp"

namespace fewest {
namespace {

constexpr std::uint64_t kBase = 1'000'000'000'000'000'000;

}  // namespace

bool BigCounts::clearForSumsOf(const BigCounts& terms, std::size_t size) {
  width_ = terms.width_ + (terms.nearlyFull_ ? 1 : 0);
  nearlyFull_ = false;
  const auto needed = static_cast<Bytes>(size) * static_cast<Bytes>(width_);
  if (const auto held = static_cast<Bytes>(limbs_.capacity()); needed > held) {
    constexpr Bytes kLimbBytes = sizeof(std::uint64_t);
    limbs_ = std::vector<std::uint64_t>();
    budget_->giveBack(held * kLimbBytes);
    const Bytes room = needed + needed / 4;
    if (!budget_->take(room * kLimbBytes)) return false;
    if (room * kLimbBytes > kMegabyte && !heapHasRoomFor(room * kLimbBytes)) return budget_->refuse();
    limbs_.reserve(static_cast<std::size_t>(room));
  }
  limbs_.assign(static_cast<std::size_t>(needed), 0);
  return true;
}

void BigCounts::add(std::size_t index, const BigCounts& terms, std::size_t term) {
  std::uint64_t* sum = &limbs_[index * width_];
  const std::uint64_t* added = &terms.limbs_[term * terms.width_];
  std::uint64_t carry = 0;
  for (std::size_t limb = 0; limb < terms.width_; ++limb) {
    const std::uint64_t total = sum[limb] + added[limb] + carry;
    carry = total >= kBase ? 1 : 0;
    sum[limb] = total - carry * kBase;
  }
  sum[width_ - 1] += carry;
  if (sum[width_ - 1] >= kBase / 10) nearlyFull_ = true;
}

std::string BigCounts::decimal(std::size_t index) const {
  std::string text;
  for (std::size_t limb = width_; limb-- > 0;) {
    // The base puts a 1 before the limb's leading zeros, which keeps them.
    const std::size_t end = text.size();
    appendNumber(text, static_cast<std::int64_t>(kBase + limbs_[index * width_ + limb]));
    text.erase(end, 1);
  }
  return text.substr(std::min(text.find_first_not_of('0'), text.size() - 1));
}

}  // namespace fewest
