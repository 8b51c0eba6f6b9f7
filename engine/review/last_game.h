#pragma once

#include <filesystem>
#include <optional>

namespace tobi {

// The game that `tobi play` wrote last in its data folder, whoever played it. Throws
// std::runtime_error if there is none.
std::filesystem::path last_saved_game(const std::optional<std::filesystem::path>& data_folder);

}  // namespace tobi
