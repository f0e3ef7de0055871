#include "puzzles/level/level_routes.hpp"

#include <array>

#include "puzzle/counting/layer_count.hpp"
#include "puzzles/level/level_problem.hpp"

namespace fewest {
namespace {

// A level as its routes are written. Unlike LevelProblem it knows which cube is active, as that decides where
// an S goes, and so the alphabetical order.
class WrittenLevelProblem {
 public:
  static constexpr bool kAdmissible = true;

  // The ways on are the same whichever cube is active, so that is no part of a state's identity.
  struct State {
    LevelState played;

    [[nodiscard]] std::uint32_t hash() const { return played.sorted().hash(); }
    bool operator==(const State& other) const { return played.sorted() == other.played.sorted(); }
  };

  struct Action {
    Move move;
    bool swaps = false;
  };

  WrittenLevelProblem(const std::shared_ptr<const Level>& level, const LevelState& start)
      : level_(level.get()), start_(start), plain_(level, start) {}

  [[nodiscard]] State start() const { return {start_}; }
  [[nodiscard]] bool isGoal(const State& state) const { return level_->won(state.played); }
  [[nodiscard]] Steps heuristic(const State& state) const { return plain_.heuristic(state.played); }

  void forEachSuccessor(const State& state, auto visit) const {
    using enum Move;
    static constexpr auto kByLetters = std::to_array<Action>(
        {{kDown}, {kLeft}, {kRight}, {kDown, true}, {kLeft, true}, {kRight, true}, {kUp, true}, {kUp}});
    const bool apart = level_->apart(state.played);
    for (const Action& action : kByLetters) {
      if (action.swaps && !apart) continue;
      const LevelState active = action.swaps ? state.played.swapped() : state.played;
      if (const auto next = level_->moved(active, action.move)) visit(action, State{*next});
    }
  }

 private:
  const Level* level_;  // plain_ keeps it alive.
  LevelState start_;
  LevelProblem plain_;
};

}  // namespace

std::unique_ptr<Solver> levelRoutes(const std::shared_ptr<const Level>& level, const LevelState& start,
                                    Steps steps, std::size_t list, Bytes bytes) {
  return std::make_unique<LayerCount<WrittenLevelProblem>>(WrittenLevelProblem(level, start), steps, list,
                                                           bytes);
}

}  // namespace fewest
