#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "search/problem.hpp"

namespace fewest {

// Directions are as seen on screen. kSwap changes which cube of a split block moves, and is not counted.
enum class Move : std::uint8_t { kUp, kDown, kLeft, kRight, kSwap };

using MoveOrder = std::array<Move, 4>;

inline constexpr MoveOrder kDirections{Move::kUp, Move::kDown, Move::kLeft, Move::kRight};
inline constexpr MoveOrder kAlphabetical{Move::kDown, Move::kLeft, Move::kRight, Move::kUp};

constexpr int indexOf(Move move) { return static_cast<int>(move); }
constexpr Move opposite(Move move) { return move == Move::kSwap ? move : kDirections[indexOf(move) ^ 1]; }
constexpr int rowStep(Move move) { return int{move == Move::kDown} - int{move == Move::kUp}; }
constexpr int columnStep(Move move) { return int{move == Move::kRight} - int{move == Move::kLeft}; }

// A problem's action is a move, or has one.
constexpr Move moveOf(Move action) { return action; }
constexpr Move moveOf(const auto& action) { return action.move; }

// One move made `count` times. It fills eight bytes, as a big board's route has millions of runs.
class Run {
 public:
  constexpr Run(Move move, Steps count) : bits_(count * 8 + indexOf(move)) {}

  [[nodiscard]] constexpr Move move() const { return static_cast<Move>(bits_ & 7); }
  [[nodiscard]] constexpr Steps count() const { return bits_ >> 3; }
  [[nodiscard]] constexpr Steps steps() const { return move() == Move::kSwap ? 0 : count(); }

 private:
  Steps bits_;
};

// A sequence of moves, run-length coded.
class Route {
 public:
  Route() = default;

  explicit Route(std::span<const Move> moves) {
    for (const Move move : moves) append(move);
  }

  void append(Move move, Steps count = 1) {
    if (count == 0) return;
    steps_ += Run(move, count).steps();
    if (!runs_.empty() && runs_.back().move() == move) {
      runs_.back() = Run(move, runs_.back().count() + count);
    } else {
      runs_.emplace_back(move, count);
    }
  }

  // Keeps this many steps, and the swaps that lead up to the next.
  void cutTo(Steps steps) {
    while (steps_ > steps) {
      const Run last = runs_.back();
      runs_.pop_back();
      steps_ -= last.steps();
      if (steps_ < steps) append(last.move(), steps - steps_);
    }
  }

  [[nodiscard]] std::span<const Run> runs() const { return runs_; }
  [[nodiscard]] Steps steps() const { return steps_; }

 private:
  std::vector<Run> runs_;
  Steps steps_ = 0;
};

}  // namespace fewest
