#include "gtp/server.h"

#include <sstream>

#include "tests/support/catch.h"
#include "tests/support/live_server.h"

namespace tobi::gtp {
namespace {

void wait_for(const std::atomic<bool>& flag) {
  while (!flag) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

void serve_waiting_commands(std::istream& in, std::ostream& out, const IdleWork& idle_work = {}) {
  Dispatcher dispatcher;
  dispatcher.add({"watch", "", "Run until any input", [](Call& call) {
                    call.answer.open_stream();
                    wait_for(call.line.is_followed);
                    return call.line.is_interrupted ? "interrupted" : "followed";
                  }});
  dispatcher.add({"think", "", "Run until an interrupt", [](Call& call) {
                    wait_for(call.line.is_interrupted);
                    return "interrupted";
                  }});
  Output output(out);
  serve(dispatcher, in, output, idle_work);
}

std::string answers_to(const std::string& text) {
  std::istringstream in(text);
  std::ostringstream out;
  serve_waiting_commands(in, out);
  return out.str();
}

TEST_CASE("all that was sent is answered in order, up to quit", "[threads]") {
  CHECK(answers_to("").empty());
  CHECK(answers_to("1 protocol_version\r\n\r\n2 x") == "=1 2\n\n?2 unknown command\n\n");
  CHECK(answers_to("5 quit # bye\nprotocol_version\n") == "=5 \n\n");
}

TEST_CASE("an overlong line is refused, and the next is answered", "[threads]") {
  const std::string filler(kMaxLineBytes, 'x');
  CHECK(answers_to("3 quit " + filler + "\nprotocol_version #" + filler + "\n") ==
        "?3 line too long: the limit is 1048576 bytes\n\n= 2\n\n");
}

TEST_CASE("a sender far ahead of the engine loses nothing", "[threads]") {
  std::string commands = "watch\n";
  std::string answers = "=\nfollowed\n\n";
  for (int id = 0; id < 12; ++id) {
    commands += std::to_string(id) + " protocol_version #" + std::string(500'000, 'x') + "\n";
    answers += "=" + std::to_string(id) + " 2\n\n";
  }
  CHECK(answers_to(commands) == answers);
}

TEST_CASE("any input, or its end, is seen by a running command", "[threads]") {
  LiveServer server([](std::istream& in, std::ostream& out) { serve_waiting_commands(in, out); });
  server.send("1 watch");
  CHECK(server.read_line() == "=1");
  SECTION("a command") {
    CHECK(server.ask("2 protocol_version") == "followed\n");
    CHECK(server.read_answer() == "=2 2\n");
  }
  SECTION("an empty line") {
    CHECK(server.ask("") == "followed\n");
  }
  SECTION("the end") {
    server.close_input();
    CHECK(server.read_answer() == "followed\n");
  }
}

TEST_CASE("an interrupt reaches only the command before it", "[threads]") {
  CHECK(answers_to("# interrupt\nwatch\nthink\n\n# interrupt\r\nwatch\n# interrupts\n") ==
        "=\nfollowed\n\n= interrupted\n\n=\nfollowed\n\n");
}

TEST_CASE("idle work runs between commands, and yields to the next", "[threads]") {
  std::atomic<bool> has_started = false;
  LiveServer server([&](std::istream& in, std::ostream& out) {
    serve_waiting_commands(in, out, [&](const std::atomic<bool>& has_input) {
      has_started = true;
      wait_for(has_input);
    });
  });
  CHECK(server.ask("1 protocol_version") == "=1 2\n");
  wait_for(has_started);
  CHECK(server.ask("2 protocol_version") == "=2 2\n");
}

}  // namespace
}  // namespace tobi::gtp
