#include <array>

#include "engine/commands/analysis_options.h"
#include "engine/commands/analysis_raw.h"
#include "engine/commands/commands.h"
#include "engine/commands/searching.h"

namespace tobi {
namespace {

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
