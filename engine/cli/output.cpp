#include "engine/cli/output.h"

#include <algorithm>
#include <filesystem>

#include "gtp/failure.h"
#include "rules/record/path_text.h"

namespace tobi {

void OutputFlags::check(const std::vector<std::string>& inputs, bool wants_json) const {
  namespace fs = std::filesystem;
  const auto full_path = [](const std::string& file) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(to_path(file), ignored), ignored);
  };
  if ((sgf == "-") + (html == "-") + wants_json > 1) {
    throw UsageError("only one of --json, --sgf - and --html - can have standard output");
  }
  std::vector<std::string> taken = force ? std::vector<std::string>() : inputs;
  for (const std::optional<std::string>& file : {sgf, html}) {
    if (file && file != "-") {
      if (std::ranges::find(taken, full_path(*file), full_path) != taken.end()) {
        throw UsageError(gtp::quote(*file) + " is named twice, and would be overwritten");
      }
      taken.push_back(*file);
    }
  }
}

Flag force_flag(OutputFlags& flags) {
  return switch_flag("force", "Replace OUT even if something of yours goes with it", flags.force);
}

Output::Output(const std::string& name, bool force, OutputFile::MayReplace may_replace,
               std::ostream& out)
    : out_(out) {
  if (force) {
    may_replace = [](const std::string&) { return true; };
  }
  if (name != "-") {
    file_.emplace(name, std::move(may_replace), "choose another name, or add --force");
  }
}

void Output::write(std::string content) {
  if (file_) {
    file_->write(std::move(content));
  } else {
    out_ << content << std::flush;
  }
}

}  // namespace tobi
