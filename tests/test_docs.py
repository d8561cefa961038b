"""The manual's links lead somewhere, and the commands of the READMEs and lessons open."""

import re
import shlex

import pytest
from demos import demo_for

from commands.grammar import parse
from commands.lessons import open_lesson
from puzzles.samples import HOME

PAGES = sorted([*HOME.glob("*.md"), *HOME.glob("docs/*.md")])


def commands_in(page):
    found = re.findall(r"python main\.py ([a-z][^`#\n]*)", page.read_text("utf-8"))
    return [command.strip() for command in found]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("name", ["README.md", "README.fr.md"])
def test_the_commands_open_a_demo(name):
    commands = commands_in(HOME / name)
    assert len(commands) >= 5
    for command in commands:
        name, *words = shlex.split(command)
        if name == "lesson":
            assert open_lesson(parse([name, *words]), lambda _: False).demo_lines
        else:
            assert demo_for(name, *words).request.puzzle == name
