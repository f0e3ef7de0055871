// The engine as a native program, to compare with its WebAssembly build. It reads a board a line, and prints
// what `fewest solve --jsonl` would for the goal `blank-first`. Given tables' names, it times the building
// of each instead.

#include <chrono>
#include <fstream>
#include <iostream>
#include <span>
#include <string>
#include <vector>

#include "engine/jobs.hpp"
#include "puzzles/tiles/patterns/chore.hpp"

namespace {

constexpr fewest::Work kSlice = 2048;

void solveLines() {
  fewest::Request request;
  request.puzzle = "tiles";
  request.goal = "blank-first";
  std::vector<std::string> boards;
  for (std::string line; std::getline(std::cin, line);) boards.push_back(line);
  request.ahead = static_cast<double>(boards.size());
  for (const std::string& board : boards) {
    request.start = board;
    --request.ahead;
    const auto job = fewest::solveJob(request);
    while (job->step(kSlice)) {
    }
    std::cout << job->result().text() << '\n';
  }
}

void timeTable(const char* name) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point began = Clock::now();
  fewest::Chore chore(std::string(fewest::Chore::kTable) + name);
  while (chore.step(kSlice)) {
  }
  std::cout << std::chrono::duration<double>(Clock::now() - began).count() << '\n';
}

}  // namespace

int main(int count, char** words) {
  const std::span<char*> names = std::span(words, count).subspan(1);
  for (const char* name : names) timeTable(name);
  if (names.empty()) solveLines();
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    if (word == "VmHWM:" && status >> word) std::cerr << word;
  }
}
