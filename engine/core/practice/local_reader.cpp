#include "engine/core/practice/local_reader.h"

#include <algorithm>
#include <cmath>

#include "ai/capture_reader.h"
#include "ai/prediction.h"
#include "engine/core/review/geometry.h"

namespace tobi::practice {
namespace {

constexpr int kSkillOfOpponent = 35;
constexpr int kSkillToDeceive = 20;
// Far more than any built-in problem takes.
constexpr std::int64_t kEffortForWalledGroup = 2'000'000;

std::vector<Vertex> vertices_of(const std::vector<Move>& moves) {
  std::vector<Vertex> vertices(moves.size());
  std::ranges::transform(moves, vertices.begin(), &Move::vertex);
  return vertices;
}

}  // namespace

std::vector<LikelyMove> likely_moves(const Game& game, const PointSet& points, int skill) {
  constexpr float kLeastChance = 1e-7F;
  const MoveChances chances = predict_human(game, game.to_move(), skill, 0);
  std::vector<LikelyMove> moves;
  float total = 0;
  for (const Vertex move : to_vertices(points)) {
    if (game.check({game.to_move(), move}) == Legality::kLegal) {
      moves.push_back({move, chances.of(move, game.size()) + kLeastChance});
      total += moves.back().chance;
    }
  }
  for (LikelyMove& move : moves) {
    move.chance /= total;
  }
  std::ranges::stable_sort(moves, std::greater{}, &LikelyMove::chance);
  return moves;
}

LocalReader::LocalReader(const Exercise& exercise)
    : pupil_(exercise.pupil),
      owner_(exercise.stones[0].test(GameGrid::point(exercise.target)) ? Color::kBlack
                                                                       : Color::kWhite),
      target_(exercise.target) {
  if (exercise.aim == Aim::kKill || exercise.aim == Aim::kLive) {
    walled_ = std::make_unique<WalledGroup>(exercise.position().board(), target_, pupil_);
  }
}

bool LocalReader::is_target_taken(const Game& game) const {
  return game.stone_at(target_) != owner_;
}

// A lone stone may come back, in a ko or by a snapback.
Result LocalReader::result_of_capture(const Game& game) const {
  const Point point = GameGrid::point(target_);
  if (game.board().ko_point(owner_) == point) {
    return Result::kKo;
  }
  const bool is_enclosed = (PointSet::of(point).adjacent() & game.board().empty()).none();
  return for_pupil(game.to_move() != owner_ || game.stone_at(target_) || !is_enclosed ||
                   captured_by(game.board(), {owner_, target_}).none());
}

Result LocalReader::result(const Game& game, int positions) {
  if (is_target_taken(game)) {
    return result_of_capture(game);
  }
  if (walled_) {
    const LifeOutcome outcome = walled_->outcome(vertices_of(game.moves()), kEffortForWalledGroup)
                                    .value_or(LifeOutcome::kAlive);
    return outcome == LifeOutcome::kKo ? Result::kKo : for_pupil(outcome == LifeOutcome::kDead);
  }
  const bool defends = game.to_move() == owner_;
  const ReadResult read =
      (defends ? read_defense : read_attack)(game.board(), target_, positions).result;
  return read == ReadResult::kGoodKo || read == ReadResult::kBadKo
             ? Result::kKo
             : for_pupil((read == ReadResult::kSucceeds) != defends);
}

Result LocalReader::result_after(const Game& game, Vertex move, int positions) {
  Game after = game;
  after.play({game.to_move(), move});
  return result(after, positions);
}

PointSet LocalReader::area(const Game& game) const {
  const GameBoard& board = game.board();
  if (walled_) {
    return walled_->inside() & board.empty();
  }
  const Point stone = GameGrid::point(target_);
  const PointSet liberties = board.liberties(stone);
  PointSet area = liberties | liberties.adjacent();
  const PointSet beside = board.chain_stones(stone).adjacent() | area;
  for (const Color color : kColors) {
    for (const PointSet& chain : chains_in(board, color, beside)) {
      area |= board.liberty_count(chain.first()) <= std::max(liberties.count(), 2)
                  ? board.liberties(chain.first())
                  : PointSet{};
    }
  }
  return area & board.empty();
}

Vertex LocalReader::best_move(const Game& game, Result best, int positions) {
  const bool defends = game.to_move() == owner_;
  // A quick reading may take stones for safe that are not, but every capture in it is a proof.
  const bool needs_care = !walled_ && defends && positions > kQuick;
  for (const LikelyMove& likely : likely_moves(game, area(game), kSkillOfOpponent)) {
    if (result_after(game, likely.move, kQuick) == best &&
        (!needs_care || result_after(game, likely.move, positions) == best)) {
      return likely.move;
    }
  }
  if (walled_ || is_target_taken(game)) {
    return kPassVertex;
  }
  const Vertex move = (defends ? read_defense : read_attack)(game.board(), target_, positions).move;
  return game.check({game.to_move(), move}) == Legality::kLegal ? move : kPassVertex;
}

bool LocalReader::is_threat(Game game, Vertex move) {
  const Color loser = game.to_move();
  game.play({loser, move});
  return result_after(game, kPassVertex, kQuick) != for_pupil(loser == owner_);
}

float LocalReader::chance_to_refute(Game game, Vertex threat) {
  constexpr std::size_t kReplies = 3;
  const Color loser = game.to_move();
  game.play({loser, threat});
  std::vector<LikelyMove> replies = likely_moves(game, area(game), kSkillToDeceive);
  replies.resize(std::min(replies.size(), kReplies));
  float chance = 0;
  for (const LikelyMove& reply : replies) {
    chance +=
        result_after(game, reply.move, kQuick) == for_pupil(loser == owner_) ? reply.chance : 0;
  }
  return chance;
}

std::optional<Vertex> LocalReader::resistance(const Game& game) {
  // The longer a problem has gone on, the more natural a threat must be. Only a ladder goes on
  // past the last of these.
  constexpr std::array kLeastChances{0.003F, 0.03F, 0.15F, 0.3F, 0.5F, 2.0F};
  constexpr std::size_t kMostTries = 6;
  constexpr int kMostThreats = 3;
  if (is_target_taken(game)) {
    return std::nullopt;
  }
  const float least = kLeastChances[std::min(game.moves().size() / 2, kLeastChances.size() - 1)];
  const PointSet liberties = game.board().liberties(GameGrid::point(target_));
  std::vector<LikelyMove> tries = likely_moves(game, area(game), kSkillOfOpponent);
  std::erase_if(tries, [&](const LikelyMove& likely) {
    const bool runs =
        game.to_move() == owner_ && liberties == point_set(likely.move) &&
        board_after(game.board(), {owner_, likely.move}).liberty_count(GameGrid::point(target_)) >
            1;
    return !game.is_legal_everywhere({game.to_move(), likely.move}) ||
           (likely.chance < least && !runs);
  });
  tries.resize(std::min(tries.size(), kMostTries));
  std::optional<Vertex> hardest;
  float highest = 0;
  for (int threats = 0; const LikelyMove& likely : tries) {
    if (threats < kMostThreats && is_threat(game, likely.move)) {
      ++threats;
      const float merit =
          std::sqrt(std::sqrt(likely.chance)) * (1.1F - chance_to_refute(game, likely.move));
      hardest = merit > highest ? likely.move : hardest;
      highest = std::max(highest, merit);
    }
  }
  return hardest;
}

}  // namespace tobi::practice
