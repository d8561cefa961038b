"""The manual's links lead somewhere, and all the commands and programs that it prints run."""

import re
import shlex
from contextlib import closing

import pytest
from demos import seek

import main
from player.session import Session
from puzzles.samples import HOME
from views.shapes import Rect
from views.view import all_shapes

PAGES = sorted([*HOME.glob("*.md"), *HOME.glob("docs/*.md")])


TEXTS = [page.read_text("utf-8") for page in PAGES]
PROGRAMS = [
    code
    for text in TEXTS
    for code in re.findall(r"(?s)```python\n(.*?)```", text)
    if "import" in code
]
COMMANDS = sorted(
    {
        command.split("  ")[0].strip()
        for text in TEXTS
        for command in re.findall(r"python main\.py ([a-z-][^`#\n]*)", text)
    }
)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_there_are_commands_and_programs_to_try():
    assert len(COMMANDS) > 40
    assert len(PROGRAMS) > 3


@pytest.mark.parametrize("command", COMMANDS)
def test_a_printed_command_runs(cli, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(main, "in_window", opens)
    words = shlex.split(re.sub(r"--count \d\d+", "--count 2", command))
    is_long = {"--compare", "100000"} & set(words)
    ran = cli(*words, *["--timeout", "0.05"] * bool(is_long))
    assert ran.status in (0, 1), ran.err


def opens(demo, *_):
    """Stand in for the window: take a few steps, and draw the picture."""
    with closing(Session(demo)) as session:
        seek(session, 5)
        line = session.timeline
        assert not (line.result and line.result.error)
        assert demo.is_empty or all_shapes(
            session.picture(line).view(line.model, Rect(0, 0, 900, 600)), line.frame
        )
    return demo.voice


@pytest.mark.parametrize("code", PROGRAMS, ids=lambda code: code.split("\n")[0])
def test_a_printed_program_runs(monkeypatch, capsys, code):
    monkeypatch.setattr(main, "in_window", opens)
    exec(code, {})
    assert capsys.readouterr().err == ""
