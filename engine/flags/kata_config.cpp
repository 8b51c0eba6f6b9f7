#include "engine/flags/kata_config.h"

#include <algorithm>
#include <array>
#include <sstream>

#include "engine/core/text/text.h"
#include "rules/record/encoding.h"
#include "rules/record/path_text.h"
#include "rules/record/server_record.h"
#include "rules/record/sgf_file.h"
#include "rules/text.h"

namespace tobi {
namespace {

using Keys = std::map<std::string, std::string>;

constexpr std::size_t kLargestFile = 1 << 20;
constexpr int kMostFiles = 64;

// The beginnings of the keys that change no answer.
constexpr auto kHarmlessKeys = std::to_array<std::string_view>(
    {"log", "homeDataDir", "nnCache", "nnMutex", "nnMaxBatch", "numNNServer", "numEigen", "cuda",
     "opencl", "trt", "metal", "gpu", "device", "useFP16", "startupPrint", "warnUnused"});

void note(const std::string& text, std::ostream& errors) {
  errors << "tobi: " << printable(text) << '\n' << std::flush;
}

// Some clients want a file, and their users choose any. So one that cannot be read ends nothing.
void read_file(const std::string& file, Keys& keys, int& files_left, std::ostream& errors) {
  constexpr std::string_view kInclude = "@include";
  try {
    if (--files_left < 0) {
      throw SgfError("at most " + std::to_string(kMostFiles) + " files are read");
    }
    const std::string text = to_ascii_compatible(read_sgf_file(file, kLargestFile));
    LineReader lines(text);
    int first_bad_line = 0;
    while (const std::optional<std::string_view> line = lines.next()) {
      if (line->starts_with(kInclude)) {
        std::string name(trim_space(line->substr(0, line->find('#')).substr(kInclude.size())));
        std::erase(name, '"');
        read_file(path_text(to_path(file).parent_path() / to_path(name)), keys, files_left, errors);
      } else if (!read_config_line(std::string(*line), keys) && first_bad_line == 0) {
        first_bad_line = lines.place().line;
      }
    }
    if (first_bad_line > 0) {
      note(quote(file) + ": lines that are not KEY = VALUE are ignored, first line " +
               std::to_string(first_bad_line),
           errors);
    }
  } catch (const SgfError& error) {
    note("the configuration " + quote(file) + " is ignored: " + error.what(), errors);
  }
}

}  // namespace

std::vector<Flag> KataConfig::flags() {
  return {{"config", "FILE", "KataGo's configuration; keys that Tobi lacks are named on stderr",
           [this](FlagValue file) { files_.push_back(file); }},
          {"override-config", "KEY=VALUE,...", "Keys in place of that file's",
           [this](FlagValue list) { overrides_.push_back(list); }},
          {"model", "FILE", "KataGo's; Tobi has its own network",
           [this](FlagValue) { names_model_ = true; }},
          {"human-model", "FILE", "The same", [](FlagValue) {}}};
}

void KataConfig::apply(const Set& set, std::ostream& errors) const {
  Keys keys;
  int files_left = kMostFiles;
  for (const std::string& file : files_) {
    read_file(file, keys, files_left, errors);
  }
  for (const std::string& list : overrides_) {
    std::istringstream items(list);
    for (std::string item; std::getline(items, item, ',');) {
      // A folder's name may hold a comma, and KaTrain sends one as homeDataDir.
      if (!read_config_line(item, keys)) {
        note("--override-config: " + quote(item) + " is not KEY=VALUE, and is ignored", errors);
      }
    }
  }
  std::vector<std::string> ignored;
  for (const auto& [key, value] : keys) {
    try {
      // An empty value takes a key out again.
      if (!value.empty() && !set(key, value)) {
        ignored.push_back(key);
      }
    } catch (const std::invalid_argument& expected) {
      throw UsageError(key + " must be " + expected.what() + ", not " + quote(value));
    }
  }
  name_ignored_keys(std::move(ignored), errors);
}

void name_ignored_keys(std::vector<std::string> keys, std::ostream& errors) {
  std::erase_if(keys, [](const std::string& key) {
    return std::ranges::any_of(kHarmlessKeys, [&](auto start) { return key.starts_with(start); });
  });
  std::string list;
  for (const std::string& key : keys) {
    list += (list.empty() ? "" : ", ") + key;
  }
  if (!list.empty()) {
    note("these settings of KataGo's have no effect here: " + list, errors);
  }
}

}  // namespace tobi
