# Nets, capturing races and ko.

# Both ladders are broken, but a net holds.
#    A B C D E F G H J
#  9 . . . . . . . . .
#  8 . . . . . . . O .
#  7 . . . . . . O . .
#  6 . . . . . . . . .
#  5 . . X . . . . . .
#  4 . . X O . . . . .
#  3 . . X X X . . . .
#  2 . . . . . . . . .
#  1 . . . . . . . . .
loadsgf net.sgf
1 attack D4
#? [1 E5]
trymove black E5
2 defend D4
#? [0]
popgo
3 countlib D4
#? [2]
4 list_stones white
#? [H8 G7 D4]

# Three liberties each.
#    A B C D E F G H J
#  9 . . . . X O . . .
#  8 . . . . X O . . .
#  7 . . . X X O . . .
#  6 . . . X O O . . .
#  5 . X . X O . . O .
#  4 . X X X O O O . .
#  3 . X . O X . O . .
#  2 . X . O X . O . .
#  1 . X . O X . O . .
loadsgf race.sgf
11 attack D3
#? [1 (C1|C2|C3)]
12 defend D3
#? [1 (F1|F2|F3)]
13 restricted_genmove black A5 C2 H2
#? [C2]
trymove black C2
14 defend D3
#? [0]
15 attack E3
#? [0]
popgo

# A ko.
#    A B C D E F G
#  7 . . . . . . .
#  6 . . . . . . .
#  5 . . . . . . .
#  4 . . . . . . .
#  3 . X X O O . .
#  2 . X O . O . .
#  1 . X X O O . .
loadsgf ko.sgf
21 attack C2
#? [2 D2]
22 defend C2
#? [1 D2]
play black D2
23 is_legal white C2
#? [0]
24 attack D2
#? [3 C2]
