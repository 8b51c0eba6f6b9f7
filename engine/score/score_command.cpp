#include "engine/score/score_command.h"

#include <optional>

#include "engine/score/score_json.h"
#include "engine/score/score_sheet.h"
#include "engine/text/text.h"
#include "rules/record/sgf_file.h"
#include "rules/record/sgf_reader.h"

namespace tobi {
namespace {

struct ScoreRequest {
  std::vector<std::string> files;
  ReplayOptions overrides;
  bool wants_json = false;
  bool wants_help = false;
};

std::vector<Flag> score_flags(ScoreRequest& request) {
  return {rules_override_flag(request.overrides), komi_override_flag(request.overrides),
          switch_flag("json", "Print JSON", request.wants_json), help_flag(request.wants_help)};
}

// Prints each game as soon as it is counted. A bad game or file does not stop the others.
class ScoreRun {
 public:
  ScoreRun(const ScoreRequest& request, std::ostream& out, std::ostream& err)
      : request_(request), out_(out), err_(err) {}

  int run() {
    out_ << (request_.wants_json ? kScoreJsonOpening : "");
    for (const std::string& file : request_.files) {
      score_file(file);
    }
    if (request_.wants_json) {
      out_ << '\n' << kScoreJsonClosing << '\n';
    }
    if (!out_.flush()) {
      err_ << "tobi score: cannot write the output\n";
      return 1;
    }
    return has_failed_ ? 1 : 0;
  }

 private:
  void score_file(const std::string& file) {
    try {
      SgfReader reader(read_sgf_argument(file));
      for (int number = 1; out_ && score_next_game(reader, file, number); ++number) {
      }
    } catch (const SgfError& error) {
      report(file, 1, error);
    }
  }

  // Returns false after the last game.
  bool score_next_game(SgfReader& reader, const std::string& file, int number) {
    try {
      const std::optional<SgfTree> tree = reader.next();
      if (!tree) {
        return false;
      }
      const ScoredRecord record = score_record(*tree, request_.overrides);
      print(request_.wants_json ? score_json(file, number, record)
                                : title(file, number) + '\n' + score_sheet(record));
    } catch (const SgfError& error) {
      report(file, number, error);
    }
    return true;
  }

  void report(const std::string& file, int number, const SgfError& error) {
    has_failed_ = true;
    err_ << "tobi score: " << title(file, number) << ": " << error.what() << '\n';
    if (request_.wants_json) {
      print(error_json(file, number, error.what()));
    }
  }

  void print(const std::string& entry) {
    if (request_.wants_json) {
      out_ << (has_printed_ ? ",\n" : "\n");
    } else if (has_printed_) {
      out_ << '\n';
    }
    out_ << entry << std::flush;
    has_printed_ = true;
  }

  static std::string title(const std::string& file, int number) {
    return (file == "-" ? "standard input" : printable(file)) +
           (number > 1 ? ", game " + std::to_string(number) : "");
  }

  const ScoreRequest& request_;
  std::ostream& out_;
  std::ostream& err_;
  bool has_printed_ = false;
  bool has_failed_ = false;
};

}  // namespace

Usage score_usage() {
  ScoreRequest unused;
  return {"tobi score [FLAGS] FILE...",
          "Counts every game in the SGF, GIB or NGF files at the end of its main line. The FILE - "
          "is\nstandard input.",
          score_flags(unused)};
}

int run_score(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err) {
  try {
    ScoreRequest request;
    request.files = read_command_line(arguments, score_flags(request), arguments.size());
    if (request.wants_help) {
      out << help_text(score_usage());
      return 0;
    }
    if (request.files.empty()) {
      throw UsageError("name at least one SGF file");
    }
    return ScoreRun(request, out, err).run();
  } catch (const UsageError& error) {
    err << "tobi score: " << printable(error.what()) << " (try --help)\n";
    return 2;
  }
}

}  // namespace tobi
