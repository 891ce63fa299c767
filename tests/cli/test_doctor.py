import os
import re

import pytest
import torch

from csb_plugin.cli.main import main

from ..runtime.stand_in import StandIn


@pytest.fixture(autouse=True)
def small_machine(monkeypatch, tmp_path):
    for name, value in {"HEIGHT": 32, "WIDTH": 48}.items():
        monkeypatch.setattr(f"csb_plugin.jobs.checkup.{name}", value)
    monkeypatch.setattr("csb_plugin.runtime.hardware.PCI_DEVICES", tmp_path / "pci")
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)


def test_a_sound_machine_reports_versions_and_speed(capsys):
    assert main(["doctor", "--device", "cpu"]) == 0
    report = capsys.readouterr().out
    assert re.search(rf"torch +{re.escape(torch.__version__)}\n", report)
    assert re.search(r"Speed +[\d.]+ frames/s on cpu", report)


@pytest.mark.parametrize("is_broken", [False, True])
def test_a_card_is_compared_with_the_cpu(capsys, monkeypatch, is_broken):
    if is_broken:
        monkeypatch.setattr("csb_plugin.link.CudaLink.download", lambda _, x: x.cpu() * 0.9)
    with StandIn(monkeypatch):
        assert main(["doctor"]) == is_broken
    report = capsys.readouterr().out
    assert "cuda:0: Stand-in, 8 GiB" in report and "on cpu in fp32" in report
    assert (float(re.search(r"([\d.]+) dB PSNR", report)[1]) < 45) == is_broken


def test_a_failure_is_part_of_the_report(capsys):
    assert main(["doctor", "--device", "cuda:99"]) == 1
    assert re.search(r"(?s)torch .*PROBLEM .*cuda:99 is not available", capsys.readouterr().out)


@pytest.mark.skipif(os.name == "nt", reason="the pretend nvidia-smi is a shell script")
@pytest.mark.parametrize(
    ("cuda", "hidden", "cure"),
    [(None, False, "pip uninstall torch"), ("13.0", True, "Unset"), ("13.0", False, "the driver")],
)
def test_an_unused_card_gets_its_cure(capsys, monkeypatch, tmp_path, cuda, hidden, cure):
    (tmp_path / "nvidia-smi").write_text("#!/bin/sh\necho 'NVIDIA GeForce RTX 4070, 470.1'\n")
    (tmp_path / "nvidia-smi").chmod(0o755)
    monkeypatch.setattr(torch.version, "cuda", cuda)
    if hidden:
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert main(["doctor", "--device", "cpu"]) == 1
    assert re.search(rf"RTX 4070 \(driver 470.1\) is here.*{cure}", capsys.readouterr().out)


def test_a_card_without_a_driver_is_noticed(capsys, tmp_path):
    (card := tmp_path / "pci/card").mkdir(parents=True)
    (card / "vendor").write_text("0x10de\n")
    (card / "class").write_text("0x030000\n")
    assert main(["doctor", "--device", "cpu"]) == 1
    assert "no working driver" in capsys.readouterr().out
