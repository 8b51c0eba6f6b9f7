// Feeds any bytes to the readers of saved games and of players' records.

#include "engine/core/match/player_record.h"
#include "tests/fuzz/require.h"

namespace tobi {
namespace {

template <typename Read>
auto if_sound(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const std::runtime_error&) {
    return std::nullopt;  // Its way to refuse a damaged file.
  }
}

void use_game(SavedGame saved) {
  PlayerRecord record;
  record.add("game", saved);
  require_that(if_sound([&] { return read_record(write_record(record)); }).has_value(),
               "no game spoils the record");
  saved.game.undo();
  saved.game.play({saved.game.to_move(), kPassVertex});
  if (const auto text = if_sound([&] { return write_saved_game(saved); })) {
    const auto again = if_sound([&] { return read_saved_game(*text); });
    require_that(again && again->game.moves() == saved.game.moves(),
                 "a game is saved as it stands");
  }
}

void use_record(const PlayerRecord& record) {
  const auto again = if_sound([&] { return read_record(write_record(record)); });
  require_that(again && again->results.size() == record.results.size(), "a record stays whole");
}

}  // namespace
}  // namespace tobi

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string bytes(data, size);
  if (const auto saved = tobi::if_sound([&] { return tobi::read_saved_game(bytes); })) {
    tobi::use_game(*saved);
  }
  if (const auto record = tobi::if_sound([&] { return tobi::read_record(bytes); })) {
    tobi::use_record(*record);
  }
  return 0;
}
