#include <fmt/format.h>

#include <cmath>

#include "ai/prediction.h"
#include "engine/core/practice/notebook.h"
#include "engine/core/text/json.h"
#include "engine/core/text/values.h"

namespace tobi::practice {
namespace {

constexpr StoredFormat kNotebookFormat{"tobi-practice", 1, "a store of practice"};
constexpr int kLargestCount = 100'000'000;

}  // namespace

std::string day_text(Day day) {
  const std::chrono::year_month_day date(day);
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

Day read_day(std::string_view text) {
  const auto part = [&](std::size_t start, std::size_t length) {
    return parse_number<unsigned>(text.substr(std::min(start, text.size()), length)).value_or(0);
  };
  const std::chrono::year_month_day date(std::chrono::year(static_cast<int>(part(0, 4))),
                                         std::chrono::month(part(5, 2)),
                                         std::chrono::day(part(8, 2)));
  if (!date.ok() || day_text(date) != text) {
    throw std::invalid_argument("a date such as 2026-12-30");
  }
  return date;
}

std::string write_notebook(const Notebook& notebook) {
  nlohmann::ordered_json json = kNotebookFormat.start(notebook.source);
  json["level"] = std::round(100 * notebook.level) / 100;
  json["graded_answers"] = notebook.graded_answers;
  json["games"] = notebook.games;
  json["seen"] = notebook.seen;
  json["cards"] = nlohmann::ordered_json::array();
  for (const Card& card : notebook.cards) {
    json["cards"].push_back({{"due", day_text(card.due)},
                             {"showings", card.showings},
                             {"streak", card.streak},
                             {"problem", exercise_json(card.exercise)}});
  }
  return json.dump(1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

Notebook read_notebook(std::string bytes) {
  Notebook notebook;
  notebook.source = kNotebookFormat.read(std::move(bytes), [&](const nlohmann::ordered_json& json) {
    const auto count = [](const nlohmann::ordered_json& value) {
      return read_number(value.dump(), 0, kLargestCount);
    };
    notebook.level = read_number<double>(json.at("level").dump(), 0, kProfessionalSkill);
    notebook.graded_answers = count(json.at("graded_answers"));
    json.at("games").get_to(notebook.games);
    json.at("seen").get_to(notebook.seen);
    for (const auto& card : json.at("cards").get_ref<const nlohmann::ordered_json::array_t&>()) {
      notebook.cards.push_back({read_exercise(card.at("problem")),
                                read_day(card.at("due").get<std::string>()),
                                count(card.at("showings")), count(card.at("streak"))});
    }
  });
  return notebook;
}

}  // namespace tobi::practice
