#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace tobi {

// Replaces a file only once its new content is written in full. Throws std::runtime_error with the
// cause; the message leaves out the path, which the caller knows.
void save_file(const std::filesystem::path& path, std::string_view content);

// Removes what `save_file` had begun to write here, over an hour ago, in programs that were killed.
void remove_abandoned_drafts(const std::filesystem::path& folder);

// A file that the user has named for Tobi to write. Every such file goes through this guard.
class OutputFile {
 public:
  // Whether nothing of the user's goes with a file of this content.
  using MayReplace = std::function<bool(const std::string& content)>;

  // `remedy` tells how to replace a file all the same. Throws as `write` would, so that a refusal
  // comes before the work is done.
  OutputFile(std::string name, MayReplace may_replace, std::string_view remedy);

  const std::string& name() const { return name_; }

  // Replaces only an empty file, what this object wrote last, or what `may_replace` allows. Throws
  // std::runtime_error, with the name and the cause.
  void write(std::string content);

 private:
  void check() const;

  std::string name_;
  MayReplace may_replace_;
  std::string_view remedy_;
  std::string written_;
};

}  // namespace tobi
