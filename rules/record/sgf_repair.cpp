#include "rules/record/sgf_repair.h"

#include <algorithm>
#include <map>
#include <utility>

#include "rules/record/sgf_editing.h"
#include "rules/record/sgf_values.h"

namespace tobi {
namespace {

constexpr std::string_view kSetUpNames = " AB AW AE ";
constexpr std::string_view kPointListNames = " AB AW AE CR MA SL SQ TR ";
constexpr std::string_view kMoveNames = " B W KO MN BM DO IT TE BL WL OB OW ";
constexpr std::string_view kTextNames = " C GC ";
constexpr std::string_view kSingleValueNames =
    " AN AP BL BM BR BT CA CP DM DO DT EV FF FG GB GM GN GW HA HO IT KM KO MN N OB ON OT OW"
    " PB PC PL PM PW RE RO RU SO ST SZ TE TM UC US V WL WR WT ";

bool is_among(std::string_view names, const SgfProperty& property) {
  return names.find(' ' + property.name + ' ') != std::string_view::npos;
}

bool is_move(const SgfProperty& property) {
  return property.name == "B" || property.name == "W";
}

// What has no room goes to `displaced`.
void join_values(SgfProperty& property, SgfNode& displaced) {
  std::vector<std::string>& values = property.values;
  if (is_among(kTextNames, property)) {
    for (std::size_t i = 1; i < values.size(); ++i) {
      values.front().append(values.front().empty() || values[i].empty() ? "" : "\n\n") += values[i];
    }
    values.resize(1);
  } else if (property.name == "AP") {
    // Servers add their own name after that of the library which they use.
    std::rotate(values.begin(), values.end() - 1, values.end());
    values.front() += values.front().find(':') == std::string::npos ? ":" : "";
  }
  if (is_among(kSingleValueNames, property)) {
    for (const std::string& value : values) {
      if (&value != &values.front() && value != values.front()) {
        set_aside(displaced, property.name, value);
      }
    }
    values.resize(1);
  }
}

// Moves stay apart, since each gets a node of its own.
std::vector<SgfProperty> each_name_once(const std::vector<SgfProperty>& properties) {
  std::vector<SgfProperty> merged;
  std::map<std::string_view, std::size_t> positions;
  for (const SgfProperty& property : properties) {
    const auto [known, is_new] = positions.emplace(property.name, merged.size());
    if (is_new || is_move(property)) {
      merged.push_back(property);
    } else {
      std::vector<std::string>& values = merged[known->second].values;
      values.insert(values.end(), property.values.begin(), property.values.end());
    }
  }
  SgfNode displaced;
  for (SgfProperty& property : merged) {
    join_values(property, displaced);
    if (property.name == "PL" && !sgf_color(property)) {
      set_aside(displaced, property.name, property.values.front());
    }
  }
  for (const SgfProperty& aside : displaced.properties) {
    const auto [known, is_new] = positions.emplace(kSetAsideProperty, merged.size());
    std::vector<std::string>& values =
        (is_new ? merged.emplace_back(SgfProperty{aside.name, {}, {}}) : merged[known->second])
            .values;
    values.insert(values.end(), aside.values.begin(), aside.values.end());
  }
  return merged;
}

// Leaves no value where the property says nothing.
void write_plainly(SgfProperty& property, int size) {
  try {
    if (is_move(property)) {
      property.values = {to_sgf(sgf_move_vertex(property, size), size)};
    } else if (property.name == "PL") {
      const std::optional<Color> color = sgf_color(property);
      property.values.assign(color ? 1 : 0, color_letter(color.value_or(Color::kBlack)));
    } else if (is_among(kPointListNames, property)) {
      const std::vector<Vertex> points = sgf_points(property, size);
      // A rectangle stays one, or a small file could grow without bound.
      if (points.size() <= property.values.size()) {
        property.values.clear();
        for (const Vertex point : points) {
          property.values.push_back(to_sgf(point, size));
        }
      }
    }
  } catch (const SgfError&) {
    // Whoever plays this line is told.
  }
}

// The set-up, each move, and then the turn, as a replay takes them. The rest stays with the first
// move, except in the root.
std::vector<SgfNode> split_node(const SgfNode& node, bool is_root, int size) {
  std::vector<SgfProperty> properties = each_name_once(node.properties);
  for (SgfProperty& property : properties) {
    write_plainly(property, size);
  }
  std::erase_if(properties, [](const SgfProperty& property) { return property.values.empty(); });
  if (std::ranges::none_of(properties, is_move)) {
    return {{.properties = std::move(properties)}};
  }
  std::vector<SgfNode> nodes(2);
  SgfNode turn;
  bool has_move = false;
  for (SgfProperty& property : properties) {
    const bool comes_first =
        is_root ? !is_among(kMoveNames, property) : is_among(kSetUpNames, property);
    SgfNode* home = &nodes[comes_first ? 0 : 1];
    if (property.name == "PL" || property.name == "IL") {
      home = &turn;
    } else if (is_move(property) && std::exchange(has_move, true)) {
      home = &nodes.emplace_back();
    }
    home->properties.push_back(std::move(property));
  }
  if (!turn.properties.empty()) {
    nodes.push_back(std::move(turn));
  }
  if (!is_root && nodes.front().properties.empty()) {
    nodes.erase(nodes.begin());
  }
  return nodes;
}

// In the root, and as Tobi reads them. What it cannot read is set aside.
void restate_terms(const SgfTree& source, int size, SgfTree& tree) {
  std::optional<std::string> komi;
  std::optional<std::string> handicap;
  try {
    if (const std::optional<double> points = sgf_komi(source, size)) {
      komi = sgf_komi_text(*points, source);
    }
    if (const std::optional<int> stones = sgf_handicap_as_written(source)) {
      handicap = std::to_string(*stones);
    }
  } catch (const SgfError&) {
    return;
  }
  if (sgf_komi_name(source) == "KO") {
    tree.nodes.front().erase("KO");  // In FF[4] it marks an illegal move.
  }
  for (const auto& [name, value] :
       {std::pair{"SZ", std::optional(std::to_string(size))}, {"KM", komi}, {"HA", handicap}}) {
    for (int node = value ? tree.root().first_child : 0; node >= 0;
         node = tree.nodes[node].first_child) {
      if (const std::string old(tree.nodes[node].value(name));
          !trim_space(old).empty() && old != value) {
        set_aside(tree.nodes[node], name, old);
      }
      tree.nodes[node].erase(name);
    }
    if (value) {
      tree.nodes.front().set(name, {*value});
    }
  }
}

}  // namespace

SgfTree to_valid_ff4(const SgfTree& tree) {
  const int size = sgf_board_size(tree);
  SgfTree valid;
  valid.warnings = tree.warnings;
  valid.guessed_encoding = tree.guessed_encoding;
  // Each is a node of `tree`, and its parent in `valid`.
  std::vector<std::pair<int, int>> pending{{0, -1}};
  while (!pending.empty()) {
    auto [source, last] = pending.back();
    pending.pop_back();
    const SgfNode& node = tree.nodes[source];
    if (node.next_sibling >= 0) {
      pending.emplace_back(node.next_sibling, last);
    }
    for (SgfNode& part : split_node(node, source == 0, size)) {
      last = last < 0 ? 0 : valid.add_child(last);
      valid.nodes[last].properties = std::move(part.properties);
    }
    if (node.first_child >= 0) {
      pending.emplace_back(node.first_child, last);
    }
  }
  valid.nodes.front().set("GM", {"1"});
  valid.nodes.front().set("FF", {"4"});
  restate_terms(tree, size, valid);
  return valid;
}

}  // namespace tobi
