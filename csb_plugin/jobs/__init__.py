from .api import render
from .footage import Footage
from .job import Job, Result
from .stream import painted

__all__ = ["Footage", "Job", "Result", "painted", "render"]
