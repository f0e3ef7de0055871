// The engine as a native program, to compare with its WebAssembly build. It reads a board a line, and prints
// what `fewest solve --jsonl` would for the goal `blank-first`.

#include <fstream>
#include <iostream>
#include <string>

#include "engine/job.hpp"

int main() {
  fewest::Request request;
  request.puzzle = "tiles";
  request.goal = "blank-first";
  while (std::getline(std::cin, request.start)) {
    const auto job = fewest::solveJob(request);
    while (job->step(2048)) {
    }
    std::cout << job->result().text() << '\n';
  }
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    if (word == "VmHWM:" && status >> word) std::cerr << word;
  }
}
