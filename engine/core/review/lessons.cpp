#include "engine/core/review/lessons.h"

#include <algorithm>
#include <cmath>

#include "engine/core/review/affected_area.h"
#include "engine/core/review/parameters.h"

namespace tobi {
namespace {

class LessonChooser {
 public:
  LessonChooser(const ReviewedGame& game, const std::vector<MoveReview>& moves)
      : game_(game),
        moves_(moves),
        longest_interruption_(std::max(game.end().size() - 3, 2)),
        phase_starts_(phase_starts(game.end().size(), moves)) {}

  std::vector<Mistake> choose(std::vector<std::size_t> candidates, std::size_t most) const {
    if (candidates.empty()) {
      return {};
    }
    std::iter_swap(candidates.begin(),
                   std::ranges::max_element(
                       candidates, {}, [&](std::size_t number) { return moves_[number].loss; }));
    std::stable_sort(candidates.begin() + 1, candidates.end(), [&](std::size_t a, std::size_t b) {
      return lesson_value(a) > lesson_value(b);
    });
    std::vector<Mistake> chosen;
    for (const bool is_one_for_each_phase : {true, false}) {
      for (const std::size_t number : candidates) {
        if (chosen.size() < most &&
            (chosen.empty() || !is_one_for_each_phase || !is_vague(number)) &&
            std::ranges::none_of(chosen, [&](const Mistake& other) {
              return is_same_lesson(number, other.number) ||
                     (is_one_for_each_phase && other.phase == phase(number));
            })) {
          chosen.push_back({number, phase(number), urgency(number), repeats(number)});
        }
      }
    }
    std::ranges::sort(chosen, {}, &Mistake::number);
    return chosen;
  }

 private:
  Phase phase(std::size_t number) const {
    return number < phase_starts_[0]   ? Phase::kOpening
           : number < phase_starts_[1] ? Phase::kMiddleGame
                                       : Phase::kEndgame;
  }

  // The costliest few, in move order.
  std::vector<std::size_t> repeats(std::size_t lesson) const {
    constexpr std::size_t kMostNamed = 5;
    std::vector<std::size_t> numbers = costly_moves(game_, moves_, game_.move(lesson).color);
    std::erase_if(numbers, [&](std::size_t number) {
      return number == lesson || !is_same_lesson(number, lesson);
    });
    numbers.resize(std::min(numbers.size(), kMostNamed));
    std::ranges::sort(numbers);
    return numbers;
  }

  bool is_vague(std::size_t number) const {
    const std::optional<Reason>& reason = moves_[number].reason;
    return reason && (reason->theme == Theme::kArea || reason->theme == Theme::kSlowMove);
  }

  double lesson_value(std::size_t number) const {
    return moves_[number].loss * (is_vague(number) ? kReview.vague_lesson_weight : 1) *
           (1 + kReview.findability_weight * std::sqrt(moves_[number].findability));
  }

  // The two sides' best points in one fight are often neighbours.
  bool misses(std::size_t number, Vertex point) const {
    const MoveReview& move = moves_[number];
    return move.loss >= kReview.least_loss_to_explain &&
           (move.better() == point || (king_distance(move.better(), point) == 1 &&
                                       king_distance(game_.move(number).vertex, point) > 2));
  }

  bool is_part_of(std::size_t number, std::size_t lesson) const {
    const std::optional<Urgency> span = urgency(lesson);
    return span && span->first <= number && number <= span->last &&
           misses(number, moves_[lesson].better());
  }

  bool is_same_lesson(std::size_t a, std::size_t b) const {
    if (moves_[a].better() == moves_[b].better() || is_part_of(a, b) || is_part_of(b, a)) {
      return true;
    }
    if (!moves_[a].after_better || !moves_[b].after_better) {
      return false;
    }
    const PointSet first = stakes_of(game_.move(a), moves_[a], game_.end().size())[0].points;
    const PointSet second = stakes_of(game_.move(b), moves_[b], game_.end().size())[0].points;
    return std::max(a, b) - std::min(a, b) <= longest_interruption_ &&
           2 * (first & second).count() > (first | second).count();
  }

  std::optional<Urgency> urgency(std::size_t number) const {
    const Vertex point = moves_[number].better();
    Urgency span{number, number, true, false};
    const auto extend = [&](std::size_t& end, std::size_t other) {
      if (misses(other, point)) {
        end = other;
        span.is_one_point = span.is_one_point && moves_[other].better() == point;
        span.is_missed_by_both =
            span.is_missed_by_both || game_.move(other).color != game_.move(number).color;
      }
      return game_.move(other).vertex != point;
    };
    for (std::size_t other = number;
         other > 0 && span.first - other < longest_interruption_ && extend(span.first, other - 1);
         --other) {
    }
    for (std::size_t other = number + 1;
         other < moves_.size() && other - span.last <= longest_interruption_ &&
         extend(span.last, other);
         ++other) {
    }
    return span.first == span.last || point.is_pass() ? std::nullopt : std::optional(span);
  }

  const ReviewedGame& game_;
  const std::vector<MoveReview>& moves_;
  // Forcing moves elsewhere may come between two misses of an urgent point.
  std::size_t longest_interruption_;
  std::array<std::size_t, 2> phase_starts_;
};

}  // namespace

std::vector<std::size_t> costly_moves(const ReviewedGame& game,
                                      const std::vector<MoveReview>& moves, Color color) {
  std::vector<std::size_t> numbers;
  for (std::size_t number = 0; number < moves.size(); ++number) {
    if (game.move(number).color == color && moves[number].loss >= kReview.least_loss_to_explain) {
      numbers.push_back(number);
    }
  }
  std::ranges::stable_sort(numbers, std::greater{},
                           [&](std::size_t number) { return moves[number].loss; });
  return numbers;
}

std::vector<Mistake> choose_lessons(const ReviewedGame& game, const std::vector<MoveReview>& moves,
                                    std::vector<std::size_t> candidates, std::size_t most) {
  return LessonChooser(game, moves).choose(std::move(candidates), most);
}

std::array<std::size_t, 2> phase_starts(int size, const std::vector<MoveReview>& moves) {
  // Moves 50 and 120 on 19x19.
  const auto area = static_cast<std::size_t>(size) * size;
  std::size_t endgame = area / 3;
  while (endgame < moves.size() && !is_mostly_settled(moves[endgame].before.ownership)) {
    ++endgame;
  }
  return {area * 5 / 36, endgame};
}

}  // namespace tobi
