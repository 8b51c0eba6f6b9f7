#include "rules/record/sgf_reader.h"

#include <algorithm>
#include <array>
#include <utility>

#include "rules/record/encoding.h"
#include "rules/record/gib_reader.h"
#include "rules/record/ngf_reader.h"
#include "rules/record/sgf_values.h"

namespace tobi {
namespace {

// Builds one game's tree, from its '(' to the matching ')'.
class TreeParser {
 public:
  explicit TreeParser(SgfScanner& scanner) : scanner_(scanner) {}

  SgfTree parse() && {
    do {
      read_token();
      if (++parts_ > kMaxSgfGameParts) {
        fail("the game has more than " + std::to_string(kMaxSgfGameParts) + " nodes and values");
      }
    } while (!branch_points_.empty() && scanner_.find_token());
    if (!branch_points_.empty()) {
      tree_.warnings.push_back(
          scanner_.place().describe("the file ends before the game's ')', and may be cut short"));
    }
    return std::move(tree_);
  }

 private:
  static constexpr int kBeforeRoot = -1;

  [[noreturn]] void fail(const std::string& cause) { throw SgfError(cause, scanner_.place()); }

  void read_token() {
    const char token = scanner_.peek();
    if (token == '(') {
      open_variation();
    } else if (token == ')') {
      current_ = branch_points_.back();
      branch_points_.pop_back();
    } else if (token == ';') {
      add_node();
    } else {
      add_property();
      return;
    }
    previous_ = token;
    scanner_.skip();
  }

  void open_variation() {
    // Editors that merge games keep each one's first node, but hang them all on the root.
    if (current_ > 0 && scanner_.is_at_root_on_new_line()) {
      fail("a new game starts here, but the one before it lacks a ')'");
    }
    if (branch_points_.size() == kMaxSgfNesting) {
      fail("variations are nested more than " + std::to_string(kMaxSgfNesting) + " deep");
    }
    branch_points_.push_back(current_);
  }

  void add_node() {
    if (previous_ == ')') {
      fail("a node follows a variation: a '(' is missing, or a ')' too many");
    }
    current_ = current_ == kBeforeRoot ? 0 : tree_.add_child(current_);
  }

  void add_property() {
    SgfProperty property = scanner_.read_property(kMaxSgfGameParts - parts_);
    if (previous_ != ';') {
      add_node();
      previous_ = ';';
    }
    parts_ += property.values.size() - 1;
    tree_.nodes[current_].properties.push_back(std::move(property));
  }

  SgfScanner& scanner_;
  SgfTree tree_;
  std::vector<int> branch_points_;
  int current_ = kBeforeRoot;
  char previous_ = '\0';  // The last punctuation.
  std::size_t parts_ = 0;
};

std::string unescaped(std::string_view value, bool is_composed) {
  std::string text;
  for (std::size_t at = 0; at < value.size(); ++at) {
    const bool is_escaped = value[at] == '\\';
    if (is_escaped && ++at == value.size()) {
      break;
    }
    if (value[at] != '\n' && value[at] != '\r') {
      const bool keeps_escape =
          is_composed && is_escaped && (value[at] == ':' || value[at] == '\\');
      text.append(keeps_escape ? 1 : 0, '\\') += value[at];
      continue;
    }
    const std::string_view line_end = value.substr(at, 2);
    at += line_end == "\r\n" || line_end == "\n\r" ? 1 : 0;
    text += is_escaped ? "" : "\n";
  }
  return text;
}

// Programs that know nothing of the encoding escape a ']' that is a character's second byte.
std::string with_bare_brackets(std::string_view value) {
  std::string bytes;
  for (std::size_t at = 0; at < value.size(); ++at) {
    at += value.substr(at, 2) == "\\]" ? 1 : 0;
    bytes += value[at];
  }
  return bytes;
}

// Two or three characters are too few for uchardet. But a rule set's name or a komi shows its
// encoding by making sense in it.
std::string decoded(const std::string& name, const std::string& value, const std::string& charset) {
  constexpr std::size_t kLongestTerm = 100;
  // A komi such as "6½" must not be garbled for the sake of a broken name.
  const bool is_term = (name == "KM" || name == "RU") && value.size() <= kLongestTerm;
  if (std::ranges::all_of(value, is_ascii) ||
      (is_term && is_utf8(value) && is_known_term(name, value))) {
    return value;
  }
  const std::string bytes = with_bare_brackets(value);
  std::string text = to_utf8(bytes, charset);
  for (const char* other : {"gb18030", "big5", "cp932", "euc-jp", "cp949", "cp1252"}) {
    if (is_term && !is_known_term(name, text) && is_known_term(name, to_utf8(bytes, other))) {
      return to_utf8(bytes, other);
    }
  }
  return text;
}

// Game by game, since a collection may join files of several encodings. Valid UTF-8 is taken as
// such whatever CA says, since editors convert files and leave CA as it was.
void decode_values(SgfTree& tree, std::string_view source) {
  const bool is_legacy = !is_utf8(source);
  if (!is_legacy && source.find('\\') == std::string::npos &&
      source.find('\r') == std::string::npos) {
    return;
  }
  if (is_legacy && !is_legacy_name(tree.info("CA"))) {
    tree.guessed_encoding = recognised_charset(source);
  }
  const std::string charset = tree.guessed_encoding.value_or(std::string(tree.info("CA")));
  for (SgfNode& node : tree.nodes) {
    for (SgfProperty& property : node.properties) {
      for (std::string& value : property.values) {
        value = unescaped(is_legacy ? decoded(property.name, value, charset) : value,
                          property.has_composed_text());
      }
    }
  }
}

// A game that OGS has forked from another lists its set-up stones as one move of each colour.
void read_forked_start(SgfTree& tree) {
  const bool is_ogs = is_from_ogs(tree);
  for (int node = 0; node >= 0; node = tree.nodes[node].first_child) {
    SgfNode& start = tree.nodes[node];
    const bool may_be_fork = is_ogs || start.find("AB") || start.find("AW");
    for (SgfProperty& stones : start.properties) {
      if ((stones.name == "B" || stones.name == "W") && stones.values.size() > 1 && may_be_fork) {
        tree.warnings.push_back(stones.name + " lists " + std::to_string(stones.values.size()) +
                                " points, as in a game forked on OGS, so they are set-up stones");
        stones.name.insert(0, 1, 'A');
      }
    }
    if (start.has_move()) {
      return;
    }
  }
}

// Their bytes could pass for damaged SGF.
void refuse_other_formats(std::string_view text) {
  constexpr std::string_view kArchive = " archive: unpack it first";
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kArchiveMarks{{
      {"PK\x03\x04", "ZIP"},
      {"\x1F\x8B", "gzip"},
      {"\3757zXZ", "xz"},
      {"7z\xBC\xAF", "7z"},
      {"Rar!\x1A", "RAR"},
  }};
  for (const auto& [mark, name] : kArchiveMarks) {
    if (text.starts_with(mark)) {
      throw SgfError("the file is a compressed " + std::string(name).append(kArchive));
    }
  }
  constexpr std::size_t kStartOfText = 64;
  if (std::ranges::count(text.substr(0, kStartOfText), '\0') * 3 >
          std::ssize(text.substr(0, kStartOfText)) &&
      text.find("(;") == std::string_view::npos) {
    throw SgfError(
        "the file is not text, or is UTF-16 or UTF-32 without a byte-order mark: save it as UTF-8");
  }
  if (LineReader(trim_space(text)).next() == "[Header]") {
    throw SgfError("the file is in Pandanet's UGF format; Tobi reads SGF, GIB and NGF");
  }
}

}  // namespace

SgfReader::SgfReader(std::string bytes) : scanner_(to_ascii_compatible(std::move(bytes))) {}

std::optional<SgfTree> SgfReader::next() {
  const bool is_first = !std::exchange(has_started_, true);
  if (is_first) {
    const std::string_view text = scanner_.text();
    has_ended_ = true;
    refuse_other_formats(text);
    if (is_gib(text)) {
      gib_lines_.emplace(text);
    } else if (is_ngf(text)) {
      return read_ngf(text);
    }
    has_ended_ = false;
  }
  if (has_ended_) {
    return std::nullopt;
  }
  return gib_lines_ ? read_gib_game(*gib_lines_) : next_sgf_game(is_first);
}

std::optional<SgfTree> SgfReader::next_sgf_game(bool is_first) {
  if (std::exchange(has_failed_, true)) {
    scanner_.skip_to_root_on_new_line();
  }
  if (!scanner_.find_game()) {
    if (is_first) {
      throw SgfError(scanner_.position() == 0 ? "the file is empty"
                                              : "not an SGF file: no game starts with \"(;\"");
    }
    return std::nullopt;
  }
  const std::size_t start = scanner_.position();
  SgfTree tree = TreeParser(scanner_).parse();
  decode_values(tree, scanner_.text_since(start));
  read_forked_start(tree);
  surroundings_ = {scanner_.text().substr(0, start), scanner_.text().substr(scanner_.position())};
  scanner_.refuse_stray_nodes();
  has_failed_ = false;
  return tree;
}

SgfTree parse_sgf(std::string bytes) {
  // The first call gives a game or throws.
  return SgfReader(std::move(bytes)).next().value_or(SgfTree());
}

}  // namespace tobi
