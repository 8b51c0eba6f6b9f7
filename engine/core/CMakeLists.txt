add_library(tobi_core STATIC
  player/game_clock.cpp
  player/mirror_go.cpp
  player/move_choice.cpp
  player/move_limits.cpp
  player/player.cpp
  player/settings.cpp
  problem/problem.cpp
  problem/problem_book.cpp
  text/board_diagram.cpp
  text/reading_notes.cpp
  text/text.cpp
  text/values.cpp
)
target_link_libraries(tobi_core PUBLIC tobi_ai tobi_rules tobi_fmt PRIVATE tobi_utf8cpp)

# Inside another project only the library is built. It needs none of the rest, and so no JSON.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

target_sources(tobi_core PRIVATE
  course/capture_game.cpp
  course/course.cpp
  match/advice.cpp
  match/backup.cpp
  match/game_identities.cpp
  match/match.cpp
  match/player_record.cpp
  match/saved_game.cpp
  match/terms.cpp
  practice/attempt.cpp
  practice/book_opponent.cpp
  practice/built_in.cpp
  practice/exercise.cpp
  practice/exercise_json.cpp
  practice/game_opponent.cpp
  practice/homework.cpp
  practice/local_reader.cpp
  practice/notebook.cpp
  practice/notebook_json.cpp
  practice/own_mistakes.cpp
  practice/reading_opponent.cpp
  problem/solution_text.cpp
  review/affected_area.cpp
  review/ending.cpp
  review/geometry.cpp
  review/group_reasons.cpp
  review/habits.cpp
  review/judgement_reasons.cpp
  review/lessons.cpp
  review/overview.cpp
  review/reasons.cpp
  review/review.cpp
  review/review_html.cpp
  review/review_json.cpp
  review/review_sgf.cpp
  review/review_text.cpp
  review/reviewed_game.cpp
  review/reviewer.cpp
  review/scene.cpp
  review/skill.cpp
  review/tactical_reasons.cpp
  review/theme.cpp
  score/agreed_count.cpp
  score/count_steps.cpp
  score/score_json.cpp
  score/score_sheet.cpp
  study/study.cpp
  text/exhibit.cpp
  text/json.cpp
)
target_link_libraries(tobi_core PUBLIC tobi_json)

set(viewer ${CMAKE_CURRENT_SOURCE_DIR}/review/viewer)
tobi_embed(viewer_script ${viewer}/dom.js ${viewer}/board.js ${viewer}/graph.js ${viewer}/viewer.js)
tobi_embed(viewer_style ${viewer}/board.css ${viewer}/graph.css ${viewer}/viewer.css)
tobi_embed(course ${CMAKE_CURRENT_SOURCE_DIR}/course/course.json)
tobi_embed(problems ${CMAKE_CURRENT_SOURCE_DIR}/practice/problems.jsonl)
target_compile_options(tobi_core PRIVATE -Wno-overlength-strings)
target_include_directories(tobi_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
