"""A recorded program as Steps, one for each line."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from time import perf_counter
from typing import NamedTuple

from models.graph.network import Node
from models.phrase import Phrase
from models.program.analysis import Analysis
from models.program.drawing import POSE
from models.program.graphs import GraphBoard
from models.program.history import History
from models.program.moment import Call, Moment, Source
from models.program.scene import SCENE, Program, Scene, Switch
from models.program.sentences import sentence
from models.program.values import Ref, Variable, opened, written
from models.steps import BUSY, INSIDE, NOTHING, Marks, Step, Steps
from puzzles.puzzle import Remark
from tracer import Ending, Event
from tracer.memory import MOMENTS, Memory
from tracer.recording import ENDINGS, Recording, ending_of

AHEAD, AHEAD_SECONDS = 5000, 3.0
"""How far a program is read before its first line is shown, to find its board."""

SLOW_IMPORT = re.compile("matplotlib|networkx|pandas")
NOTABLE = ("change", "unrecorded")


class Outcome(NamedTuple):
    """How a recorded run ended. `marks` make its last picture."""

    ending: Ending
    source: Source  # The file that it stopped in.
    output: str
    returned: str  # The value of its call, as it is written.
    recorded: int | None  # The lines after which it went on unrecorded, if it did.
    is_waiting: bool  # For keys, clicks or timers.
    marks: Marks = NOTHING
    clue: Phrase | None = None  # Why it may never end.


class Replay:
    """Plays one recording, as often as it is asked. What it knows of the program only grows."""

    def __init__(
        self,
        program: Program,
        recording: Recording,
        reader: Callable[[History, Sequence[Source]], Analysis] | None,
    ) -> None:
        self.program, self.history = program, History()
        self.outcome: Outcome | None = None
        self._recording, self._reader, self._read_at = recording, reader, 0
        self.call = recording.job.call

    def read_ahead(self, *, to_the_end: bool = False) -> Steps[None]:
        """Run unseen for a while, to learn the board and the shapes of the variables."""
        memory, deadline = Memory(self.program.source, self.program.extent), math.inf
        seconds = AHEAD_SECONDS * (5 if SLOW_IMPORT.search(self.program.source.text) else 1)
        for event in self._events(memory):
            if event["kind"] in ("begun", "typed"):  # Python may take seconds to start.
                deadline = perf_counter() + seconds
            if not to_the_end and (self.history.moments >= AHEAD or perf_counter() > deadline):
                break
            memory.fresh.clear()
            yield BUSY
        self._read(memory)

    def steps(self, step_for: Callable[[Event], Step] | None = None) -> Steps[Outcome]:
        """Give a Step for each line. `step_for` gives that of a call on what `solve` is given."""
        memory, scene = Memory(self.program.source, self.program.extent), self.program.scene({})
        last_calls: dict[str, Call] = {}
        stands = None
        with closing(self._recording):
            for event in self._events(memory):
                if event["kind"] in MOMENTS:
                    if self.history.moments >= self._read_at * 1.2 + 50:
                        self._read(memory)
                    scene = _next_scene(scene, self.program.analysis, memory)
                    step = self._step(scene, memory)
                    if POSE in step.marks and stands is None:  # Ours must be somewhere, to be seen.
                        step.facts.setdefault("at", POSE)
                    stands = step.facts.get("at", stands)
                    if event["kind"] == "return" and not scene.moment.is_minor:
                        last_calls[scene.moment.call.name] = scene.moment.call
                    yield step
                elif event["kind"] in ("neighbours", "place", "remove") and step_for:
                    step = step_for(event)
                    now = memory.now("line", memory.sources[event["file"]], event["line"] or 0)
                    step.marks = {**step.marks, **_marks(Scene(now, scene.analysis), memory)}
                    yield step
                elif event["kind"] == "unrecorded":
                    yield Step("unrecorded", lines=event["lines"])
                else:
                    yield BUSY
        assert self.outcome, "the last event is an ending"
        self._read(memory)
        moment = self._last_moment(self.outcome, memory, last_calls)
        last = Scene(moment, self.program.analysis, scene.held, scene.has_won)
        return self.outcome._replace(marks=_marks(last, memory))

    def _events(self, memory: Memory) -> Iterator[Event]:
        """Apply each event to a memory, and give it. Learn from the moments that are new."""
        seen, recorded = 0, None
        for event in self._recording.events():
            memory.take(event := event or {"kind": "awaited"})
            if event["kind"] in MOMENTS and (seen := seen + 1) > self.history.moments:
                self.history.note(memory.moment, memory.change, memory.heap)
            elif event["kind"] == "unrecorded":
                recorded = event["lines"]
            elif event["kind"] in ENDINGS:
                ending, source = ending_of(event, memory.sources), memory.sources[event["file"]]
                returned = written(opened(memory.decode(event.get("shown")), memory.heap, most=40))
                output, is_waiting = "".join(memory.printed), event.get("is_waiting", False)
                self.outcome = Outcome(ending, source, output, returned, recorded, is_waiting)
            yield event

    def _read(self, memory: Memory) -> None:
        """Make what can be made of the program, if a variable is new or a graph may have grown."""
        last, lives, board = self._read_at, self.history.lives.values(), self.program.analysis.board
        self._read_at = self.history.moments
        has_news = isinstance(board, GraphBoard) or any(life.birth * 1.5 > last for life in lives)
        if self._reader and self._read_at > last and has_news:
            for life in lives:
                life.catch_up(memory.heap)
            self.program.analysis = self._reader(self.history, memory.sources)

    def _step(self, scene: Scene, memory: Memory) -> Step:
        moment, heap = scene.moment, memory.heap
        step = Step(INSIDE, _marks(scene, memory), said=sentence(moment, memory.change, heap))
        if moment.is_minor:
            return step
        if (at := scene.spot(heap)) is not None:
            step.facts["at"] = at
        touched = moment.touched if moment.kind != "call" else ()
        shows = any(scene.is_board(each) or self._is_on(each) for each in touched)
        step.key = "change" if shows or at is not None or "draws" in memory.change.deeds else "line"
        return step

    def _is_on(self, variable: Variable) -> bool:
        looks = self.program.analysis.looks.get(variable.key, ())
        return any(self.program.choices.get(variable.name, look.is_lively) for look in looks)

    def _last_moment(self, outcome: Outcome, memory: Memory, last_calls: dict[str, Call]) -> Moment:
        """Give where it stopped; or if it finished, the variables of its busiest function."""
        ending, source, raised = outcome.ending, outcome.source, memory.raised
        if ending.error or ending.limit:
            kind = "line" if ending.limit == "asks" else "failed"
            moment = memory.now(kind, source, ending.line or 0)
            if ending.error and (raised.call.source, raised.line) == (source, ending.line):
                moment.call = raised.call
            return moment
        lines: Counter[str] = Counter()
        for (_, scope, _), times in self.history.lines.items():
            lines[scope] += times
        moment = memory.now("end", self.program.source, 0)
        busiest = max(last_calls, key=lines.__getitem__, default="")
        moment.call = last_calls.get(busiest) or Call("", self.program.source)
        return moment


def switch(choices: dict[str, bool], item: Node) -> Remark | None:
    """Turn a variable that was clicked on or off."""
    if not isinstance(item, Switch):
        return None
    choices[item.name] = item.on
    return Remark(Phrase("trace.shown" if item.on else "trace.hidden", name=item.name))


def _marks(scene: Scene, memory: Memory) -> Marks:
    marks, memory.fresh = {**memory.fresh, SCENE: scene}, {}
    return marks


def _next_scene(last: Scene, analysis: Analysis, memory: Memory) -> Scene:
    """Follow the board from variable to variable, and back to the caller's after a return."""
    moment, returned, is_back = memory.moment, memory.moment.returned, memory.change.is_back
    scene = Scene(moment, analysis, last.held, last.has_won)
    if moment.kind != "line" and moment.call.name in analysis.habits.recursive:
        scene.has_won = returned is True or isinstance(returned, Ref)
    is_handed_back = last.moment.returned is last.held or (is_back and moment.call.level == 0)
    if analysis.board and (last.held is None or not is_handed_back):
        is_lost = is_back or analysis is not last.analysis
        near = moment.visible(memory.heap) if is_lost else moment.touched
        scene.held = next((each.value for each in near if scene.is_board(each)), last.held)
    return scene
