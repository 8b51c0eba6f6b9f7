#include "engine/core/review/review.h"

#include <nlohmann/json.hpp>
#include <thread>

#include "engine/cli/archive.h"
#include "engine/core/review/review_output.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_writer.h"
#include "tests/engine/conversation.h"
#include "tests/engine/core/review/made_up.h"
#include "tests/support/annotated.h"
#include "tests/support/catch.h"
#include "tests/support/positions.h"

namespace tobi {
namespace {

std::string review_file(const ScratchFolder& folder, std::vector<std::string> flags,
                        std::string* notes = nullptr) {
  std::ostringstream out;
  std::ostringstream err;
  flags.insert(flags.end(), {"--playouts", "12", (folder.path() / "in.sgf").string()});
  if (run_command("review", flags, out, err) != 0) {
    throw std::runtime_error(err.str());
  }
  // Progress reaches its end, and in a log it does not rewrite its line.
  CHECK(contains(err.str(), "100%\n"));
  CHECK_FALSE(contains(err.str(), "\r"));
  if (notes != nullptr) {
    *notes = err.str();
  }
  return out.str();
}

}  // namespace

TEST_CASE("A review finds the blunder, keeps the record's notes, and keeps its text text") {
  SgfTree tree = record_of(kFiveInAtari, "B A1, W H5");
  tree.nodes[0].set("PB", {"<script>alert(1)</script> \x1b[2J]"});
  tree.nodes[1].set("C", {"a & </script><!--\\"});
  tree.nodes[tree.add_child(0)].set("C", {"my variation"});
  const ScratchFolder folder;
  folder.write("in.sgf", write_sgf(tree));
  const std::string text = review_file(folder, {"--sgf", (folder.path() / "out.sgf").string(),
                                                "--html", (folder.path() / "out.html").string()});
  CHECK(contains(text, "In the opening:\n  Move 1, Black A1 (stones in atari)\n    Loses "));
  CHECK(contains(text, "    Better line: H5"));
  CHECK(contains(text, "    Refutation:  A1 "));
  CHECK(contains(text, "Your five stones at C5 had one liberty left"));
  CHECK_FALSE(contains(text, "\x1b"));

  const SgfTree annotated = parse_sgf(folder.read("out.sgf"));
  const SgfNode& blunder = *annotated.next(annotated.root());
  CHECK(annotated.info("PB") == tree.info("PB"));
  CHECK(blunder.find("C")->values[0].starts_with("a & </script><!--\\\n\nTobi: Loses "));
  CHECK(std::stod(blunder.find("SBKS")->values[0]) <
        std::stod(std::string(annotated.info("SBKS"))) - 5);
  CHECK(std::stod(blunder.find("SBKV")->values[0]) < 50);
  const SgfNode& variation = annotated.nodes[blunder.next_sibling];
  CHECK(variation.find("C")->values[0] == "my variation");
  CHECK(annotated.nodes[variation.next_sibling].find("B")->values[0] == "he");
  const SgfNode& punishment = annotated.nodes[annotated.next(blunder)->next_sibling];
  CHECK(punishment.find("C")->values[0] == "Tobi's refutation.");

  const std::string page = folder.read("out.html");
  CHECK(contains(page, "&lt;script&gt;alert(1)"));
  CHECK_FALSE(contains(page, "<script>"));
  CHECK_FALSE(contains(page, "<!--"));
  const std::size_t start = page.find('>', page.find("<script type=\"application/json\"")) + 1;
  const auto data =
      nlohmann::ordered_json::parse(page.substr(start, page.find("</script>") - start));
  CHECK(data["moves"][0]["comment"] == "a & </script><!--\\");
  CHECK(data["moves"][1].at("empty").size() == 5);
  CHECK(data["mistakes"][0]["better_steps"][0]["point"] == "H5");
  CHECK(contains(page, "class Viewer"));
  CHECK_FALSE(contains(page, "\nimport "));
}

TEST_CASE("The refutation of the last move does not become part of the game") {
  const ScratchFolder folder;
  folder.write("in.sgf", write_sgf(record_of(kFiveInAtari, "B A1")));
  review_file(folder, {"--sgf", (folder.path() / "out.sgf").string()});
  const SgfTree annotated = parse_sgf(folder.read("out.sgf"));
  CHECK(contains(folder.read("out.sgf"), "Tobi's refutation."));
  CHECK(replay_sgf(annotated).moves().size() == 1);
  CHECK_FALSE(contains(write_sgf(without_earlier_review(annotated)), "Tobi's"));
}

TEST_CASE("Several files give one JSON document, and a bad one does not stop the others") {
  const ScratchFolder folder;
  folder.write("good.sgf", write_sgf(record_of(kFiveInAtari, "B A1")));
  const std::string good = (folder.path() / "good.sgf").string();
  std::ostringstream out;
  std::ostringstream err;
  CHECK(run_command("review", {"--json", "--playouts", "12", "--rank", "5d", good + "x", good}, out,
                    err) == 1);
  CHECK(contains(err.str(), "tobi review: " + good + "x: "));
  const auto json = nlohmann::ordered_json::parse(out.str());
  CHECK(json["version"] == 1);
  REQUIRE(json["games"].size() == 2);
  CHECK(json["games"][0]["error"].is_string());
  CHECK(json["games"][1]["file"] == good);
  const auto& mistake = json["games"][1]["mistakes"].at(0);
  CHECK(mistake["move_number"] == 1);
  CHECK(mistake["color"] == "black");
  CHECK(mistake["played"] == "A1");
  CHECK(mistake["better"] == "H5");
  CHECK(mistake["points_lost"] > 5);
  CHECK(mistake["theme"] == "atari");
  CHECK(contains(mistake["reason"].get<std::string>(), "one liberty left"));
}

TEST_CASE("A review is about the side that is named, or the one that faced Tobi") {
  const ScratchFolder folder;
  SgfTree tree = record_of(kFiveInAtari, "B A1, W J1");
  const auto sides = [&](const std::vector<std::string>& flags) {
    folder.write("in.sgf", write_sgf(tree));
    const std::string text = review_file(folder, flags);
    CHECK(contains(text, "To Black: ") == contains(text, "Move 1, Black"));
    CHECK(contains(text, "To White: ") == contains(text, "Move 2, White"));
    return std::string(contains(text, "To Black: ") ? "B" : "") +
           (contains(text, "To White: ") ? "W" : "");
  };
  // Both miss the same point, and neither lesson hides the other.
  CHECK(sides({}) == "BW");
  CHECK(sides({"--side", "white"}) == "W");
  tree.nodes[0].set("PW", {"Ann"});
  CHECK(sides({"--player", "ann"}) == "W");
  CHECK_THROWS_WITH(sides({"--player", "Bob"}),
                    Catch::Matchers::EndsWith("neither side is named 'Bob'\n"));
  tree.nodes[0].set("TOBIC", {"B"});
  CHECK(sides({}) == "B");
  CHECK(sides({"--side", "both"}) == "BW");
}

TEST_CASE("Several games of one player give a summary of habits") {
  const ScratchFolder folder;
  const auto game = [&](const std::string& file, const std::string& black,
                        const std::string& white) {
    SgfTree tree = record_of(kFiveInAtari, "B A1, W J1");
    tree.nodes[0].set("PB", {black});
    tree.nodes[0].set("PW", {white});
    folder.write(file, write_sgf(tree));
    return (folder.path() / file).string();
  };
  game("in.sgf", "Ann", "Bob");
  const auto json =
      nlohmann::ordered_json::parse(review_file(folder, {"--json", game("2.sgf", "Cy", "Ann")}));
  REQUIRE(json["habits"].size() == 1);
  CHECK(json["habits"][0]["player"] == "Ann");
  CHECK(json["habits"][0]["themes"].size() == 2);

  std::string notes;
  const std::string strangers = game("3.sgf", "Cy", "Di");
  CHECK_FALSE(contains(review_file(folder, {strangers}, &notes), "Habits"));
  CHECK(contains(notes, "give --side or --player"));
  CHECK(contains(review_file(folder, {strangers, "--side", "black"}),
                 "  Stones in atari                          2      2"));
}

TEST_CASE("The last game is the one that was written last") {
  const ScratchFolder folder;
  CHECK_THROWS_WITH(last_saved_game(folder.path()),
                    "'tobi play' has saved no game in " + (folder.path() / "games").string());
  CHECK_THROWS_WITH(last_saved_game(std::nullopt),
                    "there is no home folder, so no game has been kept");
  std::filesystem::create_directory(folder.path() / "games");
  auto time = std::filesystem::file_time_type::clock::now();
  for (const char* name : {"games/3.sgf", "games/1.sgf", "games/2.sgf", "games/4.tmp"}) {
    folder.write(name, "");
    std::filesystem::last_write_time(folder.path() / name, time += std::chrono::hours(1));
  }
  CHECK(last_saved_game(folder.path()).filename() == "2.sgf");
}

TEST_CASE("With one thread, a review runs on the caller's, and its progress only rises") {
  const ReviewedGame game(record_of(kFiveInAtari, "B A1, W J1"), {});
  double done = 0;
  const std::thread::id caller = std::this_thread::get_id();
  review_game(game, {.playouts = 4}, [&](double share) {
    CHECK(std::this_thread::get_id() == caller);
    CHECK(share > std::exchange(done, share));
  });
  CHECK(done == 1);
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

TEST_CASE(
    "However a review is annotated, the next one keeps every note, and repeats none of its own") {
  Random random(GENERATE(1, 2, 3));
  SgfTree tree = record_of(kFiveInAtari, "B A1, W H5, B J1, W J9");
  std::vector<std::string> notes;
  for (int round = 0; round < 3; ++round) {
    std::ranges::move(annotate(tree, random), std::back_inserter(notes));
    const ReviewedGame game(tree, {});
    const std::string text = review_sgf(game, review_game(game, {.playouts = 4}, [](double) {}));
    tree = parse_sgf(text);
    CAPTURE(text);
    CHECK(holds_each_once(text, notes));
    CHECK(contains(tree.next(tree.root())->value("C"), "Tobi: Loses"));
    CHECK_FALSE(contains(without_earlier_review(tree).next(tree.root())->value("C"), "Tobi:"));
  }
}

TEST_CASE(
    "Words and lines that only look like a review's stay, and so do another engine's values") {
  const std::string comment = "Tobi: Loses 21 points; G7 was better. My teacher says C7 instead.";
  const ScratchFolder folder;
  folder.write("in.sgf", "(;SZ[9](;B[ee]SBKV[12.5]C[" + comment + "])(;B[aa]C[Tobi's choice.]))");
  const std::string sgf = review_file(folder, {"--sgf", "-"});
  CHECK(sgf.starts_with("(;"));
  for (const std::string& kept : {comment, std::string("B[aa]"), std::string("[SBKV 12.5]")}) {
    CHECK(contains(sgf, kept));
  }
}

TEST_CASE("A reviewed record states the komi and rules of its values, and keeps the old ones") {
  const ScratchFolder folder;
  folder.write("in.sgf", "(;SZ[9]KM[6.5]RU[Japanese];B[ee])");
  const std::string out = (folder.path() / "out.sgf").string();
  for (const char* komi : {"2.5", "0.5"}) {
    review_file(folder, {"--sgf", out, "--komi", komi, "--rules", "aga"});
    const SgfTree tree = parse_sgf(folder.read("out.sgf"));
    CHECK(tree.info("KM") == komi);
    CHECK(tree.info("RU") == "AGA");
    CHECK(tree.find("TOBIK")->values == std::vector<std::string>{"KM 6.5", "RU Japanese"});
  }
}

TEST_CASE("A game that goes on in a second branch is reviewed there") {
  const ReviewedGame game(
      parse_sgf("(;SZ[9];B[ee];W[cc](;B[gd])(;B[gc];W[cg];B[aa];W[gg];B[fg];W[gf];B[ia];W[fh]))"),
      {});
  CHECK(game.length() == 10);
  CHECK(contains(game.notes().at(0), "the variation of 10 moves is taken for the game"));
  CHECK(contains(write_sgf(game.tree()), "B[gd]"));
}

TEST_CASE("An output replaces a file only if nothing of the user's goes with it") {
  const ScratchFolder folder;
  const std::string flag = GENERATE("--sgf", "--html");
  const std::string out = (folder.path() / "out").string();
  const std::string game = write_sgf(record_of(kFiveInAtari, "B A1, W H5"));
  const auto refuses = [&](const std::string& content) {
    folder.write("out", content);
    CHECK_THROWS(review_file(folder, {flag, out}));
    return folder.read("out") == content;
  };
  folder.write("in.sgf", game);
  review_file(folder, {flag, out});
  review_file(folder, {flag, out});
  const std::string review = folder.read("out");
  CHECK(refuses(game));
  CHECK(refuses("my notes"));
  CHECK(refuses(review + "my notes"));
  CHECK(refuses(std::string(review).insert(review.find("was better"), "I think it ")));
  review_file(folder, {flag, out, "--force"});
  CHECK(folder.read("out") == review);
  if (flag == "--sgf") {
    folder.write("in.sgf", write_sgf(record_of(kFiveInAtari, "B J1")));
    CHECK(refuses(review));
  }
  CHECK_THROWS_WITH(
      review_file(folder, {flag, "--jsno"}),
      "tobi review: " + flag + " needs a value, but '--jsno' looks like a flag (try --help)\n");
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
  CHECK(contains(complaint("(;SZ[9];B[aa])", {"--html", in + "x", in}), "name only one file"));
  CHECK(contains(complaint("(;SZ[9];B[aa])", {"--rank", "31k"}), "a rank from 30k to 9d"));
}

}  // namespace tobi
