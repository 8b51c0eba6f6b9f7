#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "rules/board/vertex.h"

namespace tobi {

inline nlohmann::ordered_json text_or_null(const std::string& text) {
  return text.empty() ? nlohmann::ordered_json() : nlohmann::ordered_json(text);
}

// As GTP names them.
nlohmann::ordered_json points_json(const std::vector<Vertex>& points);

// One line. Escapes keep control codes from a terminal, and a file's name need not be UTF-8.
inline std::string ascii_json(const nlohmann::ordered_json& json) {
  return json.dump(-1, ' ', true, nlohmann::ordered_json::error_handler_t::replace);
}

inline constexpr int kDeepestJsonNesting = 16;

// Found without parsing, which takes much more time and memory. The JSON library also recurses to
// copy or print a value, so a deep one would overflow the stack.
struct JsonExtent {
  explicit JsonExtent(std::string_view text);

  int nesting = 0;
  std::int64_t values = 0;
  std::int64_t keys = 0;
};

// A kind of file that Tobi keeps for a player.
struct StoredFormat {
  // Hands the file's JSON to `take`, and returns its text. Throws std::runtime_error with the
  // cause, also if `take` finds a field missing or throws std::invalid_argument with what it
  // expects.
  std::string read(std::string bytes,
                   const std::function<void(const nlohmann::ordered_json&)>& take) const;
  // What to write into: the text that was read, so that unknown fields stay, or else a new file.
  nlohmann::ordered_json start(const std::string& source) const;

  std::string_view name;
  int version;
  std::string_view noun;  // Fits "it is not ...".
};

}  // namespace tobi
