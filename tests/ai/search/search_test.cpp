#include "ai/search.h"

#include "ai/benchmark.h"
#include "ai/search/memory_budget.h"
#include "ai/search/puct/node_graph.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"
#include "tests/support/positions.h"

namespace tobi {
namespace {

SearchRequest playouts(std::int64_t count, Color color = Color::kBlack) {
  SearchRequest request;
  request.color = color;
  request.limits.playouts = count;
  return request;
}

// Runs the test once with the network, and once without.
bool with_and_without_network() {
  return GENERATE(true, false);
}

SearchResult search(const Game& game, const SearchRequest& request, bool uses_network) {
  CAPTURE(uses_network);
  return Search({.seed = 1, .uses_network = uses_network}).run(game, request);
}

bool offers(const SearchResult& result, Vertex move) {
  return std::any_of(result.candidates.begin(), result.candidates.end(),
                     [&](const Candidate& candidate) { return candidate.move == move; });
}

constexpr std::string_view kLifeAndDeath = R"(
    . . . . . . .
    . . . . . . .
    . . . . . . .
    X X X X X X X
    O O O O O O O
    O O O O O O O
    O O . . . O O)";

}  // namespace

TEST_CASE("The search runs exactly the playouts asked for, on any size") {
  const bool uses_network = with_and_without_network();
  for (const int size : {1, 2, 3, 9, 10, 14, 25}) {
    for (const int count : {1, 64, 70}) {
      CAPTURE(size, count);
      const SearchResult result =
          search(Game(size, kJapaneseRules, 6.5), playouts(count), uses_network);
      CHECK(result.playouts == count);
      CHECK(result.visits == count);
      CHECK(std::ssize(result.ownership) == size * size);
    }
  }
}

TEST_CASE("Both sides find the vital point") {
  const bool uses_network = with_and_without_network();
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    const SearchResult result = search(game_from_diagram(kLifeAndDeath, kChineseRules, 10.5),
                                       playouts(1000, color), uses_network);
    CHECK(result.candidates.front().move == at("D1"));
    CHECK(result.win_rate > 0.9);
  }
}

TEST_CASE("The search counts by the rules in force, draws included") {
  const bool uses_network = with_and_without_network();
  const SearchResult area =
      search(game_from_diagram(kTwoTerritories, kChineseRules, 9), playouts(500), uses_network);
  CHECK(area.candidates.front().likeliest_lead == Approx(0).margin(0.4));
  CHECK(area.win_rate == Approx(0.5).margin(0.1));
  CHECK(area.ownership[at("A5").index(9)] > 0.8);
  CHECK(area.ownership[at("J5").index(9)] < -0.8);

  for (const double lead : {0.5, -0.5}) {
    const SearchResult territory =
        search(game_from_diagram(kTwoTerritories, kJapaneseRules, 10 - lead), playouts(2000),
               uses_network);
    CHECK(territory.candidates.front().likeliest_lead == Approx(lead).margin(0.3));
    CHECK((territory.win_rate - 0.5) * lead > 0.1);
    CHECK((lead < 0 || territory.candidates.front().move.is_pass()));
  }
}

TEST_CASE("Far ahead or far behind, the search still goes for the points") {
  const bool uses_network = with_and_without_network();
  for (const double komi : {-100.0, 100.0}) {
    const Game game = game_from_diagram(kLifeAndDeath, kChineseRules, komi);
    CHECK(search(game, playouts(1000), uses_network).candidates.front().move == at("D1"));
  }
}

TEST_CASE("The search repeats a position only where the rules in force allow it") {
  const bool uses_network = with_and_without_network();
  for (const Rules& rules : kRuleSets) {
    Game game = game_from_diagram(R"(
      . . . . .
      . X O . .
      X O . O .
      . X O . .
      . . . . .)",
                                  rules);
    play(game, "B C3, W pass, B pass");
    SearchRequest request = playouts(20, Color::kWhite);
    request.filters = {{MoveFilter::Kind::kAllow, Color::kWhite, vertices("B3")}};
    const SearchResult result = search(game, request, uses_network);
    CAPTURE(rules.name);
    CHECK(result.candidates.size() == 1);
    CHECK(result.candidates.front().move ==
          at(rules.repetition == Repetition::kSimpleKo ? "B3" : "pass"));
  }
}

TEST_CASE("A cycle that gains nothing is given up after three rounds") {
  Game game = game_from_diagram(R"(
    . X O . . . .
    X O . O . . .
    . X O . . X O
    . X O . X O .
    X . X O . X O
    . X O . . . .
    . . . . . . .)",
                                kJapaneseRules);
  for (int round = 0; round < 3; ++round) {
    CHECK(may_play(game, {Color::kBlack, at("C6")}));
    play(game, "B C6, W B3, B G4, W B6, B C3, W F4");
  }
  CHECK(game.check({Color::kBlack, at("C6")}) == Legality::kLegal);
  CHECK_FALSE(may_play(game, {Color::kBlack, at("C6")}));
}

TEST_CASE("A required move is looked at, and a forbidden pass is not") {
  const bool uses_network = with_and_without_network();
  const Game game = game_from_diagram(kTwoTerritories, kJapaneseRules, 6.5);
  SearchRequest request = playouts(200);
  request.required = vertices("J1");
  request.may_pass = false;
  const SearchResult result = search(game, request, uses_network);
  CHECK(offers(result, at("J1")));
  CHECK_FALSE(offers(result, kPassVertex));
}

TEST_CASE("The smallest boards are played as they are solved") {
  // Black takes all of 3x3 by starting in the centre.
  const SearchResult three = search(Game(3, kChineseRules, 0.5), playouts(1000), true);
  CHECK(three.candidates.front().move == at("B2"));
  CHECK(three.score_lead == Approx(8.5).margin(1));
  CHECK_FALSE(
      search(Game(2, kChineseRules, 0.5), playouts(500), true).candidates.front().move.is_pass());
}

TEST_CASE("The tree is reused along the game, and not once the komi changes") {
  const bool uses_network = with_and_without_network();
  Game game(9, kChineseRules, 7.5);
  Search engine({.seed = 1, .uses_network = uses_network});
  const Candidate best = engine.run(game, playouts(500)).candidates.front();
  game.play({Color::kBlack, best.move});
  CHECK(engine.run(game, playouts(100, Color::kWhite)).visits > best.visits);
  game.set_komi(6.5);
  CHECK(engine.run(game, playouts(100, Color::kWhite)).visits == 100);
}

TEST_CASE("Filters hold for one search only") {
  const bool uses_network = with_and_without_network();
  const Game game = game_from_diagram(kLifeAndDeath, kChineseRules, 10.5);
  Search engine({.seed = 1, .uses_network = uses_network});
  SearchRequest request = playouts(500);
  CHECK(offers(engine.run(game, request), at("D1")));
  request.filters = {{MoveFilter::Kind::kAvoid, Color::kBlack, vertices("D1")}};
  CHECK_FALSE(offers(engine.run(game, request), at("D1")));
  CHECK(offers(engine.run(game, playouts(500)), at("D1")));
}

TEST_CASE("The default memory holds a million guided nodes") {
  const std::size_t bytes = std::size_t{8} << 20;
  NodeGraph graph(bytes - bytes / 16);  // The cache has the rest.
  std::uint64_t nodes = 0;
  while (graph.find_or_add(mixed(nodes, 1)).node != nullptr) {
    ++nodes;
  }
  CHECK(nodes * sizeof(PuctNode) < bytes);
  CHECK(nodes * SearchSettings{}.memory_mb / 8 > 1'050'000);
}

TEST_CASE("A node is shared by its key, and handed out again once no parent holds it") {
  NodeGraph graph(1);
  PuctNode* top = nullptr;
  std::uint64_t nodes = 0;
  while (PuctNode* node = graph.find_or_add(nodes + 1).node) {
    node->edge_count = 1;
    node->edges[0].child = std::exchange(top, node);
    ++nodes;
  }
  CHECK(graph.is_full());
  const NodeGraph::Found tenth = graph.find_or_add(10);
  CHECK_FALSE(tenth.is_new);
  graph.release(top);
  std::uint64_t reused = 0;
  while (graph.add_spare() != nullptr) {
    ++reused;
  }
  CHECK(reused == nodes - 10);
  CHECK(graph.find_or_add(9).node == tenth.node->edges[0].child);
}

TEST_CASE("A full tree goes on searching") {
  const bool uses_network = with_and_without_network();
  const SearchResult result =
      Search({.memory_mb = 1, .uses_network = uses_network})
          .run(game_from_diagram(kLifeAndDeath, kChineseRules, 10.5), playouts(10'000));
  CHECK(result.visits == 10'000);
  CHECK(result.candidates.front().move == at("D1"));
}

TEST_CASE("A clear choice takes less than the usual time, and none more than the most") {
  const bool uses_network = with_and_without_network();
  double now = 0;
  SearchRequest request;
  request.limits.clock = [&] { return now += 0.001; };
  request.limits.time = {3, 9};
  search(game_from_diagram(kLifeAndDeath, kChineseRules, 10.5), request, uses_network);
  CHECK(now < 2);
  now = 0;
  request.limits.time = {0.2, 0.3};
  search(Game(9, kChineseRules, 7.5), request, uses_network);
  CHECK(now > 0.15);
  CHECK(now < 0.305);
}

TEST_CASE("Time that cannot be saved is used while the choice can change") {
  double now = 0;
  SearchRequest request;
  request.limits.clock = [&] { return now += 0.001; };
  request.limits.time = {1.2, 1.2, /*saves_time=*/false};
  search(game_from_diagram(kLifeAndDeath, kChineseRules, 10.5), request, true);
  CHECK(now >= 1.2);
  now = 0;
  search(Game(1, kChineseRules, 0.5), request, true);
  CHECK(now < 0.6);
}

TEST_CASE("On a clock, a search ends once its tree is full") {
  SearchRequest request = playouts(20'000);
  request.limits.time = {1e6, 1e6};
  const bool uses_network = with_and_without_network();
  CHECK(Search({.memory_mb = 1, .uses_network = uses_network})
            .run(Game(4, kChineseRules, 1.5), request)
            .visits < 20'000);
}

TEST_CASE("A search that runs out of memory starts again with less, until nothing is left") {
  int failures = 2;
  SearchRequest request = playouts(20);
  request.progress_seconds = 0;
  request.on_progress = [&](const SearchResult&) {
    if (failures-- > 0) {
      throw std::bad_alloc();
    }
  };
  Search engine({.memory_mb = 16});
  const Game game(5, kChineseRules, 7.5);
  CHECK(engine.run(game, request).visits == 20);
  failures = 1;
  CHECK_THROWS_AS(engine.run(game, request), std::bad_alloc);
  CHECK(engine.run(game, request).visits == 20);
}

TEST_CASE("A tree leaves part of a shared budget to the next, and gives its own back") {
  MemoryBudget budget(100);
  MemoryBudget::Share second(&budget);
  {
    MemoryBudget::Share first(&budget);
    CHECK(first.grow_to(80));
    CHECK_FALSE(first.grow_to(81));
    CHECK(second.grow_to(16));
    CHECK_FALSE(second.grow_to(17));
  }
  CHECK(second.grow_to(80));
}

TEST_CASE("Each move has its own ownership, and the score's spread shrinks as a game settles") {
  const bool uses_network = with_and_without_network();
  SearchRequest request = playouts(300);
  request.wants_ownership_by_move = true;
  request.required = vertices("D1 A7");
  const SearchResult result =
      search(game_from_diagram(kLifeAndDeath, kChineseRules, 10.5), request, uses_network);
  const auto corner_after = [&](Vertex move) {
    return std::ranges::find(result.candidates, move, &Candidate::move)->ownership.at(0);
  };
  REQUIRE(offers(result, at("A7")));
  CHECK(corner_after(at("D1")) > corner_after(at("A7")) + 0.3);

  const auto stdev = [&](const Game& game) {
    return search(game, playouts(uses_network ? 1 : 100), uses_network).score_stdev;
  };
  const double opening = stdev(Game(9, kChineseRules, 7.5));
  CHECK(opening > 4);
  CHECK(stdev(game_from_diagram(kTwoTerritories, kChineseRules, 7.5)) < opening);
}

TEST_CASE("A search that is stopped before it starts still has a move") {
  const bool uses_network = with_and_without_network();
  const std::atomic<bool> stop = true;
  SearchRequest request;
  request.limits.stop = &stop;
  CHECK_FALSE(search(Game(19, kChineseRules, 7.5), request, uses_network)
                  .candidates.front()
                  .move.is_pass());
}

TEST_CASE("Threads share one tree and lose no playout", "[threads]") {
  const bool uses_network = with_and_without_network();
  Game game(7, kChineseRules, 8.5);
  Search engine({.threads = 4, .memory_mb = 1, .uses_network = uses_network});
  for (int move = 0; move < 3; ++move) {
    SearchRequest request = playouts(1000, game.to_move());
    int reports = 0;
    request.on_progress = [&](const SearchResult&) { ++reports; };
    request.progress_seconds = 0;
    const SearchResult result = engine.run(game, request);
    CHECK(result.playouts == 1000);
    CHECK((move > 0 || result.visits == 1000));
    CHECK(reports > 0);
    game.play({request.color, result.candidates.front().move});
  }
}

TEST_CASE("Seeded searches have the pinned checksum") {
  // A change made for speed keeps this number. A change in play updates it.
  CHECK(search_checksum(false) == 0x8d95885fdf6d0d26U);
  CHECK(search_checksum(true) == 0x27ce6275ab686af3U);
}

}  // namespace tobi
