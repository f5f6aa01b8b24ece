"""The project as people get it: installed elsewhere, its ready-made outputs, and what they stored with it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from curve import calling
from gen.building import assert_right
from verify.commands import ecckit

from ecckit.contract.subject import Kind
from ecckit.gen.backends import TARGETS
from ecckit.gen.kinds import make_request
from ecckit.verify import Effort
from scripts import regenerate

ROOT = Path(__file__).resolve().parents[1]


def run(*command, cwd, **environment):
    done = subprocess.run(command, cwd=cwd, env={**os.environ, **environment}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_installed_outside_the_checkout(tmp_path, way):
    source, site = tmp_path / "source", tmp_path / "site"
    for name in ("ecckit", "templates"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    pip, offline = [sys.executable, "-m", "pip"], ["--no-deps", "--no-build-isolation", "--no-index"]
    if way == "wheel":
        run(*pip, "wheel", *offline, source, cwd=tmp_path)
        [package] = tmp_path.glob("*.whl")
    else:
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for step in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "test"]):
            run("git", *step, cwd=source)
        package = f"git+{source.as_uri()}"
    run(*pip, "install", *offline, "--target", site, package, cwd=tmp_path)
    shutil.rmtree(source)

    elsewhere = {"cwd": tmp_path, "PYTHONPATH": str(site), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    assert run(sys.executable, "-c", "import ecckit; print(ecckit.__file__)", **elsewhere).startswith(str(site))
    # Each target has its own template and its own driver.
    for target in TARGETS if way == "wheel" else ["avr"]:
        gen = ["gen", "61", "--target", target, "--only", "sqr", "--name", f"f_{target}", "--out", "out", "--no-verify"]
        run(site / "bin" / "ecckit", *gen, **elsewhere)
    assert "passed" in run(site / "bin" / "ecckit", "verify", "out", "--effort", "quick", **elsewhere)


@pytest.mark.parametrize("name", regenerate.REQUESTS)
@pytest.mark.sweep
def test_the_ready_made_outputs_are_right(name):
    effort = Effort.NORMAL if name == "avr-233" else Effort.QUICK
    if regenerate.REQUESTS[name].subject.kind is Kind.BINARY_FIELD:
        assert assert_right(ROOT / "generated" / name, effort).notes == []
    else:
        assert calling.assert_right(ROOT / "generated" / name).functions


def test_the_ready_made_outputs_stay_small():
    assert 0 < sum(path.stat().st_size for path in (ROOT / "generated").rglob("*")) < 2_500_000


@pytest.mark.parametrize("file", ["gf_aes.S", "stray.S"])
def test_the_drift_check_can_fail(tmp_path, monkeypatch, capsys, file):
    monkeypatch.setattr(regenerate, "REQUESTS", {"aes": make_request("aes")})
    root = tmp_path / "generated"
    assert regenerate.main([], root) == regenerate.main(["--check"], root) == 0
    (root / "aes" / file).write_text("nop\n")
    assert regenerate.main(["--check"], root) == 1
    assert file in capsys.readouterr().err


@pytest.mark.parametrize("stored", sorted((ROOT / "tests" / "stored").glob("format-*")), ids=lambda path: path.name)
def test_what_was_stored_in_each_format_still_opens(tmp_path, stored):
    """These folders are never regenerated."""
    folder = shutil.copytree(stored, tmp_path / "copy")
    assert ecckit("verify", folder, "--effort", "quick").status == 0
    assert ecckit("run", folder, "mul", "100", "2", "--json").json["result"] == ["0003"]
    assert ecckit("gen", "10", "--target", "avr", "--name", "stored", "--out", folder, "--no-verify").status == 0


def test_a_format_that_no_release_wrote_is_refused(tmp_path):
    folder = shutil.copytree(ROOT / "tests" / "stored" / "format-2", tmp_path / "copy")
    record = folder / "stored.json"
    record.write_text(record.read_text().replace('"format": 2', '"format": 1'))
    done = ecckit("verify", folder)
    assert (done.status, "there is no format 1" in done.err) == (2, True)
