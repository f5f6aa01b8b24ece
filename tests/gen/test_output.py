"""Writing to the user's folder: checked at the last moment, and under a lock."""

import subprocess
import sys
import threading

import pytest

from ecckit.errors import InputError, MachineFault
from ecckit.gen import output
from ecckit.gen.kinds import generate, make_request
from ecckit.gen.packaging import packaged


@pytest.fixture(scope="module")
def library():
    return packaged(generate(make_request("aes", target="c", name="f", only=["add"])))


def names(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_a_file_edited_after_planning_is_kept(tmp_path, library):
    output.plan(tmp_path, library).carry_out()
    plan = output.plan(tmp_path, library)
    (tmp_path / "f.c").write_text("mine")
    with pytest.raises(InputError, match=r"f\.c was edited"):
        plan.carry_out()
    assert (tmp_path / "f.c").read_text() == "mine"
    assert names(tmp_path) == set(library.files)


def test_the_plan_that_was_carried_out_is_returned(tmp_path, library):
    plan = output.plan(tmp_path, library)
    (tmp_path / "CMakeLists.txt").write_text("mine")
    done = plan.carry_out()
    assert set(plan.files) - set(done.files) == {"CMakeLists.txt"}
    assert "CMakeLists.txt was left as it is" in done.notes[0]
    assert (tmp_path / "CMakeLists.txt").read_text() == "mine"


def test_a_second_writer_waits_and_then_sees_what_the_first_wrote(tmp_path, library):
    plan, errors = output.plan(tmp_path / "new", library), []

    def second():
        try:
            plan.carry_out()
        except InputError as error:
            errors.append(str(error))

    thread = threading.Thread(target=second)
    with output.locked(tmp_path / "new"):
        thread.start()
        thread.join(0.3)
        assert thread.is_alive()
        (tmp_path / "new/f.h").write_text("first")
    thread.join()
    assert "f.h was edited, or is not ecckit's" in errors[0]
    assert names(tmp_path) == {"new/f.h"}


def test_the_lock_leaves_nothing_behind(tmp_path):
    with output.locked(tmp_path / "a/b"):
        pass
    assert list(tmp_path.iterdir()) == []


def test_a_lock_that_stays_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(output, "_LOCK_TIMEOUT", 0.05)
    with output.locked(tmp_path), pytest.raises(MachineFault, match=r"delete .*\.ecckit\.lock"):  # noqa: SIM117
        with output.locked(tmp_path):
            pass


def test_the_lock_of_a_killed_process_is_taken_over(tmp_path, library):
    script = "import os, pathlib\nfrom ecckit.gen import output\nwith output.locked(pathlib.Path()): os._exit(0)"
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    assert names(tmp_path) == {output.LOCK}
    output.plan(tmp_path, library).carry_out()
    assert names(tmp_path) == set(library.files)
