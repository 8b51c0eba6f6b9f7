#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>

#include "engine/flags/flags.h"
#include "engine/system/files.h"
#include "rules/record/sgf_replay.h"

namespace tobi {

// A subcommand that answers each game or problem of its files, and prints each answer at once. A
// bad one, or a bad file, is reported and does not stop the others.
class RecordCommand : public Subcommand {
 public:
  int run(const Invocation& invocation) override;

 protected:
  // Where `--sgf` or `--html` goes: a guarded file, or nothing for standard output.
  using Output = std::optional<OutputFile>;

  // `noun` is "game" or "problem".
  explicit RecordCommand(std::string noun) : noun_(std::move(noun)) {}

  // Before anything is printed.
  virtual void prepare() {}
  // Calls `answer` for each game or problem in it.
  virtual void read(const SgfTree& record) = 0;
  // After the last answer. With `--json`, it may print more fields, each after a comma.
  virtual void conclude() {}
  // Calls `work`, which may print, unless `only` names another.
  void answer(const std::function<void()>& work);
  void print(const std::string& text);
  void print(const nlohmann::ordered_json& fields);
  const Invocation& invocation() const { return *invocation_; }

  Output open_output(const std::string& name, OutputFile::MayReplace may_replace) const;
  void write(Output& output, std::string content);

  Flag json_flag() { return switch_flag("json", "Print JSON", wants_json); }
  Flag force_flag() {
    return switch_flag("force", "Replace OUT even if something of yours goes with it", force_);
  }

  bool wants_json = false;
  bool shows_titles = true;
  std::optional<int> only;  // Its place in each file, from 1.
  ReplayOptions overrides;
  std::optional<std::string> sgf_file;
  std::optional<std::string> html_file;

 private:
  void check_outputs() const;
  void read_file();
  void report(const std::string& cause);
  void print_entry(const std::string& entry);
  std::string title() const;

  std::string noun_;
  const Invocation* invocation_ = nullptr;
  bool force_ = false;
  std::string file_;
  int number_ = 0;
  int entries_ = 0;
  bool is_answered_ = false;  // The latest game or problem.
  bool has_failed_ = false;
};

Flag rules_flag(ReplayOptions& overrides);
Flag komi_flag(ReplayOptions& overrides);
// Leaves `sides` empty unless it is given.
Flag side_flag(std::vector<Color>& sides);

}  // namespace tobi
