"""What a worksheet asks about a run: its exam table, and the conventions that make it unique."""

from contextlib import closing

from export.page import Page
from export.replay import with_whole_log
from models.phrase import Table
from models.steps import Frame, Steps
from player.narration import setting_title
from player.race import Track
from player.session import Session
from player.timeline import Timeline
from puzzles.puzzle import PupilCode
from puzzles.run import Status

LETTERS_ACROSS = 170  # Of small writing, on A4. A cell needs about five more than its heading.
MOST_ROWS = 200
ENDS = {"from": "start", "to": "end"}  # Stated only if the algorithm's legend has them.
STATED = (*ENDS, "style", "ties")  # The puzzle's convention gives the origin and the order.


class Exercise(Page):
    """A run that is set in its `first` frame. Its `context` has the seed, so it is for the key."""

    def __init__(self, session: Session, line: Timeline, logged: Frame) -> None:
        super().__init__(session, line)
        with closing(line.replay(0)) as start:
            self.first = start.frame
        opened, convention = self.demo.opened, self.demo.puzzle.convention
        self.source = "" if opened.is_new else self.joined(self.demo.title, opened.summary)
        self.goal = self.words.say("goal")
        self.rules = self._say("rule") or self.joined(convention and convention(self.model))
        self.python = line.algorithm.source if isinstance(line.algorithm, PupilCode) else ""
        self.table: Table = ()
        self.has_fixed_rows = False  # As a routing table has, whatever happens in the run.
        self._choose_table(logged)
        self.question, step = "", line.step
        self.solution = self.words._replace(in_full=True).sentence(step)
        is_settled = line.result and line.result.status in (Status.SOLVED, Status.NO_SOLUTION)
        if line.finished and is_settled and not isinstance(line.algorithm, PupilCode):
            self.question = self._say(f"{step.key}.final") or self._say("final")
            self.solution = f"{self.solution} {self._say(f'{step.key}.key')}".rstrip()

    @property
    def settings(self) -> str:
        """The settings that a pupil must know, to get the same answer."""
        legend, values = self.words.algorithm.legend, self.demo.opened.settings
        unused = [name for name, end in ENDS.items() if end not in legend and not self.python]
        stated = [name for name in STATED if values.get(name) and name not in unused]
        settings = [each for each in self.demo.settings if each.name in stated]
        return self.joined(*(setting_title(self.voice, self.demo, each) for each in settings))

    def _choose_table(self, logged: Frame) -> None:
        """Take the table that was asked for, or else the first that fits; and the board by it."""
        shown = self.picture
        others = [each for each in self.demo.views(self.words.algorithm) if each.board]
        self.picture, self.is_in_picture = shown.board or shown, False
        for each in (shown, *others):
            if not each.table:
                continue
            headings, *rows = each.table(self.model, self.first)
            width = sum(len(self.voice.show(heading)) + 5 for heading in headings)
            if width <= LETTERS_ACROSS or (self.is_asked and each is shown):
                self.table, self.has_fixed_rows = each.table(self.model, logged), bool(rows)
                self.rules = f"{self.rules} {self._say(f'howto.{each.name}')}".strip()
                if shown.table or not self.is_asked:
                    self.picture, self.is_in_picture = each.board or each, not each.board
                return

    def _say(self, entry: str) -> str:
        """Give an entry that an algorithm need not have."""
        has_entry = self.voice.has(self.words.key(entry))
        return self.words.say(entry, **self.frame.step.facts) if has_entry else ""


def exercises_of(session: Session, track: Track) -> Steps[list[Exercise]]:
    """Set a run as an exercise, or a race as two, as far as the current step."""
    exercises = []
    for line in track.timelines:
        logged = yield from with_whole_log(line, MOST_ROWS + 1)
        exercises.append(Exercise(session, line, logged))
    return exercises
