#include "puzzles/level/level_puzzle.hpp"

#include <algorithm>
#include <utility>

#include "puzzle/parity.hpp"
#include "puzzles/level/level_contest.hpp"
#include "puzzles/level/level_generator.hpp"
#include "puzzles/level/level_problem.hpp"
#include "puzzles/level/level_routes.hpp"
#include "puzzles/level/level_search.hpp"
#include "puzzles/level/level_space.hpp"
#include "puzzles/level/level_text.hpp"

namespace fewest {
namespace {

class LevelPuzzle final : public Puzzle {
 public:
  explicit LevelPuzzle(Level level)
      : level_(std::make_shared<const Level>(std::move(level))), state_(level_->start()), landed_(state_) {}

  [[nodiscard]] std::unique_ptr<Puzzle> clone() const override {
    return std::make_unique<LevelPuzzle>(*this);
  }

  Steps play(Run run) override {
    if (run.move() == Move::kSwap) {
      if (!level_->apart(state_)) return 0;
      if (run.count() % 2 == 1) state_ = state_.swapped();
      return run.count();
    }
    // A split tile can send the block round for ever in one direction, so whole laps are skipped (Brent's
    // method).
    LevelState marked = state_;
    for (Steps made = 0, markedAt = 0; made < run.count();) {
      const std::optional<LevelState> next = level_->moved(state_, run.move());
      if (!next) return made;
      landed_ = level_->landing(state_, run.move());
      state_ = *next;
      ++made;
      if (state_ == marked) made = run.count() - (run.count() - made) % (made - markedAt);
      if (made < 2 * markedAt) continue;
      marked = state_;
      markedAt = made;
    }
    return run.count();
  }

  [[nodiscard]] Work workOf(Run run) const override { return 1 + std::min<Steps>(run.count(), 1 << 20) / 2; }

  [[nodiscard]] std::vector<Diagnostic> guesses() const override {
    if (!level_->draft().dotsAreFragile) return {};
    return {Diagnostic("read-fragile-terrain")};
  }

  [[nodiscard]] bool solved() const override { return level_->won(state_); }

  [[nodiscard]] Diagnostic whyIllegal(Move move) const override {
    if (move == Move::kSwap) return Diagnostic("block-is-whole");
    const LevelState landing = level_->landing(state_, move);
    const Cell cell = level_->solid(landing.first, state_.bridges) ? landing.second : landing.first;
    const char under = level_->tiles()[cell];
    const int row = level_->rowOf(cell) + 1;
    const int column = level_->columnOf(cell) + 1;
    if (row < 1 || column < 1 || row > level_->draft().rows() || column > level_->draft().columns)
      return Diagnostic("falls-off-edge");
    const std::string_view code = tile::isBridge(under) ? "falls-through-bridge" : "falls-into-void";
    return Diagnostic(under == tile::kFragile ? "falls-through-fragile" : code,
                      {{"row", row}, {"column", column}});
  }

  [[nodiscard]] Json scene() const override {
    Json bridges = Json::array();
    for (const auto [cell, group] : level_->switchedBridges()) {
      bridges.push(Json::array()
                       .push(level_->rowOf(cell) * level_->draft().columns + level_->columnOf(cell))
                       .push(group));
    }
    Json scene = level_->draft().json();
    scene.set("puzzle", "level").set("bridges", bridges);
    return scene;
  }

  [[nodiscard]] std::vector<double> position() const override { return positionWith(landed_); }

  [[nodiscard]] std::optional<std::vector<double>> fall(Move move) const override {
    if (move == Move::kSwap) return std::nullopt;
    return positionWith(level_->landing(state_, move));
  }

  [[nodiscard]] std::optional<MapWindow> map() const override {
    const int rows = std::min(level_->draft().rows(), MapWindow::kLongestSide);
    const int columns = std::min(level_->draft().columns, MapWindow::kLongestSide);
    return MapWindow{
        std::clamp(level_->rowOf(state_.first) - rows / 2, 0, level_->draft().rows() - rows),
        std::clamp(level_->columnOf(state_.first) - columns / 2, 0, level_->draft().columns - columns), rows,
        columns};
  }

  // The cell under each half, as `row,column`.
  [[nodiscard]] std::string positionText() const override {
    std::string text;
    for (const Cell cell : {state_.first, state_.second}) {
      appendNumber(text, level_->rowOf(cell) + 1);
      appendNumber(text += ',', level_->columnOf(cell) + 1);
      if (state_.first == state_.second) return text;
      text += ' ';
    }
    text.pop_back();
    return text;
  }

  [[nodiscard]] std::unique_ptr<Puzzle> placedAt(const Picture& picture) const override {
    auto placed = std::make_unique<LevelPuzzle>(*this);
    placed->state_ = placed->landed_ = stateIn(picture);
    return placed;
  }

  // The idle cube stays where it is, unless it is the one that moves.
  [[nodiscard]] bool swapsFor(const Picture& next) const override {
    const LevelState after = stateIn(next);
    return level_->apart(state_) && after.first != state_.second && after.second != state_.second;
  }

  [[nodiscard]] OrError<std::unique_ptr<Space>> space(const MoveOrder& order,
                                                      std::optional<Shape> /*window*/) const override {
    return levelSpace(level_, state_, order);
  }

  [[nodiscard]] OrError<std::unique_ptr<Solver>> countRoutes(Steps steps, std::size_t list,
                                                             Bytes bytes) const override {
    return levelRoutes(level_, state_, steps, list, bytes);
  }

  [[nodiscard]] OrError<std::unique_ptr<Solver>> search(const Method& method) const override {
    return levelSearch(level_, state_, method);
  }

  [[nodiscard]] std::unique_ptr<Solver> searchOfParity(bool odd, const Method& method) const override {
    return std::make_unique<ParitySearch<LevelProblem>>(LevelProblem(level_, state_), odd, method.budget);
  }

 private:
  // A picture does not show the bridges.
  [[nodiscard]] LevelState stateIn(const Picture& picture) const {
    return {level_->cellAt(picture[0], picture[1]), level_->cellAt(picture[2], picture[3]), state_.bridges};
  }

  [[nodiscard]] std::vector<double> positionWith(const LevelState& landed) const {
    std::vector<double> numbers;
    const auto addFootprint = [&](Cell first, Cell last) {
      const int rows = last - first > 1 ? 2 : 1;
      const int columns = last - first == 1 ? 2 : 1;
      for (const int number : {level_->rowOf(first), level_->columnOf(first), rows, columns})
        numbers.push_back(number);
    };
    const bool apart = level_->apart(state_);
    addFootprint(state_.first, apart ? state_.first : state_.second);
    addFootprint(state_.second, state_.second);
    addFootprint(landed.first, landed.second);
    numbers.push_back(apart ? 1 : 0);
    for (int group = 0; group < kMostBridgeGroups; ++group)
      numbers.push_back(static_cast<double>((state_.bridges >> group) & 1));
    return numbers;
  }

  std::shared_ptr<const Level> level_;
  LevelState state_;
  LevelState landed_;  // Where the last move came down, before any split or join.
};

OrError<std::unique_ptr<Puzzle>> openLevel(const Request& request) {
  auto draft = readDraft(request.start);
  if (!draft) return inField("start", draft.error());
  auto level = Level::from(std::move(*draft));
  if (!level) return inField("start", level.error());
  return std::make_unique<LevelPuzzle>(std::move(*level));
}

}  // namespace

constexpr PuzzleKind kLevelKind{
    .name = "level",
    .open = openLevel,
    .generate = generateLevel,
    .generatesToSize = true,
    .contests = kLevelContests,
};

}  // namespace fewest
