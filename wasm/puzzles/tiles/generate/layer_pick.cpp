#include <array>
#include <utility>
#include <vector>

#include "puzzle/generator.hpp"
#include "puzzles/tiles/generate/tile_generators.hpp"
#include "puzzles/tiles/packed_board.hpp"
#include "search/reached.hpp"

namespace fewest {
namespace {

// The layers found for one goal, at most 1.5 MB.
struct Layers {
  Board goal;
  std::vector<std::vector<PackedBoard>> boards;
};

// Those of the latest few goals are kept: an experiment or a worksheet picks from the same ones many times.
Layers& layersOf(const Board& goal) {
  static std::array<Layers, 6> kept;
  static std::size_t oldest = 0;
  for (Layers& layers : kept) {
    if (layers.goal == goal) return layers;
  }
  return kept[oldest++ % kept.size()] = {goal, {}};
}

// Breadth-first from the goal. The order within a layer is this file's own, so no solver can change it.
class LayerPick final : public Generator {
 public:
  LayerPick(const Board& goal, const GeneratorRequest& request)
      : goal_(goal), steps_(request.steps), random_(request.random), budget_(request.budget) {
    if (!boards_.add(PackedBoard(goal), kNoNode)) runOutOfMemory();
  }

 private:
  Work advance() override {
    if (const Layers& known = layersOf(goal_); steps_ < std::ssize(known.boards)) {
      pickFrom(known.boards[steps_]);
    } else if (next_ == boards_.size()) {
      finish(invalidResult(refuseSteps("steps-past-farthest", goal_.shape, boards_[next_ - 1].g).error()));
    } else if (boards_[next_].g == steps_) {
      keepLayers();
    } else {
      expand(next_++);
    }
    return 2;
  }

  void expand(NodeId node) {
    const PackedBoard board = boards_[node].state;
    const int blank = board.blank();
    for (const Move move : kDirections) {
      const int cell = goal_.shape.beside(blank, move);
      if (cell == kNoCell) continue;
      const PackedBoard slid = board.slid(cell, blank);
      if (boards_.find(slid) == kNoNode && !boards_.add(slid, node)) return runOutOfMemory();
    }
  }

  // When a layer's turn comes, it is all that is left in the queue.
  void keepLayers() {
    Layers layers{goal_, std::vector<std::vector<PackedBoard>>(steps_ + 1)};
    for (NodeId node = 0; node < boards_.size(); ++node)
      layers.boards[boards_[node].g].push_back(boards_[node].state);
    pickFrom(layers.boards.back());
    layersOf(goal_) = std::move(layers);
  }

  void pickFrom(const std::vector<PackedBoard>& layer) {
    const PackedBoard picked = layer[random_.below(layer.size())];
    Board start = goal_;
    for (int cell = 0; cell < start.shape.cells(); ++cell) start.tiles[cell] = picked[cell];
    finish(generatedTiles(start, goal_));
  }

  Board goal_;
  Steps steps_;
  Random random_;
  MemoryBudget budget_;
  Reached<PackedBoard> boards_{budget_};
  NodeId next_ = 0;
};

}  // namespace

std::unique_ptr<Job> layerPick(const Board& goal, const GeneratorRequest& request) {
  return std::make_unique<LayerPick>(goal, request);
}

}  // namespace fewest
