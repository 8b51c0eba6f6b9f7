#include "engine/analysis/analysis_server.h"

#include <nlohmann/json.hpp>
#include <set>

#include "engine/analysis/query_reader.h"
#include "engine/analysis/scheduler.h"
#include "engine/core/text/json.h"
#include "engine/core/text/text.h"
#include "gtp/input.h"
#include "gtp/request.h"

namespace tobi {
namespace {

using Message = nlohmann::ordered_json;

// Clients choose the fields that they send by KataGo's version.
constexpr std::string_view kProtocolVersion = "1.15.0";

constexpr int kMostValues = 60'000;
constexpr int kMostKeys = 1000;

void require_at_most(std::int64_t count, std::int64_t most, const std::string& what) {
  if (count > most) {
    throw QueryError("", "the line is past the limit of " + std::to_string(most) + " " + what);
  }
}

Message parse_message(std::string_view line) {
  require_at_most(std::ssize(line), gtp::kMaxLineBytes, "bytes");
  const JsonExtent extent(line);
  require_at_most(extent.nesting, kDeepestJsonNesting, "levels of nesting");
  require_at_most(extent.values, kMostValues, "values");
  require_at_most(extent.keys, kMostKeys, "keys");
  try {
    Message message = Message::parse(line);
    if (!message.is_object()) {
      throw QueryError("", "the line is not a JSON object");
    }
    return message;
  } catch (const Message::parse_error& error) {
    throw QueryError("", "the line is not JSON, at byte " + std::to_string(error.byte));
  } catch (const Message::out_of_range&) {
    throw QueryError("", "the line has a number that is too large");
  }
}

Scheduler::Selection read_termination(const JsonField& json, bool is_for_all) {
  const std::optional<std::string> id =
      is_for_all ? std::nullopt : std::optional(json.at("terminateId").text());
  std::optional<std::set<std::int64_t>> turns;
  if (const auto numbers = json.find("turnNumbers")) {
    turns.emplace();
    for (const JsonField& number : numbers->items(kMostQueryMoves + 1)) {
      turns->insert(number.integer(0, kMostQueryMoves));
    }
  }
  return [id, turns](const Query& query, int turn) {
    return (!id || query.id == *id) && (!turns || turns->contains(turn));
  };
}

Message model_entry(const std::string& name, bool is_human) {
  return {{"name", name}, {"internalName", name}, {"usesHumanSLProfile", is_human}};
}

class AnalysisServer {
 public:
  AnalysisServer(const AnalysisSettings& settings, std::ostream& out)
      : settings_(settings), out_(out), scheduler_(settings.search, out_, settings.clock) {}

  void serve(std::istream& in) {
    while (out_.is_open()) {
      const std::optional<std::string> line = gtp::read_line(in);
      if (!line) {
        break;
      }
      if (line->find_first_not_of(" \t\r") != std::string::npos) {
        answer(*line);
      }
    }
    if (!settings_.quits_without_waiting && out_.is_open()) {
      scheduler_.wait();
    }
  }

 private:
  void answer(std::string_view line) {
    std::optional<std::string> id;
    try {
      const Message message = parse_message(line);
      const JsonField json(message);
      id = json.at("id").text();
      if (const auto action = json.find("action")) {
        act(*action, json);
      } else {
        enqueue(json);
      }
    } catch (const QueryError& error) {
      out_.send(error_line(id, error));
    } catch (const std::bad_alloc&) {
      out_.send(error_line(id, {"", "out of memory"}));
    }
  }

  void enqueue(const JsonField& json) {
    Query query = settings_.defaults;
    const QueryRemarks remarks = read_query(json, query);
    for (const QueryError& warning : remarks.warnings) {
      out_.send(warning_line(query.id, warning));
    }
    for (const std::string& key : remarks.ignored_settings) {
      if (std::ssize(named_settings_) < kMostKeys && named_settings_.insert(key).second) {
        settings_.name_ignored(key);
      }
    }
    scheduler_.add(std::move(query));
  }

  // Each action is answered by its own echo.
  void act(const JsonField& action, const JsonField& json) {
    Message echo = json.value();
    const std::string& name = action.text();
    Scheduler::Selection terminated;
    if (name == "terminate" || name == "terminate_all") {
      terminated = read_termination(json, name == "terminate_all");
    } else if (name == "clear_cache") {
      scheduler_.clear_cache();
    } else if (name == "query_version") {
      echo["version"] = kProtocolVersion;
      echo["git_hash"] = "<omitted>";
      echo["engine"] = "Tobi " + std::string(kVersion);
    } else if (name == "query_models") {
      echo["models"] = {model_entry("tobi-strong", false), model_entry("tobi-human", true)};
    } else {
      action.expect("one of terminate, terminate_all, clear_cache, query_version, query_models");
    }
    out_.send(echo.dump());
    if (terminated) {
      scheduler_.terminate(terminated);
    }
  }

  const AnalysisSettings& settings_;
  std::set<std::string> named_settings_;
  LineWriter out_;
  Scheduler scheduler_;
};

}  // namespace

void serve_analysis(const AnalysisSettings& settings, std::istream& in, std::ostream& out) {
  AnalysisServer(settings, out).serve(in);
}

}  // namespace tobi
