#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace tobi {

inline nlohmann::ordered_json text_or_null(const std::string& text) {
  return text.empty() ? nlohmann::ordered_json() : nlohmann::ordered_json(text);
}

// One line. Escapes keep control codes from a terminal, and a file's name need not be UTF-8.
inline std::string ascii_json(const nlohmann::ordered_json& json) {
  return json.dump(-1, ' ', true, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace tobi
