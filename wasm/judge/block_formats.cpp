#include "block/plane_distance.hpp"
#include "block/plane_text.hpp"
#include "judge/format.hpp"

namespace fewest {
namespace {

class Poj3323 final : public Format {
 public:
  OrError<bool> read(Scanner& scanner) override {
    const auto block = scanBlock(scanner);
    if (!block) return std::unexpected(block.error());
    block_ = *block;
    return true;
  }

  [[nodiscard]] Json request() const override {
    return Json::object().set("puzzle", "plane").set("start", writeBlock(block_));
  }

  void answer(std::string& output) const override {
    appendNumber(output, splitAtLattice(block_).steps());
    output += '\n';
  }

 private:
  Block block_{};
};

}  // namespace

std::unique_ptr<Format> poj3323Format() { return std::make_unique<Poj3323>(); }

}  // namespace fewest
