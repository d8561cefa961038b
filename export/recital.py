"""Plays a demo through as the window would, and notes all that a page needs to show it again."""

from collections.abc import Hashable
from contextlib import closing
from dataclasses import replace
from typing import Any

from export.page import Page
from export.reel import Pool, Reel
from export.replay import advance
from export.variants import made
from models.phrase import Phrase
from models.steps import BUSY, Item, Steps
from player.demo import Demo
from player.narration import Entry, narrator, step_sentence
from player.quiz import Quiz, Reply
from player.session import Session
from player.timeline import Timeline
from puzzles.puzzle import PupilCode
from puzzles.question import Question, sort_of
from views.legend import SWATCH, swatch_of
from views.shapes import Rect

MOST_STEPS = 500
WIDE = Rect(20, 20, 960, 640)  # That of a bare .svg export.
UPRIGHT, TALL = Rect(0, 0, 400, 440), Rect(0, 0, 400, 760)  # For a phone, with a panel or without.
HALF = Rect(0, 0, 500, 380)  # For a racer, on any screen.

Data = dict[str, Any]


class Recital:
    """One demo as data. Its texts and shapes are numbers in a pool, and its pictures are Reels."""

    def __init__(self, demo: Demo, language: str, pool: Pool) -> None:
        self._opens_at_end = demo.request.mode == "instant"
        mode = demo.request.mode if demo.request.mode in ("play", "predict") else "step"
        demo = replace(demo, request=replace(demo.request, mode=mode, lang=language))
        self._session = Session(made(demo) if demo.makes_first else demo)
        self._note = Phrase("home.by-hand") if self._session.demo.hand else None
        self._pool, self._say = pool, self._session.voice
        self.track = self._session.playback.track
        self._is_race = len(self.track.timelines) > 1
        self._reels: dict[Timeline, list[Reel]] = {line: [] for line in self.track.timelines}

    def data(self) -> Steps[Data]:
        """Run the demo to its end, in slices."""
        session = self._session
        with closing(session):
            yield from self._set_up()
            steps = yield from self._steps()
        for line in self._reels:  # A pupil's mistake may be the very point of a demo.
            if line.result and line.result.error and not isinstance(line.algorithm, PupilCode):
                raise line.result.error
        titles = " / ".join(narrator(session, line).title for line in self._reels)
        return {
            "title": f"{session.demo.opened.name} - {titles}",
            "note": self._say.show(self._note or ""),
            "asks": session.quiz is not None,
            "first": len(steps) - 1 if self._opens_at_end else 0,
            "boards": list(map(self._board, self._reels)),
            "steps": steps,
        }

    def _set_up(self) -> Steps[None]:
        """Give each board a picture for a wide screen and one for a phone. A racer has half."""
        for line, reels in self._reels.items():
            picture = self._session.picture(line)
            areas = [HALF] if self._is_race else [WIDE, UPRIGHT]
            if picture.whole:
                areas[-1] = TALL
            for area in areas:
                view = picture.view(line.model, area)
                yield from (BUSY for _ in view.prepare())
                reels.append(Reel(view, area, self._pool, self._say))

    def _steps(self) -> Steps[list[Data]]:
        track, steps = self.track, [self._step()]
        while not track.finished:
            before = track.index
            if len(steps) > MOST_STEPS:
                yield from advance(track)
                self._note = Phrase("home.cut", steps=before) if track.index > before + 1 else None
            elif quiz := self._session.quiz:
                while self._session.timeline.peek() is None:
                    yield BUSY
                while track.index == before and quiz.pose() and quiz.question:
                    steps[-1]["questions"].append(self._question(quiz, quiz.question))
                    quiz.reveal()
            while track.index == before or (track.minor and not track.finished):
                yield from advance(track, track.beside(+1))
            steps.append(self._step())
            yield BUSY
        return steps

    def _frame(self) -> int:
        """Add the picture as it stands to every reel, and give its number."""
        for line, reels in self._reels.items():
            for reel in reels:
                reel.add(self._session.frame(line))
        return len(reel.edits) - 1

    def _step(self) -> Data:
        session = self._session
        return {
            "context": self._pool(Page(session, session.timeline).context),
            "number": self.track.index,
            "frame": self._frame(),
            "say": self._pool("" if session.demo.hand else step_sentence(session)),
            "panels": [self._pool(self._panel(line)) for line in self._reels],
            "questions": [],
        }

    def _panel(self, line: Timeline) -> Hashable:
        """Give the board's own sentence, its line of pseudocode, and its entries.

        A racer has a sentence, and so has an answer that is too long for the foot of the page.
        """
        words, entry = narrator(self._session, line), self._entry
        sentence = words.sentence(line.step)
        if self._is_race:
            return sentence, None, tuple(map(entry, words.counters(line)))
        if (whole := words._replace(in_full=True).sentence(line.step)) != sentence:
            return whole, None, ()
        if not self._has_panel(line):
            return "", None, ()
        return "", words.line(line.step), tuple(map(entry, words.entries(line)))

    def _entry(self, entry: Entry) -> int:
        name, value, items, _, _, last, length, came, gone = entry
        hidden = length - len(items or ()) - len(last)
        return self._pool((name, value, items, hidden, last, tuple(came), gone))

    def _has_panel(self, line: Timeline) -> bool:
        return not (self._is_race or self._session.demo.hand or self._session.picture(line).whole)

    def _board(self, line: Timeline) -> Data:
        words, reels = narrator(self._session, line), self._reels[line]
        entries = words.legend(reels[0].view).items()
        legend = [
            (reels[0].markup(swatch_of(view, n, SWATCH)), said) for n, (view, said) in entries
        ]
        return {
            "title": words.title if self._is_race else "",
            "code": words.code() if self._has_panel(line) else [],
            "legend": legend,
            "reels": [reel.data(self._name if self._session.quiz else None) for reel in reels],
        }

    def _question(self, quiz: Quiz, question: Question) -> Data:
        show, pool, buttons = self._say.show, self._pool, quiz.buttons(question)

        def key(guess: Item) -> Hashable:
            is_word = guess in buttons
            return f"\t{guess}" if is_word else guess if question.is_number else self._name(guess)

        replies = quiz.replies(question).items()
        return {
            "frame": self._frame(),
            "say": pool(show(question.phrase)),
            "wants": question.wants,
            "buttons": pool(tuple((key(each), show(words)) for each, words in buttons.items())),
            "replies": [pool((key(guess), self._reply(reply))) for guess, reply in replies],
            "otherwise": self._reply(Reply(False, question.otherwise)),
            "solution": pool(show(quiz.solution(question))),
        }

    def _reply(self, reply: Reply) -> int:
        """Note what is said to a guess, with its kind of slip, which is empty if it is right."""
        kind = "" if reply.is_right else self._say(f"{reply.phrase.key}.kind")
        return self._pool((self._say.show(reply.phrase), self._pool(kind)))

    def _name(self, item: Any) -> str | None:
        """Name an item as the script knows it: an edge has an end on each of two lines."""
        parts = item[1:] if sort_of(item) == "edge" else [item]
        return None if item is None else "\n".join(map(self._say.show, parts))
