#include <cstdlib>
#include <nlohmann/json.hpp>

#include "tests/engine/conversation.h"
#include "tests/support/catch.h"

namespace tobi {
namespace {

struct ProgramRun {
  bool has_succeeded;
  std::string out;
  std::string errors;
};

// Runs the real program through the shell.
ProgramRun run_tobi(const std::string& arguments, std::string_view input = "") {
  const ScratchFolder folder;
  const std::string command = "\"" TOBI_PROGRAM "\" " + arguments + " <" +
                              folder.write("in", input) + " >" + folder.quoted("out") + " 2>" +
                              folder.quoted("errors");
  // NOLINTNEXTLINE(concurrency-mt-unsafe): these tests start no thread.
  const int status = std::system(command.c_str());
  return {status == 0, folder.read("out"), folder.read("errors")};
}

TEST_CASE("the program answers a piped script in full, and says nothing else") {
  const ProgramRun outcome =
      run_tobi("--mode gtp --gtp --quiet --rules chinese --playouts 50",
               "1 name\r\n# comment\r\n2 get_komi\r\nboardsize 9\r\n3 genmove B\r\n4 cputime");
  CHECK(outcome.has_succeeded);
  CHECK_THAT(outcome.out, Catch::Matchers::Matches(
                              "=1 Tobi\n\n=2 7\\.5\n\n= \n\n=3 [A-J][1-9]\n\n=4 \\d+\\.\\d+\n\n"));
  CHECK(outcome.errors.empty());
}

TEST_CASE("a bad flag gets one line that names it, and a failure") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"--thread 2", "'--thread'"},
      {"--threads 0", "--threads must be an integer from 1 to 256, not '0'"},
      {"--seconds -1", "--seconds must be"},
      {"--seconds nan", "--seconds must be"},
      {"--playouts 1.5", "--playouts must be"},
      {"--seed -1", "--seed must be"},
      {"--memory", "'--memory'"},
      {"--rules ing-chess", "tromp-taylor"},
      {"--mode ascii", "--mode must be gtp"},
      {"--ponder=1", "'--ponder'"},
      {"--log .", "cannot write the log '.'"},
      {"score --komi 1e308 -", "--komi must be a number from -1000000 to 1000000"},
      {"review --komi nan -", "--komi must be"},
      {"dance", "'dance'"},
      {"bench --size 26", "--size must be"},
  };
  for (const auto& [arguments, cause] : cases) {
    const ProgramRun outcome = run_tobi(arguments, "name\n");
    CAPTURE(arguments, outcome.errors);
    CHECK_FALSE(outcome.has_succeeded);
    CHECK(outcome.out.empty());
    CHECK(contains(outcome.errors, cause));
    CHECK(outcome.errors.find('\n') == outcome.errors.size() - 1);
  }
}

TEST_CASE("help and version go to stdout") {
  CHECK(run_tobi("--version").out == "Tobi " TOBI_VERSION "\n");
  CHECK(contains(run_tobi("bench --help").out, "--json"));
  const ProgramRun help = run_tobi("--help");
  CHECK(help.has_succeeded);
  for (const Setting& setting : all_settings()) {
    CHECK(contains(help.out, "--" + std::string(setting.name)));
  }
}

TEST_CASE("games differ without a seed, and a log plays one again") {
  const ScratchFolder folder;
  const std::string flags = "--threads 1 --playouts 20";
  std::string script = "boardsize 9\n";
  for (int move = 0; move < 10; ++move) {
    script += "genmove b\ngenmove w\n";
  }
  const std::string game = run_tobi(flags + " --log " + folder.quoted("log"), script).out;
  CHECK(run_tobi(flags, script).out != game);
  const std::string log = folder.read("log");
  const std::string first_line = log.substr(0, log.find('\n'));
  CHECK(run_tobi(first_line.substr(first_line.find("--")), log).out == game);
}

TEST_CASE("the benchmark reports every workload, as a table or as JSON") {
  const std::string arguments = "bench --size 9 --seconds 0.01";
  const auto report = nlohmann::json::parse(run_tobi(arguments + " --json").out);
  REQUIRE(report.at("results").size() == 4);
  for (const auto& result : report.at("results")) {
    CHECK(result.at("size").get<int>() == 9);
    CHECK(result.at("playouts_per_second").get<double>() > 0);
    // A guided visit mostly ends where the tree does.
    CHECK(result.at("mean_length").get<double>() > (result.at("workload") == "guided" ? 2 : 20));
  }
  CHECK(report.at("network").at(0).at("positions_per_second").get<double>() > 0);
  CHECK(report.at("network").at(0).contains("share_of_peak"));
  CHECK(contains(run_tobi(arguments).out, "Checksum: " + report.at("checksum").get<std::string>()));
}

}  // namespace
}  // namespace tobi
