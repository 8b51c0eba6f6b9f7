#include <array>

#include "ai/prediction.h"
#include "engine/commands/analysis_text.h"
#include "engine/commands/commands.h"
#include "engine/commands/go_arguments.h"
#include "engine/commands/session.h"
#include "engine/core/text/text.h"
#include "rules/board/symmetry.h"
#include "rules/text.h"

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

constexpr double kDefaultIntervalSeconds = 1;

AnalysisOptions options_for(const Session& session, gtp::Call& call, Dialect dialect) {
  AnalysisOptions options = read_analysis_options(call.arguments, session.game(), dialect);
  options.style.is_reversed = session.kata_parameters.viewpoint == opponent(options.color);
  return options;
}

// Opens the answer, and returns a request that reports into it.
SearchRequest start_reporting(const AnalysisOptions& options, gtp::Call& call, int size) {
  SearchRequest request;
  request.color = options.color;
  request.filters = options.filters;
  request.wants_ownership_by_move = options.style.has_moves_ownership;
  request.progress_seconds = options.interval_seconds.value_or(kDefaultIntervalSeconds);
  request.on_progress = [&call, size, style = options.style](const SearchResult& result) {
    call.answer.stream(analysis_line(result, size, style));
  };
  call.answer.open_stream();
  return request;
}

template <Dialect Style>
std::string analyze(Session& session, gtp::Call& call) {
  const Game& game = session.game();
  const AnalysisOptions options = options_for(session, call, Style);
  SearchRequest request = start_reporting(options, call, game.size());
  request.limits.stop = &call.line.is_followed;
  return analysis_line(session.player.analyze(game, request), game.size(), options.style);
}

template <Dialect Style>
std::string genmove_analyze(Session& session, gtp::Call& call) {
  const Game& game = session.game();
  const AnalysisOptions options = options_for(session, call, Style);
  session.current.require_room_for_move();
  SearchRequest request = start_reporting(options, call, game.size());
  request.limits.stop = &call.line.is_interrupted;
  const MoveChoice choice = session.player.analyzed_move(game, request);
  request.on_progress(choice.search);
  return "play " + play_choice(session, options.color, choice);
}

std::string raw_network_text(gtp::Arguments& arguments, const Game& game) {
  const bool has_color = arguments.remaining() > 1 && parse_color(arguments.peek());
  const Color color = has_color ? read_color(arguments) : game.to_move();
  const std::string word = lower_case(arguments.word());
  if (!arguments.empty()) {
    read_decimal(arguments);  // KataGo's optimism: this network has only one policy.
  }
  if (!arguments.empty()) {
    throw SyntaxError(word, "a colour");
  }
  std::string text;
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    if (word == "all" || parse_number<int>(word) == symmetry) {
      text += prediction_text(game, color, symmetry);
    }
  }
  if (text.empty()) {
    throw SyntaxError(word, "a symmetry from 0 to 7, or all");
  }
  return text;
}

std::string kata_raw_nn(Session& session, gtp::Call& call) {
  return raw_network_text(call.arguments, session.game());
}

constexpr std::string_view kAnalysisUsage = "[COLOR] [CENTISECONDS] [OPTION VALUE]...";

}  // namespace

// Plain "analyze" is left out: Sabaki would prefer it to kata-analyze.
std::span<const SessionCommand> analysis_commands() {
  static constexpr auto kCommands = std::to_array<SessionCommand>({
      {"lz-analyze", kAnalysisUsage, "Analyse until the next input, in Leela Zero's format",
       analyze<Dialect::kLeela>},
      {"kata-analyze", kAnalysisUsage, "Analyse until the next input, in KataGo's format",
       analyze<Dialect::kKata>},
      {"lz-genmove_analyze", kAnalysisUsage, "As genmove, with analysis in Leela Zero's format",
       genmove_analyze<Dialect::kLeela>},
      {"kata-genmove_analyze", kAnalysisUsage, "As genmove, with analysis in KataGo's format",
       genmove_analyze<Dialect::kKata>},
      {"kata-raw-nn", "[COLOR] SYMMETRY [OPTIMISM]",
       "What the network says without a search, under symmetry 0 to 7 or all", kata_raw_nn},
  });
  return kCommands;
}

}  // namespace tobi
