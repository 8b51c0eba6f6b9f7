add_library(tobi_training STATIC EXCLUDE_FROM_ALL
  balancing.cpp
  book_problem.cpp
  fight_play.cpp
  fight_sample.cpp
  game_collection.cpp
  imitation.cpp
  outcomes.cpp
  pattern_families.cpp
  records.cpp
  samples.cpp
  self_play.cpp
  softmax_model.cpp
  teacher_inputs.cpp
)
target_link_libraries(tobi_training PUBLIC tobi_ai)

add_executable(train_policy EXCLUDE_FROM_ALL main.cpp)
target_link_libraries(train_policy PRIVATE tobi_training)

add_executable(sample_positions EXCLUDE_FROM_ALL sample_positions.cpp)
target_link_libraries(sample_positions PRIVATE tobi_training)
