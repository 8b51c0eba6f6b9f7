#include "engine/analysis/query_reader.h"

#include <algorithm>
#include <array>
#include <limits>
#include <nlohmann/json.hpp>

#include "ai/prediction.h"
#include "engine/commands/rules.h"
#include "engine/text/values.h"
#include "rules/ascii.h"

namespace tobi {
namespace {

constexpr int kMostFilters = 64;
constexpr int kLongestReportedVariation = 1000;
// Larger integers are not exact in every client's JSON.
constexpr std::int64_t kLargestInteger = std::int64_t{1} << 53;
constexpr double kShortestReportSeconds = 0.01;

constexpr std::string_view kStoneScoring =
    R"({"scoring":"AREA","tax":"ALL","ko":"SIMPLE","suicide":false,"whiteHandicapBonus":"0",
        "friendlyPassOk":true})";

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

// "5k" or "1d".
std::optional<int> skill_of_rank(std::string_view rank) {
  const int number = gtp::parse_number<int>(rank.substr(0, rank.size() - 1)).value_or(0);
  if (rank.ends_with('k') && number >= 1 && number <= kFirstDanSkill) {
    return kFirstDanSkill - number;
  }
  if (rank.ends_with('d') && number >= 1 && number <= kProfessionalSkill - kFirstDanSkill) {
    return kFirstDanSkill + number - 1;
  }
  return std::nullopt;
}

// Such as "rank_5k", "preaz_1d", "rank_5k_1d" for Black and White, or "proyear_1990".
std::array<int, 2> read_human_profile(const JsonField& json) {
  const std::string_view profile = json.text();
  const std::string_view style = profile.substr(0, profile.find('_'));
  const std::string_view rest = profile.substr(std::min(style.size() + 1, profile.size()));
  if (style == "proyear" && gtp::is_digits(rest)) {
    return {kProfessionalSkill, kProfessionalSkill};
  }
  const std::size_t gap = rest.find('_');
  const std::optional<int> black = skill_of_rank(rest.substr(0, gap));
  const std::optional<int> white =
      gap == std::string_view::npos ? black : skill_of_rank(rest.substr(gap + 1));
  if ((style != "rank" && style != "preaz") || !black || !white) {
    json.expect("a profile such as rank_5k, preaz_1d or proyear_1990");
  }
  return {*black, *white};
}

std::optional<Color> read_viewpoint(const JsonField& json) {
  const std::optional<Color> color = parse_color(json.text());
  if (!color && lower_case(json.text()) != "sidetomove") {
    json.expect("BLACK, WHITE or SIDETOMOVE");
  }
  return color;
}

class QueryReader {
 public:
  QueryReader(const JsonField& json, Query& query) : json_(json), query_(query) {}

  std::vector<QueryError> read() {
    query_.id = json_.at("id").text();
    read_board();
    read_terms();
    read_game();
    read_turns();
    read_filters("allowMoves", MoveFilter::Kind::kAllow);
    read_filters("avoidMoves", MoveFilter::Kind::kAvoid);
    read_reports();
    read_visits(json_);
    if (const auto settings = json_.find("overrideSettings")) {
      read_overrides(*settings);
    }
    for (const auto& member : json_.value().items()) {
      if (std::ranges::find(kQueryFields, member.key()) == kQueryFields.end()) {
        warnings_.emplace_back(member.key(), "this field is unknown, and is ignored");
      }
    }
    return std::move(warnings_);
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
    const JsonField rules = json_.at("rules");
    try {
      query_.rules = rules.value().is_object() ? nearest_rules(rules.value()) : rules_called(rules);
    } catch (const std::invalid_argument& error) {
      rules.fail(error.what());
    }
    if (const auto bonus = json_.find("whiteHandicapBonus")) {
      query_.rules.compensation = read_compensation(*bonus);
    }
    const auto komi = json_.find("komi");
    query_.komi = komi ? komi->number(-kLargestKomi, kLargestKomi) : query_.rules.usual_komi;
  }

  Rules rules_called(const JsonField& json) {
    const std::string name = lower_case(json.text());
    if (name.starts_with('{')) {
      return parse_kata_rules(json.text());
    }
    if (name == "stone_scoring" || name == "stone-scoring") {
      return nearest_rules(nlohmann::ordered_json::parse(kStoneScoring));
    }
    std::optional<Rules> rules = find_rules(name);
    if (!rules) {
      json.expect("one of " + rules_names(", "));
    }
    if (name == "chinese") {
      rules->repetition = Repetition::kSimpleKo;  // Superko is "chinese-ogs" in this dialect.
    }
    return *rules;
  }

  // A group tax or a button changes little, and some clients never recover from an error.
  Rules nearest_rules(nlohmann::ordered_json object) {
    try {
      return parse_kata_rules(object.dump());
    } catch (const std::invalid_argument&) {
      object.erase("tax");
      object.erase("hasButton");
      const Rules rules = parse_kata_rules(object.dump());
      warnings_.emplace_back("rules", "this group tax or button is not supported, and is ignored");
      return rules;
    }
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

  void read_visits(const JsonField& object) {
    if (const auto visits = object.find("maxVisits")) {
      query_.visits = visits->integer(1, kLargestInteger);
    }
  }

  // The many that only tune KataGo's search are passed over in silence.
  void read_overrides(const JsonField& settings) {
    if (!json_.find("maxVisits")) {
      read_visits(settings);
    }
    if (const auto seconds = settings.find("maxTime")) {
      query_.seconds = read_duration(*seconds);
    }
    if (const auto view = settings.find("reportAnalysisWinratesAs")) {
      query_.viewpoint = read_viewpoint(*view);
    }
    if (const auto profile = settings.find("humanSLProfile"); profile && !profile->text().empty()) {
      query_.human_skills = read_human_profile(*profile);
    }
    for (const std::string key : {"playoutDoublingAdvantage", "antiMirror"}) {
      if (const auto style = settings.find(key);
          style && style->value() != 0 && style->value() != false) {
        warnings_.emplace_back("overrideSettings", key + " is not supported, and is ignored");
      }
    }
  }

  const JsonField& json_;
  Query& query_;
  std::vector<QueryError> warnings_;
};

}  // namespace

std::vector<QueryError> read_query(const JsonField& json, Query& query) {
  return QueryReader(json, query).read();
}

}  // namespace tobi
