#pragma once

#include <filesystem>
#include <optional>

#include "engine/play/console.h"
#include "engine/play/play_flags.h"

namespace tobi {

// `tobi play`, keeping its files in `folder`. Throws std::runtime_error if there is nothing to
// resume.
void run_play(const PlayFlags& flags, const std::optional<std::filesystem::path>& folder,
              Console& console);

}  // namespace tobi
