// The GTP engine as a way to run the program: its flags, its log and its conversation.

#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>

#include "engine/commands/commands.h"
#include "engine/core/text/values.h"
#include "engine/flags/kata_config.h"
#include "gtp/server.h"
#include "rules/kata_rules.h"
#include "rules/record/path_text.h"

namespace tobi {
namespace {

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char c : text) {
    word += c == '\'' ? "'\\''" : std::string{c};
  }
  return word + '\'';
}

// The first line has all that it takes to run the log again, the seed above all.
std::ofstream open_log(const std::string& path, const Settings& settings,
                       const std::optional<std::string>& name) {
  std::ofstream log(to_path(path), std::ios::app);
  if (!log) {
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(), "cannot write the log " + quote(path));
  }
  log << "# Tobi " << kVersion;
  for (const Setting& setting : all_settings()) {
    if (setting.name == "rules" && settings.default_rules.is_assumed) {
      continue;  // The flag would name them.
    }
    if (!setting.is_switch()) {
      log << " --" << setting.name << ' ' << setting.get(settings);
    } else if (setting.get(settings) == "1") {
      log << " --" << setting.name;
    }
  }
  if (name) {
    log << " --name " << shell_word(*name);
  }
  log << '\n' << std::flush;
  return log;
}

class GtpCommand : public Subcommand {
 public:
  std::vector<Flag> flags() override {
    std::vector<Flag> flags;
    for (const Setting& setting : all_settings()) {
      flags.push_back(setting_flag(setting.name, settings));
    }
    const auto take_mode = [](FlagValue mode) {
      if (mode != "gtp") {
        throw std::invalid_argument("gtp");
      }
    };
    const auto take_name = [this](FlagValue name) {
      if (name.find_first_not_of(' ') == std::string::npos || printable(name) != name) {
        throw std::invalid_argument("one line of text");
      }
      name_ = name;
    };
    flags.insert(flags.end(),
                 {{"name", "TEXT", "Answer 'name' with TEXT. Lizzie shows scores only for KataGo",
                   take_name},
                  {"log", "FILE", "Append the conversation to FILE",
                   [this](FlagValue file) { log_file_ = file; }},
                  switch_flag("quiet", "Do not greet a person at a terminal", is_quiet_),
                  switch_flag("kgs-chat", "List kgs-chat, which crashes some versions of kgsGtp",
                              lists_chat_),
                  {"mode", "gtp", "Accepted as GNU Go's; GTP is the default", take_mode},
                  {"gtp", "", "The same", [](FlagValue) {}}});
    std::ranges::move(config_.flags(), std::back_inserter(flags));
    return flags;
  }

  int run(const Invocation& invocation) override {
    config_.apply([this](FlagValue key, FlagValue value) { return set(key, value); },
                  invocation.err);
    if (config_.names_model()) {
      // Lizzie shows scores only under such a name, and sends moves that KataGo lets pass.
      name_ = "KataGo-compatible Tobi";
      settings.is_lenient = true;
    }
    invocation.take_flags_again();
    if (!is_quiet_ && invocation.is_terminal(Stream::kInput)) {
      invocation.err
          << "Tobi " << kVersion << " is waiting for GTP commands, which a program such as "
          << "Sabaki or GoGui usually sends.\nTry 'genmove black', 'showboard', 'help' or "
          << "'quit'. For a game here, run 'tobi play'; for the flags, 'tobi --help'.\n";
    }
    std::ofstream log = log_file_ ? open_log(*log_file_, settings, name_) : std::ofstream();
    gtp::Output output(invocation.out, log_file_ ? &log : nullptr);
    Session session(settings, invocation.err);
    session.name = name_.value_or(session.name);
    session.kata_parameters = kata_parameters_;
    session.lists_chat = lists_chat_;
    if (!invocation.subcommand.empty()) {
      session.note("GTP ready");  // LizGoban starts it as `gtp`, and waits for these words.
    }
    gtp::Dispatcher dispatcher;
    add_commands(dispatcher, session);
    gtp::serve(dispatcher, invocation.in, output, [&](const std::atomic<bool>& has_input) {
      session.player.ponder(session.game(), has_input);
    });
    if (log_file_ && !log) {
      session.note("the log " + quote(*log_file_) + " could not be written in full");
    }
    return 0;
  }

  std::vector<Flag> protocol_commands() const override {
    std::ostringstream unused;
    Session session(settings, unused);
    gtp::Dispatcher dispatcher;
    add_commands(dispatcher, session);
    std::vector<Flag> commands;
    for (const gtp::Command& command : dispatcher.commands()) {
      commands.push_back(
          {std::string(command.name), command.usage, std::string(command.summary), {}});
    }
    return commands;
  }

 private:
  // A key of KataGo's configuration. Returns whether it takes effect.
  bool set(const std::string& key, const std::string& value) {
    if (key == "rules") {
      const std::optional<KataRules> described = parse_rules(value, RulesSource::kKataGoClient);
      if (!described) {
        throw std::invalid_argument(std::string(kRulesExpected));
      }
      settings.default_rules = described->rules;
      return described->unsupported.empty() && described->unknown_keys.empty();
    }
    if (key == "lagBuffer") {
      find_setting("lag").set(settings, value);
      return true;
    }
    if (key == "reportAnalysisWinratesAs") {
      kata_parameters_.viewpoint = read_viewpoint(value);
      return true;
    }
    return KataParameters::has(key) && kata_parameters_.set(key, value, settings);
  }

  KataConfig config_;
  KataParameters kata_parameters_;
  std::optional<std::string> name_;
  std::optional<std::string> log_file_;
  bool is_quiet_ = false;
  bool lists_chat_ = false;
};

}  // namespace

void add_commands(gtp::Dispatcher& dispatcher, Session& session) {
  for (const std::span<const SessionCommand> topic :
       {program_commands(), game_commands(), set_up_commands(), rules_commands(), clock_commands(),
        move_commands(), analysis_commands(), query_commands(), reading_commands(), life_commands(),
        score_commands(), record_commands(), gogui_commands(), chat_commands()}) {
    for (const SessionCommand& command : topic) {
      dispatcher.add({command.name, command.usage, command.summary,
                      [&session, run = command.run](gtp::Call& call) { return run(session, call); },
                      command.name != "kgs-chat" || session.lists_chat});
    }
  }
}

std::unique_ptr<Subcommand> make_gtp_command() {
  return std::make_unique<GtpCommand>();
}

}  // namespace tobi
