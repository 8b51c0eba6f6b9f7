#include <algorithm>
#include <array>

#include "engine/commands/analysis_text.h"
#include "engine/commands/go_arguments.h"
#include "rules/text.h"

namespace tobi {
namespace {

// KataGo's switches for fields that Tobi does not write. Clients ask for them unconditionally.
constexpr auto kIgnoredSwitches =
    std::to_array<std::string_view>({"ownershipStdev", "movesOwnershipStdev", "noResultValue"});

int read_count(gtp::Arguments& arguments, int least) {
  const std::string& text = arguments.peek();
  const int count = read_integer(arguments);
  if (count < least) {
    throw SyntaxError(text, "at least " + std::to_string(least));
  }
  return count;
}

std::optional<double> read_interval(gtp::Arguments& arguments) {
  const std::string& text = arguments.peek();
  const double centiseconds = read_decimal(arguments);
  if (centiseconds < 0) {
    throw SyntaxError(text, "an interval");
  }
  return centiseconds > 0 ? std::optional(std::clamp(centiseconds / 100, 0.01, 1e9)) : std::nullopt;
}

bool read_switch(gtp::Arguments& arguments) {
  const std::string text = lower_case(arguments.word());
  if (text != "true" && text != "false") {
    throw SyntaxError(text, "true or false");
  }
  return text == "true";
}

// A vertex, or a rectangle such as "A1:C3".
void add_vertices(std::string_view text, const Game& game, std::vector<Vertex>& vertices) {
  const std::size_t colon = text.find(':');
  const Vertex from = to_vertex(text.substr(0, colon), game);
  const Vertex to =
      colon == std::string_view::npos ? from : to_vertex(text.substr(colon + 1), game);
  if (from.is_pass() != to.is_pass()) {
    throw SyntaxError(text, "a rectangle");
  }
  for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
    for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
      if (std::find(vertices.begin(), vertices.end(), Vertex{x, y}) == vertices.end()) {
        vertices.push_back({x, y});
      }
    }
  }
}

// Lists of one kind, colour and depth add up, so that two "allow"s do not exclude each other.
void read_filter(MoveFilter::Kind kind, gtp::Arguments& arguments, const Game& game,
                 std::vector<MoveFilter>& filters) {
  const Color color = read_color(arguments);
  std::string_view list = arguments.word();
  const int depth = read_count(arguments, 1);
  auto filter = std::find_if(filters.begin(), filters.end(), [&](const MoveFilter& other) {
    return other.kind == kind && other.color == color && other.depth == depth;
  });
  if (filter == filters.end()) {
    filter = filters.insert(filter, {kind, color, {}, depth});
  }
  while (!list.empty()) {
    const std::string_view item = list.substr(0, list.find(','));
    if (!item.empty() && lower_case(item) != "resign") {
      add_vertices(item, game, filter->vertices);
    }
    list.remove_prefix(std::min(item.size() + 1, list.size()));
  }
}

void read_option(gtp::Arguments& arguments, const Game& game, AnalysisOptions& options) {
  const std::string& key = arguments.word();
  if (key == "interval") {
    options.interval_seconds = read_interval(arguments);
  } else if (key == "minmoves") {
    options.style.fewest_moves = read_count(arguments, 0);
  } else if (key == "maxmoves") {
    options.style.most_moves = read_count(arguments, 0);
  } else if (key == "allow") {
    read_filter(MoveFilter::Kind::kAllow, arguments, game, options.filters);
  } else if (key == "avoid") {
    read_filter(MoveFilter::Kind::kAvoid, arguments, game, options.filters);
  } else if (key == "ownership") {
    options.style.has_ownership = read_switch(arguments);
  } else if (key == "movesOwnership") {
    options.style.has_moves_ownership = read_switch(arguments);
  } else if (key == "pvVisits") {
    options.style.has_variation_visits = read_switch(arguments);
  } else if (key == "pvEdgeVisits") {
    options.style.has_variation_edge_visits = read_switch(arguments);
  } else if (key == "rootInfo") {
    options.style.has_root_info = read_switch(arguments);
  } else if (std::count(kIgnoredSwitches.begin(), kIgnoredSwitches.end(), key) > 0) {
    read_switch(arguments);
  } else {
    throw SyntaxError(key, "an analysis option");
  }
}

}  // namespace

AnalysisOptions read_analysis_options(gtp::Arguments& arguments, const Game& game,
                                      Dialect dialect) {
  AnalysisOptions options;
  options.style.dialect = dialect;
  const bool has_color = !arguments.empty() && parse_color(arguments.peek());
  options.color = has_color ? read_color(arguments) : game.to_move();
  if (!arguments.empty() && parse_number<double>(arguments.peek())) {
    options.interval_seconds = read_interval(arguments);
  }
  while (!arguments.empty()) {
    read_option(arguments, game, options);
  }
  return options;
}

}  // namespace tobi
