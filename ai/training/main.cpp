// Fits the playout and prior weights to game records. `scripts/train-policy` runs it.

#include <fstream>
#include <iomanip>
#include <iostream>

#include "ai/training/balancing.h"
#include "ai/training/imitation.h"

namespace tobi {
namespace {

// The file is replaced only once it is complete.
void write_weights(const std::filesystem::path& file, const std::vector<LogWeight>& weights) {
  constexpr int kInLine = 25;
  const std::filesystem::path unfinished = file.string() + ".new";
  std::ofstream out(unfinished);
  out << "// Written by scripts/train-policy.";
  for (std::size_t i = 0; i < weights.size(); ++i) {
    out << (i % kInLine == 0 ? "\n" : "") << weights[i] << ',';
  }
  out << '\n';
  out.close();
  if (!out) {
    throw std::runtime_error("cannot write " + unfinished.string());
  }
  std::filesystem::rename(unfinished, file);
}

std::vector<LogWeight> balanced(const std::vector<LogWeight>& imitated, const Records& records) {
  constexpr int kGamesForEachStep = 8;
  const PlayoutPolicy policy(imitated);
  const std::vector<Outcome> training = label_outcomes(records.training, policy);
  const std::vector<Outcome> held_out = label_outcomes(records.held_out, policy);
  std::cout << "Balancing on " << training.size() << " counted games" << std::endl;
  std::vector<LogWeight> weights =
      balance(imitated, training, static_cast<int>(training.size()) / kGamesForEachStep);
  // Few of the nakade in real games matter, so the fitted weight is too low to kill a dead shape
  // reliably. Raising it costs nothing in matches.
  LogWeight& nakade = weights[PlayoutFeatures::kReply + kNakade];
  nakade = std::max<LogWeight>(nakade, 7 * kStepsPerDoubling);
  std::cout << std::setprecision(3) << "Ownership error on " << held_out.size()
            << " held-out games: " << ownership_error(imitated, held_out) << " before, "
            << ownership_error(weights, held_out) << " after" << std::endl;
  return weights;
}

void train(const std::filesystem::path& games, const std::filesystem::path& output) {
  if (!std::filesystem::is_directory(output)) {
    throw std::runtime_error(output.string() + " is not a folder");
  }
  const Records records = read_records(games);
  std::cout << records.training.size() << " games to learn from, " << records.held_out.size()
            << " held out, " << records.unreadable << " unreadable" << std::endl;
  if (records.training.empty()) {
    throw std::runtime_error("no games to learn from in " + games.string());
  }
  Models models;
  imitate(records.training, models);
  for (const auto& [size, prediction] : predict(records.held_out, models)) {
    const double percent = 100.0 / std::max(prediction.moves, 1);
    std::cout << std::fixed << std::setprecision(1) << size << 'x' << size << ": of "
              << prediction.moves << " held-out moves, playouts predict "
              << prediction.by_playout * percent << "% and priors " << prediction.by_prior * percent
              << '%' << std::endl;
  }
  write_weights(output / "playout_weights.inc", balanced(models.playout.log_weights(), records));
  write_weights(output / "prior_weights.inc", models.prior.log_weights());
}

}  // namespace
}  // namespace tobi

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: train_policy SGF_FOLDER OUTPUT_FOLDER\n";
    return 2;
  }
  try {
    tobi::train(argv[1], argv[2]);
  } catch (const std::exception& error) {
    std::cerr << "train_policy: " << error.what() << '\n';
    return 1;
  }
}
