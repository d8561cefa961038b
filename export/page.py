"""A run made ready for paper."""

from models.phrase import Fact
from player.narration import context, narrator
from player.session import Session
from player.timeline import Timeline


class Page:
    """One of a session's runs, at its current step: its picture, its frame and its words."""

    def __init__(self, session: Session, line: Timeline) -> None:
        self.demo, self.voice = session.demo, session.voice
        self.model, self.frame = line.model, line.frame
        self.words, self.picture = narrator(session, line), session.picture(line)
        self.is_asked = self.picture.name in (session.chosen_view, self.demo.view_name)
        self.title = f"{self.demo.opened.name} - {self.words.title}"

    @property
    def context(self) -> str:
        """The line above the board: the file's title, how it was read, and the seed."""
        summary = self.picture.summary(self.model, self.frame)
        return self.joined(self.demo.title, *context(self.demo, summary))

    def joined(self, *parts: Fact) -> str:
        """Put some parts on one line, less those that are empty."""
        return " \u00b7 ".join(self.voice.show(part) for part in parts if part)
