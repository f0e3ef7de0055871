// The only file that knows Emscripten. Text, JSON and typed arrays cross here in bulk; web/engine/core.ts
// declares the same functions for TypeScript. Counts cross as doubles, which embind does not truncate.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <memory>
#include <string>
#include <vector>

#include "block/level/level_text.hpp"
#include "block/plane_distance.hpp"
#include "engine/job.hpp"
#include "engine/replay.hpp"
#include "judge/judge.hpp"
#include "judge/test_cases.hpp"
#include "text/move_text.hpp"
#include "tiles/board_text.hpp"

namespace fewest {
namespace {

using emscripten::val;

// A copy, because growing the memory would empty a view into it.
template <class Number>
val typedArray(const std::vector<Number>& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

template <class T>
std::string errorText(const OrError<T>& outcome) {
  return outcome ? std::string() : outcome.error().json().text();
}

class JobHandle {
 public:
  JobHandle(const std::string& verb, const Request& request) : job_(startJob(verb, request)) {}

  bool step(int work) { return job_->step(work); }
  [[nodiscard]] double expanded() const { return static_cast<double>(job_->expanded()); }
  [[nodiscard]] val wave() const { return typedArray(job_->wave()); }
  [[nodiscard]] std::string progress() const { return job_->progress().text(); }
  [[nodiscard]] std::string result() const { return job_->result().text(); }

 private:
  std::unique_ptr<Job> job_;
};

// Only error() may be called on a replay or a judge that has one.
class ReplayHandle {
 public:
  explicit ReplayHandle(const Request& request) : replay_(Replay::open(request)) {}

  [[nodiscard]] std::string error() const { return errorText(replay_); }

  std::string extend(const std::string& moves) {
    const OrError<Route> route = readMoves(moves);
    if (route) replay_->extend(*route);
    return errorText(route);
  }

  [[nodiscard]] std::string summary() const {
    Json summary = Json::object().set("scene", replay_->after(0)->scene()).set("steps", replay_->steps());
    if (const auto move = replay_->illegalMove()) {
      summary.set("illegalMove", std::string{letterOf(*move)});
      const auto fall = replay_->after(replay_->steps())->fall(*move);
      if (fall) summary.set("fall", Json::arrayOf(std::vector<int>(fall->begin(), fall->end())));
    }
    return summary.text();
  }

  [[nodiscard]] val position(double steps) const { return typedArray(after(steps)->position()); }
  [[nodiscard]] std::string positionText(double steps) const { return after(steps)->positionText(); }
  [[nodiscard]] bool solved(double steps) const { return after(steps)->solved(); }

  [[nodiscard]] std::string movesTo(double steps) const {
    return writeMoves(replay_->routeTo(static_cast<Steps>(steps)));
  }

  [[nodiscard]] std::string runsFrom(double steps, int most) const {
    return replay_->runsFrom(static_cast<Steps>(steps), most).text();
  }

 private:
  [[nodiscard]] std::unique_ptr<Puzzle> after(double steps) const {
    return replay_->after(static_cast<Steps>(steps));
  }

  OrError<Replay> replay_;
};

class JudgeHandle {
 public:
  JudgeHandle(const std::string& format, bool answers)
      : judge_(Judge::open(format, answers ? Judge::Output::kAnswers : Judge::Output::kRequests)) {}

  [[nodiscard]] std::string error() const { return errorText(judge_); }
  std::string feed(const std::string& lines) { return errorText(judge_->feed(lines)); }
  [[nodiscard]] std::string finish() const { return errorText(judge_->finish()); }
  std::string takeOutput() { return judge_->takeOutput(); }
  [[nodiscard]] double linesRead() const { return static_cast<double>(judge_->linesRead()); }

 private:
  OrError<Judge> judge_;
};

// The fewest steps from each cell of a window on the plane, row by row.
val planeDistances(int pose, double top, double left, int rows, int columns) {
  std::vector<double> distances;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Block block{static_cast<Steps>(top) + row, static_cast<Steps>(left) + column, kPoses[pose]};
      distances.push_back(static_cast<double>(splitAtLattice(block).steps()));
    }
  }
  return typedArray(distances);
}

// Seeded cases for a contest format, or the note that says why there are none.
std::string seededCases(const std::string& format, double seed, int count) {
  const OrError<Json> cases = testCases(format, static_cast<std::int64_t>(seed), count);
  return cases ? cases->text() : errorText(cases);
}

// A level as it is written, playable or not; or the note that says why it cannot be read.
std::string levelDraft(const std::string& text) {
  const OrError<Draft> draft = readDraft(text);
  return draft ? draft->json().text() : errorText(draft);
}

// The board that a goal's text or name stands for, or nothing if it is not one of this shape.
std::string goalBoard(const std::string& goalText, int rows, int columns) {
  const auto goal = readGoal(goalText, {rows, columns});
  return goal ? writeBoard(*goal) : std::string();
}

// A random start for this goal, or nothing if the goal is not one of this shape.
std::string shuffledBoard(const std::string& goalText, int rows, int columns, double seed) {
  const auto goal = readGoal(goalText, {rows, columns});
  Random random(static_cast<std::uint64_t>(seed));
  return goal ? writeBoard(shuffled(*goal, random)) : std::string();
}

}  // namespace

EMSCRIPTEN_BINDINGS(fewest) {
  emscripten::value_object<Request>("Request")
      .field("puzzle", &Request::puzzle)
      .field("start", &Request::start)
      .field("goal", &Request::goal)
      .field("mover", &Request::mover)
      .field("algorithm", &Request::algorithm)
      .field("heuristic", &Request::heuristic)
      .field("weight", &Request::weight)
      .field("size", &Request::size)
      .field("steps", &Request::steps)
      .field("seed", &Request::seed)
      .field("moves", &Request::moves)
      .field("maxMegabytes", &Request::maxMegabytes);

  emscripten::class_<JobHandle>("Job")
      .constructor<const std::string&, const Request&>()
      .function("expanded", &JobHandle::expanded)
      .function("wave", &JobHandle::wave)
      .function("step", &JobHandle::step)
      .function("progress", &JobHandle::progress)
      .function("result", &JobHandle::result);

  emscripten::class_<ReplayHandle>("Replay")
      .constructor<const Request&>()
      .function("error", &ReplayHandle::error)
      .function("extend", &ReplayHandle::extend)
      .function("summary", &ReplayHandle::summary)
      .function("position", &ReplayHandle::position)
      .function("positionText", &ReplayHandle::positionText)
      .function("solved", &ReplayHandle::solved)
      .function("movesTo", &ReplayHandle::movesTo)
      .function("runsFrom", &ReplayHandle::runsFrom);

  emscripten::class_<JudgeHandle>("Judge")
      .constructor<const std::string&, bool>()
      .function("error", &JudgeHandle::error)
      .function("feed", &JudgeHandle::feed)
      .function("finish", &JudgeHandle::finish)
      .function("linesRead", &JudgeHandle::linesRead)
      .function("takeOutput", &JudgeHandle::takeOutput);

  emscripten::function("planeDistances", &planeDistances);
  emscripten::function("seededCases", &seededCases);
  emscripten::function("levelDraft", &levelDraft);
  emscripten::function("goalBoard", &goalBoard);
  emscripten::function("shuffledBoard", &shuffledBoard);
}

}  // namespace fewest
