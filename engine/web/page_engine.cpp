#include "engine/web/page_engine.h"

#include <cstdio>

namespace tobi {
namespace {

void print(const char* kind, const Json& value) {
  std::puts(ascii_json({{kind, value}}).c_str());
}

Json answer(Page& page, const PageRequest& request) {
  for (const std::span<const PageAction> topic :
       {match_actions(), record_actions(), teaching_actions(), study_actions(), review_actions()}) {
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

Vertex read_point(const Json& name) {
  return parse_vertex(name.get<std::string>(), kMaxBoardSize).value();
}

std::vector<Vertex> read_points(const Json& names) {
  std::vector<Vertex> points;
  std::ranges::transform(names, std::back_inserter(points), read_point);
  return points;
}

Json board_json(const Game& game, const BoardMarks& marks) {
  Json json{{"size", game.size()}, {"marks", Json::array()}};
  for (const Color color : kColors) {
    json[to_string(color)] = points_json(to_vertices(game.board().stones(color)));
  }
  if (!game.moves().empty()) {
    json["last"] = to_string(game.moves().back().vertex);
  }
  const std::map<char, const char*> kinds{
      {'x', "stake"}, {'o', "stake"}, {'b', "black"}, {'w', "white"}, {'*', "good"}};
  for (const auto& [point, symbol] : marks) {
    if (symbol != '.') {
      const bool is_text = !kinds.contains(symbol);
      json["marks"].push_back({{"point", to_string(point)},
                               {"kind", is_text ? "label" : kinds.at(symbol)},
                               {"text", std::string(is_text ? 1 : 0, symbol)}});
    }
  }
  return json;
}

Json part_json(const BoardPart& part) {
  return points_json({part.low, part.high});
}

Json exhibit_json(const Exhibit& exhibit) {
  return {{"board", board_json(exhibit.game, exhibit.marks)}, {"lines", exhibit.lines}};
}

}  // namespace tobi

// Takes a line of JSON, followed by the bytes of a file. Prints a line with the answer or a
// refusal.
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
