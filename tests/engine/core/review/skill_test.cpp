#include "engine/core/review/skill.h"

#include "ai/prediction.h"
#include "engine/core/text/values.h"
#include "rules/random.h"
#include "tests/support/catch.h"

namespace tobi {

TEST_CASE("Ranks are read as people and servers write them") {
  for (int skill = 0; skill < kProfessionalSkill; ++skill) {
    CHECK(parse_skill(skill_text(skill)) == skill);
  }
  CHECK(skill_text(0) == "30k");
  CHECK(skill_text(kFirstDanSkill) == "1d");
  for (const std::string_view rank : {"5K", " 5 kyu ", "5k?", "5k*", "5级", "5급"}) {
    CHECK(parse_skill(rank) == 25);
  }
  CHECK(parse_skill("3段") == 32);
  CHECK(parse_skill("9p") == kProfessionalSkill);
  for (const std::string_view rank :
       {"", "?", "k", "5", "0k", "31k", "10d", "-3k", "99999999999k"}) {
    CHECK_FALSE(parse_skill(rank));
  }
}

TEST_CASE("A beginner's moves and a dan's are told apart") {
  Game game(13, kJapaneseRules, 6.5);
  Random random(1);
  std::array<PlayerMoves, 2> moves;
  for (int number = 0; number < 60; ++number) {
    const Color color = game.to_move();
    const MoveChances chances = predict_human(game, color, color == Color::kBlack ? 2 : 35, 0);
    int point = 0;
    for (float left = 0.999F * random.fraction();
         (left -= std::max(chances.points[point], 0.0F)) >= 0;) {
      ++point;
    }
    const Move move{color, {point % 13, point / 13}};
    moves[index(color)].likelihoods.push_back(skill_likelihoods(game, move).value());
    game.play(move);
  }
  moves[0].points_lost = moves[1].points_lost = 60;
  const SkillEstimate beginner = estimate_skill(moves[0], moves[1]).value();
  const SkillEstimate dan = estimate_skill(moves[1], moves[0]).value();
  CHECK(beginner.likeliest + 10 < dan.likeliest);
  CHECK(beginner.lowest < beginner.likeliest);
  CHECK(dan.highest > dan.likeliest);

  // Whoever loses fewer points than the opponent is stronger than their moves look.
  moves[0].points_lost = 20;
  CHECK(estimate_skill(moves[0], moves[1]).value().likeliest >= beginner.likeliest + 2);

  moves[0].likelihoods.resize(5);
  CHECK_FALSE(estimate_skill(moves[0], moves[1]));
  CHECK_FALSE(skill_likelihoods(game, {Color::kBlack, kPassVertex}));
}

}  // namespace tobi
