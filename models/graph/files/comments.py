"""A file's comments and title, and how comments find their lines again when it is saved."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from models.graph.files.fields import revealed, split_comment

TOP = ("#",)


class Comment(NamedTuple):
    """A comment, with the words of the line that it stands `beside` or above, or else TOP."""

    text: str
    words: tuple[str, ...] = ()
    beside: bool = False


def title_in(text: str) -> str:
    """Give the first words of the comments that a file begins with."""
    for line in text.split("\n", 20)[:20]:
        if line.strip() and not line.lstrip().startswith(("#", "//", "%", "--")):
            break
        if any(map(str.isalnum, line)) and not re.match(r"\s*--|//: |#: -|#!|#.*coding[:=]", line):
            return line.strip("#/%=- \t").rstrip(",;")
    return ""


def comments_in(text: str) -> list[Comment]:
    """List a text's comments. Those above its first line belong to no line."""
    comments: list[Comment] = []
    waiting: list[str] = []
    is_top = True
    for typed in text.split("\n") if any(sign in text for sign in "#/%") else ():
        if waiting or is_top or "#" in typed or "/" in typed or "%" in typed:
            said, comment = split_comment(typed)
            if said:
                words = _words(revealed(said))
                comments += [Comment(above, TOP if is_top else words) for above in waiting]
                comments += [Comment(comment, words, beside=True)] if comment else []
                waiting, is_top = [], False
            elif comment and not comment.startswith(("//: ", "#: --")):
                waiting.append(comment)
    return comments + [Comment(last) for last in waiting]


def with_comments(lines: list[str], comments: Sequence[Comment]) -> list[str]:
    """Put each comment by the line that has its words, in whichever syntax, or else at the end."""
    lines, top, end = list(lines), [], []
    numbers = {_words(line): n for n, line in enumerate(lines)} if comments else {}
    for text, words, beside in comments:
        if words == TOP:
            top.append(text)
        elif not words or words not in numbers:
            end.append(f"# {' '.join(words)}: {text.lstrip('#/ ')}" if beside else text)
        elif beside:
            lines[numbers[words]] += "  " + re.sub("^#(?=[0-9])", "# ", text)
        else:
            above, newline, own = lines[numbers[words]].rpartition("\n")
            lines[numbers[words]] = f"{above}{newline}{text}\n{own}"
    return top + lines + end


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", text))
