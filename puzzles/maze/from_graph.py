"""A graph file whose vertices are all cells, as the maze that it is."""

from models.cells import meant, read_cell
from models.errors import PuzzleError
from models.graph.files.reader import read_graph
from models.graph.graph import Graph, GraphError
from models.graph.mazes import maze_of
from models.maze.files import write_maze
from models.maze.settings import SETTINGS
from models.rows import Comments, split_rows
from models.settings import take_settings


def redrawn_graph(text: str) -> str | None:
    """Give a graph file whose vertices are all cells as a maze file, or else None."""
    try:
        reading = read_graph(text)
    except PuzzleError:
        return None
    graph = reading.graph
    typed = {name: cell for name in graph.vertices() if (cell := read_cell(str(name)))}
    if not graph.edges() or len(set(typed.values())) < len(graph):
        return None
    written, lines = take_settings(list(split_rows(text)), SETTINGS)
    settings = {name: value.strip('"') for name, (value, _) in written.items()}
    if any(0 in cell for cell in typed.values()):
        settings["origin"] = "0"
    cells = {name: meant(cell, int(settings.get("origin", 1))) for name, cell in typed.items()}
    lists = {cells[v]: {cells[o]: graph.cost(v, o) for o in graph.neighbours(v)} for v in cells}
    maze = maze_of(Graph.from_lists(lists, directed=graph.directed))
    if any(cost != maze.cost(one, other) for one in lists for other, cost in lists[one].items()):
        raise GraphError("mazefile.graph-weights")
    if settings.get("order") in ("file", "alphabetical"):
        del settings["order"]
    comments = Comments(tuple(row.text for row in lines if row.text.lstrip().startswith("#")))
    return write_maze(maze, reading.title, comments, settings)
