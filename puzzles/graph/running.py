"""Runs a file that builds its graph, once that has been asked for."""

from pathlib import Path
from random import Random

from models.errors import PuzzleError
from models.program.moment import Source
from puzzles.request import Request
from tracer import Trial
from tracer.leftovers import leftovers
from tracer.recording import Recording, ending_of, job_for

PATIENCE = 10  # Seconds, unless `--timeout` is given: the window waits meanwhile.


def variables_after(source: str, request: Request) -> str:
    """Run a file in its room, and give its variables as Python that writes them out."""
    path, seed = Path(request.source or ""), request.seed
    timeout = request.timeout if "timeout" in request.flags else PATIENCE
    trial = Trial({"leftovers": leftovers, "source": source})
    job = job_for(Source(path, ""), timeout, Random(seed), "leftovers(source, __file__)")
    job = job._replace(trials=[trial], most_lines=0)
    *_, last = filter(None, Recording(job).events())
    ending = ending_of(last, [Source(path, source)])
    if ending.error or ending.limit:
        raise ending.error or PuzzleError("graphfile.run-stopped", seconds=timeout)
    return str(ending.value)
