#include <set>

#include "rules/random.h"
#include "tests/engine/conversation.h"
#include "tests/support/catch.h"
#include "tests/support/live_server.h"

namespace tobi {
namespace {

// Command lines whose arguments are mostly of the kinds that the usage names, so that they get past
// their first check.
class RandomCommands {
 public:
  explicit RandomCommands(std::uint64_t seed) : random_(seed) {
    folder_.write("game.sgf", "(;SZ[5]KM[1];B[cc];W[bc];B[])");
    folder_.write("damaged.sgf", "(;SZ[5];B[cc];W[cc])");
  }

  std::string next() {
    const gtp::Command& command = pick(commands());
    used_.insert(command.name);
    std::string line(random_.below(50) == 0 ? "no_such_command" : command.name);
    for (const std::string& word : split(command.usage, " ")) {
      if (word.starts_with('[') && random_.below(3) == 0) {
        break;
      }
      for (auto count = contains(word, "...") ? random_.below(4) : 1; count > 0; --count) {
        line += " " + argument(word, command.name);
      }
    }
    return line;
  }

  bool has_used_all() const { return used_.size() == commands().size(); }

 private:
  const std::vector<gtp::Command>& commands() const { return engine_.dispatcher().commands(); }

  template <typename List>
  const typename List::value_type& pick(const List& list) {
    return list[random_.below(static_cast<std::uint32_t>(list.size()))];
  }

  std::string one_of(std::string_view words) { return pick(split(words, " ")); }

  std::string argument(std::string_view kind, std::string_view command) {
    if (contains(kind, "FILE")) {
      return folder_.quoted(one_of("game.sgf damaged.sgf new.sgf no/folder.sgf ."));
    }
    if (random_.below(8) == 0) {
      return one_of("b w pass A1 Z25 0 1 -1 1e308 nan dead true allow {");
    }
    if (contains(kind, "NAME") && command == "tobi-settings") {
      return std::string(pick(all_settings()).name);
    }
    constexpr auto kFitting = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"COLOR", "b w"},
         {"VERTEX", "A1 A2 B1 B2 B3 C2 C3 D4 E5 pass"},
         {"SIZE", "1 2 4 5 5 5"},
         {"SYSTEM", "none absolute byoyomi canadian fischer"},
         {"STATUS", "alive dead seki dame"},
         {"NAME", "chinese japanese tromp-taylor name"},
         {"RULES", "chinese japanese tromp-taylor name"},
         {"KEY", "ko suicide whiteHandicapBonus"},
         {"PARAMETER", "maxVisits maxPlayouts numSearchThreads analysisWideRootNoise"},
         {"VALUE", "0 1 1 2 20k max aga"}});
    for (const auto& [name, words] : kFitting) {
      if (contains(kind, name)) {
        return one_of(words);
      }
    }
    return one_of("0 1 2 3 5");
  }

  Random random_;
  Conversation engine_;
  ScratchFolder folder_;
  std::set<std::string_view> used_;
};

TEST_CASE("in a random walk, each command gets one answer and a failed one changes nothing") {
  Settings settings = quick_settings();
  settings.playouts = 5;
  Conversation engine(settings);
  engine.tell("boardsize 5");
  RandomCommands commands(1);
  int failures = 0;
  for (int step = 0; step < 1500; ++step) {
    const std::string line = commands.next();
    CAPTURE(step, line);
    const std::string before = engine.state();
    if (engine.ask(line).starts_with('?')) {
      REQUIRE(engine.state() == before);
      ++failures;
    }
  }
  CHECK(commands.has_used_all());
  CHECK(failures > 200);
  CHECK(failures < 1000);
}

TEST_CASE("so it is when analysis, thinking and pondering are interrupted at random", "[threads]") {
  RandomCommands commands(2);
  LiveServer engine([](std::istream& in, std::ostream& out) {
    std::ostringstream errors;
    run_command("", split("--threads=2 --playouts=80 --memory=8 --ponder", " "), out, errors, in);
  });
  const auto state = [&](const std::string& showboard) {
    return showboard + engine.ask("printsgf") + engine.ask("tobi-settings");
  };
  REQUIRE(engine.ask("boardsize 5") == "= \n");
  std::string before = state(engine.ask("showboard"));
  Random random(3);
  for (int step = 0; step < 700; ++step) {
    const std::string line = commands.next();
    if (line.starts_with("quit")) {
      continue;
    }
    CAPTURE(step, line);
    engine.send(std::to_string(step) + ' ' + line);
    const bool thinks = contains(line, "analyze") || contains(line, "genmove");
    std::this_thread::sleep_for(std::chrono::milliseconds(thinks ? random.below(20) : 0));
    engine.send(random.below(2) == 0 ? "# interrupt\nshowboard" : "showboard");
    const std::string answer = engine.read_answer();
    REQUIRE(answer.substr(1, answer.find_first_of(" \n") - 1) == std::to_string(step));
    // A second answer would stand in the place of this one.
    const std::string board = engine.read_answer();
    REQUIRE(contains(board, "To move: "));
    const std::string after = state(board);
    REQUIRE((answer.starts_with('=') || (answer.starts_with('?') && after == before)));
    before = after;
  }
  CHECK(commands.has_used_all());
}

}  // namespace
}  // namespace tobi
