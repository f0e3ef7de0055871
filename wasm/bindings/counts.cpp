// Reads a typed count as `check` does, but solves nothing.

#include <string>

#include "bindings/job_handle.hpp"
#include "engine/registry.hpp"
#include "puzzle/answer/answer_text.hpp"
#include "puzzle/embind.hpp"

namespace fewest {
namespace {

// The count as JSON, or null if the request's moves are anything else.
std::string countIn(const Request& request) {
  const auto puzzle = openPuzzle(request);
  if (!puzzle) return "null";
  const OrError<Answer> answer = readAnswer(request.moves, **puzzle);
  return (answer && answer->claim ? Json(*answer->claim) : Json::null()).text();
}

}  // namespace

EMSCRIPTEN_BINDINGS(counts) { emscripten::function("countIn", &countIn); }

}  // namespace fewest
