import torch
from hypothesis import given
from hypothesis import strategies as st

from csb_plugin.network.crystallization import leading_projector, measure


def features(channels, side, seed):
    noise = torch.randn(1, channels, side, side, generator=torch.Generator().manual_seed(seed))
    return noise / torch.arange(1, channels + 1).sqrt()[:, None, None] + 3


@given(st.integers(-200, 200) | st.integers(0, 12), st.integers(2, 20), st.integers(0, 99))
def test_projector_keeps_the_nuclei_that_an_svd_does(cursor, side, seed):
    x = features(192, side, seed)
    centred = (x - x.mean((2, 3), keepdim=True))[0].flatten(1).double()
    u, s, vh = torch.linalg.svd(centred, full_matrices=False)
    expected = u[:, :cursor] * s[:cursor] @ vh[:cursor]
    kept = leading_projector(measure(x), cursor)[0].double() @ centred
    torch.testing.assert_close(kept, expected, atol=2e-3, rtol=0)


def test_weights_leave_positions_out():
    x, weight = features(192, 120, 0), torch.zeros(1, 1, 120, 120)
    weight[..., 30:, :50] = 1
    weighted, cropped = measure(x, weight), measure(x[..., 30:, :50])
    torch.testing.assert_close(weighted.mean, cropped.mean)
    torch.testing.assert_close(weighted.covariance, cropped.covariance)


def test_a_flat_map_has_a_finite_projector():
    projector = leading_projector(measure(torch.ones(1, 192, 8, 8)), 4)
    torch.testing.assert_close(projector[0].trace(), torch.tensor(4.0))
