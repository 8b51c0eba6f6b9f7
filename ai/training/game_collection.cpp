#include "ai/training/game_collection.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <stdexcept>

#include "ai/training/weighted_choice.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_replay.h"

namespace tobi {
namespace {

using Ranks = GameCollection::Ranks;

constexpr int kFewestNodes = 22;
// Skills with at least this many games are drawn equally often.
constexpr float kPlentyOfGames = 4000;
constexpr int kMostDraws = 1000;

std::optional<int> skill_of_seat(std::string_view player, std::string_view rank, Ranks ranks) {
  if (ranks == Ranks::kProfessional) {
    return RecordedGame::kProfessional;
  }
  int number = 0;
  std::from_chars(rank.data(), rank.data() + rank.size(), number);
  if (player == "program" || number < 1) {
    return std::nullopt;
  }
  if (rank.ends_with('k')) {
    return std::clamp(ranks == Ranks::kKyuBackwards ? number : 30 - number, 0, 29);
  }
  return rank.ends_with('d') ? std::optional(29 + std::min(number, 9)) : std::nullopt;
}

// Reads only the root node.
RecordedGame::Skills skills_in(std::string_view sgf, Ranks ranks) {
  try {
    const SgfTree root = parse_sgf(std::string(sgf.substr(0, sgf.find("];"))) + "])");
    return {skill_of_seat(root.info("PB"), root.info("BR"), ranks),
            skill_of_seat(root.info("PW"), root.info("WR"), ranks)};
  } catch (const SgfError&) {
    return {};
  }
}

}  // namespace

GameCollection::GameCollection(std::string_view text, Ranks ranks) {
  while (!text.empty()) {
    const std::string_view sgf = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(sgf.size() + 1, text.size()));
    const RecordedGame::Skills skills = skills_in(sgf, ranks);
    if ((!skills[0] && !skills[1]) || std::ranges::count(sgf, ';') < kFewestNodes) {
      continue;
    }
    for (const std::optional<int> skill : skills) {
      if (skill) {
        lines_by_skill_[*skill].push_back(lines_.size());
      }
    }
    lines_.push_back({std::string(sgf), skills});
  }
  if (lines_.empty()) {
    throw std::runtime_error("no line holds an SGF game of over 20 moves by a ranked person");
  }
  std::ranges::transform(lines_by_skill_, skill_weights_.begin(), [](const auto& lines) {
    return std::pow(std::min(static_cast<float>(lines.size()) / kPlentyOfGames, 1.0F), 0.7F);
  });
}

RecordedGame GameCollection::draw(Random& random) const {
  std::string cause;
  for (int draws = 0; draws < kMostDraws; ++draws) {
    const Line& line = draw_line(random);
    try {
      const Game game = replay_sgf(parse_sgf(line.sgf));
      return {game.size(), game.set_up_stones(), game.moves(), line.skills};
    } catch (const SgfError& error) {
      cause = error.what();
    }
  }
  throw std::runtime_error("the games cannot be read: " + cause);
}

const GameCollection::Line& GameCollection::draw_line(Random& random) const {
  const std::vector<std::size_t>& lines = lines_by_skill_[weighted_choice(skill_weights_, random)];
  return lines_[lines[random.below(lines.size())]];
}

}  // namespace tobi
