#include "ai/training/samples.h"

#include <set>

#include "ai/training/teacher_inputs.h"
#include "rules/record/sgf_reader.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

// Each sample's move, reply and skill.
std::set<std::array<int, 3>> played(const std::string& sgf) {
  Random random(1);
  std::set<std::array<int, 3>> found;
  for (const TrainingSample& sample : sample_played_moves(parse_sgf(sgf), 40, random)) {
    found.insert({sample.move, sample.reply, sample.skill});
  }
  return found;
}

bool has(std::uint32_t planes, int plane) {
  return (planes >> plane & 1U) != 0;
}

}  // namespace

TEST_CASE("Played moves are sampled with their player's skill, but not programs' or passes") {
  const int centre = at("C3").index(5);
  const int corner = at("A5").index(5);
  const std::string moves = ";B[cc];W[aa];B[])";
  using Found = std::set<std::array<int, 3>>;
  CHECK(played("(;SZ[5]BR[9p]" + moves) ==
        Found{{centre, corner, kProfessionalSkill}, {corner, -1, kProfessionalSkill}});
  CHECK(played("(;SZ[5]PB[person]BR[8k]PW[person]WR[2d]" + moves) ==
        Found{{centre, corner, skill_of_kyu(22)}, {corner, -1, kDanSkill}});
  CHECK(played("(;SZ[5]PB[program]BR[20k]PW[person]" + moves).empty());
}

TEST_CASE("Explored positions go on from the record, and the teacher sees the same stones") {
  Evaluator evaluator(Network::built_in());
  Random random(1);
  const std::vector<TrainingSample> samples =
      sample_explored_positions(parse_sgf("(;SZ[9];B[cc];W[gg])"),
                                {.samples = 6, .longest_gap = 1, .earliest = 1}, evaluator, random);
  REQUIRE(samples.size() == 6);
  CHECK(has(samples[0].teacher_planes[at("C7").index(9)], TeacherPlane::kOwnStone));
  CHECK(has(samples[1].teacher_planes[at("C7").index(9)], TeacherPlane::kOwnStone + 1));
  for (const TrainingSample& sample : samples) {
    for (int place = 0; place < 81; ++place) {
      const bool is_own = (sample.inputs.planes[place] >> Plane::kOwnStone & 31U) != 0;
      CHECK(has(sample.teacher_planes[place], TeacherPlane::kOwnStone) == is_own);
    }
  }
}

}  // namespace tobi
