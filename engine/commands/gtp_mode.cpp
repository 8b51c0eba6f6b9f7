#include "engine/commands/gtp_mode.h"

#include <cerrno>
#include <fstream>
#include <system_error>

#include "engine/cli/version.h"
#include "engine/commands/commands.h"
#include "gtp/failure.h"
#include "gtp/server.h"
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
std::ofstream open_log(const std::string& path, const EngineFlags& flags) {
  const Settings& settings = flags.settings;
  std::ofstream log(to_path(path), std::ios::app);
  if (!log) {
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(),
                            "cannot write the log " + gtp::quote(path));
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
  if (flags.name) {
    log << " --name " << shell_word(*flags.name);
  }
  log << '\n' << std::flush;
  return log;
}

}  // namespace

void run_gtp(const EngineFlags& flags, std::istream& in, std::ostream& out, std::ostream& errors) {
  std::ofstream log = flags.log_file ? open_log(*flags.log_file, flags) : std::ofstream();
  gtp::Output output(out, flags.log_file ? &log : nullptr);
  Session session(flags.settings, errors);
  session.name = flags.name.value_or(session.name);
  session.kata_parameters = flags.kata_parameters;
  if (flags.is_in_katagos_place) {
    session.note("GTP ready");  // LizGoban waits for these words.
  }
  gtp::Dispatcher dispatcher;
  add_commands(dispatcher, session);
  gtp::serve(dispatcher, in, output, [&](const std::atomic<bool>& has_input) {
    session.player.ponder(session.game(), has_input);
  });
  if (flags.log_file && !log) {
    errors << "tobi: the log " << gtp::quote(*flags.log_file) << " could not be written in full\n";
  }
}

}  // namespace tobi
