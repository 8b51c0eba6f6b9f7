#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <unordered_map>
#include <vector>

#include "ai/tactics/capture/moves.h"
#include "rules/game.h"

namespace tobi {

// Proves captures best first, like a depth-first proof-number search. It keeps only the proof
// numbers, here called effort, since an escape can seldom be proved.
//
// The defender's moves do not come from patterns. The search lets the defender pass, notes the
// points on which the capture then relies, and tries each of those.
template <int N>
class CaptureSearch {
 public:
  struct Outcome {
    bool captured;
    Point move;  // The best one for the side that moves first, if that side succeeds.
  };

  CaptureSearch(const Board<N>& board, Point stone, int max_nodes)
      : target_(stone),
        defender_(color_of(board.cell(stone))),
        attacker_(opponent(defender_)),
        nodes_left_(max_nodes) {
    boards_.emplace_back(board);
    killers_.fill(kNoPoint);
  }

  // `threats` is how often the attacker, or if negative the defender, may retake a ko at once.
  // All runs share the budget and the proofs.
  Outcome run(bool attacker_first, int threats) {
    const Turn turn{0, attacker_first ? attacker_ : defender_, threats, kPass};
    const Node& root = visit(turn, kHopeless);
    if (root.effort == kCaptured) {
      proved_zone_ = root.zone;
    } else if (!attacker_first && root.best == kPass) {
      return {false, defense_as_good_as_pass(turn)};
    }
    return {root.effort == kCaptured, root.best};
  }

  int nodes_left() const { return nodes_left_; }
  // The points on which the last capture that was proved relies.
  const Bitboard<N>& proved_zone() const { return proved_zone_; }

 private:
  using Points = Bitboard<N>;

  // Long enough for a ladder across the largest board.
  static constexpr int kMaxLine = 160;
  static constexpr int kHopeless = 100'000;
  // The efforts that are not estimates.
  static constexpr int kCaptured = 0;
  static constexpr int kEscaped = 1 << 24;

  // Where the search stands. The board is `boards_[ply]`.
  struct Turn {
    int ply;
    Color mover;
    int threats;
    Point last;
  };

  struct Node {
    int effort = kEscaped;
    Point best = kPass;
    // The moves that are not yet refuted, and every point that has been among them.
    std::vector<CaptureMove> moves;
    Points listed;

    // Once there is a capture: the points that it relies on, how many moves it takes if the
    // defender plays elsewhere, and whether it depends on who has ko threats.
    Points zone;
    int tempo = 1;
    bool needs_ko = false;
  };

  static bool is_easier(const CaptureMove& a, const CaptureMove& b) { return a.effort < b.effort; }

  CaptureMoves<N> fight(const Turn& turn) const { return {boards_[turn.ply], target_}; }
  bool is_target_taken(const Turn& turn) const {
    return boards_[turn.ply].cell(target_) == Cell::kEmpty;
  }

  // Searches until the node's effort is known or above `limit`.
  const Node& visit(const Turn& turn, int limit) {
    const Board<N>& board = boards_[turn.ply];
    const std::uint64_t position =
        board.hash() ^ Random(~(board.ko_point(turn.mover) * 2 + index(turn.mover))).next();
    const std::uint64_t key = position + turn.threats;
    const bool is_safe = !is_target_taken(turn) && board.liberty_count(target_) >= kSafeLiberties;
    const bool repeats = std::count(line_.begin(), line_.begin() + turn.ply, key) > 0;
    if (is_safe || repeats || turn.ply == kMaxLine) {
      return escape_;
    }
    line_[turn.ply] = key;
    const auto proof = proofs_.find(position);
    if (proof != proofs_.end() && !proof->second->needs_ko) {
      return *proof->second;
    }
    Node& node = find_or_open(turn, key, proof == proofs_.end() ? kNoPoint : proof->second->best);
    if (node.effort != kCaptured) {
      turn.mover == attacker_ ? attack(turn, node, limit) : defend(turn, node, limit);
    }
    if (node.effort == kCaptured) {
      proofs_[position] = &node;
    }
    return node;
  }

  Node& find_or_open(const Turn& turn, std::uint64_t key, Point hint) {
    const auto [entry, is_new] = nodes_.try_emplace(key);
    if (is_new) {
      turn.mover == attacker_ ? open_attack(turn, entry->second, hint)
                              : open_defense(turn, entry->second);
    }
    return entry->second;
  }

  // `hint` is the move that captured here with other ko threats.
  void open_attack(const Turn& turn, Node& node, Point hint) {
    const Board<N>& board = boards_[turn.ply];
    if (board.liberty_count(target_) == 1 && board.chain_size(target_) > 1) {
      node.effort = kCaptured;
      node.best = board.liberties(target_).first();
      node.zone = fight(turn).escapes();
      return;
    }
    node.moves = fight(turn).attacks(turn.last);
    for (CaptureMove& move : node.moves) {
      node.listed.set(move.point);
      if (move.point == hint) {
        move = {move.point, 1};
      } else if (move.point == killers_[turn.ply]) {
        move = {move.point, move.effort / 4 + 1};
      }
    }
    // Waiting wins a ko that the defender can retake but never end.
    if (board.ko_point(attacker_) != kNoPoint) {
      constexpr int kWaitingEffort = 20;
      node.moves.push_back({kPass, kWaitingEffort});
    }
  }

  // Works on the easiest move for as long as it stays nearly the easiest.
  void attack(const Turn& turn, Node& node, int limit) {
    std::vector<CaptureMove>& moves = node.moves;
    while (!moves.empty()) {
      std::iter_swap(moves.begin(), std::min_element(moves.begin(), moves.end(), is_easier));
      const CaptureMove move = moves.front();
      node.effort = move.effort;
      if (node.effort > limit || nodes_left_ <= 0) {
        return;
      }
      const auto rival = std::min_element(moves.begin() + 1, moves.end(), is_easier);
      const int bound = rival == moves.end() ? limit : std::min(limit, rival->effort * 3 / 2 + 4);
      const Node* const allowed = try_move(turn, move.point, bound - move.toll);
      const Node& reply = allowed != nullptr ? *allowed : escape_;
      if (reply.effort == kCaptured) {
        settle_attack(turn, node, move.point, reply);
        return;
      }
      if (reply.effort == kEscaped) {
        moves.erase(moves.begin());
      } else {
        moves.front().effort = reply.effort + move.toll;
      }
      add_key_point(turn, node, reply.best);
    }
    node.effort = kEscaped;
  }

  void settle_attack(const Turn& turn, Node& node, Point move, const Node& reply) {
    killers_[turn.ply] = move;
    node = {};
    node.effort = kCaptured;
    node.best = move;
    node.zone = reply.zone | fight(turn).spoilers(move);
    node.tempo = reply.tempo + 1;
    node.needs_ko = reply.needs_ko || move == boards_[turn.ply].ko_point(attacker_);
  }

  // The opponent's key point is one's own.
  void add_key_point(const Turn& turn, Node& node, Point point) {
    if (point != kPass && boards_[turn.ply].is_legal(point, attacker_) &&
        node.listed.insert(point) == 1) {
      node.moves.push_back(fight(turn).key_point(point));
    }
  }

  // Starts with the direct moves and a pass. The rest follow once the pass is refuted.
  void open_defense(const Turn& turn, Node& node) {
    const Board<N>& board = boards_[turn.ply];
    if (is_target_taken(turn)) {
      // It was a lone stone, which a ko or a snapback may bring back.
      if (board.liberty_count(turn.last) == 1) {
        node.moves.push_back({target_, 1});
      }
      return;
    }
    const CaptureMoves<N> moves = fight(turn);
    node.listed = moves.escapes();
    node.moves = moves.defenses(node.listed);
    if (board.liberty_count(target_) > 1 || board.chain_size(target_) == 1) {
      node.moves.push_back(moves.defenders_pass());
    }
  }

  // Works on the hardest move, which is the likeliest to escape.
  void defend(const Turn& turn, Node& node, int limit) {
    while (!node.moves.empty()) {
      const auto move = std::max_element(node.moves.begin(), node.moves.end(), is_easier);
      node.best = move->point;
      const int others = effort_besides(node, *move);
      node.effort = move->effort == kEscaped ? kEscaped : move->effort + others;
      if (node.effort > limit || nodes_left_ <= 0) {
        return;
      }
      const Node* const reply = try_move(turn, move->point, limit - others);
      if (reply != nullptr && reply->effort != kCaptured) {
        move->effort = reply->effort;
      } else {
        node.moves.erase(move);
        note_refutation(turn, node, reply);
      }
    }
    node.effort = kCaptured;
    if (!is_target_taken(turn)) {
      node.zone |= fight(turn).weak_points(node.tempo + 1);
    }
  }

  static int effort_besides(const Node& node, const CaptureMove& chosen) {
    int efforts = -chosen.effort;
    int tolls = 0;
    for (const CaptureMove& move : node.moves) {
      efforts += move.effort;
      tolls += move.toll;
    }
    return efforts + tolls;
  }

  // The defence `node.best` has failed, by `reply` or else for want of a ko threat.
  void note_refutation(const Turn& turn, Node& node, const Node* reply) {
    node.needs_ko |= reply == nullptr || reply->needs_ko;
    if (reply == nullptr) {
      return;
    }
    node.zone |= reply->zone;
    if (node.best == kPass) {
      node.tempo = reply->tempo;
      const CaptureMoves<N> moves = fight(turn);
      const std::vector<CaptureMove> more =
          moves.defenses((reply->zone | moves.weak_points(node.tempo)) - node.listed);
      node.moves.insert(node.moves.end(), more.begin(), more.end());
    }
  }

  // A pass can hold by leaving a ko to the attacker, where a player would rather see a move.
  Point defense_as_good_as_pass(const Turn& turn) {
    if (nodes_left_ <= 0) {
      return kPass;
    }
    Node node;
    node.moves = fight(turn).defenses(proved_zone_);
    defend(turn, node, kHopeless);
    return node.effort == kCaptured ? kPass : node.best;
  }

  // Gives null if the move retakes a ko and its player has no threat.
  const Node* try_move(const Turn& turn, Point point, int limit) {
    Turn next{turn.ply + 1, opponent(turn.mover), turn.threats, point};
    if (point == boards_[turn.ply].ko_point(turn.mover)) {
      const int threat = turn.mover == attacker_ ? 1 : -1;
      if (turn.threats * threat <= 0) {
        return nullptr;
      }
      next.threats -= threat;
    }
    --nodes_left_;
    Board<N>& board = copy_board(turn.ply);
    if (point == kPass) {
      board.pass();
    } else {
      board.play(point, turn.mover);
    }
    return &visit(next, limit);
  }

  Board<N>& copy_board(int ply) {
    if (ply + 1 == std::ssize(boards_)) {
      return boards_.emplace_back(boards_[ply]);
    }
    return boards_[ply + 1] = boards_[ply];
  }

  Point target_;
  Color defender_;
  Color attacker_;
  int nodes_left_;
  // For each ply: the board, its key, and the last attack that worked there. A deque keeps
  // references valid as it grows.
  std::deque<Board<N>> boards_;
  std::array<std::uint64_t, kMaxLine> line_{};
  std::array<Point, kMaxLine> killers_{};
  // By position and ko threats.
  std::unordered_map<std::uint64_t, Node> nodes_;
  // The captures among them, by position alone.
  std::unordered_map<std::uint64_t, const Node*> proofs_;
  Node escape_;
  Points proved_zone_;
};

}  // namespace tobi
