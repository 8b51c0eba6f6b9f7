#include "engine/core/text/json.h"

#include <algorithm>

#include "rules/record/encoding.h"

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

std::string StoredFormat::read(
    std::string bytes, const std::function<void(const nlohmann::ordered_json&)>& take) const {
  using nlohmann::ordered_json;
  bytes = to_ascii_compatible(std::move(bytes));
  if (JsonExtent(bytes).nesting > kDeepestJsonNesting) {
    throw std::runtime_error("it is nested more than " + std::to_string(kDeepestJsonNesting) +
                             " deep");
  }
  try {
    const ordered_json json = ordered_json::parse(bytes);
    if (json.at("format") != name) {
      throw std::runtime_error("it is not " + std::string(noun));
    }
    if (json.at("version") != version) {
      throw std::runtime_error("it has a format version that this Tobi does not read");
    }
    take(json);
    return bytes;
  } catch (const ordered_json::parse_error& error) {
    throw std::runtime_error("it stops being JSON at byte " + std::to_string(error.byte));
  } catch (const ordered_json::exception&) {
    throw std::runtime_error("a field is missing, or of the wrong type");
  } catch (const std::invalid_argument& expected) {
    throw std::runtime_error(std::string("a value is not ") + expected.what());
  }
}

nlohmann::ordered_json StoredFormat::start(const std::string& source) const {
  return source.empty() ? nlohmann::ordered_json{{"format", name}, {"version", version}}
                        : nlohmann::ordered_json::parse(source);
}

}  // namespace tobi
