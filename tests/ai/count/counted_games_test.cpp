#include <algorithm>
#include <ctime>
#include <filesystem>
#include <iostream>
#include <string>

#include "ai/final_count.h"
#include "rules/record/sgf_file.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_replay.h"
#include "rules/record/sgf_values.h"
#include "tests/support/catch.h"

namespace tobi {
namespace {

bool has_recorded_result(const SgfTree& tree, const FinalCount& count) {
  const std::string result(tree.info("RE"));
  const double margin = result == "0" ? 0 : std::stod(result.substr(2));
  return count.black_lead() == (result[0] == 'W' ? -margin : margin);
}

bool has_marked_dead_stones(const SgfTree& tree, const FinalCount& count) {
  const SgfProperty* marks = tree.find("MA");
  const std::vector<Vertex> marked =
      marks != nullptr ? sgf_points(*marks, count.size) : std::vector<Vertex>{};
  const std::vector<Vertex> dead = count.with_status(PointStatus::kDead);
  return std::is_permutation(marked.begin(), marked.end(), dead.begin(), dead.end());
}

struct GameSet {
  const char* file;
  bool (*is_right)(const SgfTree&, const FinalCount&);
  int right;  // As docs/figures.md has it.
};

// Hidden, so that CTest can run it by itself and show when it skips.
TEST_CASE("Public games are counted as recorded", "[.counted-games]") {
  const std::filesystem::path folder = TOBI_SOURCE_DIR "/../shared/scoring";
  if (!std::filesystem::exists(folder)) {
    WARN("Skipped: the public games are not in ../shared/scoring");
    return;
  }
  for (const GameSet& set : {GameSet{"japanese-9x9.sgf", has_recorded_result, 225},
                             GameSet{"chinese-9x9.sgf", has_recorded_result, 132},
                             GameSet{"japanese-19x19.sgf", has_recorded_result, 115},
                             GameSet{"dead-stones.sgf", has_marked_dead_stones, 52}}) {
    SgfReader reader(read_sgf_file((folder / set.file).string()));
    int games = 0;
    int right = 0;
    const std::clock_t start = std::clock();
    while (const auto tree = reader.next()) {
      ++games;
      right += set.is_right(*tree, final_count(replay_sgf(*tree))) ? 1 : 0;
    }
    const auto milliseconds = (std::clock() - start) / (CLOCKS_PER_SEC / 1000);
    std::cout << set.file << ": " << right << " of " << games << " right, " << milliseconds / games
              << " ms of CPU time each\n";
    CHECK(right == set.right);
  }
}

}  // namespace
}  // namespace tobi
