"""Exercise: place N queens. / Exercice : placer N reines.

    python main.py queens 6 --algo examples/exercises/queens_backtrack.py

`board.n` is the size. `board.place(column, row)` and `board.remove(column)` show your moves.
`board.n` est la taille. `board.place` et `board.remove` montrent vos coups.
"""


def is_safe(queens, row):
    """Tell whether the next column's queen can stand on this row."""
    # 1. Diagonals matter too.
    #    Les diagonales comptent aussi.
    return row not in queens


def solve(board):
    """Return the row of each column's queen, or None."""
    # Renvoie la ligne de la reine de chaque colonne, ou None.
    queens = []
    for column in range(board.n):
        for row in range(board.n):
            if is_safe(queens, row):
                board.place(column, row)
                queens.append(row)
                break
        # 2. If no row is safe, go back and move the last queen.
        #    Si aucune ligne ne convient, revenez en arrière et déplacez la dernière reine.
    return queens
