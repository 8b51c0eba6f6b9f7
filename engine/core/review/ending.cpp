#include <fmt/format.h>

#include <cmath>

#include "engine/core/review/affected_area.h"
#include "engine/core/review/parameters.h"
#include "engine/core/review/review.h"
#include "engine/core/text/text.h"

namespace tobi {
namespace {

std::vector<float> counted_ownership(const Game& end, const Count& count) {
  std::vector<float> ownership(count.statuses.size());
  for (const Color color : kColors) {
    const PointSet living = end.board().stones(color) - count.territory[index(opponent(color))];
    for (const Vertex vertex : to_vertices(living | count.territory[index(color)])) {
      ownership[vertex.index(end.size())] = static_cast<float>(sign(color));
    }
  }
  return ownership;
}

// `doubted` is where the search gives `favoured` less than the count does.
std::string dispute_text(const ReviewedGame& game, const Assessment& last, Color favoured,
                         const AffectedArea& doubted) {
  const GameBoard& board = game.end().board();
  PointSet largest;
  for (const Color color : kColors) {
    board.stones(color).for_each_region([&](const PointSet& chain) {
      const bool is_dead =
          game.count().status(GameGrid::vertex(chain.first())) == PointStatus::kDead;
      if ((chain & doubted.points).any() && is_dead == (color != favoured) &&
          chain.count() > largest.count() &&
          mean_ownership(favoured, last.ownership, chain, board.size()) < 0.5) {
        largest = chain;
      }
    });
  }
  if (largest.none()) {
    return fmt::format("the search sees play left {}, around {}",
                       place_text(doubted.centre, board.size()), to_string(doubted.centre));
  }
  const Color owner = color_of(board.cell(largest.first()));
  return fmt::format("the count takes {}'s group at {} for {}, which the search doubts",
                     color_name(owner), to_string(GameGrid::vertex(largest.first())),
                     owner == favoured ? "alive" : "dead");
}

}  // namespace

std::string reconcile_with_count(const ReviewedGame& game, Assessment& last) {
  if (!game.is_over()) {
    return "The game stops before it can be counted, so the graph ends with an estimate.";
  }
  const double lead = game.count().black_lead();
  const double difference = std::abs(lead - last.lead);
  const Color favoured = lead > last.lead ? Color::kBlack : Color::kWhite;
  std::vector<float> ownership = counted_ownership(game.end(), game.count());
  const AffectedArea doubted = differences(favoured, ownership, last.ownership,
                                           game.end().board().on_board(), game.end().size())[0];
  if (difference >= kReview.search_error && doubted.amount >= kReview.search_error) {
    return fmt::format("The graph ends at {}, but the count is {}: {}.",
                       score_text(std::round(2 * last.lead) / 2), score_text(lead),
                       dispute_text(game, last, favoured, doubted));
  }
  last.lead = lead;
  last.win_rate = lead == 0 ? 0.5 : lead > 0 ? 1 : 0;
  last.ownership = std::move(ownership);
  return "The graph ends with the count, " + score_text(lead) + '.';
}

}  // namespace tobi
