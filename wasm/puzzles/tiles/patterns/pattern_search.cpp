#include "puzzles/tiles/patterns/pattern_search.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/tiles/conflict_search.hpp"
#include "puzzles/tiles/homes.hpp"
#include "puzzles/tiles/patterns/chore.hpp"
#include "puzzles/tiles/patterns/round.hpp"

namespace fewest {
namespace {

// All in expansions, of which an engine makes about ten million a second.
constexpr double kLeastToShare = 600'000;
constexpr double kLeastToStartHelpers = 2'000'000;
constexpr double kLeastForThoroughFilter = 5'000'000;
constexpr double kLeastToProbe = 10'000'000;
constexpr std::int64_t kMostWithoutTables = 400'000;

constexpr int kNarrowestTaper = 11;
constexpr double kProbeGrowth = 2.5;

// A wide board that is this far out is in for a long proof.
constexpr Steps kFarOut = 64;

class PatternSearch final : public Solver, public Lender {
 public:
  PatternSearch(const Board& start, const Board& goal, const Means& means)
      : form_(goal),
        plan_{form_.goal(), form_.standardise(start)},
        tiers_(form_.goal(), means),
        wide_(isWide(start.shape)),
        set_(tiers_.first()) {
    raiseLowerBound(Homes(goal).linearConflict(start.tiles));
    if (!set_) return;
    ++set_->use().searches;
    // Even a wide board's small tables take longer than solving a light scramble does.
    if (wide_ && findings().lowerBound < kFarOut)
      withoutTables_ = conflictSearch(start, goal, MemoryBudget(kMegabyte));
  }

  [[nodiscard]] bool hasTables() const { return set_ != nullptr; }

  void step(Work work) override {
    if (withoutTables_) return searchWithoutTables(work);
    while (work > 0 && running() && set_->ready()) work -= searchOn();
    found().proofUnlikely = wide_ && (set_->tier() == Tier::kLarge || findings().lowerBound >= kFarOut);
    if (!set_->ready()) {
      buildTables(work);
    } else if (round_) {
      report();
    }
  }

  Lender* lender() override { return this; }

  [[nodiscard]] int helpersWanted() const override {
    const bool longRound = forecast_ >= kLeastToShare &&
                           static_cast<double>(earlier_.expanded) + forecast_ >= kLeastToStartHelpers;
    const bool repaid = set_->ready() ? longRound : set_->tier() == Tier::kLarge;
    return repaid ? tiers_.helpersFor(*set_) : 0;
  }

  std::string lend() override {
    if (set_->ready()) return round_ ? round_->lend() : "";
    // It builds them from the first, and so lends them from the last.
    const std::span<const TableShelf::Table> tables = set_->tables();
    while (set_->tier() == Tier::kLarge && tablesPassed_ < tables.size()) {
      const PatternDatabase& table = *tables[tables.size() - ++tablesPassed_];
      if (!table.begun() && table.tableBytes() > kMegabyte)
        return std::string(Chore::kTable) + table.pattern().name();
    }
    return "";
  }

  void settle(std::string_view result) override {
    if (round_) round_->settle(result);
  }

  [[nodiscard]] std::string tablesUsed() const override { return set_->names(); }

 private:
  void searchWithoutTables(Work work) {
    withoutTables_->step(work);
    found() = withoutTables_->findings();
    earlier_ = counters();
    if (earlier_.expanded >= kMostWithoutTables) withoutTables_.reset();
  }

  // Another search may have taken the room that there was for them.
  void buildTables(Work work) {
    found().tablesPercent = set_->percentBuilt();
    if (set_->build(work)) return;
    tiers_.stayOnSmall();
    std::shared_ptr<PatternSet> small = tiers_.first();
    if (small && set_->tier() == Tier::kLarge) return use(std::move(small));
    found().tablesPercent.reset();
    end(Status::kOutOfMemory);
  }

  void use(std::shared_ptr<PatternSet> set) {
    search_.reset();
    set_ = std::move(set);
    tablesPassed_ = 0;
    lastRound_ = 0;
  }

  Work searchOn() {
    if (!round_) {
      beginRound();
    } else if (!search_->arrivals().empty()) {
      endWithShortest(form_.originalRoute(routeAlong(search_->arrivals().front())));
      endRound();
    } else if (round_->finished()) {
      if (plan_.taper == 0) raiseLowerBound(plan_.bound + 2);  // Every route has the parity of the estimate.
      endRound();
    } else {
      return BoundedSearch::workOf(round_->searchOn());
    }
    return 1;
  }

  void beginRound() {
    if (std::shared_ptr<PatternSet> better = tiers_.after(*set_, forecast_)) {
      forecast_ /= tiers_.gain();
      return use(std::move(better));
    }
    found().tablesPercent.reset();
    if (forecast_ >= kLeastForThoroughFilter && tiers_.roomyBeside(*set_) &&
        std::exchange(plan_.filter, MoveFilter::Kind::kThorough) != MoveFilter::Kind::kThorough)
      search_.reset();
    if (!search_) search_ = plan_.searchOver(*set_);
    raiseLowerBound(search_->estimate());
    if (findings().lowerBound > BoundedSearch::kHighestBound) return end(Status::kOutOfMemory);
    plan_.tier = set_->tier();
    plan_.bound = static_cast<int>(findings().lowerBound);
    plan_.taper = nextTaper();
    const double forecast = plan_.taper > 0 ? kProbeGrowth * lastProbe_ : forecast_;
    round_ = std::make_unique<Round>(plan_, *search_, forecast, subtreesFor(forecast));
    report();
  }

  // A round with a route in it is the last, and takes several times as long as all the others. On a wide
  // board, a few ever wider probes usually find the route for a tenth of that.
  [[nodiscard]] int nextTaper() const {
    if (!wide_ || forecast_ < kLeastToProbe || kProbeGrowth * lastProbe_ > forecast_ / 10) return 0;
    return plan_.taper > 0 ? plan_.taper - 1 : kNarrowestTaper;
  }

  [[nodiscard]] int subtreesFor(double forecast) const {
    if (forecast < kLeastToShare || !tiers_.roomyBeside(*set_)) return 0;
    return static_cast<int>(std::min(forecast / 4000, 8192.0));
  }

  void endRound() {
    report();
    earlier_ = counters();
    const auto expanded = static_cast<double>(round_->counters().expanded);
    round_.reset();
    set_->use().expansions += expanded;
    lastProbe_ = plan_.taper > 0 ? expanded : 0;
    if (plan_.taper > 0) return;
    if (lastRound_ > 0) growth_ = std::clamp(expanded / lastRound_, 3.0, 10.0);
    lastRound_ = expanded;
    forecast_ = expanded * growth_;
  }

  void report() {
    const Counters& now = round_->counters();
    counters() = earlier_.then(now);
    const bool probing = plan_.taper > 0;
    const double round = probing ? forecast_ : round_->forecast();
    const double left = probing ? round : round - static_cast<double>(now.expanded);
    found().outlook = {static_cast<double>(counters().expanded), round, left, growth_};
  }

  StandardForm form_;
  RoundPlan plan_;
  Tiers tiers_;
  bool wide_;
  std::unique_ptr<Solver> withoutTables_;
  std::shared_ptr<PatternSet> set_;
  std::size_t tablesPassed_ = 0;  // By lend().
  std::unique_ptr<BoundedSearch> search_;
  std::unique_ptr<Round> round_;
  Counters earlier_;  // Than this round.
  double lastRound_ = 0;
  double lastProbe_ = 0;
  double growth_ = 6;
  double forecast_ = 0;
};

}  // namespace

std::unique_ptr<Solver> patternSearch(const Board& start, const Board& goal, const Means& means) {
  auto search = std::make_unique<PatternSearch>(start, goal, means);
  return search->hasTables() ? std::move(search) : nullptr;
}

}  // namespace fewest
