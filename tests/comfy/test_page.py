"""The examples, as the real front end reads and runs them."""

import pytest

from ..fakes import scene
from .footage import save_movie, save_picture, save_plates
from .installs import ROOT
from .page import EXAMPLES, opened


def supply_inputs(server):
    save_picture(server.input / "example.png", scene(48, 64))
    save_picture(server.input / "style.png", scene(seed=3))
    save_movie(server.input / "clip.mp4", 0.25)
    save_plates(server.input / "plates")


@pytest.fixture(scope="module")
def page(server):
    supply_inputs(server)
    with opened(server) as page:
        yield page


def example(name):
    return ROOT / "example_workflows" / f"{name}.json"


def test_an_example_runs_and_shows_its_picture(page):
    page.load(example("paint-a-picture"))
    page.run()
    assert page.picture_size("SaveImage") == (64, 48)


def test_a_saved_preset_joins_the_list_by_itself(page, name):
    page.load(example("design-a-preset"))
    page.set("CSBNetSavePreset", "name", name)
    page.run()
    page.tab.get_by_text(f"{name}.yaml").wait_for()
    choices = "LiteGraph.createNode('CSBNetLoadPreset').widgets[0].options.values"
    assert page.tab.wait_for_function(f"{choices}.includes('{name}')", polling=200)


def test_a_mistake_is_shown_as_plain_text(page):
    page.load(example("render-an-exr-sequence"))
    page.set("CSBNetRenderSequence", "source", "plates/<b>absent.exr")
    with pytest.raises(AssertionError, match="does not exist"):
        page.run()
    assert "<b>absent.exr does not exist" in page.tab.locator(".p-toast-message-error").inner_text()
    page.tab.locator(".p-toast-message-error button").click()


def test_the_menus_of_adjust_preset_survive_saving_a_workflow(page):
    page.load(example("paint-a-picture"))
    page.tab.evaluate("() => { app.graph.add(LiteGraph.createNode('CSBNetAdjustPreset')) }")
    wanted = {"strength": "animate", "canvas": "set", "canvas.value": 300, "steady": "set"}
    for widget, value in wanted.items():
        page.set("CSBNetAdjustPreset", widget, value)
    page.tab.evaluate("async () => { await app.loadGraphData(app.graph.serialize()) }")
    adjust = next(each for each in page.prompt().values() if "Adjust" in each["class_type"])
    assert (wanted | {"kc": "as in preset"}).items() <= adjust["inputs"].items()


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_every_example_runs_on_both_installs(page, server, wheel_server, path):
    page.load(path)
    prompt = page.prompt()
    supply_inputs(wheel_server)
    for each in (server, wheel_server):
        run = each.queue(prompt)
        assert run.of("execution_success")
        assert any(shown["output"].get("images") for shown in run.of("executed"))
