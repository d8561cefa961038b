"""A session worked by typed lines, and told as lines of text."""

from collections.abc import Iterator

from lang import words_for
from player.answers import guess_in, is_node, take
from player.gestures import hint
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
    is_answer = guess_in(session, text) is not None or is_node(session, text)
    return text.lower() in words_for(command) and not is_answer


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
    if session.quiz and (question := session.quiz.question):
        choices = " / ".join(map(say.show, session.quiz.buttons(question).values()))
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
    playback = session.playback
    if not text:
        session.forward()
    elif (guess := guess_in(session, text)) is not None:
        session.answer(guess)
    elif means(session, text, "back"):
        playback.step(-1)
    elif means(session, text, "first"):
        playback.seek(0)
    elif means(session, text, "last"):
        playback.seek(END)
    elif means(session, text, "notable"):
        playback.next_notable()
    else:
        return False
    return True


def _play(session: Session, text: str) -> bool:
    hand = session.demo.hand
    if means(session, text, "back"):
        session.playback.step(-1)
    elif means(session, text, "hint") and hand and hand.hint:
        hint(session)
    else:
        return take(session, text)
    return True
