"""A recorded program as Steps, one for each line."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from time import perf_counter
from typing import NamedTuple

from models.graph.network import Node
from models.phrase import Phrase
from models.program.analysis import Analysis
from models.program.drawing import POSE
from models.program.history import History
from models.program.moment import Call, Moment, Source
from models.program.scene import SCENE, Program, Scene, Switch
from models.program.sentences import sentence
from models.program.values import Ref, Value, opened, written
from models.steps import BUSY, INSIDE, Marks, Step, Steps
from puzzles.puzzle import Remark
from tracer import Ending, Event
from tracer.memory import Memory
from tracer.recording import ENDINGS, Recording, ending_of

AHEAD, AHEAD_SECONDS = 5000, 3.0
"""How far a program is read before its first line is shown, to find its board."""

SLOW_IMPORT = re.compile("matplotlib|networkx|pandas")
NOTABLE = ("change", "unrecorded")


class Outcome(NamedTuple):
    """How a recorded run ended. `marks` make its last picture."""

    ending: Ending
    marks: Marks
    output: str
    returned: str  # The value of its call, as it is written.
    recorded: int | None  # The lines after which it went on unrecorded, if it did.
    line: str | Phrase  # What the line that it stopped on is called.
    is_waiting: bool  # For keys, clicks or timers.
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
        self._recording, self._reader = recording, reader
        self.call, self.keyboard = recording.job.call, recording.job.keyboard
        self._read_at, self._changes, self._source = 0, 0, program.source

    def read_ahead(self, *, to_the_end: bool = False) -> Steps[None]:
        """Run unseen for a while, to learn the board and the shapes of the variables."""
        memory, deadline = Memory(self.program.source, self.program.extent), math.inf
        seconds = AHEAD_SECONDS * (5 if SLOW_IMPORT.search(self.program.source.text) else 1)
        for _ in self._moments(memory):
            if memory.has_waited:  # Python itself may take seconds to start, and so may typing.
                deadline, memory.has_waited = perf_counter() + seconds, False
            if not to_the_end and (self.history.moments >= AHEAD or perf_counter() > deadline):
                break
            memory.fresh.clear()
            yield BUSY
        self._read(memory)

    def steps(self, step_for: Callable[[Event], Step] | None = None) -> Steps[Outcome]:
        """Give a Step for each line. `step_for` gives that of a call on what `solve` is given."""
        try:
            return (yield from self._steps(step_for))
        finally:
            self._recording.stop()

    def _steps(self, step_for: Callable[[Event], Step] | None) -> Steps[Outcome]:
        memory, board, returned = Memory(self.program.source, self.program.extent), None, None
        self._stands: Node = None
        scene, last_calls = self.program.opening, dict[str, Call]()
        for event in self._moments(memory):
            if event is None:
                yield BUSY
            elif event["kind"] == "unrecorded":
                yield Step("unrecorded", lines=event["lines"])
            elif "level" not in event:
                if step_for:
                    step = step_for(event)
                    now = memory.now("line", memory.sources[event["file"]], event["line"] or 0)
                    step.marks = {**step.marks, **memory.fresh, SCENE: Scene(now, scene.analysis)}
                    memory.fresh = {}
                    yield step
            else:
                if self.history.moments >= self._read_at * 1.2 + 50 and self._has_news():
                    self._read(memory)
                moment, analysis = memory.moment, self.program.analysis
                if board is None or returned is not board:  # A board that is handed back stays.
                    board = _board(analysis, moment, scene, memory.heap, board)
                returned = memory.change.value
                has_won = scene.has_won
                if moment.kind != "line" and moment.call.name in analysis.habits.recursive:
                    has_won = returned is True or isinstance(returned, Ref)
                scene = Scene(moment, analysis, board, has_won)
                if moment.kind == "return" and not moment.is_minor:
                    last_calls[moment.call.name] = moment.call
                yield self._step(scene, memory)
        assert self.outcome, "the last event is an ending"
        if self.history.moments > self._read_at and self._has_news():
            self._read(memory)
        last = Scene(
            self._last_moment(memory, last_calls), self.program.analysis, board, scene.has_won
        )
        return self.outcome._replace(marks={**memory.fresh, SCENE: last})

    def _moments(self, memory: Memory) -> Iterator[Event | None]:
        """Give each event that is to be a step, or None while waiting. Learn from new moments."""
        seen, recorded = 0, None
        for event in self._recording.events():
            if event is None:
                yield None
            elif (kind := event["kind"]) in ENDINGS:
                returned = written(opened(memory.decode(event.get("shown")), memory.heap, most=40))
                ending = ending_of(event, memory.sources)
                self._source = memory.sources[event["file"]]
                output, line = "".join(memory.printed), self._source.line_name(ending.line or 0)
                self.outcome = Outcome(
                    ending, {}, output, returned, recorded, line, memory.is_waiting
                )
            elif memory.take(event):
                if (seen := seen + 1) > self.history.moments:
                    self.history.note(memory.moment, memory.change, memory.heap)
                yield event
            elif kind in ("unrecorded", "neighbours", "place", "remove"):
                recorded = event.get("lines", recorded)
                yield event
            else:
                yield None

    def _has_news(self) -> bool:
        """Tell whether a variable was born, or a graph grew, since the program was last read."""
        found, lives = self.program.analysis.found, self.history.lives
        grows = found and found.board.kind == "graph" and self._changes != self._board_changes()
        is_new = bool(grows) or any(life.birth * 1.5 > self._read_at for life in lives.values())
        if not is_new:
            self._read_at = self.history.moments
        return is_new

    def _board_changes(self) -> int:
        found = self.program.analysis.found
        lives = (self.history.lives.get(key) for key in (found.keys if found else ()))
        return sum(len(life.objects) + life.alterations for life in lives if life)

    def _read(self, memory: Memory) -> None:
        self._read_at = self.history.moments
        if self._reader:
            self.history.catch_up(memory.heap)
            self.program.analysis = self._reader(self.history, memory.sources)
            self._changes = self._board_changes()

    def _step(self, scene: Scene, memory: Memory) -> Step:
        moment, analysis, heap = scene.moment, scene.analysis, memory.heap
        marks, memory.fresh = {**memory.fresh, SCENE: scene}, {}
        step = Step(INSIDE, marks, said=sentence(moment, memory.change, heap))
        if (
            POSE in marks and self._stands is None
        ):  # Ours must be somewhere, to be shown on a drawing.
            step.facts["at"] = self._stands = POSE
        if moment.is_minor:
            return step
        at = analysis.spot(moment, heap, scene.board)
        shows = at is not None or any(
            analysis.is_board(each) or self._is_on(analysis, each.key, each.name)
            for each in (moment.touched if moment.kind != "call" else ())
        )
        step.key = "change" if shows or "draws" in memory.change.deeds else "line"
        if at is not None:
            step.facts["at"] = self._stands = at
        return step

    def _is_on(self, analysis: Analysis, key: tuple[str, str], name: str) -> bool:
        look = analysis.looks.get(key)
        return look is not None and self.program.choices.get(name, look.is_lively)

    def _last_moment(self, memory: Memory, last_calls: dict[str, Call]) -> Moment:
        """Give where it stopped; or if it finished, the variables of its busiest function."""
        assert self.outcome, "it has ended"
        ending = self.outcome.ending
        if ending.error or ending.limit:
            moment = memory.now(
                "line" if ending.limit == "asks" else "failed", self._source, ending.line or 0
            )
            raised = memory.raised
            if ending.error and (raised.call.source, raised.line) == (self._source, ending.line):
                moment.call = raised.call
            return moment
        lines: Counter[str] = Counter()
        for (_, scope, _), times in self.history.lines.items():
            lines[scope] += times
        moment = memory.now("end", self.program.source, 0)
        busiest = last_calls.get(max(last_calls, key=lines.__getitem__, default=""))
        moment.call = busiest or self.program.opening.moment.call
        return moment


def switch(choices: dict[str, bool], item: Node) -> Remark | None:
    """Turn a variable that was clicked on or off."""
    if not isinstance(item, Switch):
        return None
    choices[item.name] = item.on
    return Remark(Phrase("trace.shown" if item.on else "trace.hidden", name=item.name))


def _board(analysis: Analysis, moment: Moment, last: Scene, heap: Marks, board: Value) -> Value:
    """Follow the board from variable to variable, and back to the caller's after a return."""
    if analysis.found is None:
        return None
    is_back = last.moment.kind == "return" and not last.moment.is_minor
    near = moment.visible(heap) if is_back or analysis is not last.analysis else moment.touched
    holders = [each.value for each in near if analysis.is_board(each)]
    is_kept = is_back and moment.call.level == 0 and board is not None
    return holders[0] if holders and not is_kept else board
