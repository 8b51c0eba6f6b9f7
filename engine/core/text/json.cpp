#include "engine/core/text/json.h"

#include <algorithm>

namespace tobi {

nlohmann::ordered_json points_json(const std::vector<Vertex>& points) {
  nlohmann::ordered_json json = nlohmann::ordered_json::array();
  for (const Vertex point : points) {
    json.push_back(to_string(point));
  }
  return json;
}

JsonExtent::JsonExtent(std::string_view text) {
  int depth = 0;
  bool is_in_string = false;
  bool is_escaped = false;
  for (const char c : text) {
    if (is_in_string) {
      is_in_string = is_escaped || c != '"';
      is_escaped = !is_escaped && c == '\\';
      continue;
    }
    is_in_string = c == '"';
    const bool opens = c == '[' || c == '{';
    depth += static_cast<int>(opens) - static_cast<int>(c == ']' || c == '}');
    nesting = std::max(nesting, depth);
    values += static_cast<int>(opens || c == ',');
    keys += static_cast<int>(c == ':');
  }
}

}  // namespace tobi
