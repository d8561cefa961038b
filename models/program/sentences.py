"""Says what a line did, in the program's own names."""

from collections import ChainMap, Counter
from collections.abc import Iterator
from itertools import compress, count, islice
from operator import is_not

from models.phrase import Phrase
from models.program.moment import Change, Moment
from models.program.values import Ref, Value, chain_of, opened, pairs, written
from models.steps import Marks

MOST_CLAUSES, MOST_LETTERS = 2, 44
CLOSERS = {"[": "]", "{": "}", "(": ")"}
Items = tuple[Value, ...]


def sentence(moment: Moment, change: Change, heap: Marks) -> Phrase:
    """Give the sentence of a moment."""
    call, statement = moment.call, moment.call.source.outline.at(moment.line)
    if moment.kind == "call":
        return Phrase("trace.calls", call=signature(call.name, call.arguments, heap))
    clauses: list[Phrase] = []
    if moment.touched:
        clauses += islice(_Teller(change, heap).clauses(moment), MOST_CLAUSES + 1)
    if change.printed.strip():
        clauses.append(Phrase("trace.prints", text=" ".join(change.printed.split())[:60]))
    if change.deeds:
        clauses.append(
            Phrase(f"trace.{min(change.deeds)}")
        )  # The first by the alphabet tells most.
    line = call.source.line_name(moment.line)
    if moment.kind == "caught":
        return Phrase("trace.caught", line=line)
    if moment.kind == "return":
        key = "trace.ends" if change.value is None else "trace.returns"
        clauses[1:] = [Phrase(key, name=call.name, value=_text(change.value, heap))]
    elif statement.kind == "test":
        key = "trace.true" if change.next in statement.body else "trace.false"
        test = statement.test if len(statement.test) <= 70 else statement.test[:69] + "…"
        clauses[1:] = [Phrase(key, test=test)]
    elif statement.kind == "for" and not clauses:
        return Phrase("trace.again" if change.next in statement.body else "trace.loop-over")
    if not clauses and change.is_back and call.level:
        return Phrase("trace.back", call=signature(call.name, call.arguments, heap))
    if not clauses:
        return Phrase("trace.ran" if moment.line else "trace.given", line=line)
    if len(clauses) == 1:
        return Phrase("trace.one", one=clauses[0])
    key = "trace.more" if len(clauses) > MOST_CLAUSES else "trace.two"
    return Phrase(key, one=clauses[0], other=clauses[1])


def signature(name: str, arguments: Marks, heap: Marks) -> str:
    """Write a call. An argument that is long, or may have changed since, goes by its name."""
    words = []
    for parameter, value in arguments.items():
        text = parameter if isinstance(value, Ref) else _text(value, heap)
        words.append(text if len(text) <= 16 else parameter)
    return f"{name}({', '.join(words)})"


class _Teller:
    """Compares the heap with what it was, going only into what has been altered."""

    def __init__(self, change: Change, heap: Marks) -> None:
        self._change, self._heap = change, heap
        self._told = set(change.born)

    def clauses(self, moment: Moment) -> Iterator[Phrase]:
        change = self._change
        touched = [variable for variable in moment.touched if variable.is_theirs]
        made = [v for v in touched if (v.scope, v.path.partition(".")[0]) in change.bound]
        for variable in made:
            yield self._becomes(variable.name, variable.value)
        for variable in (v for v in touched if not any(v is each for each in made)):
            name, value = variable.name, variable.value
            if isinstance(value, Ref) and value in change.around and value not in change.born:
                yield from self._altered(name, value)
            else:  # An attribute was set.
                yield self._becomes(name, value)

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
                for place in compress(count(), map(is_not, old, new)):
                    yield self._becomes(f"{name}[{start + place}]", new[place])
            else:
                yield from self._traffic(name, old, new)
        if not self._change.before.keys() <= self._told:
            for key, part in pairs(now).items() if is_keyed else enumerate(now):
                if isinstance(part, Ref) and part in self._change.around:
                    yield from self._altered(self._part(name, ref, key), part)

    def _entries(self, name: str, ref: Ref, old: Marks, new: Marks) -> Iterator[Phrase]:
        for key, value in new.items():
            if key not in old or old[key] is not value:
                yield self._becomes(self._part(name, ref, key), value)
        yield from self._traffic(name, tuple(key for key in old if key not in new), ())

    def _traffic(self, name: str, old: Items, new: Items) -> Iterator[Phrase]:
        lost, gained = old, new
        if old and new:
            lost, gained = _without(old, new), _without(new, old)
        for key, items in (("trace.loses", lost), ("trace.gains", gained)):
            if items:
                words = ", ".join(_text(item, self._heap) for item in items[:MOST_LETTERS])
                cut = words if len(words) <= MOST_LETTERS else words[: MOST_LETTERS - 1] + "…"
                yield Phrase(key, name=name, value=cut)
        if old and not lost and not gained:
            yield Phrase("trace.reordered", name=name)

    def _part(self, name: str, ref: Ref, key: Value) -> str:
        return f"{name}.{key}" if ref.is_object else f"{name}[{_text(key, self._heap)}]"


def _without(items: Items, others: Items) -> Items:
    return tuple((Counter(items) - Counter(others)).elements())


def _text(value: Value, heap: Marks) -> str:
    if type(value) is int and abs(value) < 10**9:
        return str(value)
    text = written(opened(value, heap, most=MOST_LETTERS // 2), MOST_LETTERS, is_part=True)
    return text + CLOSERS.get(text[0], "") if text.endswith("…") else text
