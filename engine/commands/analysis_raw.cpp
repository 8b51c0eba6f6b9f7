#include "engine/commands/analysis_raw.h"

#include "ai/prediction.h"
#include "engine/commands/go_arguments.h"
#include "engine/text/text.h"
#include "gtp/failure.h"
#include "gtp/number.h"
#include "rules/ascii.h"

namespace tobi {
namespace {

std::string prediction_text(const Game& game, Color color, int symmetry) {
  const Prediction seen = predict(game, color, symmetry);
  const int size = game.size();
  const double for_white = -sign(color);
  const double win = color == Color::kWhite ? seen.win_rate : 1 - seen.win_rate;
  const double lead = for_white * seen.score_lead;
  const auto line = [](const std::string& key, double value, int decimals) {
    return key + " " + fixed_text(value, decimals) + "\n";
  };
  const auto chance = [&](Vertex at) {
    const float share = seen.policy.of(at, size);
    return share == MoveChances::kIllegal ? "NAN" : fixed_text(share, 6);
  };
  const auto owner = [&](Vertex at) {
    return fixed_text(for_white * seen.ownership[at.index(size)], 4);
  };
  return line("symmetry", symmetry, 0) + line("whiteWin", win, 6) + line("whiteLoss", 1 - win, 6) +
         line("noResult", 0, 6) + line("whiteLead", lead, 3) + line("whiteScoreSelfplay", lead, 3) +
         line("whiteScoreSelfplaySq", lead * lead + seen.score_stdev * seen.score_stdev, 3) +
         line("shorttermScoreError", seen.score_error, 3) + "policy\n" + grid_text(size, chance) +
         "\n" + line("policyPass", seen.policy.pass, 6) + "whiteOwnership\n" +
         grid_text(size, owner) + "\n";
}

}  // namespace

std::string raw_network_text(gtp::Arguments& arguments, const Game& game) {
  const bool has_color = arguments.remaining() > 1 && parse_color(arguments.peek());
  const Color color = has_color ? read_color(arguments) : game.to_move();
  const std::string word = lower_case(arguments.word());
  if (!arguments.empty()) {
    arguments.number();  // KataGo's optimism: this network has only one policy.
  }
  if (!arguments.empty()) {
    throw gtp::SyntaxError(word, "a colour");
  }
  std::string text;
  for (int symmetry = 0; symmetry < Prediction::kSymmetries; ++symmetry) {
    if (word == "all" || gtp::parse_number<int>(word) == symmetry) {
      text += prediction_text(game, color, symmetry);
    }
  }
  if (text.empty()) {
    throw gtp::SyntaxError(word, "a symmetry from 0 to 7, or all");
  }
  return text;
}

}  // namespace tobi
