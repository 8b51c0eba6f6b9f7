#include "engine/web/page_engine.h"

#include <cstdio>

namespace tobi {
namespace {

void print(const char* kind, const Json& value) {
  std::puts(ascii_json({{kind, value}}).c_str());
}

Json answer(Page& page, const PageRequest& request) {
  for (const std::span<const PageAction> topic : {match_actions(), study_actions()}) {
    const auto action = std::ranges::find(topic, request.text("action"), &PageAction::name);
    if (action != topic.end()) {
      return action->run(page, request);
    }
  }
  throw Refusal("there is no such request");
}

}  // namespace

Settings Page::settings() const {
  Settings result = default_settings(/*cores=*/1);
  result.search.memory_mb = 64;
  for (const auto& [name, value] : address_settings) {
    change_setting(result, name, value);
  }
  return result;
}

void PageRequest::report(const Json& progress) {
  print("progress", progress);
}

Vertex read_point(const Json& name) {
  return parse_vertex(name.get<std::string>(), kMaxBoardSize).value();
}

Json stones_json(const Game& game) {
  return {{"size", game.size()},
          {"black", points_json(to_vertices(game.board().stones(Color::kBlack)))},
          {"white", points_json(to_vertices(game.board().stones(Color::kWhite)))}};
}

}  // namespace tobi

// Takes a line of JSON, followed by the bytes of a file. Prints a line for each report of progress,
// and then the answer or a refusal.
extern "C" [[gnu::visibility("default")]] void tobi_request(const char* bytes, std::size_t size) {
  static tobi::Page page;
  const std::string_view request(bytes, size);
  const std::size_t line_end = request.find('\n');
  try {
    tobi::print("answer", tobi::answer(page, {tobi::Json::parse(request.substr(0, line_end)),
                                              std::string(request.substr(line_end + 1))}));
  } catch (const std::exception& error) {
    tobi::print("refusal", error.what());
  }
}
