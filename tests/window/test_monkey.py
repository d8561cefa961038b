import random

import pytest
from monkey import Monkey, starts


@pytest.mark.parametrize("number", range(19))
def test_a_monkey_raises_no_exception(window, tmp_path, number):
    app = window(*starts(tmp_path)[number], "--seed", number, "--timeout", 1, settled=False)
    Monkey(app, tmp_path, random.Random(number)).run(50)
    assert app.window.faults == []
    assert "fault of its own" not in app.window.notice.line.cget("text")
