#include <array>

#include "ai/capture_reader.h"
#include "ai/life.h"
#include "engine/commands/commands.h"
#include "engine/commands/go_arguments.h"
#include "engine/commands/session.h"
#include "engine/core/problem/problem.h"
#include "engine/core/text/text.h"

namespace tobi {
namespace {

LifeLimits limits_for(Session& session, const gtp::Call& call) {
  LifeLimits limits = life_limits(session.player.settings(), 1);
  limits.stop = &call.line.is_interrupted;
  return limits;
}

LifeAnswer ask_solver(Session& session, const gtp::Call& call, const GameBoard& board,
                      const LifeQuestion& question) {
  return solve(board, question, limits_for(session, call));
}

// How `color` fares, if it is the side that wants the stones alive or joined, or the other.
ReadResult result_for(Color color, bool is_owner, const Fate& fate) {
  if (fate.outcome == LifeOutcome::kKo) {
    return fate.ko_taker == color ? ReadResult::kGoodKo : ReadResult::kBadKo;
  }
  const bool owner_fails = fate.outcome == LifeOutcome::kDead || fate.outcome == LifeOutcome::kCut;
  return owner_fails == is_owner ? ReadResult::kFails : ReadResult::kSucceeds;
}

std::string code_text(ReadResult result) {
  return std::to_string(static_cast<int>(result));
}

std::string code_and_move(const LifeAnswer& answer, bool is_owner) {
  const ReadResult result = result_for(answer.question.mover, is_owner, answer.fate);
  return code_text(result) +
         (result == ReadResult::kFails ? "" : " " + regression_text(answer.move()));
}

Color side_of(const Game& game, Vertex stone, bool is_owner) {
  const Color owner = game.stone_at(stone).value();
  return is_owner ? owner : opponent(owner);
}

GroupStatus read_both_ways(Session& session, gtp::Call& call) {
  const Game& game = session.game();
  return solve_both_ways(game.board(), read_stone(call.arguments, game), limits_for(session, call));
}

// The other side's question is read too, so that the two answers agree.
template <bool IsOwner>
std::string read_group(Session& session, gtp::Call& call) {
  const GroupStatus status = read_both_ways(session, call);
  return code_and_move(IsOwner ? status.defence : status.attack, IsOwner);
}

template <bool IsOwner>
std::string try_move_on_group(Session& session, gtp::Call& call) {
  Game game = session.game();
  const Vertex move = read_vertex(call.arguments, game);
  const Vertex stone = read_stone(call.arguments, game);
  const Color color = side_of(game, stone, IsOwner);
  if (game.check({color, move}) != Legality::kLegal) {
    throw gtp::Failure("illegal move");
  }
  game.play({color, move});
  if (!game.stone_at(stone)) {
    return code_text(result_for(color, IsOwner, {LifeOutcome::kDead}));
  }
  const LifeQuestion question{LifeGoal::kLife, opponent(color), stone, {}};
  return code_text(
      result_for(color, IsOwner, ask_solver(session, call, game.board(), question).fate));
}

std::string dragon_status(Session& session, gtp::Call& call) {
  const GroupStatus status = read_both_ways(session, call);
  const LifeOutcome outcome = settled_outcome(status).value_or(LifeOutcome::kKo);
  if (outcome != LifeOutcome::kKo) {
    return outcome == LifeOutcome::kDead ? "dead" : "alive";
  }
  return "critical " + regression_text(status.attack.move()) + " " +
         regression_text(status.defence.move());
}

std::string life_and_death(Session& session, gtp::Call& call) {
  std::string text;
  const auto [attack, defence] = read_both_ways(session, call);
  for (const LifeAnswer& answer : {attack, defence}) {
    text += verdict_text(session.game(), answer) + "\n" + line_text(answer.line) + "\n";
  }
  return text;
}

LifeQuestion read_pair(gtp::Call& call, const Game& game, LifeGoal goal, bool is_owner) {
  const Vertex stone = read_stone(call.arguments, game);
  const Vertex other = read_stone(call.arguments, game);
  if ((game.stone_at(stone) == game.stone_at(other)) == (goal == LifeGoal::kRace)) {
    throw gtp::Failure(goal == LifeGoal::kRace ? "the stones must be of different colours"
                                               : "the stones must be of one colour");
  }
  return {goal, side_of(game, stone, is_owner), stone, other};
}

std::string analyze_semeai(Session& session, gtp::Call& call) {
  const LifeQuestion question = read_pair(call, session.game(), LifeGoal::kRace, true);
  const LifeAnswer answer = ask_solver(session, call, session.game().board(), question);
  const ReadResult defence = result_for(question.mover, true, answer.fate);
  const ReadResult attack = result_for(question.mover, false, answer.other_fate);
  if (defence == ReadResult::kFails) {
    return "0 0 PASS";
  }
  return code_text(defence) + " " + code_text(attack) + " " + regression_text(answer.move());
}

template <bool IsOwner>
std::string read_connection(Session& session, gtp::Call& call) {
  const LifeQuestion question = read_pair(call, session.game(), LifeGoal::kConnection, IsOwner);
  return code_and_move(ask_solver(session, call, session.game().board(), question), IsOwner);
}

std::string same_dragon(Session& session, gtp::Call& call) {
  const Game& game = session.game();
  const Vertex stone = read_stone(call.arguments, game);
  const Vertex other = read_stone(call.arguments, game);
  const LifeQuestion question{LifeGoal::kConnection, side_of(game, stone, false), stone, other};
  const bool is_same =
      game.stone_at(stone) == game.stone_at(other) &&
      ask_solver(session, call, game.board(), question).fate.outcome == LifeOutcome::kConnected;
  return is_same ? "1" : "0";
}

}  // namespace

std::span<const SessionCommand> life_commands() {
  static constexpr auto kCommands = std::to_array<SessionCommand>({
      {"owl_attack", "VERTEX", "Whether a group can be killed, and how", read_group<false>},
      {"owl_defend", "VERTEX", "Whether a group can live, and how", read_group<true>},
      {"owl_does_attack", "MOVE VERTEX", "Whether this move kills a group",
       try_move_on_group<false>},
      {"owl_does_defend", "MOVE VERTEX", "Whether this move saves a group",
       try_move_on_group<true>},
      {"dragon_status", "VERTEX", "Whether a group is alive, dead or critical", dragon_status},
      {"analyze_semeai", "VERTEX VERTEX", "How a race ends if the first group's owner starts",
       analyze_semeai},
      {"connect", "VERTEX VERTEX", "Whether two chains can be joined, and how",
       read_connection<true>},
      {"disconnect", "VERTEX VERTEX", "Whether two chains can be cut apart, and how",
       read_connection<false>},
      {"same_dragon", "VERTEX VERTEX", "Whether two stones cannot be cut apart", same_dragon},
      {"tobi-life", "VERTEX", "A group's fate in words, with either side to move", life_and_death},
  });
  return kCommands;
}

}  // namespace tobi
