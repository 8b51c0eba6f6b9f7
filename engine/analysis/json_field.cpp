#include "engine/analysis/json_field.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "engine/analysis/query.h"
#include "engine/core/text/text.h"
#include "rules/text.h"

namespace tobi {
namespace {

std::optional<Vertex> parse_coordinates(std::string_view text, int size) {
  const std::size_t comma = text.find(',');
  if (!text.starts_with('(') || !text.ends_with(')') || comma == std::string_view::npos) {
    return std::nullopt;
  }
  const int x = parse_number<int>(text.substr(1, comma - 1)).value_or(-1);
  const int row = parse_number<int>(text.substr(comma + 1, text.size() - comma - 2)).value_or(-1);
  return Vertex{x, row}.is_on_board(size) ? std::optional(Vertex{x, size - 1 - row}) : std::nullopt;
}

}  // namespace

std::optional<JsonField> JsonField::find(const std::string& key) const {
  if (!value_->is_object()) {
    expect("an object");
  }
  const auto member = value_->find(key);
  if (member == value_->end() || member->is_null()) {
    return std::nullopt;
  }
  return JsonField(*member, field_.empty() ? key : field_, key);
}

JsonField JsonField::at(const std::string& key) const {
  std::optional<JsonField> member = find(key);
  if (!member) {
    throw QueryError(field_.empty() ? key : field_, key + " is missing");
  }
  return std::move(*member);
}

std::vector<JsonField> JsonField::items(std::size_t most) const {
  if (!value_->is_array()) {
    expect("a list");
  }
  if (value_->size() > most) {
    fail(name_ + " is too long: the limit is " + std::to_string(most) + " items");
  }
  std::vector<JsonField> found;
  found.reserve(value_->size());
  for (const auto& item : *value_) {
    found.push_back({item, field_, name_});
  }
  return found;
}

bool JsonField::boolean() const {
  if (!value_->is_boolean()) {
    expect("true or false");
  }
  return value_->get<bool>();
}

std::int64_t JsonField::integer(std::int64_t least, std::int64_t most) const {
  const double number = value_->is_number() ? value_->get<double>() : 0.5;
  if (number != std::floor(number) || number < static_cast<double>(least) ||
      number > static_cast<double>(most)) {
    expect("an integer from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return static_cast<std::int64_t>(number);
}

double JsonField::number(double least, double most) const {
  if (!value_->is_number() || value_->get<double>() < least || value_->get<double>() > most) {
    expect(std::isinf(most) ? "a number of at least " + number_text(least)
                            : "a number from " + number_text(least) + " to " + number_text(most));
  }
  return value_->get<double>();
}

const std::string& JsonField::text() const {
  if (!value_->is_string()) {
    expect("a string");
  }
  return value_->get_ref<const std::string&>();
}

Color JsonField::color() const {
  const std::optional<Color> found = value_->is_string() ? parse_color(text()) : std::nullopt;
  if (!found) {
    expect("B or W");
  }
  return *found;
}

Vertex JsonField::vertex(int size) const {
  const std::string word = value_->is_string() ? text() : "";
  const std::optional<Vertex> found =
      word.starts_with('(') ? parse_coordinates(word, size) : parse_vertex(word, size);
  if (!found) {
    expect("a point of the board or pass");
  }
  return *found;
}

Move JsonField::move(int size) const {
  if (!value_->is_array() || value_->size() != 2) {
    expect("a pair of a player and a point");
  }
  const std::vector<JsonField> pair = items(2);
  return {pair[0].color(), pair[1].vertex(size)};
}

void JsonField::fail(const std::string& message) const {
  throw QueryError(field_, message);
}

void JsonField::expect(const std::string& expected) const {
  fail(name_ + ": " + quote(value_->is_string() ? value_->get<std::string>() : value_->dump()) +
       " is not " + expected);
}

}  // namespace tobi
