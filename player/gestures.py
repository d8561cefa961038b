"""What a click, a drag or a move does: edit, play, answer or look, as the mode has it."""

from functools import partial

from lang import Voice
from models.phrase import Phrase
from models.steps import Item, Step
from player import editing
from player.session import Prompt, Session
from player.timeline import Timeline
from puzzles.puzzle import Gesture, Remark
from puzzles.question import sort_of

ENDS = ("from", "to")


def touch(session: Session, gesture: Gesture, timeline: Timeline | None = None) -> None:
    """Act on a gesture, aimed at one of the session's boards."""
    hand, quiz, line = session.demo.hand, session.quiz, timeline or session.timeline
    if session.editing:
        editing.edit(session, gesture)
    elif hand and session.over:
        session.remark = Remark(Phrase("app.already-won"))
    elif hand:
        reply = hand.act(line.model, line.frame, gesture)
        if isinstance(reply, Step):
            line.append(reply)
        else:
            session.remark = reply
    elif quiz and quiz.pose():
        if quiz.question and quiz.question.wants == sort_of(gesture.target):
            session.answer(gesture.target)
    elif inspect := session.demo.inspect(line.algorithm):
        session.playback.playing = False
        session.remark = inspect(line.model, line.frame, gesture.target)
        if gesture.kind == "right-click" and session.remark and session.remark.lit:
            _offer_ends(session, gesture.target, session.remark.phrase)


def has_ends(session: Session) -> bool:
    """Tell whether the puzzle has a start and an end to be chosen."""
    demo = session.demo
    return not demo.is_plan and all(name in demo.opened.settings for name in ENDS)


def _offer_ends(session: Session, item: Item, phrase: Phrase) -> None:
    """Offer to start or to end at an item, as if its name had been typed for that setting."""
    if has_ends(session):
        opened = session.demo.opened
        name = Voice(session.voice.language, opened.origin).show(item)
        set_to = partial(editing.change_setting, session)
        buttons = {f"app.do-{end}": partial(set_to, end, name) for end in ENDS}
        session.prompt = Prompt(phrase, buttons)


def hint(session: Session) -> None:
    """Look for a hint, in slices."""
    hand, line = session.demo.hand, session.timeline
    if hand and hand.hint and not session.over:
        session.start(hand.hint(line.model, line.frame))
