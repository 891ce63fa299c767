from .base import Content, Network
from .paper import PaperNetwork
from .slim import SlimNetwork
from .weights import Model, load_model, model_files, save_network

__all__ = [
    "Content",
    "Model",
    "Network",
    "PaperNetwork",
    "SlimNetwork",
    "load_model",
    "model_files",
    "save_network",
]
