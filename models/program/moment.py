"""One moment of a recorded program: where it is, and what has just changed."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from models.notebook import CellLine, cells_of, is_notebook
from models.phrase import Phrase
from models.program.outline import Outline, Statement
from models.program.values import Key, Ref, Value, Variable, variables
from models.steps import NOTHING, Marks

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


class Call(NamedTuple):
    """A call that is under way, with its variables. The file itself is the first, named ""."""

    name: str
    source: Source
    names: Names = NOTHING
    arguments: Names = NOTHING
    caller: "Call | None" = None
    level: int = 0
    is_minor: bool = False  # Whether it is a helper, or is called by one.
    depth: int = 0  # How many calls of functions are open, with this one.
    around: Mapping[str, Names] = NOTHING  # What the caller had as its `scopes`.

    @property
    def scopes(self) -> dict[str, Names]:
        """The variables of each function's innermost call, the nearest first."""
        others = {scope: names for scope, names in self.around.items() if scope != self.name}
        return {self.name: self.names, **others} if self.caller else {}

    def calling(self, name: str, source: Source, names: Names, *, is_minor: bool) -> "Call":
        """Give a call that this one makes. It costs the same at any depth."""
        depth, level = self.depth + (not name.endswith(".py")), self.level + 1
        declared = source.outline.parameters.get(name, ())
        arguments = {each: value for each, value in names.items() if each in declared}
        return Call(name, source, names, arguments, self, level, is_minor, depth, self.scopes)


@dataclass(eq=False, slots=True)
class Moment:
    """Just after a "call", a "line" or a "return"; after a line that raised, it is "caught"."""

    kind: str
    call: Call
    line: int = 0
    globals: Names = field(default_factory=dict)
    output: str = ""  # The end of what has been printed and typed.
    is_minor: bool = False
    touched: tuple[Variable, ...] = ()  # The variables that it bound, or altered in place.
    returned: Value = None

    @property
    def statement(self) -> Statement:
        """The one that has just run."""
        return self.call.source.outline.at(self.line)

    def calls(self) -> Iterator[Call]:
        """Give the calls that are open, from the innermost, without the file."""
        call = self.call
        while call.caller and self.kind != "end":
            yield call
            call = call.caller

    def variables_of(self, scope: str, heap: Marks) -> list[Variable]:
        """List the variables of a function's innermost call, or for "" those of the file."""
        names = self.call.scopes[scope] if scope else self.globals
        return [v for name, value in names.items() for v in variables(scope, name, value, heap)]

    def visible(self, heap: Marks) -> list[Variable]:
        """List those of each function that is open, and then the file's."""
        return [v for scope in (*self.call.scopes, "") for v in self.variables_of(scope, heap)]


@dataclass(slots=True)
class Change:
    """What led to a Moment. For a line that called helpers, it includes all that they did."""

    bound: set[Key] = field(default_factory=set)
    before: dict[Ref, tuple[Value, ...]] = field(default_factory=dict)  # What was altered.
    spared: dict[Ref, tuple[int, int]] = field(default_factory=dict)  # Its items at each end.
    born: set[Ref] = field(default_factory=set)  # Those of these containers that are new.
    around: Set[Ref] = frozenset()  # Those containers, and all that hold them.
    printed: str = ""
    deeds: list[str] = field(default_factory=list)  # Of a turtle: "draws", "moves" or "turns".
    is_back: bool = False  # Whether a call that was followed has just returned.
    next: int = 0  # The line that comes next.

    def has_bound(self, variable: Variable) -> bool:
        """Tell a variable that was given a value from one that was altered in place."""
        return (variable.scope, variable.path.partition(".")[0]) in self.bound
