#include "engine/cli/record_loop.h"

#include <algorithm>

#include "engine/core/text/json.h"
#include "engine/core/text/values.h"
#include "rules/record/path_text.h"
#include "rules/record/sgf_file.h"
#include "rules/record/sgf_reader.h"

namespace tobi {

int RecordCommand::run(const Invocation& invocation) {
  invocation_ = &invocation;
  if (invocation.files.empty()) {
    throw UsageError("name at least one SGF file");
  }
  check_outputs();
  prepare();
  invocation.out << (wants_json ? R"({"version":1,")" + noun_ + "s\":[" : "");
  for (const std::string& file : invocation.files) {
    file_ = file;
    number_ = 0;
    read_file();
  }
  invocation.out << (wants_json ? "\n]" : "");
  conclude();
  invocation.out << (wants_json ? "}\n" : "");
  return has_failed_ ? 1 : 0;
}

void RecordCommand::read_file() {
  const int wanted = only.value_or(1);
  try {
    SgfReader reader(read_sgf_argument(file_));
    for (bool goes_on = true; goes_on && invocation_->out && number_ <= only.value_or(number_);) {
      try {
        const std::optional<SgfTree> record = reader.next();
        goes_on = record.has_value();
        if (record) {
          read(*record);
        }
      } catch (const SgfError& error) {
        answer([&] { throw error; });  // A damaged one takes its place in the count too.
      }
    }
    if (number_ < wanted) {
      throw SgfError("there is no " + noun_ + (only ? ' ' + std::to_string(wanted) : " in it"));
    }
  } catch (const SgfError& error) {
    number_ = wanted;
    is_answered_ = false;
    report(error.what());
  }
}

void RecordCommand::answer(const std::function<void()>& work) {
  is_answered_ = false;
  ++number_;
  if (number_ > only.value_or(number_)) {
    invocation_->err << "Note: the file has more games, and only game " << number_ - 1
                     << " is reviewed; --game chooses another.\n";
  } else if (number_ == only.value_or(number_) && invocation_->out) {
    try {
      work();
    } catch (const std::runtime_error& error) {
      report(error.what());
    }
  }
}

void RecordCommand::report(const std::string& cause) {
  has_failed_ = true;
  invocation_->complain(title() + ": " + cause);
  if (wants_json && !is_answered_) {
    print(nlohmann::ordered_json{{"error", cause}});
  }
}

void RecordCommand::print(const std::string& text) {
  if (sgf_file != "-" && html_file != "-") {
    print_entry((shows_titles ? printable(title()) + '\n' : "") + text);
  }
}

void RecordCommand::print(const nlohmann::ordered_json& fields) {
  nlohmann::ordered_json entry{{"file", file_}, {noun_, number_}};
  entry.update(fields);
  print_entry((entries_ == 0 ? "\n" : "") + ascii_json(entry));
}

void RecordCommand::print_entry(const std::string& entry) {
  invocation_->out << (entries_++ == 0 ? "" : wants_json ? ",\n" : "\n") << entry << std::flush;
  is_answered_ = true;
}

std::string RecordCommand::title() const {
  const bool is_numbered = number_ > 1 || noun_ == "problem";
  return (file_ == "-" ? "standard input" : file_) +
         (is_numbered ? ", " + noun_ + ' ' + std::to_string(number_) : "");
}

void RecordCommand::check_outputs() const {
  const auto full_path = [](const std::string& file) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(to_path(file), ignored),
                                             ignored);
  };
  if (std::ranges::count(std::array{sgf_file == "-", html_file == "-", wants_json}, true) > 1) {
    throw UsageError("only one of --json, --sgf - and --html - can have standard output");
  }
  std::vector<std::string> taken = force_ ? std::vector<std::string>() : invocation_->files;
  for (const std::optional<std::string>& file : {sgf_file, html_file}) {
    if (file && file != "-") {
      if (std::ranges::find(taken, full_path(*file), full_path) != taken.end()) {
        throw UsageError(quote(*file) + " is named twice, and would be overwritten");
      }
      taken.push_back(*file);
    }
  }
}

RecordCommand::Output RecordCommand::open_output(const std::string& name,
                                                 OutputFile::MayReplace may_replace) const {
  if (force_) {
    may_replace = [](const std::string&) { return true; };
  }
  return name == "-"
             ? Output()
             : OutputFile(name, std::move(may_replace), "choose another name, or add --force");
}

void RecordCommand::write(Output& output, std::string content) {
  if (output) {
    output->write(std::move(content));
  } else {
    invocation_->out << content << std::flush;
  }
}

Flag rules_flag(ReplayOptions& overrides) {
  return {"rules", "NAME", "In place of RU: " + rules_names(", "),
          [&overrides](FlagValue name) { overrides.rules = read_rules(name); }};
}

Flag komi_flag(ReplayOptions& overrides) {
  return {"komi", "POINTS", "In place of KM", [&overrides](FlagValue points) {
            overrides.komi = read_number(points, -kLargestKomi, kLargestKomi);
          }};
}

Flag side_flag(std::vector<Color>& sides) {
  const auto take = [&sides](FlagValue name) {
    const std::optional<Color> color = parse_color(name);
    if (!color && lower_case(name) != "both") {
      throw std::invalid_argument("black, white or both");
    }
    sides = color ? std::vector{*color} : std::vector(kColors.begin(), kColors.end());
  };
  return {"side", "C",
          "Whose mistakes: black, white or both (default: yours against Tobi, or both)", take};
}

}  // namespace tobi
