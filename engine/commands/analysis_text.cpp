#include "engine/commands/analysis_text.h"

#include <algorithm>
#include <cmath>

#include "engine/core/text/text.h"

namespace tobi {
namespace {

// Of the best move's visits.
constexpr double kShareToBeShown = 0.005;

std::string fraction_text(double value, Dialect dialect) {
  value = std::clamp(value, 0.0, 1.0);
  return dialect == Dialect::kKata ? fixed_text(value, 4)
                                   : std::to_string(std::lround(value * 10'000));
}

double side_of(const AnalysisStyle& style) {
  return style.is_reversed ? -1 : 1;
}

std::string win_rate_text(double own, const AnalysisStyle& style) {
  return fraction_text(style.is_reversed ? 1 - own : own, style.dialect);
}

// Lizzie reads scoreMean, and Sabaki scoreLead.
std::string score_fields(double lead, double deviation) {
  return " scoreMean " + fixed_text(lead, 2) + " scoreStdev " + fixed_text(deviation, 2) +
         " scoreLead " + fixed_text(lead, 2);
}

std::string ownership_text(const std::vector<float>& ownership, int size, double side) {
  const auto owner = [&](Vertex at) { return fixed_text(side * ownership[at.index(size)], 3); };
  return grid_text(size, owner, ' ');
}

std::string visits_text(const Candidate& candidate, std::int64_t VariationVisits::*kind) {
  std::string text;
  for (const VariationVisits& visits : candidate.variation_visits) {
    text += " " + std::to_string(visits.*kind);
  }
  return text;
}

// Sabaki needs the variation last, so only what was asked for follows it.
std::string candidate_text(const Candidate& candidate, int order, int size,
                           const AnalysisStyle& style) {
  const bool is_kata = style.dialect == Dialect::kKata;
  const double side = side_of(style);
  std::string text =
      "info move " + to_string(candidate.move) + " visits " + std::to_string(candidate.visits) +
      " winrate " + win_rate_text(candidate.win_rate, style) +
      (is_kata ? score_fields(side * candidate.score_lead, candidate.score_stdev) : "") +
      " prior " + fraction_text(candidate.prior, style.dialect) + " lcb " +
      win_rate_text(candidate.win_rate_lower_bound, style);
  if (is_kata) {
    text += " utility " + fixed_text(side * candidate.utility, 4) + " utilityLcb " +
            fixed_text(side * candidate.utility_lower_bound(), 4);
  }
  if (is_kata && candidate.symmetry_of) {
    text += " isSymmetryOf " + to_string(*candidate.symmetry_of);
  }
  text += " order " + std::to_string(order) + " pv " + vertices_text(candidate.variation);
  if (style.has_variation_visits) {
    text += " pvVisits" + visits_text(candidate, &VariationVisits::position);
  }
  if (style.has_variation_edge_visits) {
    text += " pvEdgeVisits" + visits_text(candidate, &VariationVisits::edge);
  }
  if (style.has_moves_ownership) {
    text += " movesOwnership " + ownership_text(candidate.ownership, size, side);
  }
  return text;
}

}  // namespace

std::vector<Candidate> shown_candidates(const SearchResult& result, const AnalysisStyle& style) {
  const Candidate& best = result.candidates.front();
  std::vector<Candidate> shown{best};
  for (auto other = result.candidates.begin() + 1;
       other != result.candidates.end() && std::ssize(shown) < style.most_moves; ++other) {
    const double share =
        static_cast<double>(other->visits) / std::max(static_cast<double>(best.visits), 1.0);
    if (share < kShareToBeShown && std::ssize(shown) >= style.fewest_moves) {
      continue;
    }
    Candidate& candidate = shown.emplace_back(*other);
    candidate.win_rate = std::min(candidate.win_rate, best.win_rate);
    candidate.win_rate_lower_bound = std::min(candidate.win_rate_lower_bound, candidate.win_rate);
    candidate.score_lead = std::min(candidate.score_lead, best.score_lead);
  }
  return shown;
}

std::string analysis_line(const SearchResult& result, int size, const AnalysisStyle& style) {
  std::string line;
  const std::vector<Candidate> shown =
      with_symmetric_moves(shown_candidates(result, style), result.symmetries, size);
  for (int order = 0; order < std::min<int>(shown.size(), std::max(style.most_moves, 1)); ++order) {
    line += order == 0 ? "" : " ";
    line += candidate_text(shown[order], order, size, style);
  }
  if (style.has_root_info) {
    line += " rootInfo visits " + std::to_string(result.visits) + " winrate " +
            win_rate_text(result.win_rate, style) +
            score_fields(side_of(style) * result.score_lead, result.score_stdev) + " utility " +
            fixed_text(side_of(style) * result.candidates.front().utility, 4);
  }
  if (style.has_ownership) {
    line += " ownership " + ownership_text(result.ownership, size, side_of(style));
  }
  return line;
}

}  // namespace tobi
