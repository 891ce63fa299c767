from .base import Content, Network
from .paper import PaperNetwork
from .slim import SlimNetwork, SlimSizes
from .weights import AUTHORS_NETWORK, TRAINED, Model, load_model, model_files, save_network

__all__ = [
    "AUTHORS_NETWORK",
    "TRAINED",
    "Content",
    "Model",
    "Network",
    "PaperNetwork",
    "SlimNetwork",
    "SlimSizes",
    "load_model",
    "model_files",
    "save_network",
]
