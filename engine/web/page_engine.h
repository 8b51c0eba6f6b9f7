#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "engine/core/match/match.h"
#include "engine/core/review/reviewed_game.h"
#include "engine/core/text/json.h"

// What the page asks of its engine. page/protocol.ts has the type of each request and answer. The
// two are shipped together, so these may change in any release.

namespace tobi {

using Json = nlohmann::ordered_json;

struct Page {
  // With a new seed each time, unless the address gives one.
  Settings settings() const;

  std::map<std::string, std::string> address_settings;
  std::optional<Match> match;
  std::optional<ReviewedGame> reviewed;
};

struct PageRequest {
  std::string text(const char* name) const { return fields.at(name); }
  // Tells the page something before the answer is ready.
  static void report(const Json& progress);

  Json fields;
  std::string file;
};

struct PageAction {
  std::string_view name;
  Json (*run)(Page&, const PageRequest&);
};

std::span<const PageAction> match_actions();
std::span<const PageAction> study_actions();

Vertex read_point(const Json& name);
Json stones_json(const Game& game);

}  // namespace tobi
