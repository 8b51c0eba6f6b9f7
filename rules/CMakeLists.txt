add_library(tobi_rules STATIC
  counting.cpp
  game.cpp
  handicap.cpp
  rules.cpp
  vertex.cpp
)
