import json

import pytest

from models.errors import PuzzleError
from models.notebook import cells_of, source_of


def notebook(*codes, **more):
    cells = [{"cell_type": "code", "source": code.splitlines(keepends=True)} for code in codes]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Hi"}, *cells], **more})


def names_after(*codes):
    names = {}
    exec(source_of(notebook(*codes)), names)
    return names


@pytest.mark.parametrize(
    "code",
    [
        "%matplotlib inline\nx = 1",
        "!pip install it's\nx = 1\n!ls",
        "pip install networkx\nx = 1",
        "%%time\nx = 1",
        "%time x = 1",
        "%timeit -n 10 -r3 x = 1",
        "if True:\n    !ls\nx = 1",
        "files = !ls\nlen?\n??len\nx = 1",
        "x = (7\n% 2)",
        "x = int(2\n!= 3)",
        "x = '''\n%%%\n!\n'''.count('!')",
        "  y = 1\n  x = y",
        "y = 1\r\n%who\r\nx = y\r\n",
    ],
)
def test_magics_are_left_out_and_python_that_looks_like_one_is_kept(code):
    assert names_after(code)["x"] == 1


def test_a_cell_in_another_language_is_left_out():
    assert names_after("x = 1", "%%html\n<b>\nx = 2")["x"] == 1


def test_each_line_leads_back_to_its_cell_counted_as_run_all_does():
    source = source_of(notebook("a = 1\n# In [9]\nb = 2\n", " \n", "\n%pwd\nc = 3"))
    cells = cells_of(source)
    found = {text[0]: cells[n] for n, text in enumerate(source.split("\n"), 1) if "=" in text}
    assert found == {"a": (1, 1), "b": (1, 3), "c": (2, 3)}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_notebook_is_read_in_any_encoding_of_json(encoding):
    assert source_of(notebook("x = 1").encode(encoding)).endswith("x = 1")


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (notebook("x = 1")[:-5], "broken"),
        ("[]", "broken"),
        (b"\xff\x00\xfe", "broken"),
        ('{"cells": [{"cell_type": "code", "source": [1]}]}', "broken"),
        (notebook(), "no-code"),
        (notebook("let x = 1", metadata={"kernelspec": {"language": "OCaml"}}), "not-python"),
    ],
)
def test_what_is_no_python_notebook_is_refused_by_its_cause(text, key):
    with pytest.raises(PuzzleError) as caught:
        source_of(text)
    assert caught.value.cause.key == f"notebook.{key}"
