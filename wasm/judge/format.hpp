#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "text/json.hpp"
#include "text/scanner.hpp"

namespace fewest {

// One contest's input and output. It is fed a line at a time, so a file of any length streams through it.
class Format {
 public:
  Format() = default;
  Format(const Format&) = delete;
  Format& operator=(const Format&) = delete;
  virtual ~Format() = default;

  // Reads on from a point where the line has more text. True when that completes a case.
  virtual OrError<bool> read(Scanner& scanner) = 0;

  // Refuses an input that ends here, in the middle of a case.
  [[nodiscard]] virtual OrError<void> checkEnd() const { return {}; }

  // The case just completed: as a request, and as the judge wants it answered.
  [[nodiscard]] virtual Json request() const = 0;
  virtual void answer(std::string& output) const = 0;
};

std::unique_ptr<Format> poj3323Format();
std::unique_ptr<Format> poj3322Format();
std::unique_ptr<Format> lanqiaoFormat();

}  // namespace fewest
