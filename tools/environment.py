"""Virtual environments for the development tools, made on first use."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def python_with(requirements: Path, name: str) -> Path:
    """Give the Python of an environment that holds some requirements, making it if need be."""
    folder = ROOT / f".venv-{name}-{sys.version_info.major}.{sys.version_info.minor}"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    installed, wanted = folder / "requirements.txt", requirements.read_text()
    if not (python.exists() and installed.exists() and installed.read_text() == wanted):
        venv.create(folder, with_pip=True, clear=True)
        install = ["install", "--quiet", "--disable-pip-version-check", "-r", str(requirements)]
        subprocess.run([python, "-m", "pip", *install], check=True)
        installed.write_text(wanted)
    return python
