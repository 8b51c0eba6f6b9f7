# Life and death that decides the game.

# Whoever plays B1 wins.
#    A B C D E F G H J
#  9 . . . . X O . . .
#  8 . X . . X O . O .
#  7 . . . . X O . . .
#  6 . . . X X O O O O
#  5 . X . X O O . . .
#  4 . . . X O . . O .
#  3 X X X X X O O O O
#  2 O O O O X X X X X
#  1 . . . O X . X . X
loadsgf three.sgf
1 reg_genmove black
#? [B1]
2 reg_genmove white
#? [B1]
3 restricted_genmove black A1 B1 C1
#? [B1]
4 unconditional_status E1
#? [alive]
5 unconditional_status F1
#? [black_territory]
6 unconditional_status D1
#? [undecided]
play white B1
7 unconditional_status D1
#? [alive]

# With no legal move, only a pass is left.
boardsize 1
clear_board
11 reg_genmove black
#? [PASS]
