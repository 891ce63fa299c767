import itertools

import torch

from csb_plugin import Preset, Stylizer
from csb_plugin.preset import SETTINGS
from csb_plugin.preset.library import list_presets

from ..fakes import EXAMPLES, psnr, scene


def bundled():
    return {name: Preset.load(name) for name in list_presets()}


def test_each_is_current_credited_and_in_the_gallery():
    gallery, stylizer = (EXAMPLES.parent / "docs/presets.md").read_text("utf-8"), Stylizer()
    for name, preset in bundled().items():
        assert preset.credit
        assert preset.description
        assert f"`{name}`" in gallery
        assert preset.styles[0].code.origin.fingerprint == stylizer.model_for(preset).fingerprint


def test_there_are_twelve_and_no_two_look_alike():
    stylize = Stylizer()
    results = [stylize(scene(96, 128)[None], preset) for preset in bundled().values()]
    assert len(results) >= 12
    assert max(itertools.starmap(psnr, itertools.combinations(results, 2))) < 24


def test_six_work_with_any_model(authors_folder):
    own, paper = [p for p in bundled().values() if p.styles[0].picture], Stylizer(authors_folder)
    assert len(own) >= 6
    assert torch.isfinite(paper(scene()[None], own[0])).all()


def test_the_docs_list_the_settings_as_they_are_declared():
    page = (EXAMPLES.parent / "docs/looks.md").read_text("utf-8")
    for s in SETTINGS:
        assert f"| `{s.key}` | {str(s.default).lower()} | {s.kind} | {s.help} |" in page
