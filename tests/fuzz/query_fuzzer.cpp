// Feeds any bytes to the server of KataGo's JSON protocol.

#include <nlohmann/json.hpp>
#include <sstream>

#include "engine/analysis/analysis_server.h"
#include "tests/fuzz/require.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  tobi::AnalysisSettings settings;
  settings.search = {.threads = 1, .memory_mb = 48};
  settings.quits_without_waiting = true;  // A query may ask for any number of visits.
  std::istringstream in(std::string(data, size) + "\n" + R"({"id":"end","action":"clear_cache"})");
  std::stringstream out;
  tobi::serve_analysis(settings, in, out);
  bool goes_on = false;
  for (std::string line; std::getline(out, line);) {
    const auto reply = nlohmann::json::parse(line, nullptr, /*allow_exceptions=*/false);
    tobi::require_that(reply.is_object(), "every line is a JSON object");
    goes_on |= reply.value("id", "") == "end";
  }
  tobi::require_that(goes_on, "no input ends the conversation");
  return 0;
}
