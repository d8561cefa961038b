import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest

from lang import LANGUAGES, Voice, system_language, topic
from models.phrase import Phrase, Sample
from puzzles.samples import HOME

TOPICS = sorted({path.stem for path in (HOME / "lang").glob("*/[a-z]*.py")})


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("name", TOPICS)
def test_all_languages_have_the_same_keys_and_placeholders(name, language):
    english, other = topic("en", name), topic(language, name)
    assert set(english) == set(other)
    for key in english:
        assert placeholders(english[key]) == placeholders(other[key]), key
        if key.endswith("code"):
            steps = [re.findall(r"(?m)^(.*?) *\|", text[key]) for text in (english, other)]
            assert steps[0] == steps[1], key


def test_every_key_written_in_the_source_has_a_sentence():
    pattern = re.compile(r'(?:Phrase|Error|say|voice)\(\s*"([a-z_]+\.[a-z.-]+)"')
    sources = [path for path in Path().glob("[a-z]*/**/*.py") if path.parts[0] != "tests"]
    keys = {
        k for p in [*sources, *Path().glob("*.py")] for k in pattern.findall(p.read_text("utf-8"))
    }
    assert len(keys) > 50
    assert [key for key in keys if key.split(".")[0] in TOPICS and not Voice("en").has(key)] == []


@pytest.mark.parametrize(
    ("language", "template", "value", "expected"),
    [
        ("en", "{x:move|moves}", 0, "0 moves"),
        ("en", "{x:move|moves}", 1, "1 move"),
        ("fr", "{x:case|cases}", 0, "0 case"),
        ("fr", "{x:case|cases}", 2, "2 cases"),
        ("en", "{x}", 14200, "14,200"),
        ("fr", "{x}", 1234.5, "1\u00a0234,5"),
        ("en", "{x}", (2, 3), "(2,3)"),
        ("en", "{x:list}", (1, 0), "[1, 0]"),
        ("en", "{x:route}", Sample(3, ("A", "B")), "A - B - …"),
        ("fr", "{x}", Phrase("app.step", step=7), "étape 7"),
    ],
)
def test_facts_are_written_as_a_reader_expects(language, template, value, expected):
    assert Voice(language).format(template, x=value) == expected


@pytest.mark.parametrize(("setting", "expected"), [("fr_FR.UTF-8", "fr"), ("de_DE", "en")])
def test_the_default_language_is_the_systems_else_english(monkeypatch, setting, expected):
    monkeypatch.setenv("LC_ALL", setting)
    assert system_language() == expected


def test_language_comes_before_lang(monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    monkeypatch.setenv("LANGUAGE", "br:fr_FR:en")
    assert system_language() == "fr"


def test_a_new_language_is_one_folder(tmp_path):
    app = tmp_path / "app"
    shutil.copytree(
        HOME, app, copy_function=shutil.copy, ignore=shutil.ignore_patterns(".*", "tests", "docs")
    )
    shutil.copytree(
        app / "lang/en",
        app / "lang/zz",
        copy_function=shutil.copy,
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    (app / "lang/zz/__init__.py").write_text(
        'from lang import Language\nLANGUAGE = Language("Zorglub", "^", "_", "|", lambda n: n == 2)'
    )
    for name, old, new in (("menu", "Which mode?", "Edom?"), ("typed", "q quit", "tiuq")):
        path = app / f"lang/zz/{name}.py"
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    (app / "g.txt").write_text("A -- B : 1234.5\nB -- C : 1\n")

    def run(*words, typed=""):
        command = [sys.executable, "main.py", *words]
        return subprocess.run(command, cwd=app, input=typed, capture_output=True, text=True).stdout

    menu = run("--lang", "en", typed="Zorglub\n\n\n\ntiuq\n")
    assert "Edom?" in menu
    assert "not on the list" not in menu
    trip = ("graph", "g.txt", "--to", "C", "--algo", "dijkstra", "--lang", "zz")
    assert "1_235^5" in run(*trip, "--text")
    assert re.search(r"\b2 edge\b", run(*trip, "--text"))
    run(*trip, "--export", "t.csv")
    assert (app / "t.csv").read_text("utf-8-sig").startswith("Step|")
