#include <numeric>
#include <set>

#include "tests/engine/analysis/analysis_client.h"

namespace tobi {
namespace {

double root_lead(const std::string& fields) {
  return only_reply(fields).at("rootInfo").at("rawLead");
}

std::set<std::string> offered_moves(const Reply& reply) {
  std::set<std::string> moves;
  for (const Reply& info : reply.at("moveInfos")) {
    moves.insert(info.at("move").get<std::string>());
  }
  return moves;
}

void check_has(const Reply& object, const std::string& keys) {
  for (const std::string& key : split(keys, " ")) {
    CAPTURE(key);
    CHECK(object.contains(key));
  }
}

// Black has the top four rows, and White the bottom three.
constexpr const char* kWalls = R"("initialStones":[
    ["B","A4"],["B","B4"],["B","C4"],["B","D4"],["B","E4"],["B","F4"],["B","G4"],["B","D6"],
    ["W","A3"],["W","B3"],["W","C3"],["W","D3"],["W","E3"],["W","F3"],["W","G3"],["W","D1"],
    ["W","D2"]],)";

TEST_CASE("analysis takes each client's command line, and writes only JSON") {
  for (const std::string words :
       {"-model m.gz -human-model h.gz -config c.cfg -override-config homeDataDir=/d",
        "-config c.cfg -model m.gz -quit-without-waiting",
        "-model m -config c -override-config numSearchThreadsPerAnalysisThread=4 --threads 1"}) {
    std::istringstream in(R"({"id":"query_version","action":"query_version"})");
    std::ostringstream out;
    std::ostringstream errors;
    run_command("analysis", split(words, " "), out, errors, in);
    const Reply reply = Reply::parse(out.str());
    CHECK(reply.at("id") == "query_version");
    CHECK(reply.at("action") == "query_version");
    CHECK_THAT(reply.at("version").get<std::string>(), Catch::Matchers::Matches(R"(1\.\d\d\.\d+)"));
    CHECK(contains(errors.str(), "ready"));
    for (const char* alarm : {"rror", "exception", "what()", "{"}) {
      CHECK_FALSE(contains(errors.str(), alarm));
    }
  }
  std::stringstream unused;
  CHECK(run_command("analysis", {"-modle", "m"}, unused, unused, unused) == 2);
}

TEST_CASE("analysis answers with the fields that clients read") {
  const Reply reply = only_reply(R"("moves":[["B","C4"],["W","E5"]],"analyzeTurns":[2],
      "maxVisits":40,"priority":-1000000,"initialStones":[],"initialPlayer":"B",
      "includeOwnership":true,"includeMovesOwnership":true,"includePolicy":true,
      "includePVVisits":true,"analysisPVLen":1,
      "overrideSettings":{"reportAnalysisWinratesAs":"BLACK","wideRootNoise":0.04,"maxTime":1e20})");
  CHECK(reply.at("id") == "q");
  CHECK(reply.at("turnNumber") == 2);
  CHECK(reply.at("isDuringSearch") == false);
  const Reply& root = reply.at("rootInfo");
  check_has(root, "winrate scoreLead scoreStdev");
  CHECK(root.at("visits") == 40);
  for (const char* key : {"move", "order", "thisHash"}) {
    CHECK_FALSE(root.contains(key));
  }
  int order = 0;
  for (const Reply& info : reply.at("moveInfos")) {
    check_has(info, "visits scoreLead scoreMean scoreStdev prior");
    CHECK(info.at("order") == order++);
    CHECK(info.at("lcb") < info.at("winrate"));
    CHECK(info.at("pv").at(0) == info.at("move"));
    CHECK(info.at("pv").size() == (info.at("visits") > 1 ? 2 : 1));
    CHECK(info.at("pvVisits").size() == info.at("pv").size());
    CHECK(info.at("pvVisits").at(0) == info.at("visits"));
    CHECK(info.at("ownership").size() == 49);
  }
  CHECK(order > 1);
  CHECK(reply.at("policy").size() == 50);
  for (const std::string& number : split(reply.at("ownership").dump(), ",")) {
    CHECK(contains(number, "."));
  }
  for (const char* key : {"ownership", "policy", "humanPolicy"}) {
    CHECK_FALSE(only_reply().contains(key));
  }
}

TEST_CASE("analysis lists boards from the top left, as the chosen side sees them") {
  const auto seen_by = [](const std::string& view) {
    return only_reply(kWalls + std::string(R"("komi":0.5,"initialPlayer":"W","includePolicy":true,
        "includeOwnership":true,"includeMovesOwnership":true,
        "overrideSettings":{"reportAnalysisWinratesAs":")") +
                      view + "\"}");
  };
  const Reply black = seen_by("BLACK");
  CHECK(black.at("rootInfo").at("currentPlayer") == "W");
  CHECK(black.at("rootInfo").at("winrate") > 0.8);
  CHECK(black.at("rootInfo").at("scoreLead") > 3);
  CHECK(black.at("ownership").front() > 0.5);
  CHECK(black.at("ownership").back() < -0.5);
  CHECK(black.at("moveInfos").at(0).at("ownership").back() < -0.5);
  const Reply mover = seen_by("SIDETOMOVE");
  CHECK(mover == seen_by("WHITE"));
  CHECK(mover.at("rootInfo").at("winrate") < 0.2);
  CHECK(mover.at("moveInfos").at(0).at("scoreLead") < -3);
  CHECK(mover.at("ownership").back() > 0.5);

  const std::vector<double> policy = black.at("policy");
  CHECK(policy[7 + 3] == -1);  // D6
  CHECK(policy[7 + 2] > 0);
  CHECK(std::ranges::count(policy, -1) == 17);
  CHECK(std::accumulate(policy.begin(), policy.end(), 17.0) == Approx(1).margin(1e-3));
}

TEST_CASE("analysis lists every symmetric move") {
  const Reply reply = only_reply(R"("allowMoves":[],"moves":[["B","D4"]],"maxVisits":1)");
  const Reply& infos = reply.at("moveInfos");
  CHECK(reply.at("rootInfo").at("visits") == 1);
  REQUIRE(infos.size() >= 4);
  CHECK(offered_moves(reply).size() == infos.size());
  CHECK_FALSE(infos.front().contains("isSymmetryOf"));
  CHECK(infos.back().at("isSymmetryOf") == infos.front().at("move"));
  CHECK(infos.back().at("pv").at(0) == infos.back().at("move"));
}

TEST_CASE("analysis gives the human policy of a rank") {
  const auto human = [](const std::string& profile) {
    return only_reply(R"("moves":[["B","D4"]],"maxVisits":1,"includePolicy":true,
        "overrideSettings":{"ignorePreRootHistory":false,"humanSLProfile":")" +
                      profile + "\"}")
        .at("humanPolicy")
        .get<std::vector<double>>();
  };
  const std::vector<double> beginner = human("rank_20k");
  const std::vector<double> professional = human("proyear_1990");
  CHECK(beginner.size() == 50);
  CHECK(beginner[24] == -1);
  CHECK(std::accumulate(beginner.begin(), beginner.end(), 1.0) == Approx(1).margin(1e-3));
  CHECK(beginner[0] > professional[0]);  // The corner point.
  CHECK(human("preaz_1d") != beginner);
  CHECK(human("rank_9d_20k") == beginner);
}

TEST_CASE("analysis takes the clients' rules") {
  for (const std::string rules : {R"("japanese")", R"("korean")", R"("Japanese")",
                                  R"({"scoring":"TERRITORY","ko":"SIMPLE","tax":"SEKI"})"}) {
    CHECK(root_lead(R"("rules":)" + rules) == root_lead(R"("rules":"jp")"));
  }
  for (const std::string rules : {R"("Chinese")", R"("aga")", R"("tromp-taylor")",
                                  R"("new zealand")", R"({"scoring":"AREA","hasButton":false})"}) {
    CHECK(root_lead(R"("rules":)" + rules) == root_lead(""));
  }
  CHECK(root_lead(R"("rules":"jp")") != root_lead(""));
  CHECK(root_lead(R"("komi":null)") == Approx(root_lead("") + 1));
}

TEST_CASE("analysis counts Black's opening stones as a handicap") {
  const std::string stones = R"("initialStones":[["B","C3"],["B","E5"]])";
  CHECK(only_reply(stones).at("rootInfo").at("currentPlayer") == "W");
  const auto compensation = [](const std::string& fields) {
    return root_lead(fields + R"(,"whiteHandicapBonus":"0")") - root_lead(fields);
  };
  CHECK(compensation(stones) == Approx(2));
  CHECK(compensation(R"("moves":[["B","C3"],["B","E5"],["B","C5"],["W","E3"]])") == Approx(3));
  CHECK(compensation(R"("moves":[["B","C3"],["B","E5"],["W","C5"],["W","E3"]])") == 0);
  CHECK(compensation(R"("initialStones":[["B","C3"],["B","E5"],["W","E3"]])") == 0);
}

TEST_CASE("analysis keeps to allowMoves and avoidMoves") {
  CHECK(offered_moves(only_reply(R"json("allowMoves":[
      {"player":"B","moves":["C4","(3,2)"],"untilDepth":1},
      {"player":"B","moves":["E4","D4"],"untilDepth":1}],"maxVisits":40,
      "avoidMoves":[{"player":"B","moves":["D4"],"untilDepth":1},
                    {"player":"W","moves":["C4"],"untilDepth":1}])json")) ==
        std::set<std::string>{"C4", "D5", "E4"});
  const Reply deep = only_reply(R"("allowMoves":[{"player":"W","moves":["A1"],"untilDepth":2}])");
  CHECK(deep.at("moveInfos").at(0).at("pv").at(1) == "A1");
}

TEST_CASE("analysis warns of what it ignores, and still answers") {
  for (const std::string fields :
       {R"("rules":"stone_scoring")", R"("rules":{"scoring":"AREA","hasButton":true})",
        R"("maxVisit":5)", R"("overrideSettings":{"antiMirror":true})",
        R"("overrideSettings":{"playoutDoublingAdvantage":1,"playoutDoublingAdvantagePla":"B"})"}) {
    const std::vector<Reply> replies = replies_to(query_with(fields));
    REQUIRE(replies.size() == 2);
    check_has(replies[0], "id warning");
    CHECK(fields.starts_with(replies[0].at("field").dump()));
    check_has(replies[1], "moveInfos");
  }
}

TEST_CASE("a bad query gets an error with its id and the field, and the next goes on") {
  for (const std::string fields : {R"("boardXSize":29,"boardYSize":29)",
                                   R"("boardYSize":9)",
                                   R"("boardXSize":7.5)",
                                   R"("rules":null)",
                                   R"("rules":"chess")",
                                   R"("rules":{"ko":"maybe"})",
                                   R"("komi":"7")",
                                   R"("komi":1e7)",
                                   R"("moves":null)",
                                   R"("moves":[["B"]])",
                                   R"("moves":[["X","A1"]])",
                                   R"("moves":[["B","H1"]])",
                                   R"("initialStones":[["B","pass"]])",
                                   R"("initialPlayer":1)",
                                   R"("analyzeTurns":[1])",
                                   R"("analyzeTurns":[])",
                                   R"("priorities":[1,2])",
                                   R"("maxVisits":0)",
                                   R"("includePolicy":"yes")",
                                   R"("reportDuringSearchEvery":-1)",
                                   R"("avoidMoves":[{"player":"B","moves":[]}])",
                                   R"("overrideSettings":[])",
                                   R"("overrideSettings":{"humanSLProfile":"rank_"})",
                                   R"("action":"dance")",
                                   R"("overrideSettings":{"reportAnalysisWinratesAs":"RED"})",
                                   R"("terminateId":5,"action":"terminate")"}) {
    CAPTURE(fields);
    const std::vector<Reply> replies =
        replies_to(query_with(fields) + query_with(R"("id":"next","maxVisits":1)"));
    REQUIRE(replies.size() == 2);
    CHECK(replies[0].at("id") == "q");
    CHECK(replies[0].contains("error"));
    CHECK(fields.starts_with(replies[0].at("field").dump()));
    CHECK(replies[1].contains("moveInfos"));
  }
}

TEST_CASE("analysis refuses an impossible move, but not a ko retaken at once") {
  CHECK(only_reply(R"("moves":[["B","A1"],["W","pass"],["B","a1"]])").at("error") ==
        "Illegal move 2: A1 is occupied");
  CHECK(only_reply(R"("moves":[["B","A2"],["B","B1"],["W","A1"]])").at("error") ==
        "Illegal move 2: A1 would be suicide");
  const std::string ko = R"("includePolicy":true,"moves":[["B","A2"],["W","B2"],["B","B1"],
                            ["W","C1"],["B","pass"],["W","A1"])";
  CHECK(only_reply(ko + "]").at("policy").at(43) == -1);
  CHECK(only_reply(ko + R"(,["B","B1"]])").at("policy").at(42) == -1);
}

TEST_CASE("a line that is no query, or is past a limit, is refused with the cause") {
  const auto repeated = [](const std::string& text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) {
      all += text;
    }
    return all;
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {"genmove b", "not JSON, at byte 1"},
      {"{\"id\":\"\xff\"}", "not JSON"},
      {"[1]", "not a JSON object"},
      {"{}", "id is missing"},
      {R"({"id":1e999})", "too large"},
      {repeated("[", 17), "16 levels"},
      {"[" + repeated("1,", 60'000), "60000 values"},
      {"{" + repeated(R"("a":1,)", 1001), "1000 keys"},
      {std::string((1 << 20) + 1, 'x'), "1048576 bytes"}};
  for (const auto& [line, cause] : cases) {
    const std::vector<Reply> replies =
        replies_to(line + "\r\n\r\n" + R"({"id":"\"[[[[[[[[[[[[[[[[[","action":"clear_cache"})");
    CAPTURE(cause);
    REQUIRE(replies.size() == 2);
    CHECK(contains(replies[0].at("error").get<std::string>(), cause));
    CHECK(replies[1].at("action") == "clear_cache");
  }
}

TEST_CASE("Every rule string of KataGo's is answered, with a warning for what Tobi lacks") {
  CHECK(only_reply(R"("rules":"koSIMPLEscoreAREAtaxNONEsui0whbNfpok1")").contains("rootInfo"));
  for (const std::string rules :
       {R"("Stone Scoring")", R"("aga-button")", R"({"scorring":"TERRITORY"})"}) {
    const std::vector<Reply> replies = replies_to(query_with(R"("rules":)" + rules));
    REQUIRE(replies.size() == 2);
    CHECK(replies[0].contains("warning"));
    CHECK(replies[1].contains("rootInfo"));
  }
}

TEST_CASE("White may pass between the stones of a handicap") {
  Query query;
  for (const Move move : {Move{Color::kBlack, {3, 3}},
                          {Color::kWhite, kPassVertex},
                          {Color::kBlack, {15, 15}},
                          {Color::kWhite, {3, 15}}}) {
    query.moves.emplace_back(move);
  }
  CHECK(query.game_at(4).handicap() == 2);
  CHECK(query.game_at(2).handicap() == 0);
}

TEST_CASE("Set-up stones without a liberty are left out, with a warning") {
  const std::vector<Reply> replies = replies_to(query_with(
      R"("initialStones":[["W","A1"],["B","A2"],["B","B1"]],"initialPlayer":"B","includePolicy":true)"));
  REQUIRE(replies.size() == 2);
  CHECK(replies[0]["warning"] == "these have no liberty, and are left out: A1");
  CHECK(replies[1]["policy"][42] >= 0);
}

TEST_CASE("The utility follows the win rate, and is seen as that is") {
  for (const std::string view : {"BLACK", "WHITE"}) {
    const Reply best = only_reply(R"("komi":40,"overrideSettings":{"reportAnalysisWinratesAs":")" +
                                  view + "\"}")["moveInfos"][0];
    const double side = view == "BLACK" ? 1 : -1;
    CHECK(side * best["utility"].get<double>() < -0.5);
    CHECK(side * best["utilityLcb"].get<double>() <= side * best["utility"].get<double>());
  }
}

}  // namespace
}  // namespace tobi
