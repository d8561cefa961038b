"""A session worked by typed lines, and told as lines of text."""

from collections.abc import Iterator

from lang import words_for
from models.steps import Item
from player.gestures import hint, touch
from player.narration import headline, narrator
from player.playback import END
from player.session import Session


def instructions(session: Session) -> str:
    """Say what can be typed."""
    say, hand = session.voice, session.demo.hand
    if hand:
        keys = say("menu.hand-keys-hint" if hand.hint else "menu.hand-keys")
        return f"{narrator(session).say('typing')} {keys}"
    return say("menu.predict-keys" if session.quiz else "menu.step-keys")


def means(session: Session, text: str, command: str) -> bool:
    """Tell whether a line is a command, such as quit. An answer comes first: Q may be a vertex."""
    return text.lower() in words_for(command) and _guess(session, text) is None


def carry_out(session: Session, text: str) -> bool:
    """Carry a line out, to its end, and tell whether it was understood."""
    session.interrupt()
    understood = _play(session, text) if session.demo.hand else _watch(session, text)
    session.settle()
    return understood


def transcript(session: Session) -> Iterator[str]:
    """Give the lines that tell the current step."""
    track, say = session.playback.track, session.voice
    number = f"{track.index:>4}  "
    if session.quiz and session.quiz.question:
        choices = " / ".join(_choices(session).values())
        choices = choices and f"[{choices}]"
        yield f"{' ' * len(number)}{headline(session)} {choices}".rstrip()
    elif len(track.timelines) == 1:
        entries = narrator(session).entries(session.timeline)
        lists = {e.name: ", ".join(e.items) + "…" * e.cut for e in entries if e.items}
        held = (f"  [{say('app.counter', name=name, value=text)}]" for name, text in lists.items())
        yield number + headline(session) + "".join(held)
    else:
        for line in track.timelines:
            if line.work == track.index or track.finished:
                words = narrator(session, line)
                yield number + say("app.counter", name=words.title, value=words.sentence(line.step))
        if track.finished:
            yield number + headline(session)


def _watch(session: Session, text: str) -> bool:
    word, playback = text.lower(), session.playback
    if not word:
        session.forward()
    elif (guess := _guess(session, text)) is not None:
        session.answer(guess)
    elif word in words_for("back"):
        playback.step(-1)
    elif word in words_for("first"):
        playback.seek(0)
    elif word in words_for("last"):
        playback.seek(END)
    elif word in words_for("notable"):
        playback.next_notable()
    else:
        return False
    return True


def _play(session: Session, text: str) -> bool:
    hand = session.demo.hand
    if text.lower() in words_for("back"):
        session.playback.step(-1)
    elif text.lower() in words_for("hint") and hand and hand.hint:
        hint(session)
    elif hand and (gesture := hand.typed(session.timeline.model, text)):
        touch(session, gesture)
    else:
        return False
    return True


def _guess(session: Session, text: str) -> Item:
    """Read an answer to the waiting question, or give None."""
    if not (session.quiz and session.quiz.question):
        return None
    if choices := _choices(session):
        fitting = [key for key, word in choices.items() if word.lower().startswith(text.lower())]
        return fitting[0] if len(fitting) == 1 else text if text in choices else None
    read_item = session.demo.opened.puzzle.read_item
    return read_item(session.timeline.model, text) if read_item else None


def _choices(session: Session) -> dict[str, str]:
    question = session.quiz.question if session.quiz else None
    words = question.choices if question else ()
    return {word: session.voice(f"{session.demo.request.puzzle}.choice.{word}") for word in words}
