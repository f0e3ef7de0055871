#pragma once

#include <memory>

#include "puzzle/solver.hpp"

namespace fewest {

// Runs two searches in turns. The finder gives ever shorter routes, so there is an answer whenever time runs
// out. The prover raises the lower bound, and ends it all if it gets there or the two meet.
class Portfolio final : public Solver {
 public:
  // How many of every kTurns turns the finder should get, given what is known. Most, if a proof is unlikely.
  using FinderShare = int (*)(const Findings&);
  static constexpr int kTurns = 64;

  Portfolio(std::unique_ptr<Solver> prover, std::unique_ptr<Solver> finder, FinderShare share);

  void step(Work work) override;
  Lender* lender() override { return prover_->running() ? prover_->lender() : nullptr; }

 private:
  void takeTurn(Work work);
  void gather();

  std::unique_ptr<Solver> prover_;
  std::unique_ptr<Solver> finder_;
  FinderShare share_;
  Work credit_ = 0;  // Turns are all one size, whatever the slices are.
  int finderDue_ = 0;
  int turnsAlone_ = 0;  // The prover's, since the finder ran out of memory with no route.
};

}  // namespace fewest
