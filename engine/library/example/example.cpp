#include <tobi/tobi.h>

#include <iostream>

int main() {
  namespace go = tobi::api;

  go::Game game({.size = 9});
  game.play(go::parse_vertex("E5"));
  go::Player player({.rank = "10k", .limits = {.threads = 1}, .seed = 1});
  game.play(player.choose_move(game).vertex);
  std::cout << "Tobi answers " << to_string(game.moves().back().vertex) << '\n';

  const auto ended = go::Game::from_sgf("(;SZ[7]KM[6.5]AB[da:dg]AW[ea:eg][bd])");
  std::cout << "The result is " << go::count(ended).result << '\n';

  const auto problem = go::Game::from_problem("(;SZ[9]AB[ag:eg][eh][ei]AW[ah:dh][di])");
  std::cout << go::solve(problem, go::parse_vertex("A2"), {.playouts = 2000}).verdict << '\n';
}
