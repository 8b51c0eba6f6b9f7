// Feeds any bytes to the reader of SGF, GIB and NGF, and each game that it finds to those who use
// games.

#include "ai/search.h"
#include "engine/core/problem/problem_book.h"
#include "engine/core/score/score_sheet.h"
#include "engine/core/text/text.h"
#include "rules/record/encoding.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_repair.h"
#include "rules/record/sgf_writer.h"
#include "tests/fuzz/require.h"

namespace tobi {
namespace {

// Counting and searching larger boards would take most of the fuzzer's time.
constexpr int kLargestBoardToCount = 5;

// A handicap that came as moves is written as set-up stones.
std::size_t stones_and_moves(const Game& game) {
  return game.set_up_stones().size() + game.moves().size();
}

bool has_same_position(const Game& a, const Game& b) {
  return a.size() == b.size() && a.board().hash() == b.board().hash() &&
         a.to_move() == b.to_move() && stones_and_moves(a) == stones_and_moves(b);
}

void require_reads_as(const std::string& written, const Game& game) {
  try {
    require_that(has_same_position(game, replay_sgf(parse_sgf(written))),
                 "what is written reads as the same game");
  } catch (const SgfError& error) {
    require_that(false, error.what());
  }
}

void use(const SgfTree& tree) {
  const std::string written = write_sgf(tree);
  require_that(is_utf8(written), "a tree holds only UTF-8");
  const ProblemBook book(tree);
  for (std::size_t number = 0; number < book.size(); ++number) {
    try {
      for (const Problem& problem : book.questions(number)) {
        require_that(!problem.target || problem.game.stone_at(*problem.target),
                     "a target is a stone");
      }
    } catch (const SgfError&) {
      // The game may still be sound.
    }
  }
  const Game game = replay_sgf(tree);
  require_that(std::abs(game.komi()) <= 2 * kLargestKomi, "the komi is sane");
  require_reads_as(written, game);
  require_reads_as(write_sgf(to_valid_ff4(tree)), game);
  require_reads_as(write_sgf(to_sgf_tree(game)), game);
  if (game.size() <= kLargestBoardToCount) {
    score_sheet(score_record(tree, {}));
    SearchRequest request;
    request.limits.playouts = 3;
    const SearchResult result = Search({.memory_mb = 1}).run(game, request);
    require_that(may_play(game, {request.color, result.candidates.front().move}),
                 "the search's move is legal");
  }
}

void read_collection(const std::string& bytes) {
  SgfReader reader(bytes);
  for (std::size_t games = 0;; ++games) {
    require_that(games <= bytes.size() + 1, "reading gets on after an error");
    try {
      const std::optional<SgfTree> tree = reader.next();
      if (!tree) {
        return;
      }
      use(*tree);
    } catch (const SgfError& error) {
      require_that(printable(error.what()) == error.what(), "a message is one printable line");
    }
  }
}

}  // namespace
}  // namespace tobi

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  tobi::read_collection({data, size});
  return 0;
}
