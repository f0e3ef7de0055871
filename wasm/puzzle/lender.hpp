#pragma once

#include <string>
#include <string_view>

namespace fewest {

// A search that can lend chores to other engines, its helpers, which share no memory with it. It never waits
// for one: when it has nothing else to do it does a lent chore itself, and only the first to finish counts.
// So a helper can be slow, or die, and nothing changes but the speed.
class Lender {
 public:
  // How many it could use now and has the memory for. None until the work would repay starting one.
  [[nodiscard]] virtual int helpersWanted() const = 0;

  // Empty if there is none just now.
  virtual std::string lend() = 0;

  // Takes a chore's result. One that is stale or repeated is ignored.
  virtual void settle(std::string_view result) = 0;

  // The names of those that a helper needs, parted by spaces.
  [[nodiscard]] virtual std::string tablesUsed() const = 0;

 protected:
  ~Lender() = default;
};

}  // namespace fewest
