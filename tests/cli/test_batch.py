import textwrap

import pytest

from csb_plugin.cli.job_file import read_jobs
from csb_plugin.stylize import stylizer

from ..jobs.support import contents, cut_short, shot
from ..systems import posix_only

JOBS = """
format: 1
defaults:
  frames: 1-2
  Keep_Color: "0.5"
jobs:
  - input: [in/a.####.png, 'other\\b.%04d.png']
    output: out/{shot}/{preset}.####.exr
    preset: [wave.yaml, ink]
  - input: in
    output: out/clip.mp4
    style: [wave.png, ink.png]
    weights: [0.3, {1: 0, 4: 1}]
    frames: [1, 3-4]
    steady: no
    fps: 25
"""


@pytest.fixture
def jobs(project):
    def write(text):
        (project / "jobs.yaml").write_text(textwrap.dedent(text))
        return project / "jobs.yaml"

    return write


def test_many_shots_with_many_presets(csb, project, jobs, monkeypatch):
    shot(project / "other", 2, seed=1, name="b")
    csb("preset save wave.yaml --style wave.png")
    csb("preset save ink --style ink.png")
    csb("render other -o single/ink.####.exr --preset ink --keep-color 0.5")
    loads, load = [], stylizer.load_model
    monkeypatch.setattr(stylizer, "load_model", lambda name: loads.append(name) or load(name))
    monkeypatch.chdir(project / "in")
    assert csb("batch --dry-run", jobs(JOBS)).count(" checked\n") == 5
    assert len(loads) == 1 and not (project / "out").exists()
    assert csb("batch ../jobs.yaml --device cpu,cpu").count(" done\n") == 5
    assert len(contents(project / "out")) == 9
    assert contents(project / "single").items() <= contents(project / "out/b").items()
    assert "wave+ink  0         3        0" in csb("batch ../jobs.yaml")


def test_every_job_is_checked_before_any_starts(csb, project, jobs):
    text = """
    defaults: {style: wave.png, overwrite: yes}
    jobs:
      - {input: in, output: out}
      - {input: missing.mov, output: out}
      - {input: in, output: ./out/, strength: 0.5}
      - {input: wave.png, output: in/a.0003.png}
    """
    printed = csb("batch", jobs(text), status=1)
    for words in ("job 2 ", "job 1 writes", "job 4 would replace"):
        assert words in printed
    assert not (project / "out").exists()


def test_a_job_that_fails_does_not_hold_up_the_next(csb, project, jobs):
    cut_short(project / "in/a.0003.png")
    text = "jobs: [{input: [in, ink.png], output: 'out/{shot}/', style: wave.png}]"
    rows = [line.split() for line in csb("batch", jobs(text), status=1).splitlines()[1:3]]
    assert [row[-1] for row in rows] == ["FAILED", "done"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "expected lines"),
        ("format: 2\nshots: []", "newer than this csb"),
        ("jobs: []", "expected a list"),
        ("jobs: [{input: in}]", "job 1: has no output"),
        ("jobs: [{input: in, output: }]", "output: has no value"),
        ("jobs: [{input: in, output: o, strenght: 1}]", "Did you mean strength?"),
        ("defaults: {kc: many}\njobs: [{}]", "defaults: kc: expected a whole number"),
        ("jobs: [{input: in, output: '{name}'}]", "{name} is not known"),
        pytest.param(
            "jobs: [{input: 'C:\\shots', output: o}]", "Windows path", marks=posix_only("paths")
        ),
        ('jobs: [{input: "in\\a.png", output: o}]', "single quotes"),
        ("jobs: [{input: [[in]], output: o}]", "expected text"),
        (f"jobs: [{{input: {['a'] * 101}, preset: {['b'] * 100}, output: o}}]", "limit of 10,000"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_names_the_file_and_the_key(csb, jobs, text, words):
    (line,) = csb("batch", jobs(text), status=1).splitlines()
    assert "jobs.yaml: " in line and words in line


def test_a_file_from_windows_reads_the_same(jobs):
    path = jobs(JOBS)
    clean = read_jobs(path)
    for encoding in ("utf-8-sig", "utf-16"):
        path.write_bytes(JOBS.replace("\n", "\r\n").encode(encoding))
        assert read_jobs(path) == clean
