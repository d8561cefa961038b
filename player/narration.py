"""Puts a demo into words: the sentence, the pseudocode and the panel."""

import os
from bisect import bisect
from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple
from zlib import crc32

from lang import Voice
from models.doubt import DoubtError
from models.errors import PuzzleError
from models.phrase import Fact, Phrase, Sample
from models.settings import Setting
from models.steps import Step
from player.demo import Demo
from player.holdings import changes
from player.session import Session
from player.timeline import Timeline
from puzzles.puzzle import Activity, PupilCode
from puzzles.request import Model
from puzzles.run import Status
from views.legend import SWATCH, swatch_of
from views.view import Picture, View

MOST_LETTERS = 200  # Two lines that the back row can read.
FEWEST_ITEMS = 3


class Entry(NamedTuple):
    """A line of the panel: a name, a value, and for a queue or a stack its first items."""

    name: str
    value: str
    items: tuple[str, ...] | None = None
    cut: bool = False  # Whether there are more items than these.
    kind: str = "list"  # As a Sample's.
    last: tuple[str, ...] = ()  # The back of a long queue.
    length: int = 0
    came: Collection[int] = ()  # The places of the items that this step brought,
    gone: tuple[str, ...] = ()  # and those that it took away.

    @property
    def bare_name(self) -> str:
        """Its name without what follows the comma, which tells the order of the items."""
        return self.name.partition(",")[0]


class Narrator(NamedTuple):
    """The words for one algorithm of one puzzle, in one language."""

    voice: Voice
    puzzle: str
    algorithm: Activity[Model]
    predicting: bool = False  # Whether the class is to find the next step for itself.
    in_full: bool = False  # Whether there is room for a solution of any length.

    def key(self, entry: str) -> str:
        """Find an entry: the algorithm's own, else its puzzle's, else the one all share."""
        topics = (*self.algorithm.words, f"{self.puzzle}.{self.algorithm.name}", self.puzzle)
        return next(filter(self.voice.has, (f"{name}.{entry}" for name in topics)), f"step.{entry}")

    def say(self, entry: str, /, **facts: Fact) -> str:
        """Give the words of an entry."""
        return self.voice(self.key(entry), **facts)

    @property
    def title(self) -> str:
        """The algorithm's name in words."""
        return (isinstance(self.algorithm, PupilCode) and self.algorithm.title) or self.say("title")

    def sentence(self, step: Step) -> str:
        """Say what happened and why, with as much of any `solution` as there is room for."""
        say: Callable[..., str] = partial(self.say, step.key, **step.facts)
        solution = step.facts.get("solution")
        if self.in_full or not isinstance(solution, Sample):
            return say().rstrip()

        def with_items(count: int) -> str:
            return say(solution=solution._replace(first=solution.first[:count]))

        counts = range(min(len(solution.first), MOST_LETTERS) + 1)
        most = bisect(counts, MOST_LETTERS, key=lambda count: len(with_items(count))) - 1
        return with_items(max(most, FEWEST_ITEMS)).replace("….", "…").rstrip()

    def legend(self, view: View) -> dict[str, tuple[View, str]]:
        """Give each name of the legend its words, and the view that draws its swatch."""
        names = (name for name in self.algorithm.legend if swatch_of(view, name, SWATCH))
        return {name: (view, self.say(f"legend.{name}")) for name in names}

    def code(self) -> list[str]:
        """List the lines of pseudocode."""
        return [text for _, text in self._keyed_code()]

    def line(self, step: Step) -> int | None:
        """Give the index of the line that a step carries out."""
        return next((i for i, (keys, _) in enumerate(self._keyed_code()) if step.key in keys), None)

    def entries(self, timeline: Timeline) -> list[Entry]:
        """List what the panel shows under the pseudocode."""
        entries = []
        for name in self.algorithm.panel:
            value, words = timeline.shown.get(name), self.say(f"panel.{name}")
            if isinstance(value, Sample):
                entries.append(self._holding(words, value, timeline.shown_before.get(name)))
            elif value is not None:
                entries.append(Entry(words, self.voice.show(value)))
        return entries + self.counters(timeline)

    def _holding(self, name: str, now: Sample, before: Fact) -> Entry:
        show = self.voice.show
        items, cut = tuple(map(show, now.first)), now.length > len(now.first)
        entry = Entry(name, show(now.length), items, cut, length=now.length)
        if self.predicting:  # The order would tell the answer; so might A to Z, or the first few.
            name = self.voice("app.unsorted", name=entry.bare_name)
            jumbled = sorted(items, key=lambda item: crc32(ascii(item).encode()))
            return entry._replace(name=name, items=() if cut else tuple(jumbled))
        came, gone = changes(before if isinstance(before, Sample) else Sample(0, ()), now)
        last = tuple(map(show, now.last))
        return entry._replace(kind=now.kind, last=last, came=came, gone=tuple(map(show, gone)))

    def counters(self, timeline: Timeline) -> list[Entry]:
        """List the work done so far, and the steps that the algorithm counts."""
        counts = {"work": timeline.work} if self.algorithm.work else {}
        counts |= {f"count.{key}": timeline.tally[key] for key in self.algorithm.counters}
        return [Entry(self.say(name), self.voice.show(count)) for name, count in counts.items()]

    def _keyed_code(self) -> list[tuple[list[str], str]]:
        """Read lines written as `keys of steps | text`."""
        lines = self.voice.template(self.key("code")).strip("\n").rstrip().split("\n")
        parts = (line.partition("|") for line in lines)
        return [(keys.split(), text.removeprefix(" ")) for keys, _, text in parts]


def narrator(session: Session, timeline: Timeline | None = None) -> Narrator:
    """Give the narrator of one of a session's timelines, by default the first."""
    algorithm = (timeline or session.timeline).algorithm
    predicting, request = session.quiz is not None and not session.over, session.demo.request
    return Narrator(session.voice, request.puzzle, algorithm, predicting, request.output == "text")


def headline(session: Session) -> str:
    """Give the one sentence that the class should be reading now."""
    say, quiz, track = session.voice, session.quiz, session.playback.track
    if quiz and quiz.question and not session.prompt:
        before = session.remark.phrase if session.remark else quiz.verdict or ""
        typed = f" {session.typing.text}|" if session.typing else ""
        return f"{say.show(before)} {say.show(quiz.question.phrase)}{typed}".lstrip()
    if said := session.prompt or session.remark:
        return say.show(said.phrase)
    if typing := session.typing:
        refusal = say.show(typing.refusal.phrase) if typing.refusal else ""
        return f"{say('app.typed', text=typing.text)}   {refusal}".rstrip()
    if session.editing and "type" in session.gestures:
        return say.show(session.demo.opened.summary)
    if session.busy and not session.playback.playing:
        return say("app.working", step=track.index)
    verdict = quiz and quiz.verdict
    score = quiz.score if quiz and track.finished else None
    return " ".join(map(say.show, filter(None, (verdict, step_sentence(session), score))))


def step_sentence(session: Session) -> str:
    """Say what has just happened in a run, or how a race stands."""
    if len(session.playback.track.timelines) == 2:
        return _race_sentence(session)
    return narrator(session).sentence(session.timeline.step)


def _race_sentence(session: Session) -> str:
    track, say = session.playback.track, session.voice
    lines = sorted(track.timelines, key=lambda line: line.work)
    ended = [line for line in lines if line.finished and line.result]
    arrived = [line for line in ended if line.result and line.result.status == Status.SOLVED]
    first, second = sorted(lines, key=lambda line: line not in arrived)
    words = narrator(session, first)
    facts = {
        "first": words.title,
        "second": narrator(session, second).title,
        "work": words.say("amount", work=first.work if track.finished else track.index),
        "other": second.work,
    }
    if not track.finished:
        return say("app.race-on" if track.index else "app.race-ready", **facts)
    if morals := [line.step.facts["moral"] for line in lines if "moral" in line.step.facts]:
        return say.show(morals[0])  # A racer knows what its race has shown.
    if len(arrived) < 2:
        return say("app.race-alone" if arrived else "app.race-neither", **facts)
    one, other = (say.show(line.step.facts.get("answer", "")) for line in (first, second))
    if one and other and one != other:
        key = "app.race-differ-tie" if first.work == second.work else "app.race-differ"
        return say(key, one=one, another=other, **facts)
    return say("app.race-tie" if first.work == second.work else "app.race-won", **facts)


def progress(session: Session) -> str:
    """Say which step this is, and of how many."""
    say, track = session.voice, session.playback.track
    if track.total is not None:
        return say("app.step-of", step=track.index, total=track.total)
    return say("app.step-of-many" if track.too_long else "app.step", step=track.index)


def view_title(voice: Voice, picture: Picture[Model]) -> str:
    """Name a picture, or two that share the board."""
    return " + ".join(voice(f"view.{part}") for part in picture.name.split("+"))


def size_title(voice: Voice, puzzle: str, size: str) -> str:
    """Name a size, or a word that stands for one, for a menu."""
    own = f"{puzzle}.size.{size}"
    return voice(own if voice.has(own) else f"{puzzle}.size", size=size)


def setting_title(voice: Voice, demo: Demo, setting: Setting) -> str:
    """Name a setting and its value, for a menu."""
    puzzle, name = demo.request.puzzle, setting.name
    words = value_title(voice, puzzle, setting, demo.opened.settings[name])
    return voice("app.counter", name=voice.setting(puzzle, name), value=words)


def value_title(voice: Voice, puzzle: str, setting: Setting, value: str) -> str:
    """Name a setting's value: in words if it has some, or else as it is typed."""
    entry = f"{setting.name}.{value}"
    if value in setting.choices or voice.has(f"{puzzle}.{entry}"):
        return voice.setting(puzzle, entry)
    return value or voice("app.unset")


def explain(error: PuzzleError, voice: Voice, *, short: bool = False) -> list[str]:
    """Give an error's message, then the line at fault with a mark under the column.

    If `short`, the file is named without its folders, and a doubt's ways are left to a menu.
    """
    file = os.path.basename(error.file) if short and error.file else error.file
    voice = voice if error.origin is None else Voice(voice.language, error.origin)
    lines = [voice.show(error.located(file))]
    if error.place and error.place.text.strip():
        column = error.place.column or 0
        skipped = max(0, column - 50)
        text = error.place.text[skipped : skipped + 72]
        lines.append("    " + "".join(c if c.isprintable() else " " for c in text).rstrip())
        lines += ["    " + "^".rjust(column - skipped)] if column else []
    if isinstance(error, DoubtError) and not short:
        lines += [voice("doubt.choose"), *(f"  {voice.show(way.line)}" for way in error.ways)]
    return lines


def context(demo: Demo, summary: Phrase | None = None) -> list[Phrase]:
    """List what the line above the board says: how the file was read, and the seed."""
    seed = Phrase("app.seed", seed=str(demo.request.seed)) if demo.chance else None
    return [part for part in (summary or demo.opened.summary, seed) if part]
