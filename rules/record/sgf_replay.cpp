#include "rules/record/sgf_replay.h"

#include <algorithm>
#include <utility>

#include "rules/handicap.h"
#include "rules/record/sgf_values.h"

namespace tobi {
namespace {

Game empty_game(const SgfTree& tree, const ReplayOptions& options) {
  const int size = sgf_board_size(tree);
  return {size, options.rules ? *options.rules : sgf_rules(tree).value_or(options.default_rules),
          options.komi ? *options.komi : sgf_komi(tree, size).value_or(0)};
}

bool takes_ko(const GameBoard& board, Point point, Color taker) {
  int captured = 0;
  for (const int side : GameGrid::kSides) {
    const Point neighbor = point + side;
    if (board.cell(neighbor) == Cell::kEmpty || board.cell(neighbor) == stone_of(taker)) {
      return false;
    }
    captured += board.liberty_count(neighbor) == 1 ? board.chain_size(neighbor) : 0;
  }
  return board.cell(point) == Cell::kEmpty && captured == 1;
}

}  // namespace

SgfReplay::SgfReplay(const SgfTree& tree, const ReplayOptions& options)
    : tree_(&tree), game_(empty_game(tree, options)), stated_handicap_(sgf_handicap(tree)) {
  // OGS takes the first move without komi for a handicap stone, and gives White a point for it.
  if (stated_handicap_ == 1 && is_from_ogs(tree) && game_.rules().handicap_points(1) > 0) {
    game_.set_handicap(1);
  }
  set_up(tree.root());
  find_move();
}

Move SgfReplay::move() const {
  return {game_.to_move(), sgf_move_vertex(property(), game_.size())};
}

void SgfReplay::advance() {
  const Move next = move();
  if (move_number_ > kMaxGameMoves) {
    throw SgfError("the game has more than " + std::to_string(kMaxGameMoves) + " moves",
                   property().place);
  }
  if (!next.vertex.is_pass() && game_.stone_at(next.vertex)) {
    throw SgfError("move " + std::to_string(move_number_) + ", " + to_string(next.color) + ' ' +
                       to_string(next.vertex) + ", is on a point that holds a stone",
                   property().place);
  }
  count_handicap_move(next);
  game_.play(next);
  ++property_;
  find_move();
}

// A node's set-up comes before its moves, and its turn after them.
void SgfReplay::find_move() {
  while (!is_at_end()) {
    const SgfNode& current = tree_->nodes[node_];
    for (; property_ < current.properties.size(); ++property_) {
      if (const std::string_view name = property().name; name == "B" || name == "W") {
        const Color color = name == "B" ? Color::kBlack : Color::kWhite;
        if (++move_number_ == 1) {
          settle_handicap(color);
        }
        game_.set_to_move(color);
        return;
      }
    }
    read_turn(current);
    parent_ = std::exchange(node_, current.first_child);
    property_ = 0;
    if (!is_at_end()) {
      set_up(tree_->nodes[node_]);
    }
  }
  if (move_number_ == 0) {
    finish_without_moves();
  }
}

void SgfReplay::set_up(const SgfNode& node) {
  std::vector<Move> stones;
  std::vector<Vertex> emptied;
  for (const SgfProperty& property : node.properties) {
    const std::string_view name = property.name;
    if (name != "AB" && name != "AW" && name != "AE") {
      continue;
    }
    for (const Vertex vertex : sgf_points(property, game_.size())) {
      if (name == "AE") {
        emptied.push_back(vertex);
      } else {
        stones.push_back({name == "AB" ? Color::kBlack : Color::kWhite, vertex});
      }
    }
  }
  if (!stones.empty() || !emptied.empty()) {
    game_.set_up(stones, emptied);
    // Black moves around an edit of the board belong to a diagram.
    if (std::exchange(is_in_opening_run_, false) && stated_handicap_ < 2) {
      game_.set_handicap(0);
    }
  }
  if (const SgfProperty* taken = node.find(kPrisonersProperty);
      taken && taken->values.size() == 2) {
    for (const Color captor : kColors) {
      game_.set_prisoners(captor, sgf_count(*taken, index(captor)));
    }
  }
}

// Black's opening run of moves is a handicap. White's passes between them count only if HA
// says so: they may be a beginner's.
void SgfReplay::count_handicap_move(Move move) {
  if (!is_in_opening_run_) {
    return;
  }
  const bool is_short = opening_run_ < stated_handicap_;
  if (move.color == Color::kBlack && !move.vertex.is_pass()) {
    ++opening_run_;
    game_.set_handicap(opening_run_ >= 2 ? opening_run_ : 0);
    is_in_opening_run_ = opening_run_ != stated_handicap_;
  } else {
    is_in_opening_run_ = is_short && move == Move{Color::kWhite, kPassVertex};
  }
}

void SgfReplay::settle_handicap(Color first_to_move) {
  if (game_.is_board_empty()) {
    is_in_opening_run_ = first_to_move == Color::kBlack && !denies_handicap();
    if (first_to_move == Color::kWhite && stated_handicap_ >= 2) {
      place_stated_handicap();
    }
  } else if (stated_handicap_ >= 2) {
    game_.set_handicap(stated_handicap_);
  } else if (first_to_move == Color::kWhite && !denies_handicap()) {
    game_.set_handicap(unstated_handicap());
  }
}

bool SgfReplay::denies_handicap() const {
  // Fox leaves HA at 0 in some games that open with Black's handicap moves.
  return stated_handicap_ < 2 && sgf_handicap_as_written(*tree_) && !is_from_fox(*tree_);
}

int SgfReplay::unstated_handicap() const {
  constexpr int kMostStones = 9;
  const std::vector<Move> stones = game_.set_up_stones();
  const int count = static_cast<int>(stones.size());
  const bool is_all_black = std::ranges::count(stones, Color::kBlack, &Move::color) == count;
  return is_all_black && count >= 2 && count <= kMostStones ? count : 0;
}

void SgfReplay::place_stated_handicap() {
  if (stated_handicap_ > max_fixed_handicap(game_.size())) {
    throw SgfError("HA[" + std::to_string(stated_handicap_) +
                       "] has no fixed placement on this board: list the stones in AB",
                   tree_->find("HA")->place);
  }
  std::vector<Vertex> stones = fixed_handicap(game_.size(), stated_handicap_);
  // Until 2018, Fox put the two side stones at the top and the bottom.
  const std::string_view date = tree_->info("DT");
  if ((stated_handicap_ == 6 || stated_handicap_ == 7) && is_from_fox(*tree_) && !date.empty() &&
      date < "2018") {
    for (Vertex& stone : stones) {
      std::swap(stone.x, stone.y);
    }
  }
  game_.place_handicap(stones);
}

void SgfReplay::finish_without_moves() {
  if (stated_handicap_ < 2) {
    return;
  }
  const Color first = stated_turn_.value_or(Color::kWhite);
  settle_handicap(first);
  game_.set_to_move(first);
}

void SgfReplay::read_turn(const SgfNode& node) {
  if (const SgfProperty* player = node.find("PL")) {
    stated_turn_ = sgf_color(*player);
    game_.set_to_move(stated_turn_.value_or(game_.to_move()));
  }
  if (const SgfProperty* illegal = node.find("IL")) {
    for (const Vertex vertex : sgf_points(*illegal, game_.size())) {
      forbid_if_ko(vertex);
    }
  }
}

// GNU Go lists in IL the points where the side to move may not play, suicides among them.
void SgfReplay::forbid_if_ko(Vertex vertex) {
  const Color to_move = game_.to_move();
  for (const Color taker : {Color::kBlack, Color::kWhite}) {
    if (takes_ko(game_.board(), GameGrid::point(vertex), taker)) {
      game_.set_to_move(taker);
      game_.set_ko(vertex);
    }
  }
  game_.set_to_move(to_move);
}

Game replay_sgf(const SgfTree& tree, const ReplayOptions& options) {
  SgfReplay replay(tree, options);
  while (!replay.is_at_end() && replay.move_number() != options.before_move &&
         replay.move().vertex != options.before_vertex) {
    replay.advance();
  }
  return replay.game();
}

}  // namespace tobi
