"""Movies, read and written with PyAV."""

from .metadata import read_stamp
from .source import MovieSource
from .writer import MovieWriter

__all__ = ["MovieSource", "MovieWriter", "read_stamp"]
