#include "puzzles/tiles/patterns/chore.hpp"

#include "puzzles/tiles/patterns/round.hpp"

namespace fewest {

Chore::Chore(const std::string& text) {
  std::string_view rest = text;
  if (rest.starts_with(kTable)) {
    table_ = TableShelf::get().tableFor(Pattern::named(rest.substr(kTable.size())));
    return;
  }
  const RoundPlan plan = RoundPlan::take(rest);
  takeNumber(rest);
  heading_ = text.substr(0, text.size() - rest.size());
  if (PatternSet::placementsLacking(plan.goal, plan.tier) > 0) return;
  set_ = std::make_shared<PatternSet>(plan.goal, plan.tier);
  search_ = plan.searchOver(*set_);
  search_->taper(plan.bound, plan.taper);
  search_->begin(plan.bound, pathsIn(rest));
}

bool Chore::step(double work) {
  if (table_) return !table_->ready() && table_->build(static_cast<Work>(work)) && !table_->ready();
  while (search_ && !search_->exhausted() && search_->arrivals().empty()) {
    if (work <= 0) return true;
    work -= static_cast<double>(BoundedSearch::workOf(search_->expandBatch(counters_)));
  }
  return false;
}

std::string Chore::result() const {
  if (!search_) return "";
  std::string text = heading_;
  putNumber(text, counters_.expanded);
  putNumber(text, counters_.generated);
  return search_->arrivals().empty() ? text : text + search_->arrivals().front();
}

}  // namespace fewest
