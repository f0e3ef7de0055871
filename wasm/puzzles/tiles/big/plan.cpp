#include "puzzles/tiles/big/plan.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace fewest {
namespace {

Point shifted(Point from, Point step, int count) {
  return pointAt(from.row + step.row * count, from.column + step.column * count);
}

// The latest few are kept, as making them took a tenth of the time of a batch of 15-puzzles.
std::shared_ptr<const Window> windowFor(const Window::Layout& layout) {
  static std::array<std::shared_ptr<const Window>, 16> latest;
  static std::size_t made = 0;
  for (const std::shared_ptr<const Window>& window : latest) {
    if (window && window->layout() == layout) return window;
  }
  return latest[made++ % latest.size()] = std::make_shared<const Window>(layout);
}

}  // namespace

Plan::Plan(const Board& goal)
    : goal_(&goal),
      rows_{0, goal.shape.rows - 1},
      columns_{0, goal.shape.columns - 1},
      points_(goal.shape.cells()),
      lastStage_(goal.shape.cells(), std::numeric_limits<std::int16_t>::max()) {
  const Shape shape = goal.shape;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    points_[cell] = pointAt(shape.rowOf(cell), shape.columnOf(cell));
  }
  home_ = points_[goal.blank()];
  stages_.reserve(shape.cells());
}

Bytes Plan::bytesFor(Shape shape) {
  constexpr Bytes kWindows = 200'000;  // A few paired ones of 22 KB, and some dozens under 1 KB.
  return kWindows + shape.cells() * Bytes{sizeof(Stage) + sizeof(Point) + sizeof(Line)};
}

Work Plan::addLine() {
  lines_.push_back({stages(), rows_.size() * columns_.size()});
  const Point corner = pointAt(rows_.endAwayFrom(home_.row), columns_.endAwayFrom(home_.column));
  const Point vertical = pointAt(corner.row == rows_.first ? 1 : -1, 0);
  const Point horizontal = pointAt(0, corner.column == columns_.first ? 1 : -1);
  const bool isRow = rows_.size() >= columns_.size();
  const Point along = isRow ? horizontal : vertical;
  const Point inward = isRow ? vertical : horizontal;
  const int length = std::min(rows_.size(), columns_.size());
  Span& across = isRow ? rows_ : columns_;

  Work work = 0;
  if (across.size() == 2) {
    // The last three tiles can only circle, so placing one puts the others in order.
    for (const Point origin : {corner, shifted(corner, along, 1), shifted(corner, inward, 1)}) {
      work += addStage(Stage::Kind::kPlace, origin, along, inward);
    }
    ready_ = true;
    return work;
  }
  for (int index = 0; index < length - 2; ++index) {
    work += addStage(Stage::Kind::kPlace, shifted(corner, along, index), along, inward);
  }
  for (const Stage::Kind kind : {Stage::Kind::kPark, Stage::Kind::kPair}) {
    work += addStage(kind, shifted(corner, along, length - 1), along, inward);
  }
  if (inward.row + inward.column > 0) {
    ++across.first;
  } else {
    --across.last;
  }
  return work;
}

int Plan::firstStageWithin(int cells) const {
  for (const Line line : lines_) {
    if (line.openCells <= cells) return line.firstStage;
  }
  return stages();
}

Work Plan::addStage(Stage::Kind kind, Point origin, Point along, Point inward) {
  const int columns = goal_->shape.columns;
  const int target = origin.row * columns + origin.column;
  const int before = target - (along.row * columns + along.column);
  Stage stage{kind, goal_->tiles[target], kBlank, target, before, origin, along, inward};
  if (kind != Stage::Kind::kPlace) stage.partner = goal_->tiles[before];
  if (kind == Stage::Kind::kPark) std::swap(stage.tile, stage.partner);

  Work work = 4;
  const Window::Layout layout{openCellsAround(stage), kind == Stage::Kind::kPair};
  for (const auto& window : windows_) {
    if (window->layout() == layout) stage.window = window.get();
  }
  if (stage.window == nullptr) {
    stage.window = windows_.emplace_back(windowFor(layout)).get();
    work += stage.window->entries() / 16;
  }

  if (kind != Stage::Kind::kPark) lastStage_[target] = stages();
  if (kind == Stage::Kind::kPair) lastStage_[before] = stages();
  stages_.push_back(stage);
  return work;
}

std::uint32_t Plan::openCellsAround(const Stage& stage) const {
  std::uint32_t open = 0;
  for (int index = 0; index < Window::kCells; ++index) {
    const Spot spot = Window::spotAt(index);
    const auto [row, column] =
        shifted(shifted(stage.origin, stage.along, spot.along), stage.inward, spot.inward);
    if (row < rows_.first || row > rows_.last || column < columns_.first || column > columns_.last) continue;
    if (!locked(row * goal_->shape.columns + column, stages())) open |= 1U << index;
  }
  return open;
}

}  // namespace fewest
