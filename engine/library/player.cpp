#include "engine/player/player.h"

#include <stdexcept>

#include "engine/library/conversions.h"

namespace tobi::api {

struct Player::State : tobi::Player {
  using tobi::Player::Player;
};

Player::Player(const PlayerOptions& options) {
  Settings settings = to_settings(options.limits);
  change_setting(settings, "rank", options.rank);
  settings.search.seed = options.seed.value_or(settings.search.seed);
  settings.never_resigns = !options.may_resign;
  state_ = std::make_unique<State>(settings);
}

Player::Player(Player&& other) noexcept = default;
Player& Player::operator=(Player&& other) noexcept = default;
Player::~Player() = default;

Choice Player::choose_move(const Game& game, const std::atomic<bool>* stop) {
  if (!state_) {
    throw std::invalid_argument("this player has been moved from");
  }
  SearchRequest request;
  request.color = to_internal(game.to_move());
  request.limits.stop = stop;
  const MoveChoice choice =
      state_->move(GameState::of(game), request, /*captures_dead_stones=*/false);
  return {to_public(choice.move), choice.resigns};
}

}  // namespace tobi::api
