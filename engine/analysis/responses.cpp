#include "engine/analysis/responses.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace tobi {
namespace {

using Response = nlohmann::ordered_json;

// An error may quote text that is not UTF-8.
std::string line_of(const Response& response) {
  return response.dump(-1, ' ', false, Response::error_handler_t::replace);
}

// Short in writing, and never -0.
double rounded(double value, double steps = 1e4) {
  return std::round(value * steps) / steps + 0.0;
}

// A move that may be played keeps a chance above 0.
double rounded_chance(float chance) {
  constexpr double kSteps = 1e8;
  return chance > 0 ? std::max(rounded(chance, kSteps), 1 / kSteps) : chance;
}

// From the top left, row by row.
template <typename Write>
Response board_list(const std::vector<float>& by_index, int size, Write write) {
  Response list = Response::array();
  for (int y = size - 1; y >= 0; --y) {
    for (int x = 0; x < size; ++x) {
      list.push_back(write(by_index[Vertex{x, y}.index(size)]));
    }
  }
  return list;
}

Response turn_heading(const Query& query, int turn, bool is_during_search) {
  return {{"id", query.id}, {"isDuringSearch", is_during_search}, {"turnNumber", turn}};
}

// Writes the search's values as the query's viewpoint sees them.
class ResultWriter {
 public:
  ResultWriter(const Query& query, const FirstLook& look)
      : query_(query), look_(look), is_reversed_(query.viewpoint == opponent(look.color)) {}

  void write(const SearchResult& result, Response& response) const {
    Response moves = Response::array();
    for (const Candidate& candidate :
         with_symmetric_moves(result.candidates, result.symmetries, query_.size)) {
      moves.push_back(move_info(candidate, moves.size()));
    }
    response["moveInfos"] = std::move(moves);
    response["rootInfo"] = root_info(result);
    if (query_.has_ownership) {
      response["ownership"] = ownership(result.ownership);
    }
    if (query_.has_policy) {
      response["policy"] = policy(look_.prediction.policy);
    }
    if (query_.has_policy && look_.human_policy) {
      response["humanPolicy"] = policy(*look_.human_policy);
    }
  }

 private:
  double win_rate(double own) const { return rounded(is_reversed_ ? 1 - own : own, 1e6); }
  double lead(double own) const { return rounded(is_reversed_ ? -own : own); }

  Response ownership(const std::vector<float>& own) const {
    return board_list(own, query_.size, [&](float owner) { return lead(owner); });
  }

  Response policy(const MoveChances& chances) const {
    Response list = board_list(chances.points, query_.size, rounded_chance);
    list.push_back(rounded_chance(chances.pass));
    return list;
  }

  void write_values(double own_win_rate, double own_lead, double stdev, Response& info) const {
    info["winrate"] = win_rate(own_win_rate);
    for (const char* key : {"scoreLead", "scoreMean", "scoreSelfplay"}) {
      info[key] = lead(own_lead);
    }
    info["scoreStdev"] = rounded(stdev);
  }

  Response move_info(const Candidate& candidate, std::size_t order) const {
    Response info;
    info["move"] = to_string(candidate.move);
    info["order"] = order;
    info["visits"] = candidate.visits;
    info["edgeVisits"] = candidate.visits;
    write_values(candidate.win_rate, candidate.score_lead, candidate.score_stdev, info);
    info["lcb"] = win_rate(candidate.win_rate_lower_bound);
    info["utility"] = lead(candidate.utility);
    info["utilityLcb"] = lead(candidate.utility_lower_bound());
    info["prior"] = rounded_chance(look_.prediction.policy.of(candidate.move, query_.size));
    if (look_.human_policy) {
      info["humanPrior"] = rounded_chance(look_.human_policy->of(candidate.move, query_.size));
    }
    if (candidate.symmetry_of) {
      info["isSymmetryOf"] = to_string(*candidate.symmetry_of);
    }
    for (std::size_t i = 0; i < candidate.variation.size(); ++i) {
      info["pv"].push_back(to_string(candidate.variation[i]));
      if (query_.has_variation_visits) {
        info["pvVisits"].push_back(candidate.variation_visits[i].position);
        info["pvEdgeVisits"].push_back(candidate.variation_visits[i].edge);
      }
    }
    if (query_.has_moves_ownership) {
      info["ownership"] = ownership(candidate.ownership);
    }
    return info;
  }

  // KaTrain merges it into a move's entry, and Ogatak would check a hash against KataGo's.
  Response root_info(const SearchResult& result) const {
    Response info;
    info["currentPlayer"] = look_.color == Color::kBlack ? "B" : "W";
    info["visits"] = result.visits;
    write_values(result.win_rate, result.score_lead, result.score_stdev, info);
    info["utility"] = lead(result.candidates.front().utility);
    info["rawWinrate"] = win_rate(look_.prediction.win_rate);
    info["rawLead"] = lead(look_.prediction.score_lead);
    return info;
  }

  const Query& query_;
  const FirstLook& look_;
  bool is_reversed_;
};

std::string complaint_line(const char* kind, const std::optional<std::string>& id,
                           const QueryError& error) {
  Response response;
  if (id) {
    response["id"] = *id;
  }
  response[kind] = error.what();
  if (!error.field().empty()) {
    response["field"] = error.field();
  }
  return line_of(response);
}

}  // namespace

FirstLook FirstLook::at(const Query& query, const Game& game) {
  FirstLook look{game.to_move(), predict(game, game.to_move()), std::nullopt};
  if (query.human_skills) {
    look.human_policy = predict_human(game, look.color, (*query.human_skills)[index(look.color)],
                                      look.prediction.policy.pass);
  }
  return look;
}

std::string result_line(const Query& query, int turn, const FirstLook& look,
                        const SearchResult& result, bool is_during_search) {
  Response response = turn_heading(query, turn, is_during_search);
  // An ordered object copies its members as it grows.
  response.get_ref<Response::object_t&>().reserve(8);
  ResultWriter(query, look).write(result, response);
  return line_of(response);
}

std::string no_results_line(const Query& query, int turn) {
  Response response = turn_heading(query, turn, false);
  response["noResults"] = true;
  return line_of(response);
}

std::string failure_line(const Query& query, int turn, const std::string& message) {
  Response response = turn_heading(query, turn, false);
  response["error"] = message;
  return line_of(response);
}

std::string error_line(const std::optional<std::string>& id, const QueryError& error) {
  return complaint_line("error", id, error);
}

std::string warning_line(const std::string& id, const QueryError& warning) {
  return complaint_line("warning", id, warning);
}

}  // namespace tobi
