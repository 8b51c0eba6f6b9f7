# Captures that reading must find, and the board queries.

# The ladder runs to the upper right.
#    A B C D E F G H J
#  9 . . . . . . . . .
#  8 . . . . . . . . .
#  7 . . . . . . . . .
#  6 . . . . . . . . .
#  5 . . . . . . . . .
#  4 . . X O . . . . .
#  3 . . . X X . . . .
#  2 . . . . . . . . .
#  1 . . . . . . . . .
loadsgf ladder.sgf
1 countlib D4
#? [2]
2 findlib D4
#? [D5 E4|E4 D5]
3 attack D4
#? [1 D5]
4 defend D4
#? [1 (D5|E4|E5)]
trymove black D5
5 defend D4
#? [0]
popgo

# A white stone in its path breaks it.
white G7
black D5
6 defend D4
#? [1 E4]

# White can only make a bigger capture of it.
#    A B C D E F G H J
#  9 . . . . . . . . .
#  8 . . . . . . . . .
#  7 . . . . . . . . .
#  6 . . . . . . . . .
#  5 . . . . . . . . .
#  4 . . . . . . . . .
#  3 X X X O . . . . .
#  2 O O X O . . . . .
#  1 . . X O . . . . .
loadsgf snapback.sgf
11 attack A2
#? [1 (A1|B1)]
12 defend A2
#? [0]
play black A1
play white B1
13 captures white
#? [1]
14 is_legal black A1
#? [1]
play black A1
15 captures black
#? [3]
