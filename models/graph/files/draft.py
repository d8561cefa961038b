"""A graph while its file is being read."""

from models.graph.files.fields import Statement, is_quoted, read_name
from models.graph.graph import Graph, Vertex
from models.phrase import Phrase


class Draft:
    """The graph so far, the line that gave each edge, and notes on whatever was guessed.

    A name that ends its line might hide a mistake, as in `A -- B 7`, so those are kept in
    `endings`. A name that is followed by a separator or stands in quotes is `sure`.
    """

    def __init__(self, *, directed: bool) -> None:
        self.graph = Graph(directed=directed)
        self.notes: list[Phrase] = []
        self.endings: list[tuple[str, Statement]] = []
        self.sure: set[str] = set()
        self.short_rows: list[tuple[str, str, Statement]] = []  # A name, a number, and no more.
        self.unweighed: Statement | None = None  # The first edge that has no weight.
        self._lines: dict[tuple[Vertex, Vertex], int] = {}

    @property
    def has_edges(self) -> bool:
        """Whether any line has given an edge."""
        return bool(self._lines)

    def name(self, field: str, line: Statement, *, last: bool = False) -> str:
        """Read a name, and add its vertex."""
        name = read_name(field, line)
        self.graph.add_vertex(name)
        if last and not is_quoted(field):
            self.endings.append((name, line))
        else:
            self.sure.add(name)
        return name

    def join(self, one: str, other: str, weight: float | None, line: Statement) -> None:
        """Add an edge. It may be given twice, but not with two weights."""
        graph = self.graph
        if weight is None:
            weight, self.unweighed = 1, self.unweighed or line
        if not graph.has_edge(one, other):
            graph.add_edge(one, other, weight)
            self._lines[one, other] = line.number
        elif graph.cost(one, other) != weight:
            first = self._lines.get((one, other)) or self._lines[other, one]
            raise line.error(
                "two-weights" if (one, other) in self._lines else "two-ways",
                one=one,
                other=other,
                weight=graph.cost(one, other),
                first=str(first),
            )

    def note(self, cause: str, line: Statement, **facts: object) -> None:
        """Say what was guessed about a line."""
        self.notes.append(Phrase(f"graphfile.{cause}", line=str(line.number), **facts))
