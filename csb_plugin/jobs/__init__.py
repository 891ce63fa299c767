from .api import render
from .footage import Footage
from .job import Job, Result
from .loaded import NotOneTensorError, load_frames, paint_loaded, preview
from .stream import painted
from .threads import Backlog
from .transforms import Painting, Replacement, Transform

__all__ = [
    "Backlog",
    "Footage",
    "Job",
    "NotOneTensorError",
    "Painting",
    "Replacement",
    "Result",
    "Transform",
    "load_frames",
    "paint_loaded",
    "painted",
    "preview",
    "render",
]
