#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/player/settings.h"

namespace tobi {

// The settings under KataGo's names, and the values that no setting holds. An unknown name or a
// bad value throws std::invalid_argument, and changes nothing.
class KataParameters {
 public:
  // With spaces between.
  static std::string names();

  std::string get(std::string_view name, const Settings& settings) const;
  // Returns false if the value is only remembered, and asks for what Tobi's search does not do.
  bool set(std::string_view name, std::string_view value, Settings& settings);

 private:
  // maxVisits and maxPlayouts. The lower one is the setting `playouts`.
  using VisitLimits = std::array<std::optional<std::int64_t>, 2>;

  VisitLimits visit_limits(const Settings& settings) const;

  VisitLimits visit_limits_;
  std::array<double, 2> remembered_{};
};

}  // namespace tobi
