#include "ai/training/samples.h"

#include <set>

#include "ai/training/self_play.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_replay.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

using Ranks = GameCollection::Ranks;

// Black fills the first columns from the left, and White from the right: 24 moves.
std::string record_line(int size, const std::string& properties) {
  std::string sgf = "(;SZ[" + std::to_string(size) + "]" + properties;
  for (int i = 0; i < 12; ++i) {
    const auto letter = [](int line) { return static_cast<char>('a' + line); };
    sgf += std::string(";B[") + letter(i / 6) + letter(i % 6) + "];W[" + letter(size - 1 - i / 6) +
           letter(i % 6) + "]";
  }
  return sgf + ")\n";
}

GameCollections small_collections() {
  return {{record_line(19, ""), Ranks::kProfessional},
          {record_line(19, "BR[5k]WR[2d]"), Ranks::kAsWritten},
          {record_line(9, "PB[person]BR[8k]PW[program]WR[3d]"), Ranks::kKyuBackwards}};
}

RecordedGame::Skills skills_read(const std::string& properties, Ranks ranks) {
  Random random(1);
  return GameCollection(record_line(9, properties), ranks).draw(random).skills;
}

TrainingSample last_position(const std::string& sgf) {
  return sample_last_position(replay_sgf(parse_sgf(sgf)));
}

PointSet in_plane(const VertexMap<std::uint32_t>& planes, int size, int plane) {
  PointSet found;
  for (int place = 0; place < size * size; ++place) {
    if ((planes[place] >> plane & 1U) != 0) {
      found.set(GameGrid::point({place % size, place / size}));
    }
  }
  return found;
}

}  // namespace

TEST_CASE("A recorded rank becomes a skill, but a program has none") {
  using Skills = RecordedGame::Skills;
  CHECK(skills_read("BR[30k]WR[1k]", Ranks::kAsWritten) == Skills{0, 29});
  CHECK(skills_read("BR[1d]WR[12d]", Ranks::kAsWritten) == Skills{30, 38});
  CHECK(skills_read("BR[8k]WR[2d]", Ranks::kKyuBackwards) == Skills{8, 31});
  CHECK(skills_read("BR[8k]PW[program]WR[2d]", Ranks::kAsWritten) == Skills{22, std::nullopt});
  CHECK(skills_read("BR[9p]", Ranks::kProfessional) == Skills{39, 39});
}

TEST_CASE("A collection passes over bad games, and refuses to have only those") {
  const std::string off_board = record_line(9, "AB[zz]");
  const GameCollection mixed("nonsense\n" + off_board + record_line(9, ""), Ranks::kProfessional);
  Random random(1);
  for (int draws = 0; draws < 10; ++draws) {
    CHECK(mixed.draw(random).moves.size() == 24);
  }
  CHECK_THROWS(GameCollection(off_board, Ranks::kProfessional).draw(random));
  CHECK_THROWS(GameCollection("(;SZ[9];B[aa])", Ranks::kProfessional));
  CHECK_THROWS(GameCollection(record_line(9, ""), Ranks::kAsWritten));
}

TEST_CASE("Human samples hold a person's move and skill, and the position before it") {
  const GameCollections games = small_collections();
  Random random(1);
  std::set<int> moves;
  for (const TrainingSample& sample : sample_human_moves(games, 9, 100, random)) {
    CHECK(sample.mode == 8);
    CHECK((sample.inputs.planes[sample.move] >> Plane::kLegal & 1U) == 1);
    CHECK(sample.move % 9 < 2);
    moves.insert(sample.move);
  }
  CHECK(moves.size() == 12);
  CHECK_THROWS(sample_human_moves(games, 7, 1, random));
}

TEST_CASE("The teacher is told the stones, the last moves and the mover's komi") {
  const TeacherInputs area = last_position("(;SZ[9]RU[Chinese]KM[7.5];B[cc];W[];B[gg])").teacher;
  CHECK(in_plane(area.planes, 9, TeacherPlane::kOwnStone + 1) == points("C7 G3"));
  CHECK(in_plane(area.planes, 9, TeacherPlane::kRecentMove) == points("G3"));
  CHECK(in_plane(area.planes, 9, TeacherPlane::kRecentMove + 2) == points("C7"));
  CHECK(in_plane(area.planes, 9, TeacherPlane::kOwnArea + 1).count() == 81);
  CHECK(area.globals[TeacherGlobal::kRecentPass + 1] == 1);
  CHECK(area.globals[TeacherGlobal::kKomi] == 7.5F / 20);
  CHECK(area.globals[TeacherGlobal::kParityWave] == 0.5F);

  const TrainingSample territory = last_position("(;SZ[9]RU[Japanese]KM[6.5];B[cc];W[])");
  CHECK(territory.mode == 1);
  CHECK(territory.komi == -7.5F);
  CHECK(territory.teacher.globals[TeacherGlobal::kRecentPass] == 0);
  CHECK(in_plane(territory.teacher.planes, 9, TeacherPlane::kRecentMove + 1).none());
}

TEST_CASE("A board that is cut down keeps its corners") {
  CHECK(on_smaller_board(at("D4"), 19, 13) == at("D4"));
  CHECK(on_smaller_board(at("R16"), 19, 13) == at("L10"));
  CHECK(!on_smaller_board(at("K4"), 19, 13));
  CHECK(on_smaller_board(kPassVertex, 19, 13) == kPassVertex);
}

TEST_CASE("Self-play goes on from game to game, with a komi that offsets the lead") {
  const GameCollections games = small_collections();
  const int size = GENERATE(4, 9, 13);
  SelfPlay self_play(games, size, 1);
  std::set<int> modes;
  constexpr int kMoves = 600;
  float komi_sum = 0;
  for (int move = 0; move < kMoves; ++move) {
    const TrainingSample sample = self_play.sample();
    modes.insert(sample.mode);
    komi_sum += sample.komi;
    const PointSet legal = in_plane(sample.inputs.planes, size, Plane::kLegal);
    // Each side is told that it is 10 points behind, so the next one should give as many.
    self_play.advance(legal.any() ? GameGrid::vertex(legal.first()) : kPassVertex, -10);
  }
  CHECK(modes == std::set{0, 1});
  CHECK(komi_sum / kMoves < -7);
  CHECK(komi_sum / kMoves > -11);
  CHECK_THROWS(self_play.advance({0, size}, 0));
}

}  // namespace tobi
