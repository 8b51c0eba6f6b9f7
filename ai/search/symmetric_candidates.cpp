#include <algorithm>

#include "ai/network/evaluator.h"
#include "ai/search.h"

namespace tobi {
namespace {

Vertex image_of(Vertex move, int symmetry, int size) {
  return move.is_pass() ? move : turned(move, symmetry, size);
}

Candidate image_of(const Candidate& searched, int symmetry, int size) {
  Candidate image = searched;
  image.symmetry_of = searched.move;
  image.move = image_of(searched.move, symmetry, size);
  for (Vertex& move : image.variation) {
    move = image_of(move, symmetry, size);
  }
  for (int point = 0; point < std::ssize(searched.ownership); ++point) {
    image.ownership[turned({point % size, point / size}, symmetry, size).index(size)] =
        searched.ownership[point];
  }
  return image;
}

}  // namespace

std::vector<Candidate> with_symmetric_moves(const std::vector<Candidate>& candidates,
                                            const std::vector<int>& symmetries, int size) {
  std::vector<Candidate> all;
  for (const Candidate& searched : candidates) {
    std::vector<Candidate> alike{searched};
    for (const int symmetry : symmetries) {
      const Vertex move = image_of(searched.move, symmetry, size);
      if (std::ranges::find(alike, move, &Candidate::move) == alike.end()) {
        alike.push_back(image_of(searched, symmetry, size));
      }
    }
    for (Candidate& candidate : alike) {
      candidate.prior /= static_cast<double>(alike.size());
      all.push_back(std::move(candidate));
    }
  }
  return all;
}

}  // namespace tobi
