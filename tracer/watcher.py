"""In the child: follows the pupil's code with `sys.settrace`, and reports each line's changes."""

import math
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from inspect import CO_OPTIMIZED
from operator import is_
from pathlib import Path
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any

from models.program.outline import Outline, Statement
from tracer import Job
from tracer.altering import risk_of
from tracer.canvas import CANVAS
from tracer.heap import Heap, Kept
from tracer.reporter import Reporter
from tracer.turtles import TURTLES

WORK_A_LINE, BYTES_A_LINE = 600, 300
"""Recording stops early if huge values use up this much for each line that is allowed."""

NOT_DATA = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
_ABSENT = object()
_outline_of, _risk_of = cache(Outline), cache(risk_of)


@dataclass(slots=True)
class _Open:
    """A call that is under way, or the file itself."""

    outline: Outline
    frame: FrameType | None = None
    is_minor: bool = False
    statement: Statement | None = None  # The one that is running.
    is_raising: bool = False
    variables: dict[str, object] = field(default_factory=dict)  # As they were last reported.
    containers: dict[str, Kept | None] = field(default_factory=dict)  # Those that they hold.


class Watcher:
    """Each event has the `level` of its call, what is new in its `locals` and `globals`, and the
    heap's `changes`.
    """

    def __init__(self, reporter: Reporter, job: Job, names: Mapping[str, object]) -> None:
        self._reporter, self._globals = reporter, names
        self._given: Mapping[str, object] | None = None
        self._heap = Heap(self._is_their_class)
        self._open = [_Open(_outline_of(job.source))]
        self._lines, self._most_lines = 0, job.most_lines
        self._is_on, self._has_overflowed = True, False
        self._error: BaseException | None = None

    def start(self, given: Mapping[str, object] | None = None) -> None:
        """Begin to record a whole file, or a call that is `given` some values."""
        self._given = given
        if given is not None:
            self._report("given", self._open[0], line=0)
        self._reporter.write("begun")
        sys.settrace(self._trace)

    def finish(self, value: object) -> dict[str, object]:
        """Stop recording. Give what the last event needs, to have a value `shown`."""
        sys.settrace(None)
        if self._has_overflowed:
            self._reporter.write("unrecorded", lines=self._lines)
        shown = self._heap.encode(value)
        return {"shown": shown, "changes": self._heap.take(), "is_waiting": CANVAS.is_waiting}

    def _trace(self, frame: FrameType, event: str, value: object) -> Any:
        """Be the trace function. It gives itself, for the lines of a call that is followed."""
        try:
            if event == "call":
                return self._trace if self._enter(frame) else None
            if self._open[-1].frame is frame:
                self._go_on(self._open[-1], frame, event, value)
        except (RecursionError, MemoryError):  # The pupil's code is about to meet it too.
            self._is_on, self._has_overflowed = False, True
        except Exception:  # A value of theirs cannot be looked at.
            self._stop()
        if not self._is_on:
            sys.settrace(None)
        return self._trace

    def _enter(self, frame: FrameType) -> bool:
        code, caller = frame.f_code, self._open[-1]
        if not self._reporter.is_theirs(code.co_filename):
            return False
        if code.co_name == "<module>" and frame.f_globals is self._globals:
            caller.frame = caller.frame or frame
            return caller.frame is frame
        file = self._reporter.number(code.co_filename)
        outline = _outline_of(self._reporter.sources[code.co_filename])
        scope = outline.scopes.get(code.co_firstlineno)
        if code.co_name == "<module>":
            name, line, is_minor = Path(code.co_filename).name, 0, True
        elif scope and code.co_flags & CO_OPTIMIZED and scope.node.name == code.co_name:
            repeats = caller.statement is not None and caller.statement.repeats
            helps = scope.helps or (repeats and scope.helps_in_loop)
            name, line = scope.name, scope.node.lineno
            is_minor = caller.is_minor or (helps and caller.frame is not None)
        else:  # A comprehension, a lambda or the body of a class is part of its line.
            return False
        if not is_minor:
            self._look(caller)
        self._open.append(_Open(outline, frame, is_minor))
        self._report("call", self._open[-1], name=name, file=file, line=line, minor=is_minor)
        return True

    def _go_on(self, call: _Open, frame: FrameType, event: str, value: object) -> None:
        last, is_file = call.statement, call is self._open[0]
        if event == "line":
            statement = call.outline.at(frame.f_lineno or 0)
            if last and (statement.line != last.line or last.kind == "spin"):
                kind = "caught" if call.is_raising else "line"
                self._report(kind, call, line=last.line, next=statement.line)
            call.statement, call.is_raising = statement, False
        elif event == "exception" and isinstance(value, tuple):
            call.is_raising = not isinstance(value[1], StopIteration)
            if call.is_raising and value[1] is not self._error:
                self._error = value[1]
                self._report("raise", call, line=frame.f_lineno)
        elif event == "return":
            if last and not call.is_raising:
                kind = "line" if is_file else "return"
                self._report(kind, call, line=last.line, value=self._heap.encode(value))
            if is_file:
                call.frame = call.statement = None
            else:
                self._open.pop()

    def _look(self, call: _Open) -> None:
        """Look for what the running statement may have altered in place."""
        risk = call.statement and _risk_of(call.outline, call.statement.line)
        if call.frame and risk and risk.containers:
            names = {**call.frame.f_globals, **_own_names(call.frame)}
            self._heap.follow(risk, names)
            if risk.loses_track:
                self._heap.follow(risk, names | call.variables)

    def _report(self, kind: str, call: _Open, **event: object) -> None:
        self._look(call)
        file = self._open[0]
        event["kind"], event["level"] = kind, len(self._open) - 1
        if call is not file and call.frame and (news := self._news(call, _own_names(call.frame))):
            event["locals"] = news
        if call is file or call.outline.has_global:
            names = {**self._globals, **self._given} if self._given else self._globals
            if news := self._news(file, names):
                event["globals"] = news
        if changes := self._heap.take():
            event["changes"] = changes
        if TURTLES.moved and self._given is None:
            event["drawn"] = TURTLES.take()
        self._reporter.send(event)
        self._lines += kind != "raise"
        spent = self._lines, self._heap.work // WORK_A_LINE, self._reporter.written // BYTES_A_LINE
        if max(spent) >= self._most_lines:
            self._stop()

    def _news(self, call: _Open, names: Mapping[str, object]) -> object:
        """Give the variables that have been bound, and the names of those that have gone."""
        old = call.variables
        self._heap.glance(call.containers.values())
        if len(old) == len(names) and all(map(is_, old.values(), names.values())):
            return None
        new = call.variables = dict(names)
        bound = [name for name, value in new.items() if old.get(name, _ABSENT) is not value]
        data = {name: self._heap.encode(new[name]) for name in bound if _is_data(name, new[name])}
        call.containers |= {name: self._heap.sized(new[name]) for name in data}
        return data, [*(bound - data.keys()), *(old.keys() - new.keys())]

    def _stop(self) -> None:
        if self._is_on:
            self._is_on = False
            self._reporter.write("unrecorded", lines=self._lines)
            self._reporter.wait_for_reader()  # Or an endless loop fills the memory unseen.

    def _is_their_class(self, kind: type) -> bool:
        file = getattr(sys.modules.get(kind.__module__), "__file__", None)
        return bool(file and self._reporter.is_theirs(file))


def _own_names(frame: FrameType) -> Mapping[str, object]:
    # In a comprehension, reading a file's `f_locals` alters it: CPython gh-130809.
    return frame.f_locals if frame.f_code.co_flags & CO_OPTIMIZED else frame.f_globals


def _is_data(name: str, value: object) -> bool:
    is_hint = type(value).__module__ in ("typing", "__future__")
    is_imported = is_hint or (isinstance(value, float) and value is getattr(math, name, None))
    return not (name.startswith("__") or isinstance(value, NOT_DATA) or is_imported)
