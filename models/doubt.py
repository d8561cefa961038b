"""A file that can be read in several ways, and the settings that choose each.

A reader raises DoubtError where it cannot tell. `settled` then tries each way: if only one fits,
or all give the same puzzle, there is nothing to ask.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from models.errors import Place, PuzzleError
from models.phrase import Fact, Phrase
from models.settings import as_flags
from models.textfile import encoding_of
from models.writing import write_bytes

Options = Mapping[str, str]
Read = TypeVar("Read")

_NODES_AND_LINKS = re.compile(r'\s*\{(?!\s*"puzzle")(?=[\s\S]*"(edges|links)"\s*:\s*\[)')


class Interpretation(NamedTuple):
    """One way to read a file. One that `needs_consent` is never tried, nor taken unasked."""

    phrase: Phrase
    settings: Options
    needs_consent: bool = False
    drops: bool = False  # It leaves numbers out, so it must not win by a slip among them.

    @property
    def line(self) -> Phrase:
        """Its line in a refusal, with the option that chooses it."""
        return Phrase("doubt.option", flags=as_flags(self.settings), way=self.phrase)


class DoubtError(PuzzleError):
    """A question about a file. Where nobody can answer it, it is a refusal."""

    def __init__(
        self, key: str, place: Place | None, ways: Iterable[Interpretation], /, **facts: Fact
    ) -> None:
        super().__init__(key, place, **facts)
        self.ways = list(ways)
        self.request: Any = None  # What was being opened, to be opened again with the answer.
        self.answers: Options = {}  # To the questions before this one.

    @property
    def phrase(self) -> Phrase:
        """The whole message, with the ways, for where it is quoted in another."""
        return Phrase("doubt.quoted", cause=super().phrase, ways=[way.line for way in self.ways])


@contextmanager
def answerable(request: object) -> Iterator[None]:
    """Have any doubt raised inside the block remember what was being opened."""
    try:
        yield
    except DoubtError as doubt:
        doubt.request = request
        raise


def settled(
    read: Callable[[Options], Read], options: Options, size: Callable[[Read], Phrase]
) -> Read:
    """Read a file. Ask only among the ways that fit and differ, each with its `size`."""
    try:
        return read(options)
    except DoubtError as doubt:
        found: list[Read] = []
        ways: list[Interpretation] = []
        faults: list[PuzzleError] = []
        for way in doubt.ways:
            if way.needs_consent:
                ways.append(way)
                continue
            try:
                result = settled(read, {**options, **way.settings}, size)
            except DoubtError as further:
                ways.append(way)
                faults.insert(0, further)
                further.ways = [
                    w._replace(settings={**way.settings, **w.settings}) for w in further.ways
                ]
            except PuzzleError as fault:
                faults.append(fault)
            else:
                if result not in found:
                    found.append(result)
                    phrase = Phrase("doubt.sized", way=way.phrase, size=size(result))
                    ways.append(way._replace(phrase=phrase))
        if len(ways) > 1 or any(way.needs_consent or (way.drops and faults) for way in ways):
            doubt.ways = ways
            raise
        if found:
            return found[0]
        raise (faults or [doubt])[0] from None


def with_answers(path: Path, answers: Options) -> bytes | None:
    """Give a file's bytes with these settings added, where other tools pass over them.

    It gives None for JSON that has no room for a field, and as no file may say that it is run.
    """
    with suppress(OSError, UnicodeError, PuzzleError):
        data, flags = path.read_bytes(), as_flags(answers)
        encoding = encoding_of(data)
        text = data.decode(encoding)
        if answers.get("run") == "yes" or "\x1a" in text:
            return None
        if found := _NODES_AND_LINKS.match(text):
            field = json.dumps(flags, ensure_ascii=False)
            return f'{found[0]}"puzzle": {field}, {text[found.end() :]}'.encode(encoding)
        if re.match(r"\s*[\[{]", text):
            return None
        is_xml = re.match(r"\s*<\W*(xml|graphml|--)", text)
        line = f"<?puzzle {flags}?>" if is_xml else f"#: {flags}"
        end = found[0] if (found := re.search("\r\n?|\n", text)) else "\n"
        return (text + end * (not text.endswith(end)) + line + end).encode(encoding)
    return None


def write_answers(path: Path, answers: Options) -> None:
    """Add settings to a file as it is now, once someone has agreed to that."""
    if data := with_answers(path, answers):
        write_bytes(path, data)
