#include "engine/system/files.h"

#include <cerrno>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <random>
#include <stdexcept>
#include <string>
#include <system_error>

#include "engine/system/system.h"
#include "rules/record/path_text.h"
#include "rules/record/sgf_file.h"
#include "rules/text.h"

namespace tobi {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kDraftPrefix = ".tobi-";

// A draft that is younger may belong to a program that is still writing.
constexpr std::chrono::hours kAgeOfAbandonedDraft{1};

std::error_code write_draft(const fs::path& path, std::string_view content) {
  errno = EIO;  // For a failure that sets none.
  std::ofstream file(path, std::ios::binary);
  if (file) {
    file << content;
    file.close();
  }
  return file && flush_to_disk(path) ? std::error_code()
                                     : std::error_code(errno, std::generic_category());
}

void replace(const fs::path& target, fs::file_status old, std::string_view content) {
  const fs::path draft =
      create_numbered_file(target.parent_path() / kDraftPrefix, "", std::random_device()());
  std::error_code ignored;
  std::error_code error = write_draft(draft, content);
  if (!error) {
    if (fs::exists(old)) {
      fs::permissions(draft, old.permissions(), ignored);
    }
    fs::rename(draft, target, error);
  }
  if (error) {
    fs::remove(draft, ignored);
    throw std::system_error(error);
  }
}

std::runtime_error refusal(const std::string& name, std::string_view cause) {
  return std::runtime_error(("cannot write " + quote(name) + ": ").append(cause));
}

}  // namespace

void save_file(const fs::path& path, std::string_view content) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    throw std::runtime_error("not a regular file");
  }
  if (fs::exists(old) && !std::ofstream(path, std::ios::app)) {
    throw std::runtime_error("the file is not writable");
  }
  // A link keeps pointing at the file.
  const fs::path target = fs::exists(old) ? fs::canonical(path) : path;
  remove_abandoned_drafts(target.parent_path());
  replace(target, old, content);
}

void remove_abandoned_drafts(const fs::path& folder) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
    const std::string name = path_text(entry.path().filename());
    if (!name.starts_with(kDraftPrefix) || !is_digits(name.substr(kDraftPrefix.size()))) {
      continue;
    }
    std::error_code gone;
    const fs::file_time_type written = entry.last_write_time(gone);
    if (!gone && entry.is_regular_file(ignored) &&
        written < fs::file_time_type::clock::now() - kAgeOfAbandonedDraft) {
      fs::remove(entry.path(), ignored);
    }
  }
}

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
