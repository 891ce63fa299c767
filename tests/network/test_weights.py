import pickle
import shutil

import pytest
import torch

from csb_plugin import CsbError
from csb_plugin.models import bundled_models
from csb_plugin.network import load_model, save_network

from ..fakes import authors_states


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


@pytest.fixture
def folder(authors_folder, tmp_path):
    (tmp_path / "vgg_normalised.pth").hardlink_to(authors_folder / "vgg_normalised.pth")
    return tmp_path


def test_reads_the_old_format_and_a_numbered_checkpoint(folder, authors_folder):
    path = folder / "csbnet_iter_5.pth"
    torch.save(authors_states()[1], path, _use_new_zipfile_serialization=False)
    assert load_model(path).fingerprint == load_model(authors_folder).fingerprint


def test_a_pickle_is_never_run(folder):
    (folder / "csbnet.pth").write_bytes(pickle.dumps(Trap(folder / "ran"), protocol=2))
    with pytest.raises(CsbError, match="more than plain weights"):
        load_model(folder)
    assert not (folder / "ran").exists()


@pytest.mark.parametrize(
    ("state", "message"), [({"a": torch.ones(1)}, "not a CSBNet model"), ([1], "state dict")]
)
def test_other_files_are_named(folder, state, message):
    torch.save(state, folder / "csbnet.pth")
    with pytest.raises(CsbError, match=message):
        load_model(folder)


def test_missing_and_truncated_files_are_named(folder, authors_folder):
    with pytest.raises(CsbError, match=r"no model file .*csbnet\.pth"):
        load_model(folder)
    (folder / "csbnet.pth").write_bytes((authors_folder / "csbnet.pth").read_bytes()[:9000])
    with pytest.raises(CsbError, match=r"csbnet\.pth cannot be read"):
        load_model(folder)


def test_saving_keeps_the_fingerprint(tmp_path):
    model = load_model()
    save_network(model.network, tmp_path / "model.safetensors")
    assert load_model(tmp_path).fingerprint == model.fingerprint


def test_a_users_model_cannot_take_a_bundled_name(tmp_path):
    name, path = next(iter(bundled_models().items()))
    (tmp_path / name).mkdir()
    shutil.copy(path, tmp_path / name / "model.safetensors")
    assert load_model(tmp_path / name).name not in bundled_models()


def test_loading_leaves_the_random_stream_alone():
    before = torch.get_rng_state()
    load_model()
    assert torch.equal(torch.get_rng_state(), before)


def test_bundled_weights_are_small():
    assert all(path.stat().st_size <= 10_000_000 for path in bundled_models().values())


def test_released_weights_never_change_under_their_name():
    assert load_model("csb-slim-1").fingerprint == "cb5cb295616c174b"
    assert load_model("csb-slim-2").fingerprint == "eafa2a70d1721f3a"
