// Makes the network's training samples for scripts/training/sampler.py, over stdin and stdout.
//
// A request is a line, "COMMAND SIZE COUNT SEED BYTES", and then that many bytes:
//   games      The bytes are the next of the three GameCollections, which come first.
//   self-play  One sample from each of the COUNT games on this size, which start when first asked.
//   advance    The bytes are a TeacherMove for each of those games.
//   human      COUNT samples of people's moves.
//   describe   The bytes are an SGF game. One sample, of its last position.
//   problems   The bytes are problems with their lines, one to a line of text.
//   book       FightSamples of every position in those lines.
//   fights     The bytes are a network for fights. FightSamples from COUNT rounds of its own play.
// The answer is a line, "ok SIZE COUNT", and the samples; or "error CAUSE", and the program ends.

#include <cmath>
#include <cstring>
#include <iostream>
#include <map>
#include <sstream>

#include "ai/threads.h"
#include "ai/training/fight_play.h"
#include "ai/training/self_play.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_replay.h"

namespace tobi {
namespace {

using Samples = std::vector<TrainingSample>;

// Human moves are drawn in runs of this many, so that the threads do not change which they are.
constexpr int kSamplesPerRun = 128;

struct Request {
  std::string command;
  int size = 0;
  int count = 0;
  std::uint64_t seed = 0;
  std::string bytes;
};

struct TeacherMove {
  std::int32_t place;  // By Vertex::index. One past the last is a pass.
  float margin;
};

std::optional<Request> read_request() {
  Request request;
  std::streamsize length = 0;
  if (!(std::cin >> request.command >> request.size >> request.count >> request.seed >> length)) {
    return std::cin.eof() ? std::optional<Request>() : throw std::runtime_error("bad request");
  }
  request.bytes.resize(length);
  std::cin.ignore().read(request.bytes.data(), length);
  return std::cin ? std::optional(std::move(request)) : std::nullopt;
}

template <typename T>
void write(const T* values, int count = 1) {
  std::cout.write(reinterpret_cast<const char*>(values),
                  static_cast<std::streamsize>(count * sizeof(T)));
}

void write_answer(const Samples& samples) {
  const int size = samples.empty() ? 0 : samples.front().inputs.width;
  std::cout << "ok " << size << ' ' << samples.size() << '\n';
  for (const TrainingSample& sample : samples) {
    write(sample.inputs.planes.data(), size * size);
    write(sample.inputs.chains.part.data(), size * size);
    write(sample.inputs.groups.part.data(), size * size);
    write(&sample.mode);
    write(&sample.move);
    write(sample.teacher.planes.data(), size * size);
    write(sample.teacher.globals.data(), TeacherGlobal::kCount);
    write(&sample.komi);
    write(&sample.temperature);
  }
  std::cout.flush();
}

void write_answer(const FightSamples& samples) {
  std::cout << "ok 0 " << samples.size() << '\n';
  write(samples.data(), static_cast<int>(samples.size()));
  std::cout.flush();
}

class SampleServer {
 public:
  explicit SampleServer(int threads) : threads_(threads) {}

  void serve(const Request& request) {
    if (request.command == "book" || request.command == "fights") {
      write_answer(request.command == "book" ? sample_book() : sample_fights(request));
    } else {
      write_answer(answer(request));
    }
  }

 private:
  Samples answer(const Request& request) {
    if (request.command == "problems") {
      std::istringstream text(request.bytes);
      for (std::string line; std::getline(text, line);) {
        problems_.push_back(line);
      }
      return {};
    }
    if (request.command == "games") {
      return add_collection(request.bytes);
    }
    if (request.command == "describe") {
      return {sample_last_position(replay_sgf(parse_sgf(request.bytes)))};
    }
    if (!records_) {
      throw std::runtime_error("the games must come first");
    }
    if (request.size < 2 || request.size > kLargestTrainingSize || request.count < 1) {
      throw std::runtime_error("the size must be from 2 to 19, and the count positive");
    }
    if (request.command == "self-play") {
      return sample_self_play(request);
    }
    if (request.command == "advance") {
      return advance(request);
    }
    if (request.command == "human") {
      return sample_humans(request);
    }
    throw std::runtime_error("unknown command " + request.command);
  }

  template <typename Work>
  void in_parallel(int count, Work work) const {
    run_tasks(count, threads_, [&](std::size_t number) { work(static_cast<int>(number)); });
  }

  Samples add_collection(std::string_view text) {
    using enum GameCollection::Ranks;
    constexpr std::array kRanks{kProfessional, kAsWritten, kKyuBackwards};
    if (records_) {
      throw std::runtime_error("all the games are loaded already");
    }
    loaded_.emplace_back(text, kRanks[loaded_.size()]);
    if (loaded_.size() == kRanks.size()) {
      records_ = {std::move(loaded_[0]), std::move(loaded_[1]), std::move(loaded_[2])};
    }
    return {};
  }

  Samples sample_self_play(const Request& request) {
    std::vector<SelfPlay>& games = games_by_size_[request.size];
    for (Random seeds(request.seed); std::ssize(games) < request.count;) {
      games.emplace_back(*records_, request.size, seeds.next());
    }
    Samples samples(request.count);
    in_parallel(request.count, [&](int i) { samples[i] = games[i].sample(); });
    return samples;
  }

  Samples advance(const Request& request) {
    std::vector<SelfPlay>& games = games_by_size_[request.size];
    if (request.count > std::ssize(games) ||
        request.bytes.size() != request.count * sizeof(TeacherMove)) {
      throw std::runtime_error("the moves do not match the games");
    }
    std::vector<TeacherMove> moves(request.count);
    std::memcpy(moves.data(), request.bytes.data(), request.bytes.size());
    const int size = request.size;
    in_parallel(request.count, [&](int i) {
      const auto [place, margin] = moves[i];
      if (!std::isfinite(margin)) {
        throw std::runtime_error("the teacher's margin is not a number");
      }
      games[i].advance(place == size * size ? kPassVertex : Vertex{place % size, place / size},
                       margin);
    });
    return {};
  }

  Samples sample_humans(const Request& request) const {
    Samples samples(request.count);
    in_parallel((request.count + kSamplesPerRun - 1) / kSamplesPerRun, [&](int run) {
      Random random(Random(request.seed + run).next());
      const int first = run * kSamplesPerRun;
      const int count = std::min(kSamplesPerRun, request.count - first);
      std::ranges::copy(sample_human_moves(*records_, request.size, count, random),
                        samples.begin() + first);
    });
    return samples;
  }

  template <typename Sample>
  FightSamples gather(int count, Sample sample) const {
    std::vector<FightSamples> parts(count);
    in_parallel(count, [&](int i) { parts[i] = sample(i); });
    FightSamples samples;
    for (const FightSamples& part : parts) {
      samples.insert(samples.end(), part.begin(), part.end());
    }
    return samples;
  }

  FightSamples sample_book() const {
    return gather(static_cast<int>(problems_.size()),
                  [&](int i) { return BookProblem(problems_[i]).samples(); });
  }

  FightSamples sample_fights(const Request& request) const {
    if (!records_ || problems_.empty()) {
      throw std::runtime_error("the games and the problems must come first");
    }
    const auto network = std::make_unique<Network>(request.bytes);
    return gather(request.count, [&](int round) {
      using enum LifeGoal;
      FightPlay play(*network, mixed(request.seed, round));
      Random& random = play.random();
      const BookProblem problem(problems_[random.below(problems_.size())]);
      for (const GameCollection* games :
           {&records_->professional, &records_->ranked_19x19, &records_->ranked_9x9}) {
        play.leave_book(problem);
        play.vary_book(problem);
        for (const LifeGoal goal :
             {kLife, kLife, kRace, kRace, kConnection, kConnection, kConnection, kConnection}) {
          play.take_from_game(games->draw(random), goal);
        }
        play.prove_shape();
      }
      return play.samples();
    });
  }

  int threads_;
  std::vector<std::string> problems_;
  std::vector<GameCollection> loaded_;
  std::optional<GameCollections> records_;
  std::map<int, std::vector<SelfPlay>> games_by_size_;
};

}  // namespace
}  // namespace tobi

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  const int threads = argc == 2 ? std::atoi(argv[1]) : 0;
  if (threads < 1) {
    std::cerr << "usage: sample_positions THREADS (scripts/train-network runs it)\n";
    return 2;
  }
  try {
    tobi::SampleServer server(threads);
    while (const std::optional<tobi::Request> request = tobi::read_request()) {
      server.serve(*request);
    }
  } catch (const std::exception& error) {
    std::cout << "error " << error.what() << '\n';
    return 1;
  }
}
