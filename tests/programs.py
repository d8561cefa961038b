"""Small programs in the shapes that pupils write, and a way to watch them."""

from demos import seek, session_for

from models.program.scene import SCENE
from models.program.values import opened
from player.narration import headline
from views.shapes import Rect
from views.view import all_shapes

TOWNS = """
class File:
    def __init__(self):
        self.contenu = []
    def vide(self):
        return self.contenu == []
    def enfiler(self, x):
        self.contenu.append(x)
    def defiler(self):
        return self.contenu.pop(0)
def parcours(g, s):
    f = File()
    f.enfiler(s)
    d, pere = {s: 0}, {s: None}
    while not f.vide():
        s = f.defiler()
        print(s, end=" ")
        for v in g[s]:
            if v not in d:
                d[v] = d[s] + 1
                pere[v] = s
                f.enfiler(v)
G = {"Pau": ["Dax", "Auch"], "Dax": ["Pau"], "Auch": ["Pau", "Albi"], "Albi": ["Auch"]}
parcours(G, "Pau")
"""

LINKED = TOWNS.replace(
    TOWNS[: TOWNS.index("def parcours")],
    """
class Maillon:
    def __init__(self, x):
        self.x, self.suivant = x, None
class File:
    def __init__(self):
        self.tete = self.fin = None
    def vide(self):
        return self.tete is None
    def enfiler(self, x):
        m = Maillon(x)
        if self.tete: self.fin.suivant = m
        else: self.tete = m
        self.fin = m
    def defiler(self):
        x, self.tete = self.tete.x, self.tete.suivant
        if self.tete is None: self.fin = None
        return x
""",
)

MATRIX = """
import heapq
class Reseau:
    def __init__(self):
        self.n = 4
        self.m = [[NO, 1, 3, NO], [1, NO, 1, NO], [3, 1, NO, 2], [NO, NO, 2, NO]]
r = Reseau()
dist, pred, fini, tas = [0, 99, 99, 99], [-1] * 4, [False] * 4, [(0, 0)]
while tas:
    k, u = heapq.heappop(tas)
    fini[u] = True
    for v in range(r.n):
        if r.m[u][v] != NO and k + r.m[u][v] < dist[v]:
            dist[v], pred[v] = k + r.m[u][v], u
            heapq.heappush(tas, (dist[v], v))
"""

GRID = """
m = [[F, F, W, F], [W, F, W, F], [W, F, F, F], [W, W, W, F]]
trace = []
def va(x, y):
    if 0 <= x < 4 and 0 <= y < 4 and m[y][x] == F:
        m[y][x] = 7
        trace.append((x, y))
        if (x, y) == (3, 3) or va(x, y - 1) or va(x + 1, y) or va(x, y + 1):
            return True
        trace.pop()
va(0, 0)
"""

SQUARES = """
def libre(e, r, c):
    return not any(e[i][j] and (i == r or abs(i - r) == c - j) for i in range(5) for j in range(c))
def pose(e, c):
    for r in range(5 * (c < 5)):
        if libre(e, r, c):
            e[r][c] = 1
            if pose(e, c + 1): return True
            e[r][c] = 0
    return c == 5
pose([[0] * 5 for _ in range(5)], 0)
"""


def shapes_of(session, area=Rect(0, 0, 1016, 500)):  # noqa: B008
    line = session.timeline
    return all_shapes(session.picture(line).view(line.model, area), line.frame)


def watch(tmp_path, source, *options):
    path = tmp_path / "élève 1.py"
    path.write_text(source, "utf-8")
    return session_for("trace", path, *options)


def sentences(session):
    """Press Right to the end, and list what is said."""
    said = []
    while not session.over:
        session.forward()
        session.settle()
        said.append(headline(session))
    return said


def go_to(session, sentence):
    """Press Right until a sentence is said."""
    while headline(session) != sentence:
        assert not session.over, f"never said: {sentence}"
        session.forward()
        session.settle()


def drawn(session, goal=None):
    """Give each variable that is on the board: its sign, and what it puts where."""
    if goal is not None:
        seek(session, goal)
    heap = session.timeline.marks
    scene = heap[SCENE]
    every = scene.drawn(heap, session.timeline.model.program.choices)
    board = scene.analysis.board
    return {
        name: (look.sign, dict(look.entries(opened(value, heap), board)))
        for name, look, value, is_on, _ in every
        if is_on
    }
