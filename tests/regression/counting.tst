# A finished game.

# Black has 20 points and a prisoner; White has 22 points and komi.
#    A B C D E F G H J
#  9 . . . X X O . . .
#  8 . . . X O O . . .
#  7 X X X X O . . . .
#  6 . X . X O O O O O
#  5 X X X X O . O . O
#  4 . . . X O O O O O
#  3 . O . X X O . . .
#  2 . . . X O O . . .
#  1 . . . X O . . . .
loadsgf finished.sgf
1 final_status_list dead
#? [B3]
2 final_score
#? [W\+7\.5]
3 unconditional_status A6
#? [black_territory]
# With enough moves in a row, White would make two eyes here.
4 unconditional_status B3
#? [undecided]
5 unconditional_status F5
#? [white_territory]
6 unconditional_status J9
#? [undecided]
