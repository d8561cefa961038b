"""Run ruff, mypy and pytest in their own environment. Any arguments go to pytest."""

import subprocess
import sys

from environment import ROOT, python_with


def main() -> int:
    """Run every check, even after one fails, and give 1 if any did."""
    python = python_with(ROOT / "tools/requirements.txt", "check")
    tests = ["pytest", "--numprocesses=2", "--dist=loadgroup", *sys.argv[1:]]
    checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], tests)
    statuses = [subprocess.run([python, "-m", *check], cwd=ROOT).returncode for check in checks]
    return int(any(statuses))


if __name__ == "__main__":
    sys.exit(main())
