#include "puzzles/plane/plane.hpp"

#include <algorithm>
#include <array>

#include "puzzles/plane/plane_contest.hpp"
#include "puzzles/plane/plane_distance.hpp"
#include "puzzles/plane/plane_generator.hpp"
#include "puzzles/plane/plane_routes.hpp"
#include "puzzles/plane/plane_space.hpp"
#include "puzzles/plane/plane_text.hpp"
#include "puzzles/plane/plane_textbook.hpp"

namespace fewest {
namespace {

class Formula final : public Solver {
 public:
  explicit Formula(const Block& start) { endWithShortest(planeRoute(start)); }
  void step(Work /*work*/) override {}
};

class Plane final : public Puzzle {
 public:
  explicit Plane(const Block& block) : block_(block) {}

  [[nodiscard]] std::unique_ptr<Puzzle> clone() const override { return std::make_unique<Plane>(*this); }

  Steps play(Run run) override {
    if (run.move() == Move::kSwap) return 0;
    block_ = block_.rolled(run);
    return run.count();
  }

  [[nodiscard]] bool solved() const override { return block_ == kPlaneGoal; }

  [[nodiscard]] Diagnostic whyIllegal(Move /*move*/) const override { return Diagnostic("nothing-to-swap"); }

  [[nodiscard]] Json scene() const override {
    const LatticeSplit split = splitAtLattice(block_);
    return Json::object()
        .set("puzzle", "plane")
        .set("entryRow", split.entry.row)
        .set("entryColumn", split.entry.column)
        .set("toLattice", split.toLattice)
        .set("alongLattice", split.alongLattice);
  }

  [[nodiscard]] std::vector<double> position() const override {
    return {static_cast<double>(block_.row), static_cast<double>(block_.column),
            static_cast<double>(block_.rows()), static_cast<double>(block_.columns())};
  }

  // A wave from the start goes as far every way as it must towards the goal.
  [[nodiscard]] std::optional<MapWindow> map() const override {
    const auto reach = static_cast<int>(
        std::min<Steps>(splitAtLattice(block_).steps() * 3 / 2 + 4, MapWindow::kLongestSide / 2 - 1));
    const int side = std::min(reach * 3, MapWindow::kLongestSide);
    return MapWindow{block_.row - side / 2, block_.column - side / 2, side, side};
  }

  [[nodiscard]] std::string positionText() const override { return writeBlock(block_); }

  [[nodiscard]] std::unique_ptr<Puzzle> placedAt(const Picture& picture) const override {
    return std::make_unique<Plane>(Block::on(picture[0], picture[1], picture[2], picture[3]));
  }

  [[nodiscard]] OrError<std::unique_ptr<Space>> space(const MoveOrder& order,
                                                      std::optional<Shape> window) const override {
    return planeSpace(block_, order, window);
  }

  [[nodiscard]] OrError<std::unique_ptr<Solver>> countRoutes(Steps steps, std::size_t list,
                                                             Bytes bytes) const override {
    return planeRoutes(block_, steps, list, bytes);
  }

  [[nodiscard]] OrError<std::unique_ptr<Solver>> search(const Method& method) const override {
    if (method.algorithm == Algorithm::kAuto) return std::make_unique<Formula>(block_);
    return planeTextbook(block_, method);
  }

  [[nodiscard]] std::unique_ptr<Solver> searchOfParity(bool odd, const Method& method) const override {
    return planeSearchOfParity(block_, odd, method);
  }

 private:
  Block block_;
};

OrError<std::unique_ptr<Puzzle>> openPlane(const Request& request) {
  const auto block = readBlock(request.start);
  if (!block) return inField("start", block.error());
  return std::make_unique<Plane>(*block);
}

constexpr std::array kUnsuited{UnsuitedAlgorithm{Algorithm::kDepthFirst, "endless-descent"}};

}  // namespace

constexpr PuzzleKind kPlaneKind{
    .name = "plane",
    .open = openPlane,
    .unsuited = kUnsuited,
    .generate = generatePlane,
    .anyStart = anyBlock,
    .contests = kPlaneContests,
};

}  // namespace fewest
