"""A monkey at a real window: random keys, clicks, menus, resizes and file saves.

The tests run a short one. For a long one: `python tests/monkey.py EVENTS [SEED]`.
"""

import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from driver import Driver

from puzzles.samples import HOME
from window.display import open_root

KEYS = [
    *"pnnglfrhciesoxzza",
    *["Right", "Right", "Left", "Up", "Down"] * 2,
    "space",
    "Next",
    "Prior",
]
KEYS += ["Return", "plus", "minus", "Home", "End", "Escape", "F1", "BackSpace", "Control-s", "Tab"]
KEYS += ["Shift-Z", "Shift-Left", "Shift-Down", "Control-plus", "Control-z", "Alt-s"]
KEYS += ["Delete", "Shift-D", "d", "1", "7", "0", "comma", "b", "eacute", "quotedbl", "dead_acute"]
TYPED = [
    "empty",
    "A-F",
    "0,0",
    "NSWE",
    "alphabetical",
    "solve(4)",
    "4-6",
    "4",
    "9",
    "6x5",
    "3x3",
    "0",
    "x",
    "99x99",
    "nowhere.txt",
    "1,2",
    "B",
    "",
]
LESSON = """A lesson

Which way?
> graph weighted.txt --algo dijkstra --mode predict
= This way.

> maze maze.txt --vs dfs
> queens 5 --mode play
> graph graphs.txt --algo astar --view rounds
"""


def starts(folder):
    """Give commands that cover every puzzle and mode, on files that the monkey may spoil."""
    sources = {
        "maze.txt": HOME / "mazes/classic.txt",
        "program.py": HOME / "examples/programs/queens.py",
        "pupil.py": HOME / "examples/exercises/maze_search_answer.py",
    }
    for name in ("graphs", "slitherlink"):
        for path in sorted(HOME.glob(f"examples/{name}/*.txt"))[:1]:
            sources[f"{name}.txt"] = path
    sources["weighted.txt"] = HOME / "examples/graphs/weighted.txt"
    sources["walk.py"] = HOME / "examples/programs/maze_walk.py"
    sources["search.py"] = HOME / "examples/programs/dijkstra.py"
    for name in (
        "graphs/negative.txt",
        "graphs/towns.txt",
        "programs/tree.py",
        "programs/roads.ipynb",
    ):
        sources[Path(name).name] = HOME / "examples" / name
    (folder / "lists.py").write_text("G = {'A': ['B', 'C'], 'B': ['C'], 'C': []}\n")
    (folder / "doubt.txt").write_text("0 1 2\n1 3 4\n2\n3\n4\n")
    (folder / "lesson.txt").write_text(LESSON)
    for name, source in sources.items():
        (folder / name).write_bytes(source.read_bytes())
    maze, graph, loop = (folder / f"{name}.txt" for name in ("maze", "graphs", "slitherlink"))
    return [
        ("maze", maze),
        ("queens", "6", "--mode", "predict"),
        ("graph", graph, "--mode", "auto"),
        ("slitherlink", loop, "--mode", "play"),
        ("maze", maze, "--algo", folder / "pupil.py", "--vs", "dfs"),
        ("queens", "5", "--mode", "play"),
        ("graph", maze, "--mode", "instant"),
        ("slitherlink", "--new", "5x5"),
        ("maze", "--new", "6x4", "--algo", "astar"),
        ("trace", folder / "program.py"),
        ("graph", "empty"),
        ("lesson", folder / "lesson.txt"),
        ("graph", folder / "weighted.txt", "--algo", "dijkstra", "--view", "rounds"),
        ("graph", "--new", "7", "--kind", "weighted", "--algo", "kruskal"),
        ("graph", "empty-directed", "--algo", "dijkstra", "--order", "alphabetical"),
        ("trace", folder / "search.py"),
        ("graph", folder / "lists.py", "--algo", "dfs", "--style", "recursive"),
        ("maze", maze, "--origin", "0", "--order", "NSWE", "--view", "rounds"),
        ("maze", maze, "--algo", folder / "walk.py", "--call", "maze_walk(grid, *start, end, [])"),
        ("trace", folder / "tree.py"),
        ("trace", folder / "roads.ipynb"),
        ("graph", folder / "negative.txt", "--algo", "bellman-ford", "--mode", "predict"),
        ("graph", folder / "towns.txt", "--algo", "prim"),
        ("graph", folder / "weighted.txt", "--mode", "play"),
        ("graph", folder / "doubt.txt", "--as", "lists", "--algo", "topological"),
    ]


class Monkey:
    def __init__(self, app, folder, chance):
        self.app, self.folder, self.chance = app, folder, chance
        self.modes = Counter()
        self.good = {path: path.read_bytes() for path in folder.iterdir()}

    def run(self, events):
        acts = [
            self.key,
            self.click,
            self.button,
            self.menu,
            self.resize,
            self.save,
            self.wait,
            self.wheel,
            self.draw,
        ]
        with (
            patch("tkinter.filedialog.askopenfilename", self.file_to_open),
            patch("tkinter.filedialog.asksaveasfilename", self.file_to_write),
            patch("tkinter.simpledialog.askstring", lambda *_, **__: self.chance.choice(TYPED)),
        ):
            for act in self.chance.choices(acts, [48, 28, 9, 7, 1, 2, 5, 3, 10], k=events):
                act()
                self.app.update()
                for fault in self.app.window.faults:
                    raise AssertionError(self.app.session.demo.request) from fault
                racing = len(self.app.window.boards) > 1
                self.modes["race" if racing else self.app.session.click_mode] += 1

    def file_to_open(self, **_):
        return str(self.chance.choice(["", *sorted(self.folder.iterdir())]))

    def file_to_write(self, initialfile, **_):
        name = "out" + Path(initialfile).suffix
        return str(
            self.chance.choice(
                ["", *(self.folder / n for n in (name, name, "gone/" + name, "lists.py"))]
            )
        )

    def key(self):
        self.app.send(self.chance.choice(KEYS))

    def click(self):
        self.press(self.chance.choice(self.app.window.boards).paper)

    def draw(self):
        """Aim at the board's items, as chance alone seldom would, and perhaps type."""
        board, mode = self.app.board, self.app.session.click_mode
        paper, chance = board.paper, self.chance
        width, height = paper.winfo_width(), paper.winfo_height()
        points = [(chance.randrange(width), chance.randrange(height)) for _ in range(60)]
        if not board.artist.busy and self.app.window.at_rest:
            at = board.artist.view.item_at
            points.sort(key=lambda point: not isinstance(at(point, mode), str))
        for event, (x, y) in zip(("ButtonPress", "ButtonRelease"), points[:2], strict=True):
            paper.event_generate(f"<{event}-1>", x=x, y=y)
        if mode == "edit":
            self.app.send(chance.choice(["2", "9", "Return"]))

    def button(self):
        window = self.app.window
        controls = [*window.controls.buttons.values(), window.controls.steps, window.controls.speed]
        controls += window.ways.winfo_children()
        self.press(
            self.chance.choice([*controls, window.guesses.agree, *window.offers.buttons * 3])
        )

    def press(self, widget):
        number = self.chance.choice([1, 1, 1, 3])
        for event in ("ButtonPress", "ButtonRelease"):
            if event == "ButtonPress" or self.chance.random() < 0.2:
                x = self.chance.randint(-5, widget.winfo_width() + 5)
                y = self.chance.randint(-5, widget.winfo_height() + 5)
            if event == "ButtonRelease":
                widget.event_generate("<Motion>", x=x, y=y, state=0x100 * (number == 1))
            widget.event_generate(f"<{event}-{number}>", x=x, y=y)

    def menu(self):
        window = self.app.window
        menu = self.chance.choice([*window.menu_bar.menus.values(), window.guesses.otherwise])
        if lines := [line for line in menu.lines() if line]:
            line = self.chance.choice(lines)
            while line.inner:
                line = self.chance.choice(line.inner)
            window.do(line.action)

    def wheel(self):
        paper = self.chance.choice(self.app.window.boards).paper
        x, y = (self.chance.randint(0, 600) for _ in "xy")
        paper.event_generate(
            "<MouseWheel>", x=x, y=y, delta=self.chance.choice([-360, -120, 30, 240])
        )

    def resize(self):
        self.app.root.geometry(f"{self.chance.randint(1, 1920)}x{self.chance.randint(1, 1080)}")

    def save(self):
        shown = [*self.app.session.demo.files, self.folder / "lesson.txt"]
        for path, good in ((path, self.good[path]) for path in self.good if path in shown):
            cut = self.chance.randrange(len(good))
            typo = good[:cut] + bytes([self.chance.choice(b"# -|3BE?\xff")]) + good[cut + 1 :]
            data = self.chance.choice([good, good, good, good[:cut], typo, b"", None])
            path.unlink(missing_ok=True)
            if data is not None:
                path.write_bytes(data)

    def wait(self):
        for _ in range(5):
            time.sleep(0.004)
            self.app.update()


def main(events, seed=0):
    chance, modes, batch = random.Random(seed), Counter(), 1000
    began = time.monotonic()
    for number in range(seed, seed + events // batch):
        with tempfile.TemporaryDirectory() as name:
            commands = starts(Path(name))
            words = [*map(str, commands[number % len(commands)]), "--seed", str(number)]
            app = Driver(open_root(), [*words, "--timeout", "2"], "1024x768", settled=False)
            monkey = Monkey(app, Path(name), chance)
            try:
                monkey.run(batch)
            finally:
                app.window.close()
            modes += monkey.modes
    rate = modes.total() / (time.monotonic() - began)
    print(f"{modes.total()} events, {rate:.0f} a second, no fault: {dict(modes)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
