#include "engine/commands/session.h"

#include "engine/commands/gogui.h"

namespace tobi {

WatchedRequest::WatchedRequest(Session& session, const gtp::Call& call, Color color)
    : session_(session) {
  request_.color = color;
  request_.limits.stop = &call.line.is_interrupted;
  if (session.player.settings().shows_live_graphics) {
    request_.progress_seconds = 0.25;
    request_.on_progress = [&session, color](const SearchResult& result) {
      session.graphics << live_graphics(result, color, session.game().size()) << std::flush;
    };
  }
}

WatchedRequest::~WatchedRequest() {
  if (request_.on_progress) {
    session_.graphics << "gogui-gfx: CLEAR\n" << std::flush;
  }
}

SearchResult evaluate_position(Session& session, const gtp::Call& call) {
  const WatchedRequest request(session, call, session.game().to_move());
  return session.player.evaluate(session.game(), request.get());
}

std::string play_choice(Session& session, Color color, const MoveChoice& choice) {
  session.own_color = color;
  if (choice.resigns) {
    session.end_game();
    session.player.stop_pondering();
    return "resign";
  }
  session.current.play({color, choice.move});
  return to_string(choice.move);
}

std::string regression_text(Vertex vertex) {
  return vertex.is_pass() ? "PASS" : to_string(vertex);
}

}  // namespace tobi
