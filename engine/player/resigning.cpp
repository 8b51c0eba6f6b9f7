#include "engine/player/resigning.h"

#include <cmath>

#include "ai/final_count.h"

namespace tobi {
namespace {

constexpr double kHopelessWinRate = 0.05;
constexpr int kLeastVisits = 50;
// The share of the points still in doubt that might yet swing to us, beyond what is expected.
constexpr double kHopeInEvenGame = 0.2;
constexpr double kHopeInHandicapGame = 0.8;

int stones_placed(const Game& game, Color color) {
  return game.board().stones(color).count() + game.prisoners(opponent(color));
}

bool gives_handicap(const Game& game, Color color) {
  const auto black_passes =
      std::count(game.moves().begin(), game.moves().end(), Move{Color::kBlack, kPassVertex});
  return color == Color::kWhite &&
         stones_placed(game, Color::kBlack) + black_passes >= stones_placed(game, color) + 2;
}

}  // namespace

bool is_early_in_handicap_game(const Game& game, Color color) {
  const int area = game.size() * game.size();
  return gives_handicap(game, color) && stones_placed(game, color) < area / 6 &&
         game.board().empty().count() > area / 2;
}

bool is_hopeless(const Game& game, Color color, const SearchResult& result,
                 const Deadline& counting) {
  const int area = game.size() * game.size();
  const int stones = stones_placed(game, Color::kBlack) + stones_placed(game, Color::kWhite);
  if (result.visits < kLeastVisits || result.win_rate >= kHopelessWinRate || stones < area / 4 ||
      is_early_in_handicap_game(game, color)) {
    return false;
  }
  double in_doubt = 0;
  for (const float owner : result.ownership) {
    in_doubt += 1 - std::abs(owner);
  }
  const double hope = gives_handicap(game, color) ? kHopeInHandicapGame : kHopeInEvenGame;
  // The search can misjudge a whole group that the count reads out.
  return result.candidates.front().likeliest_lead + 1 + hope * in_doubt < 0 &&
         sign(color) * final_count(game, counting).black_lead() < 0;
}

}  // namespace tobi
