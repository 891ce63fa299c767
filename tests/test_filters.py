import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st

from csb_plugin import memory
from csb_plugin.filters import double, halve, ringed

LAYOUTS = st.sampled_from([torch.contiguous_format, torch.channels_last])


@st.composite
def images(draw):
    shape = [draw(st.integers(*limits)) for limits in ((1, 2), (1, 5), (2, 19), (2, 19))]
    image = torch.rand(shape, generator=torch.Generator().manual_seed(0))
    return image.contiguous(memory_format=draw(LAYOUTS))


@given(images(), st.data())
def test_a_ring_is_a_band_of_the_padded_image(image, data):
    top = data.draw(st.integers(0, image.shape[2] - 1))
    bottom = data.draw(st.integers(top + 1, image.shape[2]))
    for inward, mode in ((1, "replicate"), (2, "reflect")):
        padded = F.pad(image, (1, 1, 1, 1), mode=mode)
        assert torch.equal(ringed(image, top, bottom, inward), padded[:, :, top : bottom + 2])


@given(images())
def test_doubling_is_bilinear(image):
    expected = F.interpolate(image, scale_factor=2, mode="bilinear")
    torch.testing.assert_close(double(ringed(image)), expected)


@given(images())
def test_halving_takes_the_means_of_blocks(image):
    torch.testing.assert_close(halve(image), F.avg_pool2d(image, 2, ceil_mode=True))


def test_a_large_buffer_is_an_ordinary_tensor():
    shape = 3, memory.LARGEST_ON_HEAP // 4
    buffer = memory.empty(shape, torch.ones(1, dtype=torch.bfloat16)).fill_(2)
    assert (buffer.shape, buffer.dtype, buffer[-1, -1].item()) == (shape, torch.bfloat16, 2)
