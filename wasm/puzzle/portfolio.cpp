#include "puzzle/portfolio.hpp"

#include <utility>

namespace fewest {

Portfolio::Portfolio(std::unique_ptr<Solver> prover, std::unique_ptr<Solver> finder, FinderShare share)
    : prover_(std::move(prover)), finder_(std::move(finder)), share_(share) {
  gather();
}

void Portfolio::step(Work work) {
  constexpr Work kWorkPerTurn = 1024;
  for (credit_ += work; credit_ > 0 && running(); credit_ -= kWorkPerTurn) {
    takeTurn(kWorkPerTurn);
    gather();
  }
}

void Portfolio::takeTurn(Work work) {
  const bool finderWaits = findings().route && finderDue_ < kTurns;
  if (finder_->running() && !(prover_->running() && finderWaits)) {
    finder_->step(work);
    if (findings().route) finderDue_ -= kTurns - share_(findings());
    return;
  }
  prover_->step(work);
  if (findings().shortOfMemory) ++turnsAlone_;
  // Turns spent on quick tables do not count, so the search is the same whether or not they were built
  // already.
  const Findings& proven = prover_->findings();
  if (finder_->running() && (!proven.tablesPercent || proven.proofUnlikely)) finderDue_ += share_(findings());
}

void Portfolio::gather() {
  const Findings& proven = prover_->findings();
  const Findings& seen = finder_->findings();
  for (const std::optional<Route>* route : {&proven.route, &seen.route}) {
    if (*route && (!findings().route || (*route)->steps() < findings().route->steps()))
      found().route = *route;
  }
  raiseLowerBound(proven.lowerBound);
  found().tablesPercent = proven.tablesPercent;
  found().outlook = proven.outlook;
  counters() = {proven.counters.expanded + seen.counters.expanded,
                proven.counters.generated + seen.counters.generated,
                proven.counters.peakStored + seen.counters.peakStored};
  found().proofUnlikely = proven.proofUnlikely || share_(findings()) > kTurns / 2;
  found().shortOfMemory = !findings().route && !finder_->running();
  // A lightly scrambled board may yet fall to the prover, and then does so soon.
  constexpr int kMostTurnsAlone = 4096;
  const bool proving = prover_->running() && (!findings().proofUnlikely || turnsAlone_ < kMostTurnsAlone);
  if (findings().optimal() || (!proving && !finder_->running())) {
    end(findings().route ? Status::kSolved : Status::kOutOfMemory);
  }
}

}  // namespace fewest
