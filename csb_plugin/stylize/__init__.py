from .painter import Frame, Painter
from .stylizer import Stylizer

__all__ = ["Frame", "Painter", "Stylizer"]
