"""Says what a line did, in the program's own names."""

from collections import ChainMap, Counter
from collections.abc import Iterator
from itertools import compress, count, islice
from operator import ne

from models.phrase import Phrase
from models.program.moment import Call, Change, Moment
from models.program.values import Ref, Value, chain_of, opened, pairs, shortened, written
from models.steps import Marks

MOST_CLAUSES, MOST_LETTERS = 2, 44
CLOSERS = {"[": "]", "{": "}", "(": ")"}
Items = tuple[Value, ...]


def sentence(moment: Moment, change: Change, heap: Marks) -> Phrase:
    """Give the sentence of a moment."""
    call, statement = moment.call, moment.statement
    if moment.kind == "call":
        return Phrase("trace.calls", call=signature(call, heap))
    if moment.kind == "caught":
        return Phrase("trace.caught", line=call.source.line_name(moment.line))
    clauses = list(islice(_Teller(change, heap).clauses(moment), MOST_CLAUSES + 1))
    if moment.kind == "return":
        key = "trace.ends" if moment.returned is None else "trace.returns"
        clauses[1:] = [Phrase(key, name=call.name, value=_text(moment.returned, heap))]
    elif statement.kind == "test":
        key = "trace.true" if change.next in statement.body else "trace.false"
        clauses[1:] = [Phrase(key, test=shortened(statement.test, 70))]
    if clauses[1:]:
        key = "trace.more" if len(clauses) > MOST_CLAUSES else "trace.two"
        return Phrase(key, one=clauses[0], other=clauses[1])
    if clauses:
        return Phrase("trace.one", one=clauses[0])
    if statement.kind == "for":
        return Phrase("trace.again" if change.next in statement.body else "trace.loop-over")
    if change.is_back and call.level:
        return Phrase("trace.back", call=signature(call, heap))
    key = "trace.ran" if moment.line else "trace.given"
    return Phrase(key, line=call.source.line_name(moment.line))


def signature(call: Call, heap: Marks) -> str:
    """Write a call. An argument that is long, or may have changed since, goes by its name."""
    words = []
    for parameter, value in call.arguments.items():
        text = parameter if isinstance(value, Ref) else _text(value, heap)
        words.append(text if len(text) <= 16 else parameter)
    return f"{call.name}({', '.join(words)})"


class _Teller:
    """Compares the heap with what it was, going only into what has been altered."""

    def __init__(self, change: Change, heap: Marks) -> None:
        self._change, self._heap = change, heap
        self._told = set(change.born)

    def clauses(self, moment: Moment) -> Iterator[Phrase]:
        change = self._change
        touched = (variable for variable in moment.touched if variable.is_theirs)
        for each in sorted(touched, key=change.has_bound, reverse=True):
            name, value = each.name, each.value
            is_altered = value in change.around and value not in change.born
            if isinstance(value, Ref) and is_altered and not change.has_bound(each):
                yield from self._altered(name, value)
            else:
                yield self._becomes(name, value)
        if change.printed.strip():
            yield Phrase("trace.prints", text=" ".join(change.printed.split())[:60])
        if change.deeds:  # The first by the alphabet tells most.
            yield Phrase(f"trace.{min(change.deeds)}")

    def _becomes(self, name: str, value: Value) -> Phrase:
        return Phrase("trace.becomes", name=name, value=_text(value, self._heap))

    def _altered(self, name: str, ref: Ref) -> Iterator[Phrase]:
        if ref in self._told or ref not in self._change.around:
            return
        self._told.add(ref)
        before, now = self._change.before, self._heap.get(ref.key, ())
        if ref.is_object and (chained := chain_of(ref, self._heap)) is not None:
            past = ChainMap({each.key: items for each, items in before.items()}, self._heap)  # type: ignore[arg-type]
            yield from self._traffic(name, chain_of(ref, past) or (), chained)
            return
        is_keyed = ref.is_object or ref.kind == "dict"
        if ref in before:
            start, tail = (n - n % 2 * is_keyed for n in self._change.spared[ref])
            old, new = (items[start : len(items) - tail] for items in (before[ref], now))
            if is_keyed:
                yield from self._entries(name, ref, pairs(old), pairs(new))
            elif ref.kind in ("list", "array") and len(old) == len(new):
                for place in compress(count(), map(ne, old, new)):
                    yield self._becomes(f"{name}[{start + place}]", new[place])
            else:
                yield from self._traffic(name, old, new)
        if not self._change.before.keys() <= self._told:
            for key, part in pairs(now).items() if is_keyed else enumerate(now):
                if isinstance(part, Ref) and part in self._change.around:
                    yield from self._altered(self._part(name, ref, key), part)

    def _entries(self, name: str, ref: Ref, old: Marks, new: Marks) -> Iterator[Phrase]:
        for key, value in new.items():
            if key not in old or old[key] != value:
                yield self._becomes(self._part(name, ref, key), value)
        yield from self._traffic(name, tuple(key for key in old if key not in new), ())

    def _traffic(self, name: str, old: Items, new: Items) -> Iterator[Phrase]:
        lost, gained = _without(old, new), _without(new, old)
        for key, items in (("trace.loses", lost), ("trace.gains", gained)):
            if items:
                words = ", ".join(_text(item, self._heap) for item in items[:MOST_LETTERS])
                yield Phrase(key, name=name, value=shortened(words, MOST_LETTERS))
        if old and not lost and not gained:
            yield Phrase("trace.reordered", name=name)

    def _part(self, name: str, ref: Ref, key: Value) -> str:
        return f"{name}.{key}" if ref.is_object else f"{name}[{_text(key, self._heap)}]"


def _without(items: Items, others: Items) -> Items:
    return tuple((Counter(items) - Counter(others)).elements()) if others else items


def _text(value: Value, heap: Marks) -> str:
    if type(value) is int and abs(value) < 10**9:
        return str(value)
    text = written(opened(value, heap, most=MOST_LETTERS // 2), MOST_LETTERS, is_part=True)
    return text + CLOSERS.get(text[0], "") if text.endswith("…") else text
