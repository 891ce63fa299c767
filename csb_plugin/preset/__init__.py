from .look import SETTINGS, Look, Setting
from .preset import Preset
from .style import Style

__all__ = ["SETTINGS", "Look", "Preset", "Setting", "Style"]
