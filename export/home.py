"""The page for home: one HTML file with demos and cards as data, and the script that plays them."""

import json
from collections.abc import Callable
from pathlib import Path

import parameter
from export.markup import document, markup
from export.recital import Data, Recital
from export.reel import Pool
from lang import Voice, topic
from models.errors import PuzzleError, at_line, blaming
from models.steps import Steps
from models.writing import spare_sources
from player.demo import Demo
from player.lesson import Card, Lesson
from player.narration import explain
from puzzles.run import Result

MOST_EXERCISES = 50
COLOURS = "PAPER BACKGROUND BUTTON INK GREY PALE_GREY BLUE RED GREEN PALE_YELLOW PALE_ORANGE"
QUIZ_WORDS = ("again", "wrong", "score", "most-often", "score-name", "unread")
HEAD = """<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
"""


class HomePage:
    """A page that is being filled. It keeps how each run ended, and notes each cut or error."""

    def __init__(self, path: Path, language: str, note: Callable[[str], None]) -> None:
        if path.suffix.lower() != ".html":
            with blaming(path):
                raise PuzzleError("home.not-html")
        self.results: list[Result] = []
        self._path, self._voice, self._note = path, Voice(language), note
        self._pool, self._parts = Pool(), list[Data]()

    def of_demos(self, demos: list[Demo]) -> Steps[bytes]:
        """Give the file of a demo, or of several exercises."""
        if len(demos) > MOST_EXERCISES:
            raise PuzzleError("home.too-many", most=MOST_EXERCISES)
        for demo in demos:
            yield from self._add(demo)
        wish = demos[0].request.delivery
        return self._file(wish.title or self._parts[0]["title"], wish.instructions or "")

    def of_lesson(self, lesson: Lesson) -> Steps[bytes]:
        """Give the file of a lesson, with its cards."""
        spare_sources([self._path], [lesson.path])
        for part in lesson.parts:
            if isinstance(part, Card):
                self._parts.append({"card": self._pool(part.text), "answers": part.answers})
                continue
            demo = lesson.demo(part)
            with blaming(lesson.path), at_line(part.place):
                yield from self._add(demo)
        return self._file(lesson.request.delivery.title or lesson.path.stem, "")

    def _add(self, demo: Demo) -> Steps[None]:
        spare_sources([self._path], demo.files)
        recital = Recital(demo, self._voice.language, self._pool)
        self._parts.append(part := (yield from recital.data()))
        results = [line.result for line in recital.track.timelines if line.result]
        self.results += results
        for error in (result.error for result in results if result.error):
            self._note(explain(error, self._voice)[0])
        if part["note"] and not demo.hand:
            self._note(self._voice("app.counter", name=part["title"], value=part["note"]))

    def _file(self, title: str, instructions: str) -> bytes:
        say = self._voice
        own = (key.removeprefix("page.") for key in topic(say.language, "home") if "page." in key)
        words = {key: say(f"home.page.{key}") for key in own}
        words |= {key: say.template(f"quiz.{key}") for key in QUIZ_WORDS}
        words |= {key: say.template(f"app.{key}") for key in ("step-of", "gone", "more")}
        words |= {"title": title, "instructions": instructions, "thousands": say.habits.thousands}
        data = {"words": words, "pool": list(self._pool.numbers), "parts": self._parts}
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
        body, style, script = (
            Path(__file__).with_suffix(ending).read_text("utf-8")
            for ending in (".html", ".css", ".js")
        )
        colours = "".join(f"--{name}:{getattr(parameter, name)};" for name in COLOURS.split())
        fonts = f"--FONTS:{', '.join(parameter.FONTS)};"
        style = f":root{{{colours}{fonts}}}\n{style}"
        body = f"<noscript>{markup(words['no-script'])}</noscript>\n{body}"
        body += f'<script id="data" type="application/json">{text}</script>\n'
        body += f"<script>\n{script}</script>"
        return document(title, style, body, say.language, HEAD)
