#include "engine/commands/analysis_text.h"

#include <algorithm>
#include <cmath>

#include "engine/text/text.h"

namespace tobi {
namespace {

// Of the best move's visits.
constexpr double kShareToBeShown = 0.005;

std::string fraction_text(double value, Dialect dialect) {
  value = std::clamp(value, 0.0, 1.0);
  return dialect == Dialect::kKata ? fixed_text(value, 4)
                                   : std::to_string(std::lround(value * 10'000));
}

// Lizzie reads scoreMean, and Sabaki scoreLead.
std::string score_fields(double lead, double deviation) {
  return " scoreMean " + fixed_text(lead, 2) + " scoreStdev " + fixed_text(deviation, 2) +
         " scoreLead " + fixed_text(lead, 2);
}

std::string candidate_text(const Candidate& candidate, int order, double deviation,
                           Dialect dialect) {
  return "info move " + to_string(candidate.move) + " visits " + std::to_string(candidate.visits) +
         " winrate " + fraction_text(candidate.win_rate, dialect) +
         (dialect == Dialect::kKata ? score_fields(candidate.score_lead, deviation) : "") +
         " prior " + fraction_text(candidate.prior, dialect) + " lcb " +
         fraction_text(candidate.win_rate_lower_bound, dialect) + " order " +
         std::to_string(order) + " pv " + vertices_text(candidate.variation);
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
  int order = 0;
  for (const Candidate& candidate : shown_candidates(result, style)) {
    line += order == 0 ? "" : " ";
    line += candidate_text(candidate, order++, result.score_deviation, style.dialect);
  }
  if (style.has_root_info) {
    line += " rootInfo visits " + std::to_string(result.visits) + " winrate " +
            fraction_text(result.win_rate, style.dialect) +
            score_fields(result.score_lead, result.score_deviation);
  }
  if (style.has_ownership) {
    const auto owner = [&](Vertex at) { return fixed_text(result.ownership[at.index(size)], 3); };
    line += " ownership " + grid_text(size, owner, ' ');
  }
  return line;
}

}  // namespace tobi
