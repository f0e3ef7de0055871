#include "search/bidirectional.hpp"
#include "search/breadth_first.hpp"
#include "search/random.hpp"
#include "support.hpp"

namespace fewest {
namespace {

struct Vertex {
  int number;

  [[nodiscard]] std::uint32_t hash() const { return hashOf(number); }
  bool operator==(const Vertex&) const = default;
};

// A random undirected graph, often disconnected, to be crossed from vertex 0 to vertex 1.
class Graph {
 public:
  using State = Vertex;

  explicit Graph(std::uint64_t seed) {
    Random random(seed);
    for (int edge = 0; edge < kVertices; ++edge) {
      const int from = random.below(kVertices);
      const int to = random.below(kVertices);
      joined_[from][to] = joined_[to][from] = true;
    }
  }

  static Vertex start() { return {0}; }
  static Vertex goal() { return {1}; }
  static bool isGoal(Vertex vertex) { return vertex == goal(); }

  void forEachNeighbour(Vertex vertex, auto visit) const {
    for (int other = 0; other < kVertices; ++other) {
      if (joined_[vertex.number][other]) visit(Vertex{other});
    }
  }

  [[nodiscard]] Route routeAlong(std::span<const Vertex> path) const {
    EXPECT_TRUE(path.front() == start() && path.back() == goal());
    for (std::size_t at = 1; at < path.size(); ++at)
      EXPECT_TRUE(joined_[path[at - 1].number][path[at].number]);
    Route route;
    route.append(Move::kUp, std::ssize(path) - 1);
    return route;
  }

  // By Bellman and Ford's relaxation, which shares nothing with the searches.
  [[nodiscard]] std::optional<Steps> distance() const {
    std::vector<Steps> steps(kVertices, kVertices);
    steps[0] = 0;
    for (int round = 0; round < kVertices * kVertices; ++round) {
      const int from = round % kVertices;
      forEachNeighbour({from},
                       [&](Vertex to) { steps[to.number] = std::min(steps[to.number], steps[from] + 1); });
    }
    return steps[1] < kVertices ? std::optional(steps[1]) : std::nullopt;
  }

 private:
  static constexpr int kVertices = 40;
  std::array<std::array<bool, kVertices>, kVertices> joined_{};
};

template <class Algorithm>
void expectShortestOnRandomGraphs() {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const Graph graph(seed);
    const std::optional<Steps> distance = graph.distance();
    Algorithm search(graph, MemoryBudget(kMegabyte));
    for (; search.running(); search.step(1)) EXPECT_LE(search.findings().lowerBound, distance.value_or(99));
    EXPECT_EQ(search.findings().status, distance ? Status::kSolved : Status::kUnsolvable) << seed;
    EXPECT_EQ(search.findings().optimal() ? std::optional(search.findings().lowerBound) : std::nullopt,
              distance);
  }
}

TEST(Search, BreadthFirstIsShortest) { expectShortestOnRandomGraphs<BreadthFirst<Graph>>(); }
TEST(Search, BidirectionalIsShortest) { expectShortestOnRandomGraphs<Bidirectional<Graph>>(); }

TEST(Search, SliceSizeChangesNothing) {
  for (const char* algorithm : {"auto", "bfs", "bidirectional"}) {
    const Request request = requestFor("tiles", "413726580", algorithm);
    const Findings whole = solveInSlices(request, 1 << 20);
    for (const Work slice : {1, 7}) {
      const Findings sliced = solveInSlices(request, slice);
      EXPECT_EQ(movesOf(sliced), movesOf(whole));
      EXPECT_EQ(sliced.counters, whole.counters);
    }
  }
}

TEST(Search, AnyBudgetTooSmallIsALimit) {
  for (const char* algorithm : {"bfs", "bidirectional"}) {
    for (const double megabytes : {1e-6, 0.01, 0.13, 0.2}) {
      Request request = requestFor("tiles", "867254301", algorithm);
      request.maxMegabytes = megabytes;
      EXPECT_EQ(solveInSlices(request).status, Status::kOutOfMemory);
    }
  }
}

TEST(Reached, FindsEveryStateAfterManySplits) {
  constexpr int kStates = 200'000;
  MemoryBudget budget(16 * kMegabyte);
  Reached<Vertex> reached(budget);
  for (int number = 0; number < kStates; ++number) ASSERT_TRUE(reached.add({number}, kNoNode));
  for (int number = 0; number < kStates; ++number)
    ASSERT_EQ(reached.find({number}), static_cast<NodeId>(number));
  EXPECT_EQ(reached.find({kStates}), kNoNode);
}

TEST(Random, MatchesSplitMix64) { EXPECT_EQ(Random(0).next(), 0xE220A8397B1DCDAF); }

}  // namespace
}  // namespace fewest
