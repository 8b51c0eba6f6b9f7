#include "engine/commands/analysis_text.h"

#include "engine/commands/gogui.h"
#include "engine/core/text/text.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

// On 2x2. B1 was lucky in its few playouts, and B2 has hardly any.
SearchResult sample_result() {
  return {.candidates = {{at("A1"),
                          1000,
                          0.5,
                          0.45,
                          1.5,
                          1.5,
                          0.25,
                          vertices("A1 pass"),
                          {{1000, 1000}, {700, 600}},
                          4,
                          {1, 1, 0.5, -1},
                          {},
                          0.25},
                         {at("A2"), 800, 0.4, 0.35, 2, 2, 0.5, vertices("A2")},
                         {at("B1"), 9, 1, 0.6, 30, 30, 0.125, vertices("B1")},
                         {at("B2"), 1, 0, -0.5, -4, -4, 0.125, vertices("B2")}},
          .visits = 1810,
          .win_rate = 0.48,
          .score_lead = 1.24,
          .score_stdev = 3,
          .ownership = {1, 0.5, -0.25, -0.0001F}};
}

TEST_CASE("Leela Zero's format has integers") {
  CHECK(analysis_line(sample_result(), 2, {.dialect = Dialect::kLeela, .most_moves = 2}) ==
        "info move A1 visits 1000 winrate 5000 prior 2500 lcb 4500 order 0 pv A1 pass "
        "info move A2 visits 800 winrate 4000 prior 5000 lcb 3500 order 1 pv A2");
}

TEST_CASE("KataGo's format has decimal points, and ownership from the top left") {
  CHECK(analysis_line(sample_result(), 2,
                      {.most_moves = 1, .has_root_info = true, .has_ownership = true}) ==
        "info move A1 visits 1000 winrate 0.5000 scoreMean 1.50 scoreStdev 4.00 scoreLead 1.50 "
        "prior 0.2500 lcb 0.4500 utility 0.2500 utilityLcb 0.1500 order 0 pv A1 pass "
        "rootInfo visits 1810 winrate 0.4800 scoreMean 1.24 scoreStdev 3.00 scoreLead 1.24 utility "
        "0.2500 "
        "ownership -0.250 0.000 1.000 0.500");
}

TEST_CASE("a symmetric move is listed with its own variation and ownership") {
  SearchResult result = sample_result();
  result.symmetries = {0, 1, 4};  // The second mirrors left and right; the third keeps A1 in place.
  CHECK(analysis_line(result, 2,
                      {.most_moves = 2,
                       .has_moves_ownership = true,
                       .has_variation_visits = true,
                       .has_variation_edge_visits = true}) ==
        "info move A1 visits 1000 winrate 0.5000 scoreMean 1.50 scoreStdev 4.00 scoreLead 1.50 "
        "prior 0.1250 lcb 0.4500 utility 0.2500 utilityLcb 0.1500 order 0 pv A1 pass pvVisits 1000 "
        "700 pvEdgeVisits 1000 600 "
        "movesOwnership 0.500 -1.000 1.000 1.000 "
        "info move B1 visits 1000 winrate 0.5000 scoreMean 1.50 scoreStdev 4.00 scoreLead 1.50 "
        "prior 0.1250 lcb 0.4500 utility 0.2500 utilityLcb 0.1500 isSymmetryOf A1 order 1 pv B1 "
        "pass pvVisits 1000 700 "
        "pvEdgeVisits 1000 600 movesOwnership -1.000 0.500 1.000 1.000");
}

TEST_CASE("a less visited move never looks better than the best") {
  const std::vector<Candidate> shown = shown_candidates(sample_result(), {});
  REQUIRE(shown.size() == 3);
  CHECK(shown[1].win_rate == 0.4);
  CHECK(shown[1].score_lead == 1.5);
  CHECK(shown[2].win_rate == 0.5);
  CHECK(shown[2].win_rate_lower_bound == 0.5);
  CHECK(shown[2].score_lead == 1.5);
  CHECK(shown_candidates(sample_result(), {.fewest_moves = 9}).size() == 4);
}

TEST_CASE("GoGui's graphics are seen from Black's side") {
  CHECK(live_graphics(sample_result(), Color::kWhite, 2) ==
        "gogui-gfx:\nINFLUENCE A2 0.25 B2 0.00 A1 -1.00 B1 -0.50\nVAR w A1 b pass\n"
        "TEXT white wins 48.0%, W+1.2, 1810 playouts\n\n");
  CHECK(best_moves_graphics(sample_result(), Color::kBlack) ==
        "COLOR #00c000 A1\nLABEL A1 50 A2 40 B1 50\nTEXT black wins 48.0%, B+1.2, 1810 playouts");
}

TEST_CASE("a score has only the digits that it needs") {
  CHECK(score_text(30) == "B+30");
  CHECK(score_text(-2.5) == "W+2.5");
  CHECK(score_text(10 - 6.1) == "B+3.9");
  CHECK(score_text(0) == "0");
}

}  // namespace
}  // namespace tobi
