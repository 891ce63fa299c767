"""Nodes that the tests add to the server, to put exact values into a graph and get them out."""

import sys
import time
from io import BytesIO
from pathlib import Path

import numpy as np
import torch
from comfy_api.latest import InputImpl


def probe(function, returns=(), **inputs):
    members = {
        "INPUT_TYPES": staticmethod(lambda: {"required": {k: (v,) for k, v in inputs.items()}}),
        "RETURN_TYPES": returns,
        "OUTPUT_NODE": not returns or function is clock,
        "FUNCTION": "run",
        "run": staticmethod(function),
    }
    return type(function.__name__, (), members)


def load(path):
    return (torch.from_numpy(np.load(path)),)


def save(value, path):
    np.save(path, value.numpy())
    return ()


def untyped(text):
    return (text,)


def in_memory(video):
    return (InputImpl.VideoFromFile(BytesIO(Path(video.get_stream_source()).read_bytes())),)


def file_of(video):
    return {"ui": {"path": [video.get_stream_source()]}}


def modules():
    return {"ui": {"names": list(sys.modules)}}


def clock(value, turn):
    """`turn` keeps the result out of the cache."""
    return {"ui": {"seconds": [time.process_time()]}, "result": (value,)}


NODE_CLASS_MAPPINGS = {
    "ProbeLoad": probe(load, ("*",), path="STRING"),
    "ProbeSave": probe(save, value="*", path="STRING"),
    "ProbeText": probe(untyped, ("*",), text="STRING"),
    "ProbeInMemory": probe(in_memory, ("VIDEO",), video="VIDEO"),
    "ProbeFile": probe(file_of, video="VIDEO"),
    "ProbeModules": probe(modules),
    "ProbeClock": probe(clock, ("*",), value="*", turn="INT"),
}
