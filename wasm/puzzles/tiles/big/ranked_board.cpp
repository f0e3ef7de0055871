#include "puzzles/tiles/big/ranked_board.hpp"

#include <bit>
#include <cmath>
#include <cstdlib>

namespace fewest {
namespace {

constexpr int kConflictReach = 6;
constexpr int kMostRemote = 16;

int strideFor(Shape shape) { return static_cast<int>(std::bit_ceil(2U * shape.columns + 3)); }
int sizeFor(Shape shape) { return (shape.rows + 3) * strideFor(shape); }

}  // namespace

RankedBoard::RankedBoard(const Board& start, const Board& goal, const Weights& weights)
    : stride_(strideFor(goal.shape)),
      size_(sizeFor(goal.shape)),
      diagonal_(weights.diagonal),
      steps_{-stride_, stride_, -1, 1},
      lineMasks_{-stride_, stride_ - 1},
      homes_(size_, nowhere_),
      cells_(size_, nowhere_),
      places_(size_),
      offsets_(3 * size_),
      centre_(&offsets_[size_]) {
  const Shape shape = goal.shape;
  const auto padded = [&](int cell) { return (shape.rowOf(cell) + 1) * stride_ + shape.columnOf(cell) + 1; };
  const std::vector<int> homes = goal.cellsByTile();
  blank_ = padded(start.blank());
  blankHome_ = padded(homes[kBlank]);
  Random random(1);
  for (int cell = 0; cell < shape.cells(); ++cell) {
    const int here = padded(cell);
    if (here != blank_) {
      homes_[here] = padded(homes[start.tiles[cell]]);
      cells_[homes_[here]] = here;
    }
    Place& place = places_[here];
    const std::uint64_t keys = random.next();
    place.tileKey = keys | 1;
    place.cellKey = keys >> 32;
    int rim = 0;
    for (int axis = 0; axis < 2; ++axis) {
      const int before = axis == 0 ? shape.columnOf(cell) : shape.rowOf(cell);
      const int after = (axis == 0 ? shape.columns : shape.rows) - 1 - before;
      const int step = axis == 0 ? 1 : stride_;
      const int atEnd = int{before == 0 || after == 0};
      place.lines[axis].first = here - step * std::min(before, kConflictReach);
      place.lines[axis].last = here + step * std::min(after, kConflictReach);
      place.lines[1 - axis].conflictCost = weights.conflict + weights.rimConflict * atEnd;
      place.moves |= (int{before > 0} + 2 * int{after > 0}) << (2 - 2 * axis);
      rim += atEnd;
    }
    const int distance = shape.distance(cell, homes[kBlank]);
    place.remoteness = kMostRemote * distance / (shape.rows + shape.columns - 2);
    place.distanceCost = weights.rimDistance * rim;
    place.grip = weights.strain + weights.remoteStrain * place.remoteness;
    place.blankCost = weights.blankDistance * distance + weights.blankRim * rim;
  }
  for (int down = -shape.rows; down <= shape.rows; ++down) {
    for (int right = -shape.columns; right <= shape.columns; ++right) {
      const int distance = std::abs(down) + std::abs(right);
      if (distance == 0) continue;
      const int square = down * down + right * right;
      Offset& away = centre_[down * stride_ + right];
      away.distance = distance;
      away.cost = weights.misplaced + weights.distance * distance + weights.square * square +
                  static_cast<int>(weights.straight * std::sqrt(square));
      away.remoteCost = weights.remoteMisplaced + weights.remoteSquare * distance * distance;
      for (const Move side : kDirections) {
        const int along = down * rowStep(side) + right * columnStep(side);
        away.strainCost[indexOf(side)] =
            weights.torn + weights.across * (distance - std::abs(along)) + weights.flipped * int{along < -1};
      }
    }
  }
}

Bytes RankedBoard::bytesFor(Shape shape) {
  return sizeFor(shape) * Bytes{3 * sizeof(int) + sizeof(Place) + 3 * sizeof(Offset)};
}

int RankedBoard::manhattanChange(std::span<const Move> moves) {
  // Local copies stay in registers, as no store to a cell can be taken to change them.
  const std::array steps = steps_;
  int* const homes = homes_.data();
  int blank = blank_;
  int change = 0;
  for (const Move move : moves) {
    const int from = blank + steps[indexOf(move)];
    const int home = homes[blank] = homes[from];
    change += offset(blank - home).distance - offset(from - home).distance;
    blank = from;
  }
  for (std::size_t index = moves.size(); index > 0; --index) {
    const int from = blank - steps[indexOf(moves[index - 1])];
    homes[blank] = homes[from];
    blank = from;
  }
  homes[blank] = nowhere_;
  return change;
}

std::optional<Move> RankedBoard::towardsBlankHome() const {
  const int away = blank_ - blankHome_;
  for (const Move move : kDirections) {
    if (offset(away + stepOf(move)).distance < offset(away).distance) return move;
  }
  return std::nullopt;
}

void RankedBoard::gather(int pull) {
  // The median of the tiles astray, by rows.
  int focus = 0;
  for (int left = manhattan() / 2; left > 0; left -= offset(homes_[focus] - focus).distance) ++focus;
  for (int cell = 0; cell < size_; ++cell) places_[cell].distanceCost = pull * offset(cell - focus).distance;
}

int RankedBoard::manhattan() const {
  int sum = 0;
  for (int cell = 0; cell < size_; ++cell) sum += offset(homes_[cell] - cell).distance;
  return sum;
}

}  // namespace fewest
