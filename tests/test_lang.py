import re
from pathlib import Path
from string import Formatter

import pytest

from lang import Voice, system_language, topic
from models.phrase import Phrase, Sample
from player.samples import HOME

TOPICS = sorted({path.stem for path in (HOME / "lang").glob("*/[a-z]*.py")})


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("name", TOPICS)
def test_both_languages_have_the_same_keys_and_placeholders(name):
    english, french = topic("en", name), topic("fr", name)
    assert set(english) == set(french)
    for key in english:
        assert placeholders(english[key]) == placeholders(french[key]), key
        if key.endswith("code"):
            steps = [re.findall(r"(?m)^(.*?) *\|", text[key]) for text in (english, french)]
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
