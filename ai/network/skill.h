#pragma once

namespace tobi {

// Whose moves the network imitates: 30 kyu to 1 kyu, amateur dans, professionals, and at the top
// its teacher. Only there has it learnt ownership.
using Skill = int;
inline constexpr int kWeakestSkillKyu = 30;
inline constexpr Skill kDanSkill = 30;
inline constexpr Skill kProfessionalSkill = 31;
inline constexpr Skill kTopSkill = 32;
inline constexpr int kSkills = kTopSkill + 1;

constexpr Skill skill_of_kyu(int kyu) {
  return kyu < kWeakestSkillKyu ? kWeakestSkillKyu - kyu : 0;
}

}  // namespace tobi
