#pragma once

#include <string>

namespace fewest {

// The public request, as it crosses from JavaScript. An empty string is a field left out.
// Time is not here: the caller owns the clock, and stops asking for slices.
struct Request {
  std::string puzzle;
  std::string start;
  std::string goal;
  std::string mover;
  std::string algorithm;
  std::string heuristic;
  std::string order;
  std::string ties;
  std::string moves;
  std::string size;
  double steps = 0;
  double seed = 0;
  double count = 100;
  double estimator = 0;  // An Estimator, where the heuristic is the user's own.
  double ahead = 0;      // As in Method.
  double weight = 1;
  double maxMegabytes = 256;
};

// A program's output on a contest's input.
struct Submission {
  std::string format;
  std::string input;
  std::string output;
};

}  // namespace fewest
