#include "engine/solve/solve_command.h"

#include <optional>

#include "engine/cli/flags.h"
#include "engine/cli/output.h"
#include "engine/solve/problem_book.h"
#include "engine/solve/solution_text.h"
#include "engine/solve/verdict.h"
#include "engine/text/json.h"
#include "engine/text/seal.h"
#include "engine/text/text.h"
#include "rules/record/sgf_file.h"
#include "rules/record/sgf_reader.h"

namespace tobi {
namespace {

constexpr double kSecondsPerProblem = 5;

struct SolveFlags {
  Settings settings = default_settings();
  std::optional<Vertex> target;
  OutputFlags outputs;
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
           [&](const std::string& file) { chosen.outputs.sgf = file; }},
          force_flag(chosen.outputs),
          switch_flag("json", "Print JSON", chosen.wants_json),
          setting_flag("seconds", chosen.settings, "At most, for each problem (default: 5)"),
          setting_flag("playouts", chosen.settings,
                       "An effort in place of a time; on one thread, the answers then repeat"),
          setting_flag("threads", chosen.settings),
          setting_flag("memory", chosen.settings),
          help_flag(chosen.wants_help)};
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
  entry["notes"] = solved.problem.notes;
}

// Prints each problem as soon as it is solved. A bad problem or file does not stop the others.
class SolveRun {
 public:
  SolveRun(const SolveFlags& flags, std::ostream& out, std::ostream& err)
      : flags_(flags), out_(out), err_(err) {
    if (flags.outputs.sgf) {
      sgf_.emplace(*flags.outputs.sgf, flags.outputs.force, has_unbroken_seal, out);
    }
  }

  int run(const std::vector<std::string>& files) {
    out_ << (flags_.wants_json ? R"({"version":1,"problems":[)" : "");
    for (const std::string& file : files) {
      solve_file(file);
    }
    out_ << (flags_.wants_json ? "\n]}\n" : "");
    if (!out_.flush()) {
      throw std::runtime_error("cannot write to stdout");
    }
    return has_failed_ ? 1 : 0;
  }

 private:
  void solve_file(const std::string& file) {
    int number = 0;
    try {
      SgfReader reader(read_sgf_argument(file));
      while (out_ && solve_next_record(reader, file, number)) {
      }
      if (number == 0) {
        throw SgfError("there are no stones on the board");
      }
    } catch (const SgfError& error) {
      report(file, 1, error);
    }
  }

  // Returns false after the last.
  bool solve_next_record(SgfReader& reader, const std::string& file, int& number) {
    try {
      std::optional<SgfTree> tree = reader.next();
      if (!tree) {
        return false;
      }
      const ProblemBook book(std::move(*tree));
      for (std::size_t page = 0; page < book.size() && out_; ++page) {
        solve_page(book, page, file, ++number);
      }
    } catch (const SgfError& error) {
      report(file, ++number, error);
    }
    return true;
  }

  void solve_page(const ProblemBook& book, std::size_t page, const std::string& file, int number) {
    try {
      for (Problem& problem : book.questions(page)) {
        problem.target = flags_.target ? flags_.target : problem.target;
        const SolvedProblem solved{
            problem, solve(problem, life_limits(flags_.settings, kSecondsPerProblem))};
        // At once, so that an interruption loses nothing that is finished.
        if (sgf_) {
          solutions_ = (sgf_->is_file() ? solutions_ : "") + solution_sgf(solved);
          sgf_->write(sealed(solutions_));
        }
        nlohmann::ordered_json entry{{"file", printable(file)}, {"problem", number}};
        describe_solution(solved, entry);
        if (!flags_.outputs.takes_stdout()) {
          print(flags_.wants_json ? ascii_json(entry)
                                  : title(file, number) + '\n' + solution_text(solved));
        }
      }
    } catch (const SgfError& error) {
      report(file, number, error);
    }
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
  std::optional<Output> sgf_;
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
  flags.outputs.check(files, flags.wants_json);
  return SolveRun(flags, out, err).run(files);
}

}  // namespace tobi
