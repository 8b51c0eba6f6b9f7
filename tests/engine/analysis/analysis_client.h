#pragma once

#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "engine/analysis/analysis_server.h"
#include "tests/engine/conversation.h"
#include "tests/support/catch.h"
#include "tests/support/live_server.h"

namespace tobi {

using Reply = nlohmann::ordered_json;

inline AnalysisSettings quick_analysis(int threads = 1, int memory_mb = 256) {
  AnalysisSettings settings;
  settings.search = {.threads = threads, .memory_mb = memory_mb, .seed = 1};
  return settings;
}

// A query for 8 visits on an empty 7x7 board, but for `fields`: JSON without its braces.
inline std::string query_with(const std::string& fields = "") {
  Reply query = Reply::parse(R"({"id":"q","rules":"chinese","komi":8.5,"boardXSize":7,
                                 "boardYSize":7,"moves":[],"maxVisits":8})");
  query.update(Reply::parse("{" + fields + "}"));
  return query.dump() + "\n";
}

// All that is written by the end of this input.
inline std::vector<Reply> replies_to(const std::string& input,
                                     const AnalysisSettings& settings = quick_analysis()) {
  std::istringstream in(input);
  std::stringstream out;
  serve_analysis(settings, in, out);
  std::vector<Reply> replies;
  for (std::string line; std::getline(out, line);) {
    replies.push_back(Reply::parse(line));
  }
  return replies;
}

inline Reply only_reply(const std::string& fields = "") {
  const std::vector<Reply> replies = replies_to(query_with(fields));
  CAPTURE(fields);
  REQUIRE(replies.size() == 1);
  return replies.front();
}

// A server that is talked to while it searches. It drops what is left when it goes.
class AnalysisClient {
 public:
  explicit AnalysisClient(AnalysisSettings settings = quick_analysis())
      : server_([settings = impatient(std::move(settings))](std::istream& in, std::ostream& out) {
          serve_analysis(settings, in, out);
        }) {}

  void ask(const std::string& fields) { server_.send(query_with(fields)); }
  void terminate(const std::string& id) {
    send(Reply{{"id", "stop"}, {"action", "terminate"}, {"terminateId", id}}.dump());
  }
  void send(const std::string& line) { server_.send(line); }

  Reply next() { return Reply::parse(server_.read_line()); }
  // Passes over reports.
  Reply next_final() {
    Reply reply = next();
    while (reply.value("isDuringSearch", false)) {
      reply = next();
    }
    return reply;
  }

 private:
  static AnalysisSettings impatient(AnalysisSettings settings) {
    settings.quits_without_waiting = true;
    return settings;
  }

  LiveServer server_;
};

}  // namespace tobi
