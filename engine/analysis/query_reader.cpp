#include "engine/analysis/query_reader.h"

#include <algorithm>
#include <array>
#include <limits>
#include <nlohmann/json.hpp>

#include "engine/core/text/values.h"
#include "rules/kata_rules.h"
#include "rules/text.h"

namespace tobi {
namespace {

constexpr int kMostFilters = 64;
constexpr int kLongestReportedVariation = 1000;
// Larger integers are not exact in every client's JSON.
constexpr std::int64_t kLargestInteger = std::int64_t{1} << 53;
constexpr double kShortestReportSeconds = 0.01;

// The last four only tune KataGo's search, or add what Tobi does not know.
constexpr auto kQueryFields = std::to_array<std::string_view>({"id",
                                                               "boardXSize",
                                                               "boardYSize",
                                                               "rules",
                                                               "komi",
                                                               "whiteHandicapBonus",
                                                               "initialStones",
                                                               "initialPlayer",
                                                               "moves",
                                                               "analyzeTurns",
                                                               "priority",
                                                               "priorities",
                                                               "maxVisits",
                                                               "avoidMoves",
                                                               "allowMoves",
                                                               "overrideSettings",
                                                               "reportDuringSearchEvery",
                                                               "firstReportDuringSearchAfter",
                                                               "analysisPVLen",
                                                               "includeOwnership",
                                                               "includeMovesOwnership",
                                                               "includePolicy",
                                                               "includePVVisits",
                                                               "rootPolicyTemperature",
                                                               "rootFpuReductionMax",
                                                               "includeOwnershipStdev",
                                                               "includeMovesOwnershipStdev"});

double read_duration(const JsonField& json) {
  return json.number(0, std::numeric_limits<double>::infinity());
}

class QueryReader {
 public:
  QueryReader(const JsonField& json, Query& query) : json_(json), query_(query) {}

  QueryRemarks read() {
    query_.id = json_.at("id").text();
    read_board();
    read_terms();
    read_game();
    read_turns();
    read_filters("allowMoves", MoveFilter::Kind::kAllow);
    read_filters("avoidMoves", MoveFilter::Kind::kAvoid);
    read_reports();
    if (const auto settings = json_.find("overrideSettings")) {
      read_overrides(*settings);
    }
    if (const auto visits = json_.find("maxVisits")) {
      query_.visits = visits->integer(1, kLargestInteger);
    }
    for (const auto& member : json_.value().items()) {
      if (std::ranges::find(kQueryFields, member.key()) == kQueryFields.end()) {
        warn(member.key(), "this field is unknown, and is ignored");
      }
    }
    return std::move(remarks_);
  }

 private:
  void read_board() {
    query_.size = static_cast<int>(json_.at("boardXSize").integer(1, kMaxBoardSize));
    if (const JsonField height = json_.at("boardYSize");
        height.integer(1, kMaxBoardSize) != query_.size) {
      height.fail("the board must be square");
    }
  }

  void read_terms() {
    query_.rules = read_rules(json_.at("rules"));
    if (const auto bonus = json_.find("whiteHandicapBonus")) {
      query_.rules.compensation = read_compensation(*bonus);
    }
    const auto komi = json_.find("komi");
    query_.komi = komi ? komi->number(-kLargestKomi, kLargestKomi) : query_.rules.usual_komi;
  }

  Rules read_rules(const JsonField& json) {
    const std::optional<KataRules> described = parse_rules(
        json.value().is_object() ? json.value().dump() : json.text(), RulesSource::kKataGoClient);
    if (!described) {
      json.expect(std::string(kRulesExpected));
    }
    for (const auto& [key, value] : described->unsupported) {
      // These change little, and some clients never recover from an error.
      if (key != "tax" && key != "button" && key != "hasButton") {
        json.fail("unsupported rules: " + key + " is " + quote(value));
      }
      warn("rules", "this group tax or button is not supported, and is ignored");
    }
    for (const std::string& key : described->unknown_keys) {
      warn("rules", "the rules have no key " + quote(key) + ", so it is ignored");
    }
    return described->rules;
  }

  void warn(const std::string& field, const std::string& message) {
    remarks_.warnings.emplace_back(field, message);
  }

  static Compensation read_compensation(const JsonField& json) {
    const std::string bonus = json.value() == 0 ? "0" : lower_case(json.text());
    if (bonus != "0" && bonus != "n" && bonus != "n-1") {
      json.expect("0, N or N-1");
    }
    return bonus == "0"   ? Compensation::kNone
           : bonus == "n" ? Compensation::kEveryStone
                          : Compensation::kEveryStoneButOne;
  }

  std::vector<PackedMove> read_moves(const JsonField& json) const {
    const std::vector<JsonField> items = json.items(kMostQueryMoves);
    std::vector<PackedMove> moves;
    moves.reserve(items.size());
    for (const JsonField& item : items) {
      moves.emplace_back(item.move(query_.size));
    }
    return moves;
  }

  void read_game() {
    if (const auto stones = json_.find("initialStones")) {
      query_.initial_stones = read_moves(*stones);
      if (std::ranges::any_of(query_.initial_stones,
                              [](PackedMove stone) { return stone.get().vertex.is_pass(); })) {
        stones->fail("a pass is no stone");
      }
    }
    if (const std::vector<Vertex> lifted = lift_stones_without_liberty(query_); !lifted.empty()) {
      warn("initialStones", "these have no liberty, and are left out: " + vertices_text(lifted));
    }
    if (const auto player = json_.find("initialPlayer")) {
      query_.initial_player = player->color();
    }
    query_.moves = read_moves(json_.at("moves"));
    check_game(query_);
  }

  void read_turns() {
    const int last = static_cast<int>(query_.moves.size());
    const auto given = json_.find("priority");
    const std::int64_t priority = given ? given->integer(-kLargestInteger, kLargestInteger) : 0;
    if (const auto turns = json_.find("analyzeTurns")) {
      for (const JsonField& turn : turns->items(kMostQueryMoves + 1)) {
        query_.turns.push_back({static_cast<int>(turn.integer(0, last)), priority});
      }
      if (query_.turns.empty()) {
        turns->fail("analyzeTurns is empty");
      }
    } else {
      query_.turns = {{last, priority}};
    }
    if (const auto priorities = json_.find("priorities")) {
      const std::vector<JsonField> items = priorities->items(kMostQueryMoves + 1);
      if (items.size() != query_.turns.size()) {
        priorities->fail("priorities must be as long as analyzeTurns");
      }
      for (std::size_t i = 0; i < items.size(); ++i) {
        query_.turns[i].priority = items[i].integer(-kLargestInteger, kLargestInteger);
      }
    }
    // A turn that is named twice is answered once.
    std::vector<bool> is_named(last + 1);
    std::erase_if(query_.turns, [&](const Query::Turn& turn) {
      const bool is_repeat = is_named[turn.number];
      is_named[turn.number] = true;
      return is_repeat;
    });
  }

  // Lists of one kind, colour and depth add up, so that two allowances do not exclude each other.
  void read_filters(const std::string& key, MoveFilter::Kind kind) {
    const auto lists = json_.find(key);
    for (const JsonField& list : lists ? lists->items(kMostFilters) : std::vector<JsonField>()) {
      const Color color = list.at("player").color();
      const auto depth =
          static_cast<int>(list.at("untilDepth").integer(1, std::numeric_limits<int>::max()));
      auto filter = std::ranges::find_if(query_.filters, [&](const MoveFilter& other) {
        return other.kind == kind && other.color == color && other.depth == depth;
      });
      if (filter == query_.filters.end()) {
        filter = query_.filters.insert(filter, {kind, color, {}, depth});
      }
      for (const JsonField& move : list.at("moves").items(kMostQueryMoves)) {
        const Vertex vertex = move.vertex(query_.size);
        if (std::ranges::find(filter->vertices, vertex) == filter->vertices.end()) {
          filter->vertices.push_back(vertex);
        }
      }
    }
  }

  void read_reports() {
    const auto is_asked = [&](const std::string& key) {
      const auto field = json_.find(key);
      return field && field->boolean();
    };
    query_.has_ownership = is_asked("includeOwnership");
    query_.has_moves_ownership = is_asked("includeMovesOwnership");
    query_.has_policy = is_asked("includePolicy");
    query_.has_variation_visits = is_asked("includePVVisits");
    if (const auto length = json_.find("analysisPVLen")) {
      query_.longest_variation =
          1 + static_cast<int>(length->integer(0, kLongestReportedVariation));
    }
    if (const auto every = json_.find("reportDuringSearchEvery")) {
      query_.first_report_seconds = query_.report_seconds =
          std::max(read_duration(*every), kShortestReportSeconds);
    }
    if (const auto first = json_.find("firstReportDuringSearchAfter")) {
      query_.first_report_seconds = read_duration(*first);
    }
  }

  void read_overrides(const JsonField& settings) {
    settings.find("");  // It must be an object.
    for (const auto& [key, value] : settings.value().items()) {
      if (key == "playoutDoublingAdvantage" || key == "antiMirror") {
        if (!value.is_null() && value != 0 && value != false) {
          warn("overrideSettings", key + " is not supported, and is ignored");
        }
      } else if (const std::optional<JsonField> setting = settings.find(key)) {
        try {
          if (!set_query_parameter(query_, key,
                                   value.is_string() ? setting->text() : value.dump())) {
            remarks_.ignored_settings.push_back(key);
          }
        } catch (const std::invalid_argument& expected) {
          setting->expect(expected.what());
        }
      }
    }
  }

  const JsonField& json_;
  Query& query_;
  QueryRemarks remarks_;
};

}  // namespace

bool set_query_parameter(Query& query, std::string_view key, std::string_view value) {
  if (key == "maxVisits" || key == "maxPlayouts") {
    const double visits = read_number(value, 1.0, 1e19);
    (key == "maxVisits" ? query.visits : query.most_playouts) =
        static_cast<std::int64_t>(std::min<double>(visits, kLargestInteger));
  } else if (key == "maxTime") {
    query.seconds = read_max_time(value);
  } else if (key == "reportAnalysisWinratesAs") {
    query.viewpoint = read_viewpoint(value);
  } else if (key == "humanSLProfile") {
    query.human_skills = read_human_profile(value);
  } else if (key == "analysisPVLen") {
    query.longest_variation = 1 + read_number(value, 0, kLongestReportedVariation);
  } else {
    return false;
  }
  return true;
}

QueryRemarks read_query(const JsonField& json, Query& query) {
  return QueryReader(json, query).read();
}

}  // namespace tobi
