#include "engine/player/mover.h"

#include "ai/passing.h"

namespace tobi {
namespace {

class FullStrengthMover : public Mover {
 public:
  explicit FullStrengthMover(Search& search) : search_(search) {}

  MoveChoice choose_move(const Game& game, const SearchRequest& request,
                         const EndingOptions& options) override {
    return tobi::choose_move(search_, game, request, options);
  }

  bool gains_from_time() const override { return true; }

 private:
  Search& search_;
};

// It never resigns, since its opponents learn from playing to the end.
class RankedMover : public Mover {
 public:
  RankedMover(Rank rank, std::uint64_t seed)
      : rank_(rank),
        random_(seed),
        search_({.threads = 1, .memory_mb = kMegabytes, .seed = random_.next()}) {}

  MoveChoice choose_move(const Game& game, const SearchRequest& asked,
                         const EndingOptions& options) override {
    SearchRequest request = asked;
    const double start = request.limits.clock();
    request.on_progress = nullptr;
    request.limits.playouts = kVisitsToLook;
    MoveChoice choice;
    choice.search = search_.run(game, request);
    const bool may_end = game.consecutive_passes() > 0 || is_nearly_over(choice.search.ownership) ||
                         choice.search.candidates.front().move.is_pass();
    if (may_end) {
      request.limits.playouts = kVisitsNearTheEnd;
      choice = tobi::choose_move(
          search_, game, with_time_left(request, start),
          {.may_resign = false, .capture_dead_stones = options.capture_dead_stones});
      if (choice.move.is_pass()) {
        return choice;
      }
    }
    const Vertex own_move =
        imitate_rank(rank_, game, with_time_left(request, start), search_, random_);
    // What is left to do at the end, such as closing a border, must not wait on idle moves.
    if (!may_end || !is_idle(own_move, choice.search.ownership, game.size())) {
      choice.move = own_move;
    }
    return choice;
  }

  bool gains_from_time() const override { return false; }

 private:
  static constexpr int kMegabytes = 8;
  // Enough to see whose the points are.
  static constexpr int kVisitsToLook = 4;
  static constexpr int kVisitsNearTheEnd = 48;

  Rank rank_;
  Random random_;
  Search search_;
};

}  // namespace

std::unique_ptr<Mover> Mover::at_rank(Rank rank, Search& search) {
  if (rank == Rank::max()) {
    return std::make_unique<FullStrengthMover>(search);
  }
  return std::make_unique<RankedMover>(rank, search.settings().seed);
}

}  // namespace tobi
