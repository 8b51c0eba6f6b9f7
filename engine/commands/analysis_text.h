#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "ai/search.h"
#include "gtp/arguments.h"

namespace tobi {

// Leela Zero's integers in 1/10000, or KataGo's fractions and scores.
enum class Dialect : std::uint8_t { kLeela, kKata };

struct AnalysisStyle {
  Dialect dialect = Dialect::kKata;
  bool is_reversed = false;  // Whether values are seen by the opponent of the analysed colour.
  int fewest_moves = 0;
  int most_moves = std::numeric_limits<int>::max();
  bool has_root_info = false;
  bool has_ownership = false;
  bool has_moves_ownership = false;
  bool has_variation_visits = false;
  bool has_variation_edge_visits = false;
};

// The candidates worth showing, best first. Sabaki takes the highest win rate and score among them
// as the position's, so none is ever shown as better than the first.
std::vector<Candidate> shown_candidates(const SearchResult& result, const AnalysisStyle& style);

// One "info move ..." line, with the moves that the candidates stand for by symmetry.
std::string analysis_line(const SearchResult& result, int size, const AnalysisStyle& style);

struct AnalysisOptions {
  Color color = Color::kBlack;
  std::optional<double> interval_seconds;
  std::vector<MoveFilter> filters;
  AnalysisStyle style;
};

// Reads "[COLOR] [CENTISECONDS] [KEY VALUE]...", or throws a gtp::Failure.
AnalysisOptions read_analysis_options(gtp::Arguments& arguments, const Game& game, Dialect dialect);

}  // namespace tobi
