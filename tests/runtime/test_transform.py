import pytest
import torch
import torch.nn.functional as F

from csb_plugin.filters import _inside, resize
from csb_plugin.network import SlimNetwork, SlimSizes, load_model, save_network
from csb_plugin.network.grain import still_grain
from csb_plugin.runtime import Runner
from csb_plugin.runtime.kernels import Kernel

from ..fakes import planar, scene

CPU = torch.device("cpu")


@pytest.fixture(scope="module", params=["csb-slim-2", "paper", "grain"])
def network(request, authors_folder, tmp_path_factory):
    if request.param != "grain":
        return load_model(authors_folder if request.param == "paper" else request.param).network
    torch.manual_seed(0)
    network, folder = SlimNetwork(SlimSizes((8, 16, 24), 160, 32, 2)), tmp_path_factory.mktemp("m")
    for parameter in network.grain.parameters():
        torch.nn.init.normal_(parameter, std=0.1)
    save_network(network, folder / "model.safetensors")
    return load_model(folder).network


@pytest.fixture(scope="module")
def frames():
    return torch.cat([planar(scene(75, 140, seed)) ** (seed + 1) for seed in range(3)])


@pytest.fixture(scope="module")
def codes(network, frames):
    return network.style_code(frames.flip(0, 1), -10)


@pytest.mark.parametrize("shared", [False, True])
def test_a_batch_equals_its_frames_alone(network, frames, codes, shared):
    grain, codes = still_grain(network.grain_channels, 75, 140), codes[: 1 if shared else 3]
    pairs = zip(frames.split(1), codes.expand(3, -1).split(1), strict=True)
    alone = torch.cat([network(frame, code, 4, grain=grain) for frame, code in pairs])
    assert alone.shape == frames.shape
    torch.testing.assert_close(network(frames, codes, 4, grain=grain), alone, atol=5e-4, rtol=0)


@torch.inference_mode()
@pytest.mark.parametrize("count", [1, 3])
@pytest.mark.parametrize("styles", ["one", "each", "regions"])
def test_the_fast_form_in_tiles_equals_the_plain_one(network, frames, codes, count, styles):
    ramp, shares = torch.linspace(0, 1, 140).expand(count, 1, 75, -1), None
    if styles == "regions":
        codes, shares = codes[None, :2], torch.cat([ramp, 1 - ramp], 1)
    codes = codes[: count if styles == "each" else 1]
    arguments = frames[:count], codes, 4, shares, still_grain(network.grain_channels, 75, 140)
    fast = Runner(network, CPU, torch.float32, tile=64).network
    torch.testing.assert_close(fast(*arguments), network(*arguments), atol=5e-4, rtol=0)


def test_the_plain_network_is_left_as_it_is(network):
    before = [(name, type(module), set(vars(module))) for name, module in network.named_modules()]
    Runner(network, CPU, torch.bfloat16)
    assert before == [(name, type(x), set(vars(x))) for name, x in network.named_modules()]


def test_the_plain_network_exports(network, frames, codes):
    arguments = frames[:2], codes[:1], 4, None, still_grain(network.grain_channels, 75, 140)
    exported = torch.export.export(network, arguments).module()
    torch.testing.assert_close(exported(*arguments), network(*arguments))


@pytest.mark.parametrize("align_corners", [False, True])
@pytest.mark.parametrize("size", [(5, 7), (4, 5, 6)])
def test_clamped_places_equal_border_padding(size, align_corners):
    seeded = torch.Generator().manual_seed(0)
    image = torch.rand(2, 3, *size, generator=seeded)
    grid = torch.randn(2, *size, len(size), generator=seeded)
    expected = F.grid_sample(image, grid, padding_mode="border", align_corners=align_corners)
    inside = _inside(grid, image, align_corners)
    torch.testing.assert_close(F.grid_sample(image, inside, align_corners=align_corners), expected)


def test_no_step_of_a_resize_is_too_steep_for_cuda(monkeypatch):
    ratios, interpolate = [], F.interpolate

    def measuring(image, size, **options):
        ratios.append(max(a / b for a, b in zip(image.shape[2:], size, strict=True)))
        return interpolate(image, size, **options)

    monkeypatch.setattr(F, "interpolate", measuring)
    small = resize(torch.linspace(0, 1, 8192).expand(1, 1, 64, -1), (1, 16))
    assert max(ratios) < 90
    torch.testing.assert_close(
        small[0, 0, 0, 1:-1], (torch.arange(1, 15) + 0.5) / 16, atol=1e-3, rtol=0
    )


@pytest.mark.skipif(not torch.backends.mkldnn.is_available(), reason="needs oneDNN")
@torch.inference_mode()
def test_fused_kernels_equal_the_plain_layers(network, frames, codes, monkeypatch):
    """In float32, so that it runs on CPUs without the bfloat16 that they are used for."""
    monkeypatch.setattr(Kernel, "_is_fusable", True)
    arguments = frames[:1], codes[:1], 4, None, still_grain(network.grain_channels, 75, 140)
    fast = Runner(network, CPU, torch.float32).network
    torch.testing.assert_close(fast(*arguments), network(*arguments), atol=5e-4, rtol=0)
