#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/board/vertex.h"
#include "rules/random.h"

namespace tobi {

struct RecordedGame {
  // 0 is 30 kyu, 30 is 1 dan, and 38 is 9 dan.
  static constexpr int kProfessional = 39;
  // By colour. Programs and unranked players have none.
  using Skills = std::array<std::optional<int>, 2>;

  int size = 0;
  std::vector<Move> set_up;
  std::vector<Move> moves;
  Skills skills;
};

// SGF games, one to a line. A game is parsed when it is drawn, so that training starts at once.
class GameCollection {
 public:
  // In the 9x9 games, "Nk" is 30 - N kyu. docs/contributing/training.md has the evidence.
  enum class Ranks : std::uint8_t { kProfessional, kAsWritten, kKyuBackwards };

  // Leaves out games of 20 moves or fewer, and those in which nobody has a skill. Throws
  // std::runtime_error if none is left.
  GameCollection(std::string_view text, Ranks ranks);

  // Rare skills come up more often than their share. It passes over games that cannot be read, and
  // throws std::runtime_error if it finds no other.
  RecordedGame draw(Random& random) const;

 private:
  struct Line {
    std::string sgf;
    RecordedGame::Skills skills;
  };

  const Line& draw_line(Random& random) const;

  std::vector<Line> lines_;
  std::array<std::vector<std::size_t>, RecordedGame::kProfessional + 1> lines_by_skill_;
  std::array<float, RecordedGame::kProfessional + 1> skill_weights_{};
};

struct GameCollections {
  GameCollection professional;
  GameCollection ranked_19x19;
  GameCollection ranked_9x9;

  const GameCollection& ranked(int size) const { return size <= 9 ? ranked_9x9 : ranked_19x19; }
};

}  // namespace tobi
