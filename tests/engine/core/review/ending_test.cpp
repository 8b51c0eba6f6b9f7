#include "engine/core/review/review.h"
#include "rules/record/sgf_reader.h"
#include "tests/engine/core/review/made_up.h"
#include "tests/support/catch.h"
#include "tests/support/positions.h"

namespace tobi {

TEST_CASE("The graph ends with the count, or says on what they differ") {
  const ReviewedGame game(record_of(kTwoTerritories, "B pass, W pass"), {});
  REQUIRE(game.count().black_lead() == 1.5);
  Assessment last = assessment_of(9, "pass");
  for (int point = 0; point < 81; ++point) {
    last.ownership[point] = point % 9 < 5 ? 1 : -1;
  }
  const auto give_white = [&](std::string_view area) {
    for (const Vertex vertex : vertices(area)) {
      last.ownership[vertex.index(9)] = -1;
    }
    last.lead = -6.4;
  };

  SECTION("only by the search's error") {
    last.lead = -0.8;
    CHECK(reconcile_with_count(game, last) == "The graph ends with the count, B+1.5.");
    CHECK(last.lead == 1.5);
    CHECK(last.win_rate == 1);
  }
  SECTION("on a group") {
    give_white("A4 A5 A6 B5");
    CHECK(reconcile_with_count(game, last) ==
          "The graph ends at W+6.5, but the count is B+1.5: the count takes White's group at A5 "
          "for dead, which the search doubts.");
    CHECK(last.lead == -6.4);
  }
  SECTION("on an area") {
    give_white("A1 A2 B1 B2");
    CHECK(reconcile_with_count(game, last)
              .ends_with("the search sees play left in the lower left, around A1."));
  }
}

TEST_CASE("The first moves of a game are not counted, whatever its result was") {
  const ReviewedGame game(parse_sgf("(;SZ[9]RE[B+3.5];B[cc];W[gg];B[cg];W[gc])"), {});
  Assessment last = assessment_of(9, "E5");
  last.lead = 0.7;
  CHECK(reconcile_with_count(game, last).ends_with("the graph ends with an estimate."));
  CHECK(last.lead == 0.7);
}

}  // namespace tobi
