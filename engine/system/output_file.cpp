#include "engine/system/output_file.h"

#include <filesystem>
#include <stdexcept>

#include "engine/system/save_file.h"
#include "gtp/failure.h"
#include "rules/record/path_text.h"
#include "rules/record/sgf_file.h"

namespace tobi {
namespace {

std::runtime_error refusal(const std::string& name, std::string_view cause) {
  return std::runtime_error(("cannot write " + gtp::quote(name) + ": ").append(cause));
}

}  // namespace

OutputFile::OutputFile(std::string name, MayReplace may_replace, std::string_view remedy)
    : name_(std::move(name)), may_replace_(std::move(may_replace)), remedy_(remedy) {
  check();
}

void OutputFile::write(std::string content) {
  check();
  try {
    save_file(to_path(name_), content);
  } catch (const std::runtime_error& error) {
    throw refusal(name_, error.what());
  }
  written_ = std::move(content);
}

void OutputFile::check() const {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const fs::path path = fs::absolute(to_path(name_), ignored);
  if (fs::is_directory(path, ignored) || !fs::is_directory(path.parent_path(), ignored)) {
    throw refusal(name_, "it is a folder, or in none");
  }
  if (!fs::is_regular_file(path, ignored)) {
    return;
  }
  try {
    if (const std::string old = read_sgf_file(name_);
        old.empty() || old == written_ || may_replace_(old)) {
      return;
    }
  } catch (const std::runtime_error&) {
    // What cannot be read may be anyone's.
  }
  throw refusal(name_,
                std::string("what it holds now would be overwritten and lost; ").append(remedy_));
}

}  // namespace tobi
