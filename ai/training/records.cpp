#include "ai/training/records.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "rules/record/sgf_file.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_replay.h"

namespace tobi {
namespace {

constexpr int kWeakestKyu = 10;

// Records of professionals often give no rank, so a missing one is taken to be like the opponent's.
bool is_strong(std::string_view own_rank, std::string_view other_rank) {
  const std::string_view rank = own_rank.empty() ? other_rank : own_rank;
  int number = 0;
  const char* end = rank.data() + rank.size();
  const char* unit = std::from_chars(rank.data(), end, number).ptr;
  return unit == end || *unit != 'k' || number <= kWeakestKyu;
}

std::optional<double> counted_lead(std::string_view result, double komi) {
  if (result.size() < 3 || result[1] != '+' || result[2] < '0' || result[2] > '9') {
    return std::nullopt;
  }
  const double margin = std::strtod(std::string(result.substr(2)).c_str(), nullptr);
  return komi + (result[0] == 'B' ? margin : -margin);
}

void add_game(const SgfTree& tree, std::vector<Record>& records) {
  const std::array strong{is_strong(tree.info("BR"), tree.info("WR")),
                          is_strong(tree.info("WR"), tree.info("BR"))};
  if (!strong[0] && !strong[1]) {
    return;
  }
  const Game game = replay_sgf(tree);
  const auto same_color = [](const Move& a, const Move& b) { return a.color == b.color; };
  if (!game.moves().empty() && std::adjacent_find(game.moves().begin(), game.moves().end(),
                                                  same_color) == game.moves().end()) {
    records.push_back({game.size(), game.set_up_stones(), game.moves(), strong,
                       counted_lead(tree.info("RE"), game.komi())});
  }
}

// Returns how many games could not be read.
int add_file(const std::filesystem::path& file, std::vector<Record>& records) {
  SgfReader reader(read_sgf_file(file.string()));
  int unreadable = 0;
  while (true) {
    try {
      const std::optional<SgfTree> tree = reader.next();
      if (!tree) {
        return unreadable;
      }
      add_game(*tree, records);
    } catch (const SgfError&) {
      ++unreadable;
    }
  }
}

}  // namespace

Records read_records(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".sgf") {
      files.push_back(entry.path());
    }
  }
  std::sort(files.begin(), files.end());
  Records records;
  for (const std::filesystem::path& file : files) {
    const bool is_held_out = file.filename().string().find("test") != std::string::npos;
    records.unreadable += add_file(file, is_held_out ? records.held_out : records.training);
  }
  return records;
}

}  // namespace tobi
