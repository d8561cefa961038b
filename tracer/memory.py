"""Builds a program's calls, variables and heap again, from the child's events."""

from collections.abc import Iterator
from typing import Any

from models.program.drawing import POSE, Extent, Stroke, stroke_of
from models.program.moment import Call, Change, Moment, Names, Source
from models.program.scene import LARGEST_GRAPH
from models.program.values import ROLL, Opaque, Ref, Value, Variable, variables
from models.steps import Item
from tracer import Event

MOST_SHOWN, MOST_SAID = 1200, 200  # Letters of what is printed: on the screen, and by one line.
MOST_HOLDERS = 200
MOMENTS = ("call", "line", "caught", "return", "given")


class Memory:
    """Give it each event in turn. `fresh` gathers what is new in the heap."""

    def __init__(self, source: Source, extent: Extent) -> None:
        self.sources = [source]
        self.heap: dict[Item, tuple[Value, ...]] = {}
        self.fresh: dict[Item, object] = {}
        self.printed: list[str] = []
        self.moment = self.raised = Moment("line", Call("", source))
        self.change = Change()
        self._extent, self._strokes = extent, dict[int, Stroke]()
        self._pose: tuple[float, ...] = (0, 0, 1, 0)
        self._rolls: dict[str, Ref] = {}  # For each class of the pupil's, all of its objects.
        self._refs: dict[int, Ref] = {}
        self._call, self._globals = self.moment.call, self.moment.globals
        self._output = self.moment.output
        self._open_changes = [Change()]  # That of the line; and of the helper's line, if in one.

    def take(self, event: Event) -> None:
        """Apply an event. One of MOMENTS makes a new `moment`, with its `change`."""
        kind = event["kind"]
        if kind == "file":
            self.sources.append(self.sources[0].beside(event["name"], event["source"]))
        elif kind == "print":
            self.printed.append(event["text"])
            for change in self._open_changes:
                change.printed = (change.printed + event["text"])[:MOST_SAID]
        elif "level" in event:
            self._move(event)
        if kind in ("print", "typed"):
            self._output = (self._output + event["text"])[-MOST_SHOWN:]
        if "drawn" in event:
            self._draw(**event["drawn"])
        value = self.decode(event["value"]) if kind == "return" else None
        for number, start, stop, items in event.get("changes", ()):
            self._alter(self._ref(number), start, stop, tuple(map(self.decode, items)))
        if kind == "raise":
            self.raised = self.now(kind, self._call.source, event["line"])
        elif kind in MOMENTS:
            self._arrive(kind, event["line"])
            self.change.next, self.moment.returned = event.get("next", 0), value

    def now(self, kind: str, source: Source, line: int) -> Moment:
        """Give things as they stand, between two moments."""
        call = self._call
        while call.source is not source and call.caller:
            call = call.caller
        if call.source is not source:
            call = self._call.calling(source.path.name, source, {}, is_minor=False)
        return Moment(kind, call, line, self._globals, self._output)

    def decode(self, sent: object) -> Value:
        """Undo the child's encoding of a value."""
        if isinstance(sent, list):
            return tuple(map(self.decode, sent))
        if not isinstance(sent, dict):
            return sent
        if "text" in sent:
            return Opaque(sent["text"])
        ref = self._ref(sent["id"])
        ref.kind = sent.get("kind", ref.kind)
        if "kind" in sent and ref.is_object:
            self._enrol(ref)
        return ref

    def _ref(self, number: int) -> Ref:
        if number not in self._refs:
            self._refs[number] = Ref(("object", number), "list")
        return self._refs[number]

    def _enrol(self, ref: Ref) -> None:
        """List an object under the name of its class, as no variable may hold every vertex."""
        roll = self._rolls.setdefault(ref.kind, Ref(("object", -1 - len(self._rolls)), ROLL))
        if (size := len(self.heap.get(roll.key, ()))) <= LARGEST_GRAPH:
            self._globals = {**self._globals, ref.kind[1:]: roll}
            self._alter(roll, size, size, (ref,))

    def _draw(self, items: list[Any], pose: list[float], *, has_ink: bool) -> None:
        for number, kept, sent in items:
            begun, stroke = self._strokes.pop(number, None), None
            if sent:
                stroke = self._strokes[number] = stroke_of(sent, begun if kept else None)
                self._extent.take_in(stroke)
            self.fresh["stroke", number] = stroke
        was, self._pose = self._pose, tuple(pose)
        self.fresh[POSE] = self._pose
        deeds = {"draws": has_ink, "moves": was[:2] != self._pose[:2], "turns": was != self._pose}
        for change in self._open_changes:
            change.deeds += [deed for deed, is_done in deeds.items() if is_done]

    def _move(self, event: Event) -> None:
        """Go to the call that an event is in, and bind its variables."""
        call, is_new = self._call, event["kind"] == "call"
        if is_new and event["minor"]:
            self._open_changes[1:] = [Change()]
        while call.caller and call.level > event["level"] - is_new:
            call = call.caller
        if is_new:
            name, source = event["name"], self.sources[event["file"]]
            names = self._rebound({}, event.get("locals"), name)
            call = call.calling(name, source, names, is_minor=event["minor"])
        elif news := event.get("locals"):
            call = call._replace(names=self._rebound(call.names, news, call.name))
        self._call = call
        if news := event.get("globals"):
            self._globals = self._rebound(self._globals, news, "")

    def _rebound(self, names: Names, news: Any, scope: str) -> Names:
        sent, gone = news or ({}, ())
        for change in self._open_changes:
            change.bound.update((scope, name) for name in sent)
        names = {**names, **{name: self.decode(value) for name, value in sent.items()}}
        return {name: value for name, value in names.items() if name not in gone} if gone else names

    def _alter(self, ref: Ref, start: int, stop: int, items: tuple[Value, ...]) -> None:
        old = self.heap.get(ref.key, ())
        for change in self._open_changes:
            change.before.setdefault(ref, old)
            head, tail = change.spared.get(ref, (start, len(old) - stop))
            change.spared[ref] = min(head, start), min(tail, len(old) - stop)
            if ref.key not in self.heap:
                change.born.add(ref)
        self.heap[ref.key] = self.fresh[ref.key] = old[:start] + items + old[stop:]
        parts = list(items)
        while parts:
            if isinstance(part := parts.pop(), Ref):
                part.holders.add(ref)
            elif isinstance(part, tuple):
                parts += part

    def _arrive(self, kind: str, line: int) -> None:
        call = self._call
        change = self.change = self._open_changes[-1 if call.is_minor else 0]
        touched: tuple[Variable, ...] = ()
        if change.bound or change.before:
            change.around = _with_holders(set(change.before)) if change.before else change.around
            touched = (*self._touched(call.name, call.names), *self._touched("", self._globals))
        change.is_back = self.moment.kind == "return" and not self.moment.is_minor
        is_idle = kind == "line" and call.source.outline.at(line).kind == "idle"
        is_minor = call.is_minor or (is_idle and not touched and not change.printed)
        self.moment = Moment(kind, call, line, self._globals, self._output, is_minor, touched)
        self._open_changes = [self._open_changes[0], Change()] if call.is_minor else [Change()]

    def _touched(self, scope: str, names: Names) -> Iterator[Variable]:
        change = self.change
        for name, value in names.items():
            if (scope, name) in change.bound:
                yield from variables(scope, name, value, self.heap)
            elif isinstance(value, Ref) and value in change.around:
                had = change.before.get(value)
                for part in variables(scope, name, value, self.heap):
                    is_altered = isinstance(part.value, Ref) and part.value in change.around
                    if is_altered or (had is not None and _is_rebound(part, had)):
                        yield part


def _is_rebound(part: Variable, had: tuple[Value, ...]) -> bool:
    return (part.path.partition(".")[2], part.value) not in zip(had[::2], had[1::2], strict=True)


def _with_holders(refs: set[Ref]) -> set[Ref]:
    waiting, most = list(refs), len(refs) + MOST_HOLDERS
    while waiting and len(refs) < most:
        holders = waiting.pop().holders
        new = holders - refs if len(holders) < MOST_HOLDERS else ()
        refs.update(new)
        waiting += new
    return refs
