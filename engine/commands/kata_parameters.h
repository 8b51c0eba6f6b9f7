#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/player/settings.h"

namespace tobi {

// The settings under KataGo's names, and the values that no setting holds.
struct KataParameters {
  // With spaces between.
  static std::string names();
  static bool has(std::string_view name);

  // Both throw gtp::Failure for an unknown name. A bad value throws std::invalid_argument with what
  // is expected, and changes nothing.
  std::string get(std::string_view name, const Settings& settings) const;
  // Returns false if the value is only remembered, and asks for what Tobi's search does not do.
  bool set(std::string_view name, std::string_view value, Settings& settings);

  // maxVisits and maxPlayouts. The lower one is the setting `playouts`.
  std::array<std::optional<std::int64_t>, 2> visit_limits;
  std::array<double, 2> without_effect{};
  std::string human_profile;
  std::optional<Color> viewpoint;  // Of an analysis; by default the analysed colour's.
};

}  // namespace tobi
