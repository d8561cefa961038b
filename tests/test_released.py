"""The two promises, held against what the releases offered, printed and saved."""

import importlib
import inspect
import json
import shlex
from functools import reduce
from pathlib import Path

import pytest

RELEASED = Path(__file__).parent / "released"
NAMES = (RELEASED / "names.txt").read_text("utf-8").splitlines()
CASES = list(map(json.loads, (RELEASED / "commands.jsonl").read_text("utf-8").splitlines()))


@pytest.mark.parametrize("line", NAMES)
def test_a_released_name_can_be_used_as_it_was(line):
    place, is_called, listed = line.removesuffix(")").partition("(")
    module, name = place.split(":")
    found = reduce(getattr, name.split("."), importlib.import_module(module))
    if is_called:
        old, now = listed.replace(",", " ").split(), inspect.signature(found).parameters.values()
        assert [each.name for each in now if each.name in old] == old
        placed = [each.name for each in now if each.kind == each.POSITIONAL_OR_KEYWORD]
        assert placed == sorted(placed, key=lambda name: name not in old)
        added = [each for each in now if each.name not in old and each.default is each.empty]
        assert all(each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD) for each in added)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["command"])
def test_a_released_command_keeps_its_status_and_every_field(cli, case):
    words = [w.replace("{saved}", str(RELEASED / "saved")) for w in shlex.split(case["command"])]
    ran = cli(*words, "--json")
    assert ran.status == case["exit"]
    for old, line in zip(case["lines"], ran.out.splitlines(), strict=True):
        assert {key: value for key, value in json.loads(line).items() if key in old} == old


def test_every_saved_file_is_opened_by_a_command():
    commands = " ".join(case["command"] for case in CASES)
    assert [file for file in (RELEASED / "saved").iterdir() if file.name not in commands] == []
