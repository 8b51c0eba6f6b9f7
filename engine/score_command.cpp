#include "engine/score_command.h"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>
#include <boost/program_options/variables_map.hpp>
#include <cmath>
#include <optional>

#include "engine/file_text.h"
#include "engine/score_json.h"
#include "engine/score_sheet.h"
#include "engine/settings.h"
#include "rules/sgf_reader.h"

namespace tobi {
namespace {

namespace po = boost::program_options;

constexpr unsigned kHelpWidth = 100;
constexpr std::string_view kUsage =
    "Usage: tobi score [FLAGS] FILE...\n"
    "Counts every game in the SGF files at the end of its main line. The FILE - is standard "
    "input.\n\n";

struct ScoreRequest {
  std::vector<std::string> files;
  ScoreOverrides overrides;
  bool wants_json = false;
  bool wants_help = false;
};

po::options_description visible_options() {
  po::options_description options("Flags", kHelpWidth);
  auto add = options.add_options();
  add("rules", po::value<std::string>()->value_name("NAME"),
      ("In place of RU: " + rules_names(", ")).c_str());
  add("komi", po::value<double>()->value_name("POINTS"), "In place of KM");
  add("json", "Print JSON");
  add("help,h", "Show this help");
  return options;
}

ScoreOverrides read_overrides(const po::variables_map& values) {
  ScoreOverrides overrides;
  if (values.contains("rules")) {
    const auto& name = values["rules"].as<std::string>();
    overrides.rules = find_rules(name);
    if (!overrides.rules) {
      throw po::error("unknown rules '" + name + "': choose from " + rules_names(", "));
    }
  }
  if (values.contains("komi")) {
    overrides.komi = values["komi"].as<double>();
    if (!std::isfinite(*overrides.komi)) {
      throw po::error("--komi must be a finite number");
    }
  }
  return overrides;
}

// Throws po::error.
ScoreRequest read_request(const std::vector<std::string>& arguments) {
  const po::options_description options = visible_options();
  // An abbreviation that works today would break when an option is added.
  const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  const po::parsed_options parsed =
      po::command_line_parser(arguments).options(options).style(style).run();
  po::variables_map values;
  po::store(parsed, values);
  ScoreRequest request{.files = po::collect_unrecognized(parsed.options, po::include_positional),
                       .overrides = read_overrides(values),
                       .wants_json = values.contains("json"),
                       .wants_help = values.contains("help")};
  if (request.files.empty() && !request.wants_help) {
    throw po::error("name at least one SGF file");
  }
  return request;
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
      SgfReader reader(read_sgf_file(file == "-" ? "/dev/stdin" : file));
      for (int number = 1; out_ && score_next_game(reader, file, number); ++number) {
      }
    } catch (const SgfError& error) {
      report(file, 1, error);
    }
  }

  // Returns false after the last game.
  bool score_next_game(SgfReader& reader, const std::string& file, int number) {
    try {
      std::optional<SgfTree> tree = reader.next();
      if (!tree) {
        return false;
      }
      const ScoredRecord record = score_record(std::move(*tree), request_.overrides);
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

int run_score(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err) {
  try {
    const ScoreRequest request = read_request(arguments);
    if (request.wants_help) {
      out << kUsage << visible_options();
      return 0;
    }
    return ScoreRun(request, out, err).run();
  } catch (const po::error& error) {
    err << "tobi score: " << printable(error.what()) << " (try --help)\n";
    return 2;
  }
}

}  // namespace tobi
