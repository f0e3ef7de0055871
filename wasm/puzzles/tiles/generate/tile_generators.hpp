#pragma once

#include <memory>

#include "puzzle/generator.hpp"
#include "puzzle/request.hpp"
#include "puzzles/tiles/board.hpp"

namespace fewest {

// Picks one of the generators below.
[[gnu::weak]] OrError<std::unique_ptr<Job>> generateTiles(const GeneratorRequest& request);

// All solvable boards are equally likely.
[[gnu::weak]] OrError<Json> shuffleTiles(const GeneratorRequest& request);

// Exchanges two of the tiles.
[[gnu::weak]] OrError<Json> spoilTiles(const Request& request, Random random);

Json generatedTiles(const Board& start, const Board& goal);

// Up to nine cells: any of the boards at that distance, all equally likely, or a refusal if there is none.
std::unique_ptr<Job> layerPick(const Board& goal, const GeneratorRequest& request);

// Up to 16 cells: shuffled boards, put to the solver until one fits.
std::unique_ptr<Job> aimedShuffle(const Board& goal, const GeneratorRequest& request);

// Any size: a walk on which every move carries a tile away from home, which is its own proof.
std::unique_ptr<Job> risingWalk(const Board& goal, const GeneratorRequest& request);

}  // namespace fewest
