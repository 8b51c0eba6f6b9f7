#include "engine/core/review/habits.h"

#include "engine/core/review/overview.h"
#include "engine/core/text/text.h"
#include "rules/record/sgf_reader.h"
#include "tests/engine/core/review/made_up.h"
#include "tests/support/catch.h"

namespace tobi {
namespace {

// Black's lead after each move. Each drop in the mover's lead is their loss.
Review review_with_leads(const std::vector<double>& leads) {
  Review review;
  review.end = assessment_of(9, "pass");
  review.end.lead = leads.back();
  for (std::size_t number = 0; number + 1 < leads.size(); ++number) {
    MoveReview& move =
        review.moves.emplace_back(MoveReview{assessment_of(9, "D4"), review.end, {}});
    move.before.lead = leads[number];
    move.loss = std::abs(leads[number + 1] - leads[number]);
  }
  return review;
}

}  // namespace

TEST_CASE("Habits are ranked by cost, and have a trend once there are games enough") {
  using enum Theme;
  const std::vector<Lessons> games{{{kLadder, 10}, {kLadder, 6}, {kArea, 30}},
                                   {{kLadder, 5}, {kKo, 2}},
                                   {{kSente, 3}},
                                   {{kLadder, 4}, {kKo, 9}}};
  CHECK(with_line_ends(habits_lines(games)) ==
        R"(Habits in 4 games                   Mistakes  Games  Points  Trend
  Choosing the biggest move                1      1      30
  Ladders                                  4      3      25  falling
  Ko                                       2      2      11  rising
  Sente                                    1      1       3
Work on ladders: a ladder is one atari after another, in a zigzag. Follow it to
its end before you play in it.
)");
  CHECK(habits_in({games[0], games[1]}).at(1).trend == Trend::kUnknown);
  CHECK(habits_lines({{}, {}}) == std::vector<std::string>{"No costly move was found in 2 games."});
}

TEST_CASE("An overview tells the turn, a good move and a habit, from the pupil's side") {
  const auto overview = [](const std::string& result, Color pupil) {
    const ReviewedGame game(parse_sgf("(;SZ[9]RE[" + result + "];B[ee];W[cc];B[aa];W[df];B[gg])"),
                            {});
    Review review = review_with_leads({1, 1, 2, -9, -9, -10});
    review.mistakes.push_back({2, Phase::kOpening, std::nullopt, {}, {.theme = Theme::kKo}});
    return overview_text(game, review, pupil);
  };
  CHECK(overview("W+R", Color::kBlack) ==
        "You lost: the game turned at move 3, with your mistake about ko, and White gained most in "
        "the opening. Work on ko: in a ko, weigh each threat against what the ko itself is worth.");
  CHECK(overview("W+R", Color::kWhite) ==
        "You won: the game turned at move 3, with Black's mistake about ko, and you gained most in "
        "the opening. Well played at move 4: D4 was the best answer to a mistake of Black's.");
  CHECK(overview("B+T", Color::kBlack).starts_with("You won, although Tobi has you behind"));
  CHECK(overview("", Color::kBlack).starts_with("You ended behind"));
}

}  // namespace tobi
