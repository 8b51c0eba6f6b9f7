// Feeds any bytes to the readers of saved games, of players' records and of the practice store.

#include "engine/core/match/player_record.h"
#include "engine/core/practice/notebook.h"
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

void use_notebook(const practice::Notebook& notebook) {
  for (const practice::Card& card : notebook.cards) {
    require_that(!task_text(card.as_shown()).empty(), "every problem can be shown");
  }
  const auto again = if_sound([&] { return practice::read_notebook(write_notebook(notebook)); });
  require_that(again && again->cards.size() == notebook.cards.size(), "a notebook stays whole");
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
  if (const auto notebook = tobi::if_sound([&] { return tobi::practice::read_notebook(bytes); })) {
    tobi::use_notebook(*notebook);
  }
  return 0;
}
