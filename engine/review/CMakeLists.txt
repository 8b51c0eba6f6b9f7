target_sources(tobi_engine PRIVATE
  reasons.cpp
  review.cpp
  review_command.cpp
  review_html.cpp
  review_sgf.cpp
  review_text.cpp
  reviewed_game.cpp
  svg.cpp
)
