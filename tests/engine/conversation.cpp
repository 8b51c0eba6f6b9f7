#include "tests/engine/conversation.h"

#include <fstream>
#include <random>

#include "engine/core/text/text.h"
#include "engine/subcommands.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {

Settings quick_settings() {
  Settings settings;
  settings.playouts = 200;
  settings.search = {.threads = 1, .memory_mb = 16, .seed = 1};
  return settings;
}

Conversation::Conversation(const Settings& settings, Clock now)
    : session_(settings, graphics_, std::move(now)) {
  add_commands(dispatcher_, session_);
  tell("boardsize 9");
}

std::string Conversation::ask(std::string_view command, bool is_followed, bool is_interrupted) {
  std::ostringstream out;
  gtp::Output output(out);
  dispatcher_.execute(gtp::Line{std::string(command), is_interrupted, is_followed}, output);
  const std::string answer = out.str();
  CAPTURE(command, answer);
  REQUIRE(answer.find("\n\n") == answer.size() - 2);
  REQUIRE((answer.starts_with("= ") || answer.starts_with("=\n") || answer.starts_with("? ")));
  const std::string text = answer.substr(0, answer.size() - 2);
  return text.starts_with('=') ? text.substr(2) : text;
}

void Conversation::tell(std::string_view commands) {
  for (const std::string& command : split(commands, "; ")) {
    const std::string answer = ask(command);
    CAPTURE(command, answer);
    REQUIRE_FALSE(answer.starts_with('?'));
  }
}

void Conversation::draw(std::string_view diagram) {
  const Game game = game_from_diagram(diagram);
  tell("boardsize " + std::to_string(game.size()));
  for (const Move& stone : game.set_up_stones()) {
    tell("play " + to_string(stone.color) + " " + to_string(stone.vertex));
  }
}

std::string Conversation::state() {
  std::string text = ask("showboard") + ask("printsgf") + ask("tobi-settings");
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    const auto budget = session_.player.clock(color).budget(GameProgress::of(session_.game()), 0);
    text += budget ? number_text(budget->usual_seconds) : "no clock";
  }
  return text;
}

int run_command(const std::string& name, std::vector<std::string> arguments, std::ostream& out,
                std::ostream& err, std::istream& in,
                const std::optional<std::filesystem::path>& data_folder) {
  arguments.insert(arguments.begin(), name.empty() ? 0 : 1, name);
  return run_program(kSubcommands, arguments, {in, out, err, data_folder});
}

std::vector<std::string> split(std::string_view text, std::string_view separator) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    parts.emplace_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(parts.back().size() + separator.size(), text.size()));
  }
  return parts;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

ScratchFolder::ScratchFolder() {
  do {
    path_ = std::filesystem::temp_directory_path() /
            ("tobi test " + std::to_string(std::random_device()()));
  } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::quoted(std::string_view name) const {
  return '"' + (path_ / name).string() + '"';
}

std::string ScratchFolder::write(std::string_view name, std::string_view content) const {
  std::ofstream(path_ / name, std::ios::binary) << content;
  return quoted(name);
}

std::string ScratchFolder::read(std::string_view name) const {
  std::ostringstream content;
  content << std::ifstream(path_ / name, std::ios::binary).rdbuf();
  return content.str();
}

}  // namespace tobi
