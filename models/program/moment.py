"""One moment of a recorded program: where it is, and what has just changed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from models.notebook import CellLine, cells_of, is_notebook
from models.phrase import Phrase
from models.program.outline import Outline
from models.program.values import Ref, Value, Variable, variables
from models.steps import Marks

Names = Mapping[str, Value]


@dataclass(frozen=True, eq=False)
class Source:
    """One of the pupil's files."""

    path: Path
    text: str

    def beside(self, name: str, text: str) -> "Source":
        """Give another file, by its name from this one's folder."""
        return Source(self.path.parent / name, text)

    @cached_property
    def cells(self) -> Mapping[int, CellLine]:
        """Where each line is in its notebook, if it is one."""
        return cells_of(self.text) if is_notebook(self.path) else {}

    def line_name(self, number: int) -> str | Phrase:
        """Give what follows the word "line" in a sentence: "7", or "2 of cell 3"."""
        if found := self.cells.get(number):
            return Phrase("notebook.line", line=str(found.line), cell=str(found.cell))
        return str(number)

    @cached_property
    def outline(self) -> Outline:
        """Its statements and functions. A file that Python cannot read has none."""
        try:
            return Outline(self.text)
        except (SyntaxError, ValueError, RecursionError):
            return Outline("")


@dataclass(eq=False, slots=True)
class Call:
    """A call that is under way, with its variables. The file itself is the first, named ""."""

    name: str
    source: Source
    names: Names
    arguments: Names
    caller: "Call | None" = None
    level: int = 0
    is_minor: bool = False  # Whether it is a helper, or is called by one.
    depth: int = 0  # How many calls of functions are open, with this one.
    around: Mapping[str, Names] = field(default_factory=dict)  # By function: its innermost call's.

    def calling(self, name: str, source: Source, names: Names, *, is_minor: bool) -> "Call":
        """Give a call that this one makes. It costs the same at any depth."""
        around = {self.name: self.names} if self.caller else {}
        around |= {scope: held for scope, held in self.around.items() if scope != self.name}
        depth = self.depth + (not name.endswith(".py"))
        declared = source.outline.parameters.get(name, ())
        arguments = {each: value for each, value in names.items() if each in declared}
        return Call(name, source, names, arguments, self, self.level + 1, is_minor, depth, around)

    def having(self, names: Names) -> "Call":
        """Give the same call with other variables."""
        where = self.caller, self.level, self.is_minor, self.depth, self.around
        return Call(self.name, self.source, names, self.arguments, *where)

    def chain(self) -> Iterator["Call"]:
        """Give this call, then its caller, and so on, without the file."""
        call = self
        while call.caller:
            yield call
            call = call.caller


@dataclass(eq=False, slots=True)
class Moment:
    """Just after a "call", a "line" or a "return"; after a line that raised, it is "caught"."""

    kind: str
    call: Call
    line: int
    globals: Names
    is_minor: bool = False
    touched: tuple[Variable, ...] = ()  # The variables that it bound, or altered in place.
    output: tuple[str, ...] = ("",)  # The last lines printed. The very last is unfinished.

    def visible(self, heap: Marks) -> list[Variable]:
        """List the variables of each function's innermost call, and then the file's."""
        call = self.call
        scopes = {call.name: call.names} if call.caller else {}
        scopes |= {scope: names for scope, names in call.around.items() if scope != call.name}
        return [
            variable
            for scope, names in (*scopes.items(), ("", self.globals))
            for name, value in names.items()
            for variable in variables(scope, name, value, heap)
        ]


@dataclass(slots=True)
class Change:
    """What led to a Moment. For a line that called helpers, it includes all that they did."""

    bound: dict[tuple[str, str], None] = field(default_factory=dict)  # Each scope and name.
    before: dict[Ref, tuple[Value, ...]] = field(default_factory=dict)  # What was altered.
    spared: dict[Ref, tuple[int, int]] = field(default_factory=dict)  # Its items at each end.
    born: set[Ref] = field(default_factory=set)  # Those of these containers that are new.
    printed: str = ""
    deeds: list[str] = field(default_factory=list)  # Of a turtle: "draws", "moves" or "turns".
    around: frozenset[Ref] = frozenset()  # Those containers, and all that hold them.
    is_back: bool = False  # Whether a call that was followed has just returned.
    next: int = 0  # The line that comes next.
    value: Value = None  # What is returned.
