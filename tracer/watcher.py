"""In the child: follows the pupil's code with `sys.settrace`, and reports each line's changes."""

import math
import sys
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from inspect import CO_OPTIMIZED
from operator import is_
from pathlib import Path
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any

from models.program.outline import Outline, Statement
from tracer import Job
from tracer.canvas import CANVAS
from tracer.heap import Heap, Kept
from tracer.reporter import Reporter
from tracer.turtles import TURTLES

WORK_A_LINE, BYTES_A_LINE = 600, 300
"""Recording stops early if huge values use up this much for each line that is allowed."""

NOT_DATA = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type)
_ABSENT = object()


@dataclass(slots=True)
class _Open:
    """A call that is under way, or the file itself."""

    outline: Outline
    frame: FrameType | None = None
    is_minor: bool = False
    is_function: bool = False
    statement: Statement | None = None  # The one that is running.
    is_raising: bool = False
    variables: dict[str, object] = field(default_factory=dict)
    containers: dict[str, Kept | None] = field(default_factory=dict)  # Those that they hold.


class Watcher:
    """Each event has the `level` of its call, the variables `set` or `gone`, and heap `changes`."""

    def __init__(self, reporter: Reporter, job: Job, names: Mapping[str, object]) -> None:
        self._reporter, self._globals = reporter, names
        self._given: Mapping[str, object] = {}
        self._heap = Heap(self._is_their_class)
        self._outlines: dict[str, Outline] = {}
        self._open = [_Open(self._outline(job.path))]
        self._lines, self._most_lines = 0, job.most_lines
        self._is_on, self._has_overflowed = True, False
        self._error: BaseException | None = None
        self._shown: Container[str] | None = None

    def start(self, given: Mapping[str, object] | None = None) -> None:
        """Begin to record. For a call that is `given` values, most of the file's are hidden."""
        if given is not None:
            self._given, self._shown = given, self._open[0].outline.shared_names()
            self._report("given", self._open[0])
        self._reporter.write("begun")
        sys.settrace(self._trace)

    def finish(self, value: object) -> object:
        """Stop recording, and give a value as the events do, after its own containers."""
        sys.settrace(None)
        if self._has_overflowed:
            self._reporter.write("unrecorded", lines=self._lines)
        encoded = self._heap.encode(value)
        self._reporter.write("heap", changes=self._heap.take(), is_waiting=CANVAS.is_waiting)
        return encoded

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
        outline = self._outline(code.co_filename)
        if code.co_name == "<module>" and frame.f_globals is self._globals:
            caller.frame = caller.frame or frame
            return caller.frame is frame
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
        self._open.append(_Open(outline, frame, is_minor, is_function=bool(line)))
        file = self._reporter.number(code.co_filename)
        self._report("call", self._open[-1], name=name, file=file, line=line, minor=is_minor)
        return True

    def _go_on(self, call: _Open, frame: FrameType, event: str, value: object) -> None:
        last = call.statement
        if event == "line":
            statement = call.outline.at(frame.f_lineno or 0)
            if last and (statement.line != last.line or last.kind == "spin"):
                self._look(call)
                kind = "caught" if call.is_raising else "line"
                self._report(kind, call, line=last.line, next=statement.line)
            call.statement, call.is_raising = statement, False
        elif event == "exception" and isinstance(value, tuple):
            call.is_raising = not isinstance(value[1], StopIteration)
            if call.is_raising and value[1] is not self._error:
                self._error = value[1]
                self._look(call)
                self._report("raise", call, line=frame.f_lineno)
        elif event == "return":
            is_file = call is self._open[0]
            if last and not call.is_raising:
                self._look(call)
                if is_file:
                    self._report("line", call, line=last.line, next=0)
                else:
                    self._report("return", call, line=last.line, value=self._heap.encode(value))
            if is_file:
                call.frame = call.statement = None
            else:
                self._open.pop()

    def _look(self, call: _Open) -> None:
        """Look for what the running statement may have altered in place."""
        if call.frame and (statement := call.statement) and statement.changes:
            # In a comprehension, reading a file's `f_locals` alters it: CPython gh-130809.
            own = call.frame.f_locals if call.is_function else {}
            names = {**call.frame.f_globals, **own}
            for route in statement.changes:
                self._heap.follow(route, names, statement)

    def _report(self, kind: str, call: _Open, **event: object) -> None:
        names: Mapping[str, object]
        file = self._open[0]
        event["kind"], event["level"] = kind, len(self._open) - 1
        if call is not file and call.frame:
            names = call.frame.f_locals if call.is_function else call.frame.f_globals
            self._rebind(call, names, event, "")
        if call is file or call.outline.has_global:
            names = self._globals
            if self._shown is not None:
                names = {name: value for name, value in names.items() if name in self._shown}
                names = {**names, **self._given}
            self._rebind(file, names, event, "-global")
        if changes := self._heap.take():
            event["changes"] = changes
        if TURTLES.moved and self._shown is None:
            event["drawn"] = TURTLES.take()
        self._reporter.send(event)
        self._lines += kind != "raise"
        spent = self._lines, self._heap.work // WORK_A_LINE, self._reporter.written // BYTES_A_LINE
        if max(spent) >= self._most_lines:
            self._stop()

    def _rebind(
        self, call: _Open, names: Mapping[str, object], event: dict[str, object], suffix: str
    ) -> None:
        """Add the variables that have been bound or deleted to an event."""
        old = call.variables
        self._heap.glance(call.containers.values())
        if len(old) == len(names) and all(map(is_, old.values(), names.values())):
            return
        new = call.variables = dict(names)
        bound = [name for name, value in new.items() if old.get(name, _ABSENT) is not value]
        data = {name: self._heap.encode(new[name]) for name in bound if _is_data(name, new[name])}
        event[f"set{suffix}"] = data
        call.containers |= {name: self._heap.sized(new[name]) for name in data}
        if len(data) < len(bound) or not old.keys() <= new.keys():
            event[f"gone{suffix}"] = [*{*bound} - data.keys(), *old.keys() - new.keys()]

    def _stop(self) -> None:
        if self._is_on:
            self._is_on = False
            self._reporter.write("unrecorded", lines=self._lines)
            self._reporter.wait_for_reader()  # Or an endless loop fills the memory unseen.

    def _outline(self, file: str) -> Outline:
        if file not in self._outlines:
            self._reporter.number(file)
            self._outlines[file] = Outline(self._reporter.sources[file])
        return self._outlines[file]

    def _is_their_class(self, kind: type) -> bool:
        file = getattr(sys.modules.get(kind.__module__), "__file__", None)
        return bool(file and self._reporter.is_theirs(file))


def _is_data(name: str, value: object) -> bool:
    is_hint = type(value).__module__ in ("typing", "__future__")
    is_imported = is_hint or (isinstance(value, float) and value is getattr(math, name, None))
    return not (name.startswith("__") or isinstance(value, NOT_DATA) or is_imported)
