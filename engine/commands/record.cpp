#include <array>

#include "engine/commands/commands.h"
#include "engine/commands/go_arguments.h"
#include "engine/core/text/reading_notes.h"
#include "engine/system/files.h"
#include "rules/record/sgf_file.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_replay.h"
#include "rules/record/sgf_writer.h"
#include "rules/text.h"

namespace tobi {
namespace {

void read_stop(const std::string& text, ReplayOptions& options) {
  if (is_digits(text)) {
    // A number too large for an integer is past the end, as any other large one.
    options.before_move = parse_number<int>(text);
  } else {
    options.before_vertex = parse_vertex(text, kMaxBoardSize);
  }
  if (options.before_move == 0 || (!is_digits(text) && !options.before_vertex)) {
    throw SyntaxError(text, "a move number from 1, or a vertex");
  }
}

std::string loadsgf(Session& session, gtp::Call& call) {
  const std::string& path = call.arguments.word();
  ReplayOptions options;
  options.default_rules = session.player.settings().default_rules;
  if (!call.arguments.empty()) {
    read_stop(call.arguments.word(), options);
  }
  try {
    const SgfTree tree = parse_sgf(read_sgf_file(path));
    Game game = replay_sgf(tree, options);
    for (const std::string& note :
         reading_notes(tree, options, game, {"the command kgs-rules", "the command komi"})) {
      session.note(quote(path) + ": " + note);
    }
    session.current.load(std::move(game));
  } catch (const SgfError& error) {
    throw gtp::Failure("cannot load file " + quote(path) + ": " + error.what());
  }
  session.player.start_game();
  return to_string(session.game().to_move());
}

std::string printsgf(Session& session, gtp::Call& call) {
  std::string record = write_sgf(to_sgf_tree(session.game()));
  if (call.arguments.empty() || call.arguments.peek() == "-") {
    return record;
  }
  const std::string& path = call.arguments.word();
  const bool force = !call.arguments.empty();
  if (force && call.arguments.peek() != "--force") {
    throw SyntaxError(call.arguments.peek(), "--force");
  }
  const auto is_bare_record = [&](const std::string& old) {
    return force || old == write_sgf(to_sgf_tree(replay_sgf(parse_sgf(old))));
  };
  if (path.starts_with("--")) {
    throw SyntaxError(path, "a file's name");
  }
  OutputFile(path, is_bare_record, "choose another name, or add --force").write(std::move(record));
  return "";
}

}  // namespace

std::span<const SessionCommand> record_commands() {
  static constexpr auto kCommands = std::to_array<SessionCommand>({
      {"loadsgf", "FILE [MOVE]", "Load a game up to a move number or vertex; tells who is to move",
       loadsgf},
      {"printsgf", "[FILE] [--force]", "The game as SGF, as the answer or into a file", printsgf},
  });
  return kCommands;
}

}  // namespace tobi
