#include "ai/capture_reader.h"

#include <array>
#include <deque>
#include <limits>
#include <optional>
#include <unordered_map>

#include "ai/capture_moves.h"
#include "rules/size_class.h"

namespace tobi {
namespace {

constexpr int kSafeLiberties = 5;
// Long enough for a ladder across the largest board.
constexpr int kMaxLine = 160;

// Proves captures by depth-first search. Only the attacker's moves use up depth, and whatever is
// not proved counts as an escape.
template <int N>
class CaptureSearch {
 public:
  using Points = Bitboard<N>;

  struct Outcome {
    bool captured = false;
    // The move that works, when the side to move has one.
    Point move = kPass;
    // The points that a capture relies on. A defence elsewhere is no better than a pass.
    Points zone;
  };

  CaptureSearch(const GameBoard& board, Vertex stone, int max_nodes)
      : target_(Grid<N>::point(stone)), nodes_left_(max_nodes) {
    boards_.emplace_back(board);
    defender_ = color_of(boards_[0].cell(target_));
    attacker_ = opponent(defender_);
  }

  // `threats` is how often the attacker, or if negative the defender, may retake a ko at once.
  Outcome run(bool attacker_first, int depth, int threats) {
    const Node root{.ply = 0, .depth = depth, .threats = threats, .last = kPass};
    return visit(root, attacker_first ? attacker_ : defender_);
  }

  bool is_exhausted() const { return nodes_left_ <= 0; }
  bool has_met_ko() const { return has_met_ko_; }

 private:
  struct Node {
    int ply;
    int depth;
    int threats;
    Point last;
  };

  struct Entry {
    int captured_from_depth = std::numeric_limits<int>::max();
    int escapes_to_depth = -1;
    Point move = kNoPoint;
    Points zone;
  };

  Outcome visit(const Node& node, Color mover) {
    const Board<N>& board = boards_[node.ply];
    if (board.cell(target_) != stone_of(defender_)) {
      return retake(node);
    }
    if (board.liberty_count(target_) >= kSafeLiberties || node.ply >= kMaxLine) {
      return {};
    }
    if (mover == attacker_ && board.liberty_count(target_) == 1 && board.chain_size(target_) > 1) {
      return {true, board.liberties(target_).first(), board.liberties(target_)};
    }
    const std::uint64_t key = key_of(node, mover);
    line_[node.ply] = key;
    if (std::count(line_.begin(), line_.begin() + node.ply, key) > 0) {
      return {};
    }
    return look_up_or_search(node, mover, table_[key]);
  }

  Outcome look_up_or_search(const Node& node, Color mover, Entry& entry) {
    if (entry.captured_from_depth <= node.depth) {
      return {true, entry.move, entry.zone};
    }
    if (entry.escapes_to_depth >= node.depth) {
      return {false, entry.move, {}};
    }
    const Outcome outcome = mover == attacker_ ? attack(node) : defend(node, entry.move);
    entry.move = outcome.move;
    if (outcome.captured) {
      entry.captured_from_depth = node.depth;
      entry.zone = outcome.zone;
    } else {
      entry.escapes_to_depth = node.depth;
    }
    return outcome;
  }

  std::uint64_t key_of(const Node& node, Color mover) const {
    const Board<N>& board = boards_[node.ply];
    const int state = ((node.threats * 2) + index(mover)) * 1024 + board.ko_point(mover);
    return board.hash() ^ Random(~static_cast<std::uint64_t>(state) << 32).next();
  }

  // The target was a lone stone and has just been taken. A ko or a snapback brings it back.
  Outcome retake(const Node& node) {
    const Board<N>& board = boards_[node.ply];
    if (board.liberty_count(node.last) == 1) {
      if (const std::optional<Outcome> outcome = try_move(node, defender_, {.point = target_})) {
        return *outcome;
      }
    }
    return {true, kPass, {}};
  }

  Outcome attack(const Node& node) {
    const Board<N>& board = boards_[node.ply];
    const CaptureMoves<N> fight(board, target_);
    if (fight.has_two_eyes()) {
      return {};
    }
    std::vector<CaptureMove> moves = fight.attacks(node.last, node.depth);
    for (std::size_t i = 0; i < moves.size() && !is_exhausted(); ++i) {
      const Point point = moves[i].point;
      const std::optional<Outcome> reply = try_move(node, attacker_, moves[i]);
      if (!reply) {
        continue;
      }
      if (reply->captured) {
        return {true, point, reply->zone | Points::of(point) | board.liberties(target_)};
      }
      // The opponent's key point is one's own.
      const Point key = reply->move;
      if (key >= 0 && fight.key_point_cost() <= node.depth && board.is_legal(key, attacker_) &&
          find(moves, key) == moves.end()) {
        moves.push_back({.point = key, .cost = fight.key_point_cost()});
      }
    }
    return {};
  }

  // Tries the likeliest move, then a pass, and then only the moves that disturb the capture that
  // followed the pass.
  Outcome defend(const Node& node, Point earlier_best) {
    const Board<N>& board = boards_[node.ply];
    const CaptureMoves<N> fight(board, target_);
    std::vector<CaptureMove> moves = fight.defenses();
    const bool passes_first = moves.empty() || node.ply == 0 || earlier_best == kPass;
    if (const auto best = find(moves, earlier_best); best != moves.end()) {
      std::rotate(moves.begin(), best, best + 1);
    }
    moves.insert(moves.begin() + (passes_first ? 0 : 1), CaptureMove{});

    Points zone = fight.tender_points() | weaknesses_of(board, node.last);
    Points relevant = board.on_board();
    for (const CaptureMove& move : moves) {
      if (move.point != kPass && !relevant.test(move.point)) {
        continue;
      }
      const std::optional<Outcome> reply = try_move(node, defender_, move);
      if (!reply) {
        continue;
      }
      if (!reply->captured) {
        return {false, move.point, {}};
      }
      zone |= reply->zone;
      if (move.point == kPass && board.liberty_count(target_) > 1) {
        relevant = zone;
      }
    }
    return {true, kPass, zone};
  }

  static Points weaknesses_of(const Board<N>& board, Point stone) {
    return stone != kPass && board.liberty_count(stone) <= 2 ? board.liberties(stone) : Points{};
  }

  static auto find(std::vector<CaptureMove>& moves, Point point) {
    return std::find_if(moves.begin(), moves.end(),
                        [&](const CaptureMove& move) { return move.point == point; });
  }

  // Gives nothing if the move retakes a ko and `mover` has no threat.
  std::optional<Outcome> try_move(const Node& node, Color mover, const CaptureMove& move) {
    Node next{node.ply + 1, node.depth - move.cost, node.threats, move.point};
    if (move.point == boards_[node.ply].ko_point(mover)) {
      has_met_ko_ = true;
      const int threat = mover == attacker_ ? 1 : -1;
      if (node.threats * threat <= 0) {
        return std::nullopt;
      }
      next.threats -= threat;
    }
    --nodes_left_;
    Board<N>& board = copy_board(node.ply);
    if (move.point == kPass) {
      board.pass();
    } else {
      board.play(move.point, mover);
    }
    return visit(next, opponent(mover));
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
  bool has_met_ko_ = false;
  // The board and its key at each ply. A deque keeps references valid as it grows.
  std::deque<Board<N>> boards_;
  std::array<std::uint64_t, kMaxLine> line_{};
  std::unordered_map<std::uint64_t, Entry> table_;
};

// A capture is proved in three steps: with ko threats for the attacker, for nobody, and for the
// defender. The number of steps proved gives the result.
constexpr std::array kThreatsAtStep{2, 0, -2};
constexpr int kSteps = kThreatsAtStep.size();
constexpr std::array kAttackResults{ReadResult::kFails, ReadResult::kBadKo, ReadResult::kGoodKo,
                                    ReadResult::kSucceeds};

template <int N>
Reading deepen(CaptureSearch<N>& search, bool attacker_first) {
  int proved = 0;
  Point move = kPass;
  for (int depth = 0; depth <= 24 && proved < kSteps && !search.is_exhausted(); depth += 2) {
    while (proved < kSteps) {
      const auto outcome = search.run(attacker_first, depth, kThreatsAtStep[proved]);
      if (outcome.captured == attacker_first) {
        move = outcome.move;
      }
      if (!outcome.captured) {
        break;
      }
      proved = search.has_met_ko() ? proved + 1 : kSteps;
    }
  }
  const ReadResult result = kAttackResults[attacker_first ? proved : kSteps - proved];
  return {result, result == ReadResult::kFails ? kPassVertex : Grid<N>::vertex(move)};
}

Reading read(const GameBoard& board, Vertex stone, int max_nodes, bool attacker_first) {
  if (board.liberty_count(GameGrid::point(stone)) >= kSafeLiberties) {
    return {attacker_first ? ReadResult::kFails : ReadResult::kSucceeds, kPassVertex};
  }
  return with_size_class(board.size(), [&](auto n) {
    CaptureSearch<n()> search(board, stone, max_nodes);
    return deepen(search, attacker_first);
  });
}

}  // namespace

Reading read_attack(const GameBoard& board, Vertex stone, int max_nodes) {
  return read(board, stone, max_nodes, true);
}

Reading read_defense(const GameBoard& board, Vertex stone, int max_nodes) {
  return read(board, stone, max_nodes, false);
}

}  // namespace tobi
