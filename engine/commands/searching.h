#pragma once

#include <string>

#include "engine/commands/session.h"
#include "gtp/dispatcher.h"

namespace tobi {

// A request that GoGui can interrupt and, if live graphics are on, watch. They are wiped when this
// object goes.
class WatchedRequest {
 public:
  WatchedRequest(Session& session, const gtp::Call& call, Color color);
  WatchedRequest(const WatchedRequest&) = delete;
  WatchedRequest& operator=(const WatchedRequest&) = delete;
  ~WatchedRequest();

  const SearchRequest& get() const { return request_; }

 private:
  Session& session_;
  SearchRequest request_;
};

// Searches for the side to move, as long as for a move without a clock.
SearchResult evaluate_position(Session& session, const gtp::Call& call);

// Plays the choice unless it is to resign. Returns a vertex, "pass" or "resign".
std::string play_choice(Session& session, Color color, const MoveChoice& choice);

// GNU Go's regression files expect "PASS" in capitals.
std::string regression_text(Vertex vertex);

}  // namespace tobi
