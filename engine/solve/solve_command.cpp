#include "engine/solve/solve_command.h"

#include <filesystem>
#include <optional>

#include "engine/cli/flags.h"
#include "engine/solve/solution_text.h"
#include "engine/solve/verdict.h"
#include "engine/system/save_file.h"
#include "engine/text/json.h"
#include "engine/text/text.h"
#include "gtp/failure.h"
#include "rules/record/path_text.h"
#include "rules/record/sgf_file.h"
#include "rules/record/sgf_reader.h"

namespace tobi {
namespace {

constexpr double kSecondsPerProblem = 5;

struct SolveFlags {
  Settings settings = default_settings();
  std::optional<Vertex> target;
  std::optional<std::string> sgf_file;
  bool wants_json = false;
  bool wants_help = false;
};

std::vector<Flag> solve_flags(SolveFlags& chosen) {
  const auto take_target = [&](const std::string& text) {
    chosen.target = parse_vertex(text, kMaxBoardSize);
    if (!chosen.target || chosen.target->is_pass()) {
      throw std::invalid_argument("a point such as C3");
    }
  };
  return {{"target", "VERTEX", "A stone of the group to kill or save (default: Tobi finds it)",
           take_target},
          {"sgf", "OUT", "Write each solution, and refutations of tempting wrong moves",
           [&](const std::string& file) { chosen.sgf_file = file; }},
          switch_flag("json", "Print JSON", chosen.wants_json),
          setting_flag("seconds", chosen.settings, "At most, for each problem (default: 5)"),
          setting_flag("playouts", chosen.settings,
                       "An effort in place of a time; on one thread, the answers then repeat"),
          setting_flag("threads", chosen.settings),
          setting_flag("memory", chosen.settings),
          help_flag(chosen.wants_help)};
}

// Found out before the work is done.
void check_solution_file(const std::string& output, const std::vector<std::string>& inputs) {
  namespace fs = std::filesystem;
  const auto full_path = [](const std::string& file) {
    return fs::weakly_canonical(fs::absolute(to_path(file.empty() ? "." : file)));
  };
  const fs::path path = full_path(output);
  if (fs::is_directory(path) || !fs::is_directory(path.parent_path())) {
    throw UsageError("cannot write " + gtp::quote(output) + ": it is a folder, or in none");
  }
  if (std::ranges::find(inputs, path, full_path) != inputs.end()) {
    throw UsageError(gtp::quote(output) + " is named twice, and would be overwritten");
  }
}

void describe_solution(const SolvedProblem& solved, nlohmann::ordered_json& entry) {
  const auto names = [](const std::vector<Vertex>& vertices) {
    std::vector<std::string> result;
    result.reserve(vertices.size());
    for (const Vertex vertex : vertices) {
      result.push_back(to_string(vertex));
    }
    return result;
  };
  const LifeAnswer& answer = solved.answer;
  entry["to_move"] = to_string(answer.question.mover);
  entry["target"] = to_string(answer.question.stone);
  entry["target_color"] = to_string(solved.problem.game.stone_at(answer.question.stone).value());
  entry["move"] = to_string(answer.move());
  entry["outcome"] = outcome_name(answer.fate.outcome);
  if (answer.fate.outcome == LifeOutcome::kKo) {
    entry["ko_taker"] = to_string(answer.fate.ko_taker);
  }
  entry["proven"] = answer.is_proven;
  entry["line"] = names(answer.line);
  entry["mistakes"] = nlohmann::ordered_json::array();
  for (const MoveLine& mistake : answer.mistakes) {
    entry["mistakes"].push_back(names(mistake));
  }
}

// Prints each problem as soon as it is solved. A bad problem or file does not stop the others.
class SolveRun {
 public:
  SolveRun(const SolveFlags& flags, std::ostream& out, std::ostream& err)
      : flags_(flags), out_(out), err_(err) {}

  int run(const std::vector<std::string>& files) {
    out_ << (flags_.wants_json ? R"({"version":1,"problems":[)" : "");
    for (const std::string& file : files) {
      solve_file(file);
    }
    out_ << (flags_.wants_json ? "\n]}\n" : "");
    if (flags_.sgf_file && !solutions_.empty()) {
      try {
        save_file(to_path(*flags_.sgf_file), solutions_);
      } catch (const std::runtime_error& error) {
        throw std::runtime_error("cannot write " + gtp::quote(*flags_.sgf_file) + ": " +
                                 error.what());
      }
    }
    if (!out_.flush()) {
      throw std::runtime_error("cannot write to stdout");
    }
    return has_failed_ ? 1 : 0;
  }

 private:
  void solve_file(const std::string& file) {
    try {
      SgfReader reader(read_sgf_argument(file));
      for (int number = 1; out_ && solve_next(reader, file, number); ++number) {
      }
    } catch (const SgfError& error) {
      report(file, 1, error);
    }
  }

  // Returns false after the last problem.
  bool solve_next(SgfReader& reader, const std::string& file, int number) {
    try {
      const std::optional<SgfTree> tree = reader.next();
      if (!tree) {
        return false;
      }
      for (const std::string& warning : tree->warnings) {
        err_ << "Note: " << title(file, number) << ": " << warning << ".\n";
      }
      const SolvedProblem solved =
          solve_record(*tree, flags_.target, life_limits(flags_.settings, kSecondsPerProblem));
      solutions_ += flags_.sgf_file ? solution_sgf(solved) : "";
      nlohmann::ordered_json entry{{"file", printable(file)}, {"problem", number}};
      describe_solution(solved, entry);
      print(flags_.wants_json ? ascii_json(entry)
                              : title(file, number) + '\n' + solution_text(solved));
    } catch (const SgfError& error) {
      report(file, number, error);
    }
    return true;
  }

  void report(const std::string& file, int number, const SgfError& error) {
    has_failed_ = true;
    err_ << "tobi solve: " << title(file, number) << ": " << error.what() << '\n';
    if (flags_.wants_json) {
      print(ascii_json({{"file", printable(file)}, {"problem", number}, {"error", error.what()}}));
    }
  }

  void print(const std::string& entry) {
    const char* separator = flags_.wants_json ? ",\n" : "\n";
    out_ << (has_printed_ ? separator : flags_.wants_json ? "\n" : "") << entry << std::flush;
    has_printed_ = true;
  }

  static std::string title(const std::string& file, int number) {
    return (file == "-" ? "standard input" : printable(file)) + ", problem " +
           std::to_string(number);
  }

  const SolveFlags& flags_;
  std::ostream& out_;
  std::ostream& err_;
  std::string solutions_;
  bool has_printed_ = false;
  bool has_failed_ = false;
};

}  // namespace

Usage solve_usage() {
  SolveFlags unused;
  return {"tobi solve [FLAGS] FILE...",
          "Solves every life-and-death problem in the SGF files. The FILE - is standard input.",
          solve_flags(unused)};
}

int run_solve(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err) {
  SolveFlags flags;
  const std::vector<std::string> files =
      read_command_line(arguments, solve_flags(flags), arguments.size());
  if (flags.wants_help) {
    out << help_text(solve_usage());
    return 0;
  }
  if (files.empty()) {
    throw UsageError("name at least one SGF file");
  }
  if (flags.sgf_file) {
    check_solution_file(*flags.sgf_file, files);
  }
  return SolveRun(flags, out, err).run(files);
}

}  // namespace tobi
