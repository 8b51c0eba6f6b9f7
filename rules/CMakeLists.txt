add_library(tobi_rules STATIC
  game.cpp
  handicap.cpp
  rules.cpp
  vertex.cpp
)
