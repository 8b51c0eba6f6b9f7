#include "engine/core/study/study.h"

#include "engine/core/text/refusal.h"
#include "rules/random.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_writer.h"
#include "tests/engine/conversation.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

Study study_of(const char* sgf, const NodePath& path = {}) {
  return {parse_sgf(sgf), path};
}

Study reopened(const Study& study) {
  return {parse_sgf(write_sgf(study.tree())), study.path()};
}

void change_at_random(Study& study, Random& random) {
  const Vertex point{static_cast<int>(random.below(4)), static_cast<int>(random.below(4))};
  const Color color = kColors[random.below(2)];
  switch (random.below(12)) {
    case 0:
      return study.step(-static_cast<int>(random.below(4)));
    case 1:
      return study.change_variation(1);
    case 2:
      return study.set_up(point, color);
    case 3:
      return study.set_up(point, std::nullopt);
    case 4:
      return study.set_turn(color);
    case 5:
      return study.remove();
    default:
      study.play({study.position().to_move(), point});
  }
}

}  // namespace

TEST_CASE("Stepping through a study captures, and brings the stone back") {
  Study study = study_of("(;SZ[5];B[ba];W[aa];B[ab])");
  study.step(99);
  CHECK_FALSE(study.position().stone_at(at("A5")));
  study.step(-1);
  CHECK(study.position().stone_at(at("A5")) == Color::kWhite);
  CHECK(study.moves_played() == 2);
}

TEST_CASE("A tried move is a variation, and a known one is followed") {
  Study study = study_of("(;SZ[5];B[cc];W[bb])", {0});
  CHECK(study.play({Color::kWhite, at("D2")}));
  CHECK_FALSE(study.is_on_main_line());
  CHECK(study.outline(5).back().row == 1);
  study.change_variation(-1);
  CHECK(study.position().stone_at(at("B4")));
  study.step(-1);
  CHECK_FALSE(study.play({Color::kWhite, at("D2")}));
  study.remove();
  CHECK(study.continuations() == std::vector<Move>{{Color::kWhite, at("B4")}});
}

TEST_CASE("The side to move is the one that the record has next") {
  CHECK(study_of("(;SZ[5]AB[cc];W[bb])").position().to_move() == Color::kWhite);
  CHECK(study_of("(;SZ[5];B[cc];B[bb])", {0}).position().to_move() == Color::kBlack);
}

TEST_CASE("Setting up stones never changes the moves that follow") {
  Study study = study_of("(;SZ[5];B[cc];W[bb])");
  study.set_up(at("C3"), Color::kWhite);
  CHECK(study.position().stone_at(at("C3")) == Color::kWhite);
  study.go_to_main_line_move(2);
  CHECK(study.position().stone_at(at("C3")) == Color::kBlack);
}

TEST_CASE("A comment in a study stays text") {
  Study study = study_of("(;SZ[5];B[cc])", {0});
  study.set_comment("];W[aa] \\ <b>é");
  CHECK(reopened(study).comment() == "];W[aa] \\ <b>é");
  CHECK(reopened(study).continuations().empty());
}

TEST_CASE("Whatever is done to a study, its file shows the same, and a refusal changes nothing") {
  Random random(25);
  Study study = study_of("(;SZ[4])");
  int refusals = 0;
  for (int change = 0; change < 1500; ++change) {
    const std::string before = write_sgf(study.tree());
    const NodePath path = study.path();
    try {
      change_at_random(study, random);
    } catch (const Refusal&) {
      ++refusals;
      REQUIRE(write_sgf(study.tree()) == before);
      REQUIRE(study.path() == path);
    }
    const Game again = reopened(study).position();
    REQUIRE(again.board().hash() == study.position().board().hash());
    REQUIRE(again.to_move() == study.position().to_move());
  }
  CHECK(refusals > 0);
}

}  // namespace tobi
