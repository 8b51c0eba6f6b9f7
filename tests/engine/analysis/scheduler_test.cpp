#include <map>

#include "tests/engine/analysis/analysis_client.h"

namespace tobi {
namespace {

constexpr const char* kThreeMoves = R"("moves":[["B","D4"],["W","C3"],["B","D3"]],)";
// Not quite endless, so that it gives no spell away.
constexpr const char* kBlocker =
    R"("id":"blocker","priority":100,"maxVisits":999999,"firstReportDuringSearchAfter":0)";

TEST_CASE("each turn is answered once, the most urgent first") {
  std::string order;
  for (const Reply& reply : replies_to(query_with(
           kThreeMoves + std::string(R"("analyzeTurns":[0,3,1,2,3],"priorities":[1,1,5,-2,9])")))) {
    order += reply.at("turnNumber").dump() +
             reply.at("rootInfo").at("currentPlayer").get<std::string>() + " ";
  }
  CHECK(order == "1W 0B 3W 2B ");
}

TEST_CASE("an urgent query overtakes a running one, and the rest wait by priority") {
  AnalysisClient client;
  client.ask(kBlocker);
  CHECK(client.next().at("isDuringSearch") == true);
  client.ask(R"("id":"low","priority":-5)");
  client.ask(R"("id":"high","priority":5)");
  client.ask(R"("id":"urgent","priority":101)");
  CHECK(client.next().at("id") == "urgent");
  client.terminate("blocker");
  CHECK(client.next().at("terminateId") == "blocker");
  std::vector<std::string> order{client.next().at("id"), client.next().at("id"),
                                 client.next().at("id")};
  CHECK(std::erase(order, "blocker") == 1);
  CHECK(order == std::vector<std::string>{"high", "low"});
}

TEST_CASE("pondering reports as it goes, and lets less urgent queries through") {
  AnalysisClient client;
  client.ask(R"("id":"ponder","priority":1000,"maxVisits":10000000,"reportDuringSearchEvery":0)");
  const Reply first = client.next();
  CHECK(first.at("isDuringSearch") == true);
  CHECK(client.next().at("rootInfo").at("visits") > first.at("rootInfo").at("visits"));
  client.ask(R"("id":"game","priority":-100,"maxVisits":70)");
  CHECK(client.next_final().at("id") == "game");
  client.terminate("ponder");
  CHECK(client.next_final().at("action") == "terminate");
  CHECK(client.next_final().at("rootInfo").at("visits") > 32);
}

TEST_CASE("terminate is always echoed, and a waiting turn ends without results") {
  AnalysisClient client;
  client.ask(kBlocker);
  client.next();
  client.ask(kThreeMoves + std::string(R"("analyzeTurns":[1,2])"));
  const std::string one = R"({"id":"t","action":"terminate","terminateId":"q","turnNumbers":[2]})";
  client.send(one);
  CHECK(client.next().dump() == one);
  CHECK(client.next().dump() ==
        R"({"id":"q","isDuringSearch":false,"turnNumber":2,"noResults":true})");
  client.send(one);
  CHECK(client.next().dump() == one);
  client.send(R"({"id":"t","action":"terminate_all"})");
  CHECK(client.next().at("action") == "terminate_all");
  const Reply a = client.next();
  const Reply b = client.next();
  CHECK((a.at("id") == "q" ? a : b).at("noResults") == true);
  CHECK((a.at("id") == "q" ? b : a).contains("moveInfos"));
}

TEST_CASE("a search ends at its maxTime, or when its tree is full") {
  AnalysisSettings settings = quick_analysis();
  settings.clock = [now = std::make_shared<std::atomic<int>>()] { return ++*now; };
  const std::string endless = R"("maxVisits":100000000,"boardXSize":4,"boardYSize":4)";
  const auto visits = [](const std::vector<Reply>& replies) {
    return replies.at(0).at("rootInfo").at("visits").get<int>();
  };
  CHECK(visits(replies_to(query_with(endless + R"(,"overrideSettings":{"maxTime":50})"),
                          settings)) == Approx(50).margin(5));
  CHECK(visits(replies_to(query_with(endless), quick_analysis(1, 1))) > 1000);
}

TEST_CASE("a full queue refuses a query, and has room again once it is answered") {
  AnalysisSettings settings = quick_analysis(1, 1);
  settings.quits_without_waiting = true;
  const std::string large = R"("id":")" + std::string(140'000, 'x') + '"';
  const std::string slow =
      query_with(large + R"(,"boardXSize":25,"boardYSize":25,"maxVisits":1e6)");
  CHECK(contains(replies_to(slow + slow, settings).at(0).value("error", ""), "the queue is full"));

  AnalysisClient client(settings);
  client.ask(large);
  CHECK(client.next().contains("moveInfos"));
  client.ask(R"("id":"after")");  // By its answer, the one thread has let go of the other.
  CHECK(client.next().at("id") == "after");
  client.ask(large);
  CHECK(client.next().contains("moveInfos"));
}

TEST_CASE("the cache changes no answer") {
  const std::string query = query_with(R"("maxVisits":40)");
  const std::string other_size = query_with(R"("boardXSize":10,"boardYSize":10,"maxVisits":1)");
  const std::vector<Reply> replies = replies_to(query + query + other_size + query);
  CHECK(replies.at(0) == replies.at(1));
  CHECK(replies.at(0) == replies.at(3));
}

TEST_CASE("queries that share threads get exactly one last answer each", "[threads]") {
  AnalysisClient client(quick_analysis(3));
  client.ask(R"("id":"ponder","maxVisits":1000000,"reportDuringSearchEvery":0,
                "includeMovesOwnership":true,"boardXSize":5,"boardYSize":5)");
  constexpr int kQueries = 6;
  for (int id = 0; id < kQueries; ++id) {
    client.ask(R"("boardXSize":5,"boardYSize":5,"maxVisits":100,"komi":)" + std::to_string(id) +
               R"(,"id":")" + std::to_string(id) + R"(","priority":)" + std::to_string(id % 3));
  }
  client.send(R"({"id":"clear","action":"clear_cache"})");
  std::map<std::string, int> visits;
  for (int count = 0; count < kQueries + 1; ++count) {
    const Reply reply = client.next_final();
    visits[reply.at("id")] += reply.contains("action") ? 100 : reply["rootInfo"].value("visits", 0);
  }
  CHECK(visits.size() == kQueries + 1);
  CHECK(std::ranges::all_of(visits, [](const auto& answer) { return answer.second == 100; }));
  client.terminate("ponder");
  CHECK(client.next_final().at("id") == "stop");
  CHECK(client.next_final().at("id") == "ponder");
  client.send(R"({"id":"last","action":"query_models"})");
  CHECK(client.next().at("id") == "last");
}

}  // namespace
}  // namespace tobi
