"""A movie whose alpha has one meaning throughout. Apart from alpha.py, as it imports PyAV."""

from pathlib import Path

from .alpha import AlphaSource
from .movie import MovieSource
from .options import ReadOptions
from .plate import Plate


class AlphaMovieSource(AlphaSource, MovieSource):
    def __init__(self, path: Path, options: ReadOptions, *, is_matte: bool = False) -> None:
        super().__init__(path, options)
        self.options, self.is_matte = options, is_matte

    def read_stored(self, number: int) -> Plate:
        return MovieSource.read(self, number)

    def fingerprint_stored(self, number: int) -> str:
        return MovieSource.fingerprint(self, number)
