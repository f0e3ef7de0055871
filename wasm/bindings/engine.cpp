// web/engine/core.ts declares the same for TypeScript.

#include <string>

#include "bindings/job_handle.hpp"
#include "engine/catalogue.hpp"
#include "puzzle/embind.hpp"
#include "search/memory.hpp"

namespace fewest {
namespace {

bool hasRoomFor(double bytes) { return heapHasRoomFor(static_cast<Bytes>(bytes)); }
std::string kinds() { return describeKinds().text(); }
std::string choicesIn(const Request& request) { return textOf(describeChoices(request)); }
}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
  emscripten::value_object<Request>("Request")
      .field("puzzle", &Request::puzzle)
      .field("start", &Request::start)
      .field("goal", &Request::goal)
      .field("mover", &Request::mover)
      .field("algorithm", &Request::algorithm)
      .field("heuristic", &Request::heuristic)
      .field("order", &Request::order)
      .field("ties", &Request::ties)
      .field("estimator", &Request::estimator)
      .field("ahead", &Request::ahead)
      .field("count", &Request::count)
      .field("weight", &Request::weight)
      .field("size", &Request::size)
      .field("steps", &Request::steps)
      .field("seed", &Request::seed)
      .field("moves", &Request::moves)
      .field("maxMegabytes", &Request::maxMegabytes);

  emscripten::value_object<Submission>("Submission")
      .field("format", &Submission::format)
      .field("input", &Submission::input)
      .field("output", &Submission::output);

  emscripten::class_<JobHandle>("Job")
      .constructor<const std::string&, const Request&>()
      .constructor<const Submission&>()
      .function("expanded", &JobHandle::expanded)
      .function("wave", &JobHandle::wave)
      .function("step", &JobHandle::step)
      .function("helpersWanted", &JobHandle::helpersWanted)
      .function("lend", &JobHandle::lend)
      .function("settle", &JobHandle::settle)
      .function("tablesUsed", &JobHandle::tablesUsed)
      .function("progress", &JobHandle::progress)
      .function("result", &JobHandle::result);

  emscripten::function("hasRoomFor", &hasRoomFor);
  emscripten::function("kinds", &kinds);
  emscripten::function("choicesIn", &choicesIn);
}

}  // namespace fewest
