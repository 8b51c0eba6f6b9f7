#include "ai/training/book_problem.h"

#include <algorithm>
#include <cmath>

#include "ai/life/groups.h"
#include "ai/tactics/chains.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_values.h"

namespace tobi {
namespace {

constexpr int kMostLinesForStake = 4;
// What it adds to a chain's swing in ownership that it is shut in. In a hard problem the strong
// network sees no swing at all.
constexpr float kBonusIfShutIn = 0.25F;
// A chain is at stake if its swing is this share of the main chain's.
constexpr float kShareOfMainSwing = 0.5F;
// The moves of the side that fails are only good tries.
constexpr float kWeightOfResistance = 0.4F;
constexpr int kDeepestStakeLabel = 2;

// The first moves are the hard ones, and a book has far more of the others.
int copies_of(int number, int depth) {
  constexpr std::array kCopies{5, 2, 2, 1, 1, 1, 1};
  return depth < std::ssize(kCopies) ? kCopies[depth] : number % 2;
}

// Whether either side could take a ko beside one of the last two moves.
bool ends_in_ko(const Game& game) {
  PointSet near;
  for (std::size_t age = 1; age <= std::min<std::size_t>(2, game.moves().size()); ++age) {
    near.set(GameGrid::point(game.moves()[game.moves().size() - age].vertex));
  }
  const GameBoard& board = game.board();
  bool has_ko = false;
  (within_steps(near, 2, board.on_board()) - board.empty()).for_each([&](Point stone) {
    if (board.chain_size(stone) == 1 && board.liberty_count(stone) == 1) {
      GameBoard taken = board;
      const Color color = color_of(board.cell(stone));
      taken.play(board.liberties(stone).first(), opponent(color));
      has_ko |= taken.ko_point(color) != kNoPoint;
    }
  });
  return has_ko;
}

}  // namespace

BookProblem::BookProblem(const std::string& sgf) : start_(1, kAgaRules, 0) {
  const SgfTree tree = parse_sgf(sgf);
  start_ = Game(sgf_board_size(tree), kAgaRules, 0);
  std::vector<Move> stones;
  for (const Color color : kColors) {
    if (const SgfProperty* added = tree.root().find(color == Color::kBlack ? "AB" : "AW")) {
      for (const Vertex vertex : sgf_points(*added, start_.size())) {
        stones.push_back({color, vertex});
      }
    }
  }
  start_.set_up(stones);
  start_.set_to_move(tree.root().value("PL") == "W" ? Color::kWhite : Color::kBlack);
  read_lines(tree);
  judge_lines();
  if (nodes_[0].is_right && !stones.empty()) {
    find_stake(tree.info("GN").starts_with("capturing race"));
  }
}

// A line is cut off at a pass or at a move that is illegal or out of turn, such as a ko taken back.
void BookProblem::read_lines(const SgfTree& tree) {
  nodes_.push_back({});
  std::vector<int> sources{0};
  for (int number = 0; number < std::ssize(nodes_); ++number) {
    const Game game = game_at(number);
    for (int child = tree.nodes[sources[number]].first_child; child >= 0;
         child = tree.nodes[child].next_sibling) {
      const SgfProperty* property = tree.nodes[child].find(color_letter(game.to_move()));
      const Vertex move = property != nullptr ? sgf_move_vertex(*property, game.size()) : Vertex{};
      if (!move.is_pass() && game.check({game.to_move(), move}) == Legality::kLegal) {
        nodes_[number].children.push_back(static_cast<int>(nodes_.size()));
        nodes_.push_back({.move = move, .parent = number, .depth = nodes_[number].depth + 1});
        sources.push_back(child);
      }
    }
    if (nodes_[number].children.empty()) {
      const SgfNode* last = &tree.nodes[sources[number]];
      while (tree.next(*last) != nullptr) {
        last = tree.next(*last);
      }
      nodes_[number].is_right = last->value("C") == "Right";
      nodes_[number].may_be_ko = ends_in_ko(game);
      nodes_[number].end = stones_of(game.board());
    }
  }
}

void BookProblem::judge_lines() {
  for (std::size_t number = nodes_.size(); number-- > 0;) {
    Node* node = &nodes_[number];
    for (const int child : node->children) {
      node->is_right |= nodes_[child].is_right;
    }
    for (const int child : node->children) {
      if (nodes_[child].is_right == node->is_right) {
        node->may_be_ko |= nodes_[child].may_be_ko;
        node->end = node->end[0].any() ? node->end : nodes_[child].end;
      }
    }
  }
}

Game BookProblem::game_at(int node) const {
  if (node == 0) {
    return start_;
  }
  Game game = game_at(nodes_[node].parent);
  game.play({game.to_move(), nodes_[node].move});
  return game;
}

FightPosition BookProblem::position_at(const Fight& fight, int node) const {
  const Game game = game_at(node);
  return {fight, game.board(), game.to_move()};
}

// If no line is wrong, it is wrong to pass.
Ownership BookProblem::mean_ownership(bool of_right_lines) const {
  std::vector<Ownership> ends;
  for (int node = static_cast<int>(nodes_.size()) - 1; node > 0 && ends.size() < kMostLinesForStake;
       --node) {
    if (nodes_[node].children.empty() && nodes_[node].is_right == of_right_lines) {
      const Game game = game_at(node);
      ends.push_back(expected_ownership(game.board(), game.to_move(), node % kSymmetries));
    }
  }
  if (ends.empty()) {
    return expected_ownership(start_.board(), opponent(start_.to_move()));
  }
  Ownership mean;
  for (const Ownership& end : ends) {
    start_.board().on_board().for_each(
        [&](Point point) { mean[point] += end[point] / static_cast<float>(ends.size()); });
  }
  return mean;
}

void BookProblem::find_stake(bool is_race) {
  const GameBoard& board = start_.board();
  const Survey survey(board);
  const Ownership right = mean_ownership(true);
  const Ownership wrong = mean_ownership(false);
  const PointSet shut_in = board.on_board() - stones_with_room(board);
  const auto swing = [&](const PointSet& chain) {
    return held_by(start_.to_move(), right, chain) - held_by(start_.to_move(), wrong, chain) +
           (shut_in.test(chain.first()) ? kBonusIfShutIn : 0);
  };
  std::array<PointSet, 2> groups;
  std::array<PointSet, 2> wider_groups;
  std::array<float, 2> stakes{};
  for (const Color color : kColors) {
    PointSet main;
    float largest = 0;
    board.stones(color).for_each_region([&](const PointSet& chain) {
      const float stake = swing(chain) * std::sqrt(static_cast<float>(chain.count()));
      main = stake > largest ? chain : main;
      largest = std::max(largest, stake);
    });
    if (main.none()) {
      return;
    }
    PointSet swinging;
    board.stones(color).for_each_region([&](const PointSet& chain) {
      swinging |= swing(chain) >= kShareOfMainSwing * swing(main) ? chain : PointSet{};
    });
    PointSet& group = groups[index(color)] = linked_stones(board, main.first(), swinging);
    wider_groups[index(color)] = nearby_stones(board, main.first(), swinging);
    group.for_each_region([&](const PointSet& chain) {
      stakes[index(color)] += swing(chain) * static_cast<float>(chain.count());
    });
  }
  const int owner = stakes[0] > stakes[1] ? 0 : 1;
  const Fight wider(survey, LifeGoal::kLife, wider_groups[owner]);
  fights_.push_back(FightSample::fits(wider) && !is_contradicted(wider)
                        ? wider
                        : Fight(survey, LifeGoal::kLife, groups[owner]));
  if (is_race && (groups[0].adjacent() & groups[1]).any()) {
    fights_.emplace_back(survey, LifeGoal::kRace, groups[0], groups[1]);
  }
  std::erase_if(fights_, [&](const Fight& fight) {
    return !FightSample::fits(fight) || is_contradicted(fight);
  });
}

// For the side that starts. A book does not say whether life is by seki, nor whose ko it is.
Odds BookProblem::range_at(const Fight& fight, const Node& node) const {
  const float ko = node.may_be_ko ? 1 : 0;
  const bool seki_is_success = fight.worth(FightResult::kSeki, start_.to_move()) > 0.5F;
  const float seki = node.is_right == seki_is_success ? 1 : 0;
  return {node.is_right ? 1.0F : 0.0F, ko, seki, ko, node.is_right ? 0.0F : 1.0F};
}

// Whether the fight's own rules end a right line in failure, or most wrong ones in success.
bool BookProblem::is_contradicted(const Fight& fight) const {
  int surplus_of_doubts = 0;
  for (int node = 0; node < std::ssize(nodes_); ++node) {
    const std::vector<int>& children = nodes_[node].children;
    if (node > 0 && !children.empty()) {
      continue;
    }
    const FightPosition position = position_at(fight, node);
    const std::optional<Odds> result = position.result();
    const bool succeeds =
        result && (fight.worth(*result, position.mover()) > 0.5F) == (nodes_[node].depth % 2 == 0);
    const bool leaves_window = node > 0 && !fight.area.test(GameGrid::point(nodes_[node].move));
    if (result && (node == 0 || (nodes_[node].is_right && !succeeds))) {
      return true;
    }
    surplus_of_doubts += leaves_window || (succeeds && !nodes_[node].is_right) ? 2 : -1;
  }
  return surplus_of_doubts > 0;
}

void BookProblem::add_moves(const Fight& fight, const Node& node, FightSample& sample) const {
  for (const int child : node.children) {
    if (nodes_[child].is_right == node.is_right) {
      sample.add_move(fight, nodes_[child].move, 1);
      sample.policy_weight = node.is_right == (node.depth % 2 == 0) ? 1 : kWeightOfResistance;
    }
  }
}

FightSamples BookProblem::samples() const {
  FightSamples samples;
  for (int number = 0; number < std::ssize(nodes_) && !fights_.empty(); ++number) {
    const Node& node = nodes_[number];
    // After a right move, a book may show only how not to go on.
    const bool is_misleading =
        !node.is_right && node.depth % 2 == 0 && nodes_[node.parent].is_right;
    for (const Fight& fight : fights_) {
      const FightPosition position = position_at(fight, number);
      if (is_misleading || position.result()) {
        continue;
      }
      FightSample sample(position);
      sample.odds = node.depth % 2 == 0 ? range_at(fight, node) : reversed(range_at(fight, node));
      sample.is_range = 1;
      sample.set_owners(position, node.end);
      add_moves(fight, node, sample);
      samples.insert(samples.end(), copies_of(number, node.depth), sample);
    }
    const GameBoard board = game_at(number).board();
    if (const Fight unknown(board, board.on_board());
        node.depth <= kDeepestStakeLabel && node.is_right && FightSample::fits(unknown)) {
      FightSample& sample = samples.emplace_back(position_at(unknown, number));
      const Fight& fight = fights_.front();
      sample.set_owner(unknown, board.on_board() - board.empty(), -1);
      sample.set_owner(unknown, whole_chains(board, fight.stones & board.stones(fight.owner)), 1);
      add_moves(unknown, node, sample);
    }
  }
  return samples;
}

std::optional<BookProblem::Place> BookProblem::draw(Random& random, bool is_early) const {
  if (fights_.empty()) {
    return std::nullopt;
  }
  const Fight& fight = fights_[random.below(fights_.size())];
  // Near the start are the positions that every search meets.
  const auto count = static_cast<std::uint32_t>(nodes_.size());
  const int number =
      static_cast<int>(random.below(is_early || random.below(3) == 0 ? 1 + count / 8 : count));
  const Node& node = nodes_[number];
  Place place{position_at(fight, number), {}, {}};
  for (const int child : node.children) {
    place.listed.push_back(nodes_[child].move);
  }
  const bool is_starters_turn = node.depth % 2 == 0;
  // The side that fails has nothing better than the book's tries. A book lists all the right first
  // moves, but it may pass over other ways to finish.
  if (!node.children.empty() && (node.is_right != is_starters_turn || number == 0)) {
    const Odds range = range_at(
        fight,
        {.move = {}, .is_right = !is_starters_turn, .may_be_ko = number == 0 || node.may_be_ko});
    place.after_other_moves = is_starters_turn ? reversed(range) : range;
  }
  return place;
}

}  // namespace tobi
