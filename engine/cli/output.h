#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "engine/cli/command_line.h"
#include "engine/system/output_file.h"

namespace tobi {

// The flags that name files to write.
struct OutputFlags {
  // Whether standard output is taken, so that nothing else may be printed there.
  bool takes_stdout() const { return sgf == "-" || html == "-"; }
  // Throws UsageError if two outputs would meet, or without `force` an output and an input.
  void check(const std::vector<std::string>& inputs, bool wants_json) const;

  std::optional<std::string> sgf;
  std::optional<std::string> html;
  bool force = false;
};

Flag force_flag(OutputFlags& flags);

// A guarded file, or standard output for "-".
class Output {
 public:
  Output(const std::string& name, bool force, OutputFile::MayReplace may_replace,
         std::ostream& out);

  bool is_file() const { return file_.has_value(); }
  void write(std::string content);

 private:
  std::optional<OutputFile> file_;
  std::ostream& out_;
};

}  // namespace tobi
