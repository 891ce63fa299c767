import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from csb_plugin.network.crystallization import Crystallization
from csb_plugin.network.statistics import Statistics, measure
from csb_plugin.runtime.cpu_analysis import BandedStatistics, SubspaceCrystallization

each_projector = pytest.mark.parametrize(
    "leading_projector", [Crystallization(), SubspaceCrystallization()]
)
each_measure = pytest.mark.parametrize("measure", [Statistics(), BandedStatistics()])


def features(channels, side, seed):
    noise = torch.randn(1, channels, side, side, generator=torch.Generator().manual_seed(seed))
    return noise / torch.arange(1, channels + 1).sqrt()[:, None, None] + 3


@each_projector
@given(st.integers(-200, 200) | st.integers(0, 12), st.integers(2, 20), st.integers(0, 99))
def test_projector_keeps_the_nuclei_that_an_svd_does(leading_projector, cursor, side, seed):
    x = features(192, side, seed)
    centred = (x - x.mean((2, 3), keepdim=True))[0].flatten(1).double()
    u, s, vh = torch.linalg.svd(centred, full_matrices=False)
    expected = u[:, :cursor] * s[:cursor] @ vh[:cursor]
    kept = leading_projector(measure(x), cursor)[0].double() @ centred
    torch.testing.assert_close(kept, expected, atol=2e-3, rtol=0)


@each_measure
def test_weights_leave_positions_out(measure):
    x, weight = features(192, 120, 0), torch.zeros(1, 1, 120, 120)
    weight[..., 30:, :50] = 1
    weighted, cropped = measure(x, weight), measure(x[..., 30:, :50])
    torch.testing.assert_close(weighted.mean, cropped.mean)
    torch.testing.assert_close(weighted.covariance, cropped.covariance)


@each_measure
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.float16])
@pytest.mark.parametrize("element", [None, slice(101, 107)])
def test_moments_hold_in_16_bits_far_from_zero(measure, dtype, element):
    x, weight = features(32, 200, 0).to(dtype), None
    if element:
        weight = torch.zeros(1, 1, 200, 200)
        weight[..., element, element] = 1
        x[..., element, element] -= 6
    counted = x[..., element, element] if element else x
    variance, mean = torch.var_mean(counted.float(), (2, 3), correction=0)
    moments = measure(x, weight)
    for found in (measure.spread(x, weight), (moments.mean, moments.variance)):
        torch.testing.assert_close(found, (mean, variance), atol=2e-3, rtol=0.01)


@each_projector
def test_a_flat_map_has_a_finite_projector(leading_projector):
    projector = leading_projector(measure(torch.ones(1, 192, 8, 8)), 4)
    torch.testing.assert_close(projector[0].trace(), torch.tensor(4.0))
