"""Finding, loading and saving models. No file is ever run as code."""

import hashlib
import os
import pickle
from dataclasses import dataclass
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor

from ..atomic import atomic_path
from ..errors import CsbError
from ..models import DEFAULT_MODEL, bundled_models
from .base import Network
from .paper import PaperNetwork
from .slim import SlimNetwork

FORMAT = "1"
AUTHORS_NETWORK, AUTHORS_ENCODER = "csbnet.pth", "vgg_normalised.pth"
TRAINED = "model.safetensors"


@dataclass(frozen=True)
class Model:
    """A network with the name to show for it, a fingerprint of its weights, and its files."""

    network: Network
    name: str
    fingerprint: str
    files: tuple[Path, ...] = ()


def load_model(name_or_path: str | Path | None = None) -> Model:
    """A bundled model by name, a file or folder made by training, or the authors' two files."""
    bundled = bundled_models()
    wanted = str(name_or_path or DEFAULT_MODEL)
    # Pathlib's own method raises on a name such as ~mine.safetensors.
    # Windows would take a folder named ~model for a user's home.
    path = Path(wanted if os.path.lexists(wanted) else os.path.expanduser(wanted))  # noqa: PTH111
    files = [bundled[wanted]] if wanted in bundled else model_files(path)
    state = read_state(files[0])
    if len(files) == 2:
        state |= {f"encoder.{key}": value for key, value in read_state(files[1]).items()}
    network = network_of(state, files[0])
    name = wanted if wanted in bundled else path.resolve().name
    if wanted not in bundled and name in bundled:
        name += " (custom)"  # Or a preset designed on it would get the bundled weights.
    return Model(network, name, fingerprint(network), tuple(map(Path.absolute, files)))


def model_files(path: Path) -> list[Path]:
    """The files that loading `path` reads."""
    if path.is_dir():
        path = path / (TRAINED if (path / TRAINED).exists() else AUTHORS_NETWORK)
    files = [path, path.with_name(AUTHORS_ENCODER)] if path.suffix == ".pth" else [path]
    for file in files:
        if not file.is_file():
            raise CsbError(
                f"There is no model file {file}. A model is a bundled name "
                f"({', '.join(bundled_models())}), the result of csb train, or a folder holding "
                f"{AUTHORS_NETWORK} and {AUTHORS_ENCODER}."
            )
    return files


def read_state(path: Path) -> dict[str, Tensor]:
    try:
        if path.suffix == ".pth":
            state = torch.load(path, map_location="cpu", weights_only=True)
        else:
            state = safetensors.torch.load_file(path)
    except pickle.UnpicklingError as error:
        raise CsbError(
            f"{path} is damaged or holds more than plain weights, so it was not loaded. "
            "Download it again, or save the model's state_dict() alone."
        ) from error
    except Exception as error:  # A damaged pickle can raise nearly anything.
        raise CsbError(f"{path} cannot be read as weights ({error}). Copy it again.") from error
    if not isinstance(state, dict) or not all(isinstance(v, Tensor) for v in state.values()):
        raise CsbError(f"{path} is not a plain state dict. Save the model's state_dict() alone.")
    return state


def network_of(state: dict[str, Tensor], path: Path) -> Network:
    """The network that these weights are for, in the sizes that they have."""
    # Initialising draws random numbers, and the caller's stream of them must not move.
    with torch.random.fork_rng([]):
        try:
            kind = SlimNetwork if "modulator.centre" in state else PaperNetwork
            network = kind.shaped_like(state)
        except (KeyError, IndexError, TypeError) as error:
            raise CsbError(f"{path} is not a CSBNet model: it lacks a layer ({error}).") from error
    own = network.state_dict()
    for key, expected in own.items():
        if key not in state or state[key].shape != expected.shape:
            raise CsbError(
                f"{path} is not a CSBNet model: it needs {key} of shape {list(expected.shape)}."
            )
        if not state[key].isfinite().all():
            raise CsbError(f"{path} has NaN or Inf in {key}. Use an earlier checkpoint.")
    network.load_state_dict({key: state[key] for key in own})
    return network.eval().requires_grad_(False)


def fingerprint(network: Network) -> str:
    digest = hashlib.sha256()
    for key, value in sorted(network.state_dict().items()):
        digest.update(key.encode())
        digest.update(value.cpu().contiguous().numpy().data)
    return digest.hexdigest()[:16]


def save_network(network: Network, path: Path) -> None:
    """Matrices of the bundled architecture are stored in float16, which halves the file."""
    compact = isinstance(network, SlimNetwork)
    state = {
        key: (value.half() if compact and value.dim() > 1 else value).cpu().contiguous()
        for key, value in network.state_dict().items()
    }
    with atomic_path(path) as partial:
        partial.write_bytes(safetensors.torch.save(state, {"csb_format": FORMAT}))
