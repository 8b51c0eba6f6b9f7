#include "rules/handicap.h"

#include <algorithm>

namespace tobi {
namespace {

// How much room a new stone would have: the squared distance to the nearest stone, where the edge
// counts as a stone too, so that the third and fourth lines fill before the first.
int room_at(Vertex vertex, const std::vector<Vertex>& stones, int size) {
  const int line = std::min({vertex.x, vertex.y, size - 1 - vertex.x, size - 1 - vertex.y});
  int room = std::max(1, 3 * line * line);
  for (const Vertex stone : stones) {
    const int dx = stone.x - vertex.x;
    const int dy = stone.y - vertex.y;
    room = std::min(room, dx * dx + dy * dy);
  }
  return room;
}

Vertex roomiest_point(const std::vector<Vertex>& stones, int size) {
  Vertex best;
  int most_room = 0;
  for (int y = size - 1; y >= 0; --y) {
    for (int x = size - 1; x >= 0; --x) {
      const int room = room_at({x, y}, stones, size);
      if (room > most_room) {
        most_room = room;
        best = {x, y};
      }
    }
  }
  return best;
}

// Beyond nine stones on 19x19, as is the custom in Japan: the 7-7, the 3-3, then the 10-3 points.
std::vector<Vertex> further_customary_points() {
  std::vector<Vertex> points;
  for (const int low : {6, 2}) {
    const int high = 18 - low;
    points.insert(points.end(), {{low, low}, {high, high}, {low, high}, {high, low}});
  }
  points.insert(points.end(), {{2, 9}, {16, 9}, {9, 2}, {9, 16}});
  return points;
}

}  // namespace

int max_fixed_handicap(int size) {
  if (size < 7) {
    return 0;
  }
  return size == 7 || size % 2 == 0 ? 4 : 9;
}

std::vector<Vertex> fixed_handicap(int size, int stones) {
  const int low = size >= 13 ? 3 : 2;
  const int high = size - 1 - low;
  const int middle = size / 2;
  std::vector<Vertex> result{{low, low},    {high, high},   {low, high},   {high, low},
                             {low, middle}, {high, middle}, {middle, low}, {middle, high}};
  result.resize(stones);
  if (stones >= 5 && stones % 2 == 1) {
    result.back() = {middle, middle};
  }
  return result;
}

std::vector<Vertex> free_handicap(int size, int stones) {
  std::vector<Vertex> result;
  if (max_fixed_handicap(size) > 0) {
    result = fixed_handicap(size, std::min(stones, max_fixed_handicap(size)));
  }
  if (stones == 3 && !result.empty()) {
    // By custom the upper left corner stays open for White, where GTP leaves the lower right.
    std::swap(result[2].x, result[2].y);
  }
  if (size == 19) {
    const std::vector<Vertex> further = further_customary_points();
    result.insert(result.end(), further.begin(),
                  further.begin() + std::min(stones - std::ssize(result), std::ssize(further)));
  }
  while (std::ssize(result) < stones) {
    result.push_back(roomiest_point(result, size));
  }
  return result;
}

Game start_game(int size, const Rules& rules, int handicap, std::optional<double> komi) {
  constexpr double kKomiWithHandicap = 0.5;
  Game game(size, rules, komi.value_or(handicap > 0 ? kKomiWithHandicap : rules.usual_komi));
  if (handicap >= 2) {
    game.place_handicap(free_handicap(size, handicap));
  }
  return game;
}

std::vector<Vertex> star_points(int size) {
  const int stars = std::min(max_fixed_handicap(size), size >= 15 ? 9 : 5);
  return stars == 0 ? std::vector<Vertex>{} : fixed_handicap(size, stars);
}

}  // namespace tobi
