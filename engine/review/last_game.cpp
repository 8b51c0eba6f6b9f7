#include "engine/review/last_game.h"

#include <algorithm>
#include <stdexcept>

#include "rules/record/path_text.h"

namespace tobi {

std::filesystem::path last_saved_game(const std::optional<std::filesystem::path>& data_folder) {
  if (!data_folder) {
    throw std::runtime_error("there is no home folder, so no game has been kept");
  }
  const std::filesystem::path games = *data_folder / "games";
  std::pair<std::filesystem::file_time_type, std::filesystem::path> last{
      std::filesystem::file_time_type::min(), {}};
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(games, ignored)) {
    if (entry.path().extension() == ".sgf") {
      last = std::max(last, {entry.last_write_time(ignored), entry.path()});
    }
  }
  if (last.second.empty()) {
    throw std::runtime_error("'tobi play' has saved no game in " + path_text(games));
  }
  return last.second;
}

}  // namespace tobi
