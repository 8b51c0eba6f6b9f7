#include "engine/review/review.h"

#include "engine/review/reasons.h"
#include "engine/review/review_command.h"
#include "engine/review/review_sgf.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_writer.h"
#include "tests/engine/conversation.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"
#include "tests/support/positions.h"

namespace tobi {
namespace {

SgfTree record_of(std::string_view diagram, std::string_view moves) {
  Game game = game_from_diagram(diagram);
  play(game, moves);
  return to_sgf_tree(game);
}

// For the first move, as if the search had found that it costs the mover the `spoiled` stones.
std::string reason(std::string_view diagram, std::string_view moves, std::string_view spoiled,
                   std::string_view better, std::string_view reply = "pass") {
  const ReviewedGame game(record_of(diagram, moves), {});
  const int size = game.end().size();
  MoveReview review;
  review.before = {.best_line = {at(better)}, .ownership = std::vector<float>(size * size)};
  review.after = {.best_line = {at(reply)}, .ownership = review.before.ownership};
  for (const Vertex stone : vertices(spoiled)) {
    review.after.ownership[stone.index(size)] = static_cast<float>(-sign(game.move(0).color));
  }
  return explain_mistake(game, 0, review);
}

std::string review_file(const ScratchFolder& folder, std::vector<std::string> flags,
                        std::string* notes = nullptr) {
  std::ostringstream out;
  std::ostringstream err;
  flags.insert(flags.end(), {"--playouts", "40", (folder.path() / "in.sgf").string()});
  run_review(flags, out, err, false);
  // Progress reaches its end, and in a log it does not rewrite its line.
  CHECK(err.str().ends_with("100%\n"));
  CHECK_FALSE(contains(err.str(), "\r"));
  if (notes != nullptr) {
    *notes = err.str();
  }
  return out.str();
}

}  // namespace

TEST_CASE("A reason is given only where the board proves it") {
  CHECK(reason(kFiveInAtari, "B A1", "C5", "H5") == "It leaves the 5 stones at C5 in atari.");
  CHECK(reason(kFiveInAtari, "W A1", "C5", "H5") == "It misses the capture of the 5 stones at C5.");
  CHECK(reason(kFiveInAtari, "B A1", "", "H5") == "It leaves the 5 stones at C5 in atari.");
  CHECK(reason(kFiveInAtari, "B H5", "C7", "H6").empty());

  constexpr std::string_view kLadder = R"(
    . . . . . . . . .
    . . . . . X . . .
    . . . . X O X . .
    . . . . . . X . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .)";
  CHECK(reason(kLadder, "W F6", "", "C3") == "It runs in a ladder that cannot be escaped.");

  constexpr std::string_view kBrokenLadder = R"(
    . . . . . . . . .
    . . . . . X . . .
    . . . . . O X . .
    . . . . . . X . .
    . . . . . . . . .
    . . . . . . . . .
    . . O . . . . . .
    . . . . . . . . .
    . . . . . . . . .)";
  CHECK(reason(kBrokenLadder, "B E7", "", "C7", "F6") ==
        "It chases the stone at F7 in a ladder that fails.");

  constexpr std::string_view kThreeInARow = R"(
    . . O . . O .
    . . O . . O .
    . . O . . O .
    . . O O O O .
    O O O O O O O
    X X X X X X X
    X X . . . X X)";
  CHECK(reason(kThreeInARow, "B pass, W D1", "A1", "D1") ==
        "It lets the 11 stones at A1 be captured, starting at D1.");
  CHECK(reason(kThreeInARow, "B C1, W D1, B E1, W D1", "A1", "D1")
            .starts_with("It lets the 11 stones"));
}

TEST_CASE("A review finds the blunder, keeps the record's notes, and keeps its text text") {
  SgfTree tree = record_of(kFiveInAtari, "B A1, W H5");
  tree.nodes[0].set("PB", {"<script>alert(1)</script> \x1b[2J]"});
  tree.nodes[1].set("C", {"a & <b>\\"});
  tree.nodes[tree.add_child(0)].set("C", {"my variation"});
  const ScratchFolder folder;
  folder.write("in.sgf", write_sgf(tree));
  const std::string text = review_file(folder, {"--sgf", (folder.path() / "out.sgf").string(),
                                                "--html", (folder.path() / "out.html").string()});
  CHECK(contains(text, "  Move 1, A1: Loses "));
  CHECK(contains(text, "H5 was better. It leaves the 5 stones at C5 in atari.\n"));
  CHECK_FALSE(contains(text, "\x1b"));

  const SgfTree annotated = parse_sgf(folder.read("out.sgf"));
  const SgfNode& blunder = *annotated.next(annotated.root());
  CHECK(annotated.info("PB") == tree.info("PB"));
  CHECK(blunder.find("C")->values[0].starts_with("a & <b>\\\n\nTobi: Loses "));
  CHECK(std::stod(blunder.find("SBKS")->values[0]) <
        std::stod(std::string(annotated.info("SBKS"))) - 5);
  CHECK(std::stod(blunder.find("SBKV")->values[0]) < 50);
  const SgfNode& variation = annotated.nodes[blunder.next_sibling];
  CHECK(variation.find("C")->values[0] == "my variation");
  CHECK(annotated.nodes[variation.next_sibling].find("B")->values[0] == "he");

  const std::string page = folder.read("out.html");
  CHECK(contains(page, "&lt;script&gt;alert(1)"));
  CHECK(contains(page, "<blockquote>a &amp; &lt;b&gt;\\</blockquote>"));
  CHECK(contains(page, "<figure id='move-1'><svg"));
  CHECK_FALSE(contains(page, "<script"));
  CHECK_FALSE(contains(page, "http"));
}

TEST_CASE("A review is the same on any number of threads, even with stones set up midway") {
  const ScratchFolder folder;
  folder.write(
      "in.sgf",
      "(;SZ[7];B[aa];W[dd];B[ag];W[cc];B[];W[ee];AB[ba]AE[dd];W[ga];W[gg];B[dd];W[ab];B[cd];W[gf];"
      "B[ec];W[fa];B[de];W[bg];B[bc];W[fg])");
  CHECK(review_file(folder, {"--threads", "1"}) == review_file(folder, {"--threads", "3"}));
}

TEST_CASE("A review of its own output changes nothing") {
  SgfTree tree = record_of(kFiveInAtari, "B A1, W H5");
  tree.nodes[0].set("AP", {"My\\:App:1.0"});
  tree.nodes[1].set("C", {"Tobi: hello"});
  const ScratchFolder folder;
  const std::vector<std::string> flags{"--sgf", (folder.path() / "out.sgf").string()};
  folder.write("in.sgf", write_sgf(tree));
  review_file(folder, flags);
  const std::string once = folder.read("out.sgf");
  CHECK(contains(once, "AP[My\\:App:1.0]"));
  CHECK(contains(once, "C[Tobi: hello\n\nTobi: Loses "));
  folder.write("in.sgf", once);
  review_file(folder, flags);
  const SgfTree twice = parse_sgf(folder.read("out.sgf"));
  CHECK(twice.nodes.size() == parse_sgf(once).nodes.size());
  CHECK(twice.info("C") == parse_sgf(once).info("C"));
}

TEST_CASE("What someone has added to an earlier review stays") {
  const std::string ours = "Tobi: Loses 9 points; C3 was better.";
  const SgfTree tree = without_earlier_review(parse_sgf(
      "(;CA[UTF-8](;B[aa]C[before\n\n" + ours + "\n\n" + ours + "\nafter];W[bb]C[" + ours +
      "])(;B[cc]C[Tobi's choice.];W[dd])(;B[ee]C[Tobi's choice.];W[ff]C[why?])"
      "(;B[gg]C[Tobi's choice.]))"));
  CHECK(write_sgf(tree) ==
        "(;CA[UTF-8]\n(;B[aa]C[before\nafter];W[bb])\n(;B[ee]C[Tobi's choice.];W[ff]C[why?]))\n");
}

TEST_CASE("A review goes up to a bad move, and tells of it and of further games") {
  const ScratchFolder folder;
  folder.write("in.sgf", "(;SZ[5]C[broken]]\n(;SZ[5];B[aa];W[cc];B[cc];W[dd])\n(;SZ[5];B[bb])");
  std::string notes;
  review_file(folder,
              {"--game", "2", "--sgf", (folder.path() / "out.sgf").string(), "--html",
               (folder.path() / "out.html").string()},
              &notes);
  const std::string cut = "is on a point that holds a stone, so the review ends with move 2.";
  CHECK(contains(notes, cut));
  CHECK(contains(notes, "the file has more games, and only game 2 is reviewed"));
  CHECK(contains(folder.read("out.html"), cut));
  CHECK(contains(folder.read("out.sgf"), ";W[dd]"));
  review_file(folder, {"--game", "3"}, &notes);
  CHECK_FALSE(contains(notes, "more games"));
}

TEST_CASE("A review that cannot be made says why, and writes nothing") {
  const ScratchFolder folder;
  const std::string in = (folder.path() / "in.sgf").string();
  const auto complaint = [&](std::string_view sgf,
                             const std::vector<std::string>& flags) -> std::string {
    folder.write("in.sgf", sgf);
    try {
      return review_file(folder, flags);
    } catch (const std::runtime_error& error) {
      CHECK(folder.read("in.sgf") == sgf);
      return error.what();
    }
  };
  CHECK(contains(complaint("(;SZ[9])", {}), "the game has no moves"));
  CHECK(contains(complaint("(;SZ[9]AB[aa];W[aa])", {}), "holds a stone"));
  CHECK(contains(complaint("(;SZ[9];B[aa])", {"--game", "2"}), "there is no game 2"));
  CHECK(contains(complaint("(;SZ[9];B[aa])", {"--sgf", in}), "would be overwritten"));
  CHECK(contains(complaint("(;SZ[9];B[aa])", {"--html", in + "/x"}), "cannot write"));
}

}  // namespace tobi
