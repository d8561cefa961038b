"""What a click, a drag or a move does: edit, play, answer or look, as the mode has it."""

from models.phrase import Phrase
from models.steps import Step
from player import editing
from player.session import Session
from player.timeline import Timeline
from puzzles.puzzle import Gesture, Remark


def touch(session: Session, gesture: Gesture, timeline: Timeline | None = None) -> None:
    """Act on a gesture, aimed at one of the session's boards."""
    hand, quiz, line = session.lesson.hand, session.quiz, timeline or session.timeline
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
        if quiz.question and not quiz.question.choices:
            session.answer(gesture.target)
    elif inspect := line.algorithm.inspect or session.lesson.opened.puzzle.inspect:
        session.playback.playing = False
        session.remark = inspect(line.model, line.frame, gesture.target)


def hint(session: Session) -> None:
    """Look for a hint, in slices."""
    hand, line = session.lesson.hand, session.timeline
    if hand and hand.hint and not session.over:
        session.start(hand.hint(line.model, line.frame))
