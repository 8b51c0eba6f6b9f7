// Turns SGF games on stdin into the network's training samples on stdout, for scripts/training.

#include <functional>
#include <iostream>
#include <sstream>

#include "ai/training/samples.h"
#include "rules/record/sgf_file.h"
#include "rules/record/sgf_reader.h"

namespace tobi {
namespace {

constexpr std::string_view kUsage =
    "usage: sample_positions played SEED SAMPLES\n"
    "       sample_positions explored SEED SAMPLES NETWORK LONGEST_GAP EARLIEST LATEST\n"
    "       sample_positions judged SEED SAMPLES NETWORK";

template <typename T>
void write(const T* values, int count = 1) {
  std::cout.write(reinterpret_cast<const char*>(values),
                  static_cast<std::streamsize>(count * sizeof(T)));
}

void write_sample(const TrainingSample& sample) {
  write(&sample.move);
  write(&sample.reply);
  write(&sample.skill);
  write(&sample.lead);
  write(sample.inputs.planes.data(), sample.inputs.size * sample.inputs.size);
}

// Games that cannot be read are passed over.
void for_each_game(const std::function<void(const SgfTree&)>& visit) {
  std::ostringstream text;
  text << std::cin.rdbuf();
  SgfReader reader(text.str());
  while (true) {
    try {
      const std::optional<SgfTree> tree = reader.next();
      if (!tree) {
        return;
      }
      visit(*tree);
    } catch (const SgfError&) {
    }
  }
}

void write_played(int count, Random& random) {
  for_each_game([&](const SgfTree& tree) {
    for (const TrainingSample& sample : sample_played_moves(tree, count, random)) {
      write_sample(sample);
    }
  });
}

// Each sample is followed by the teacher's planes.
void write_explored(const Exploration& exploration, Evaluator& evaluator, Random& random) {
  for_each_game([&](const SgfTree& tree) {
    for (const TrainingSample& sample :
         sample_explored_positions(tree, exploration, evaluator, random)) {
      write_sample(sample);
      write(sample.teacher_planes.data(), sample.inputs.size * sample.inputs.size);
    }
  });
}

// Each played move is followed by the policy and the ownership that the engine's kernels give.
void write_judged(int count, Evaluator& evaluator, Random& random) {
  NetworkOutputs outputs{};
  for_each_game([&](const SgfTree& tree) {
    for (const TrainingSample& sample : sample_played_moves(tree, count, random)) {
      write_sample(sample);
      evaluator.evaluate(sample.inputs, sample.skill, outputs);
      write(outputs.policy.data(), sample.inputs.size * sample.inputs.size);
      write(outputs.ownership.data(), sample.inputs.size * sample.inputs.size);
    }
  });
}

void run(const std::vector<std::string>& words) {
  const auto is = [&](std::string_view mode, std::size_t count) {
    return words.size() == count && words[0] == mode;
  };
  if (!is("played", 3) && !is("explored", 7) && !is("judged", 4)) {
    throw std::runtime_error(std::string(kUsage));
  }
  Random random(std::stoull(words[1]));
  const int count = std::stoi(words[2]);
  if (words[0] == "played") {
    return write_played(count, random);
  }
  const auto network = std::make_unique<Network>(read_sgf_file(words[3]));
  Evaluator evaluator(*network);
  if (words[0] == "judged") {
    return write_judged(count, evaluator, random);
  }
  write_explored({count, std::stoi(words[4]), std::stof(words[5]), std::stof(words[6])}, evaluator,
                 random);
}

}  // namespace
}  // namespace tobi

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  try {
    tobi::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "sample_positions: " << error.what() << '\n';
    return 1;
  }
}
