#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "engine/core/match/match.h"
#include "engine/core/practice/attempt.h"
#include "engine/core/review/reviewer.h"
#include "engine/core/text/json.h"

// What the page asks of its engine. page/protocol.ts has the type of each request and answer. The
// two are shipped together, so these may change in any release.
//
// The page holds all state, and each request brings what it is about. Only a review lives here.

namespace tobi {

using Json = nlohmann::ordered_json;

struct Page {
  // With a new seed each time, unless the address gives one.
  Settings settings() const;

  std::map<std::string, std::string> address_settings;
  std::optional<ReviewedGame> reviewed;
  std::optional<Reviewer> reviewer;
  // These only save work when the next request is about the same thing.
  std::optional<Match> match;
  std::optional<practice::Attempt> attempt;
  std::optional<Search> analysis;
};

struct PageRequest {
  std::string text(const char* name) const { return fields.at(name); }

  Json fields;
  std::string file;
};

struct PageAction {
  std::string_view name;
  Json (*run)(Page&, const PageRequest&);
};

std::span<const PageAction> match_actions();
std::span<const PageAction> record_actions();
std::span<const PageAction> teaching_actions();
std::span<const PageAction> study_actions();
std::span<const PageAction> review_actions();

Vertex read_point(const Json& name);
std::vector<Vertex> read_points(const Json& names);
// What the page's board draws: a BoardView.
Json board_json(const Game& game, const BoardMarks& marks = {});
Json part_json(const BoardPart& part);
Json exhibit_json(const Exhibit& exhibit);

}  // namespace tobi
