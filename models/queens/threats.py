"""How many queens stand on each row and each diagonal, kept up to date as they move."""

from operator import add

from models.queens.board import Square


class Threats:
    """Counts for a board with at most one queen a column.

    `attacked` holds the columns of the queens that are attacked. Putting a queen down or
    lifting her takes the same time whatever the size of the board.
    """

    def __init__(self, n: int) -> None:
        self.attacked: set[int] = set()
        self._n = n
        self._rows = [0] * n
        self._counts = [0] * (5 * n)
        self._sums = [0] * (5 * n)  # Of the columns on each line: it names a queen who is alone.

    def on(self, square: Square) -> int:
        """Count the queens that attack a square of an empty column."""
        row, rising, falling = self._lines(square)
        return self._counts[row] + self._counts[rising] + self._counts[falling]

    def in_column(self, column: int) -> list[int]:
        """Count them for each row of an empty column."""
        rows, rising, falling = (self._counts[i : i + self._n] for i in self._lines((0, column)))
        return list(map(add, map(add, rows, rising), falling))

    def put(self, square: Square) -> None:
        """Put a queen in an empty column."""
        row, column = square
        self._rows[column] = row
        for line in self._lines(square):
            if self._counts[line] == 1:
                self.attacked.add(self._sums[line])
            if self._counts[line]:
                self.attacked.add(column)
            self._counts[line] += 1
            self._sums[line] += column

    def lift(self, column: int) -> None:
        """Take a column's queen away."""
        self.attacked.discard(column)
        for line in self._lines((self._rows[column], column)):
            self._counts[line] -= 1
            self._sums[line] -= column
            other = self._sums[line]
            if self._counts[line] == 1 and self.on((self._rows[other], other)) == 3:
                self.attacked.discard(other)  # She is alone on each of her three lines.

    def _lines(self, square: Square) -> tuple[int, int, int]:
        """Number a square's row and its two diagonals, so that one list holds all the lines."""
        row, column = square
        return row, self._n + row + column, 4 * self._n + row - column


def lowest(counts: list[int]) -> list[int]:
    """List the rows that have the least count."""
    least = min(counts)
    return [row for row, count in enumerate(counts) if count == least]
