#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "engine/core/review/review.h"

namespace tobi {

// "opening", "middle game" or "endgame".
std::string phase_name(Phase phase);
// "best", "good", "inaccuracy", "mistake" or "blunder".
std::string grade_name(Move played, const MoveReview& review);

// Why a move is a mistake, in words for its player's rank. It may be empty.
std::string reason_text(const ReviewedGame& game, const Review& review, const Mistake& mistake);
// "Loses 12 points.", the reason, the better move, and where else it was missed. ASCII only.
std::string mistake_text(const ReviewedGame& game, const Review& review, const Mistake& mistake);
// "1.2 points lost a move; played like 7k (12k to 2k)".
std::string player_summary(const ReviewedGame& game, const Review& review, Color color);

// For a terminal.
std::vector<std::string> review_lines(const ReviewedGame& game, const Review& review);

// The record as it was, with each move's score and win rate for Sabaki's graph, and at each mistake
// a comment, with the better line and the refutation as variations. Komi and rules are those of the
// review.
std::string review_sgf(const ReviewedGame& game, const Review& review);

// Takes out those comments and lines again. Whatever someone has changed in them since stays.
SgfTree without_earlier_review(SgfTree tree);

// Whether Tobi wrote this file, and all that is not Tobi's in it is also in the game's record.
// Throws SgfError.
bool is_review_of(const ReviewedGame& game, const std::string& file_content);

// One page that needs no other file: the viewer with its data, and the text for where scripts are
// off.
std::string review_html(const ReviewedGame& game, const Review& review);
// The same from its parts: `viewer_data`, and that text.
std::string review_html(const nlohmann::ordered_json& data, const std::string& text);
std::string review_plain_text(const ReviewedGame& game, const Review& review);

// An entry of `--json`.
nlohmann::ordered_json review_json(const ReviewedGame& game, const Review& review);

// JSON for the viewer, as viewer/data.js describes it. A ReviewData:
nlohmann::ordered_json viewer_data(const ReviewedGame& game, const Review& review);

}  // namespace tobi
