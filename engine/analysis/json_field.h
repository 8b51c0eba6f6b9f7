#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "rules/board/vertex.h"

namespace tobi {

// A value somewhere within one field of a query. Each reader throws a QueryError that names the
// field, and says what it expects.
class JsonField {
 public:
  // The whole query, whose members are its fields.
  explicit JsonField(const nlohmann::ordered_json& query) : value_(&query) {}

  const nlohmann::ordered_json& value() const { return *value_; }

  // Of an object. A null counts as absent.
  std::optional<JsonField> find(const std::string& key) const;
  JsonField at(const std::string& key) const;
  std::vector<JsonField> items(std::size_t most) const;

  bool boolean() const;
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  double number(double least, double most) const;
  const std::string& text() const;
  Color color() const;
  // "D4", "pass", or "(3,15)" from the top left.
  Vertex vertex(int size) const;
  // ["B","D4"]
  Move move(int size) const;

  [[noreturn]] void fail(const std::string& message) const;
  [[noreturn]] void expect(const std::string& expected) const;

 private:
  JsonField(const nlohmann::ordered_json& value, std::string field, std::string name)
      : value_(&value), field_(std::move(field)), name_(std::move(name)) {}

  const nlohmann::ordered_json* value_;
  std::string field_;
  std::string name_;  // The nearest key above the value.
};

}  // namespace tobi
