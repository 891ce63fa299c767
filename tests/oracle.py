"""The paper, written literally: the oracle for the fast form, and the speed baseline."""

import torch
import torch.nn.functional as F

TO_RELU4_1 = (2, 5, "pool", 9, 12, "pool", 16, 19, 22, 25, "pool", 29)
TO_RELU5_1 = (32, 35, 38, "pool", 42)
DECODER = (1, "up", 5, 8, 11, 14, "up", 18, 21, "up", 25)


def conv(state, name, x):
    weight = state[f"{name}.weight"]
    if weight.shape[-1] == 3:
        x = F.pad(x, (1, 1, 1, 1), mode="reflect")
    return F.conv2d(x, weight, state[f"{name}.bias"], groups=x.shape[1] // weight.shape[1])


def run(state, prefix, steps, x):
    for step in steps:
        if step == "pool":
            x = F.max_pool2d(x, 2, ceil_mode=True)
        elif step == "up":
            x = F.interpolate(x, scale_factor=2, mode="nearest")
        else:
            x = conv(state, f"{prefix}{step}", x).relu()
    return x


def norm(x):
    return (x - x.mean((2, 3), keepdim=True)) / (x.var((2, 3), keepdim=True) + 1e-5).sqrt()


class Oracle:
    """`deep` also encodes to relu5_1, as the authors' program does without using the result."""

    def __init__(self, vgg, csbnet, deep=False):
        self.vgg, self.csbnet, self.deep = vgg, csbnet, deep

    def encode(self, image):
        features = run(self.vgg, "", TO_RELU4_1, conv(self.vgg, "0", image))
        if self.deep:
            run(self.vgg, "", TO_RELU5_1, features)
        return features

    def enhance(self, name, features, nuclei):
        matrix = features[0].flatten(1)
        mean = matrix.mean(1, keepdim=True)
        u, s, vh = torch.linalg.svd(matrix - mean, full_matrices=False)
        kept = (u[:, nuclei] * s[nuclei] @ vh[nuclei] + mean).view_as(features)
        return conv(self.csbnet, f"{name}.g", kept) + conv(self.csbnet, f"{name}.f", features)

    def sigma(self, style, ks=-10):
        enhanced = self.enhance("crsp_s", self.encode(style), slice(None, ks))
        t = conv(self.csbnet, "blending_module.K", norm(enhanced))[0].flatten(1)
        gram = t @ t.T / t.sum(1, keepdim=True)
        w = self.csbnet["blending_module.W.weight"].flatten(1)
        return torch.einsum("ji,ij->j", w, gram) + self.csbnet["blending_module.W.bias"]

    def paint(self, content, sigma, kc=4):
        enhanced = self.enhance("crsp_c", self.encode(content), slice(kc, None))
        styled = sigma[:, None, None] * conv(self.csbnet, "blending_module.J", norm(enhanced))
        blended = conv(self.csbnet, "blending_module.R", styled + enhanced)
        return conv(self.csbnet, "decoder.28", run(self.csbnet, "decoder.", DECODER, blended))

    def __call__(self, content, style, kc=4, ks=-10):
        return self.paint(content, self.sigma(style, ks), kc)
