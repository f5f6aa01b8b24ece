"""A fault of the machine exits with 5 and names the path. It is never taken for a fault of the code."""

import builtins
import errno
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest
from ref.tiny_curves import koblitz, write_toml
from verify.commands import ecckit, spawn

from ecckit.cli import main
from ecckit.errors import MachineFault
from ecckit.sim import tools
from ecckit.sim.c import sanitized


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def gen(target):
    assert ecckit("gen", "aes", "--target", target, "--name", "f", "--only", "mul", "--no-verify", "--out", "f")[0] == 0


def limited(kind, size, *arguments):
    command = [sys.executable, "-B", "-m", "ecckit", *arguments]
    return subprocess.run(
        command, capture_output=True, text=True, preexec_fn=lambda: resource.setrlimit(kind, (size, size))
    )


def fake(monkeypatch, name, script):
    """Puts a script in place of a compiler, for the calls that compile."""
    Path("bin").mkdir()
    lines = ["#!/bin/sh", f'case " $* " in *" -c "*) {script};; esac', f'exec {shutil.which(name)} "$@"']
    Path("bin", name).write_text("\n".join(lines))
    Path("bin", name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{Path('bin').absolute()}{os.pathsep}{os.environ['PATH']}")


@pytest.mark.parametrize(
    ("arguments", "path"),
    [
        ("gen 61 --target avr --name f --no-verify --out new", "new/f."),
        ("vectors 61 --out v.csv", "v.csv"),
        ("explore 17 --model-only --out new", "new/report.html"),
    ],
)
def test_no_room_for_the_output(arguments, path):
    done = limited(resource.RLIMIT_FSIZE, 1000, *arguments.split())
    assert (done.returncode, os.listdir()) == (5, [])
    assert done.stderr.startswith(f"error: {path}")


@pytest.mark.parametrize("arguments", ["vectors 17 --count 1", "list --json", "list"])
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_full_stdout(arguments, unbuffered):
    with open("/dev/full", "w") as full:
        done = spawn(*arguments.split(), stdout=full.fileno(), PYTHONUNBUFFERED=unbuffered)
    assert (done.status, done.err.count("\n")) == (5, 1)
    assert "stdout" in done.err


@pytest.mark.parametrize(
    ("target", "compiler"), [("avr", "avr-gcc"), ("msp430", "clang"), ("thumb", "arm-none-eabi-gcc")]
)
@pytest.mark.parametrize(
    ("script", "words"),
    [("kill -KILL $$", "Killed"), ('exec "$REAL" "$@" -S -o - >/dev/full', "No space left")],
    ids=["killed", "full"],
)
def test_a_compiler_that_the_machine_fails(monkeypatch, target, compiler, script, words):
    gen(target)
    monkeypatch.setenv("REAL", shutil.which(compiler))
    fake(monkeypatch, compiler, script)
    done = ecckit("verify", "f", "--json")
    assert (done.status, done.json["exit_status"]) == (5, 5)
    assert words in done.err


@pytest.mark.parametrize(
    ("printed", "status"),
    [
        ("avr-gcc: internal compiler error: Killed (program cc1)", 4),
        ("gcc: fatal error: Killed signal terminated program cc1", 1),
        ("clang: error: unable to execute command: Killed", 254),
        ("make: *** [Vtop.mk:61: Vtop.o] Killed", 2),
        ("cc1: out of memory allocating 65536 bytes after a total of 0 bytes", 1),
        ("f.c:18:10: fatal error: f.h: Permission denied", 1),
        ("error: error reading 'f.S'", 1),
        ("", 137),
    ],
)
def test_what_tools_say_of_the_machine(printed, status):
    with pytest.raises(MachineFault):
        tools.run(["sh", "-c", f'echo "$0"; exit {status}', printed])


@pytest.mark.parametrize("compiler", ["avr-gcc", "gcc", "clang"])
def test_code_that_speaks_of_the_machine_is_still_wrong(compiler):
    Path("f.c").write_text("#error f: No space left on device\nint f(void) { return g; } /* f: Permission denied */\n")
    worked, printed = tools.run([compiler, "-c", "f.c"])
    assert not worked
    assert "Permission denied" in printed


def test_a_tool_that_fills_its_folder_and_says_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda dir: open("/dev/full", "wb"))  # noqa: SIM115
    with pytest.raises(MachineFault, match=f"no room to write in {tmp_path}: No space"):
        tools.run(["true"], tmp_path)


def test_no_memory_for_the_simulator():
    gen("c")
    assert ecckit("run", "f", "mul", 2, 3).status == 0  # so that the drivers are in the cache
    done = limited(resource.RLIMIT_AS, 900 << 20, "run", "f", "mul", "2", "3")
    assert (done.returncode, done.stderr) == (
        5,
        "error: the simulator needs 1,024 MB of memory: Cannot allocate memory\n",
    )


def test_a_sanitized_build_that_is_killed(monkeypatch):
    gen("c")
    ask = sanitized._Child.ask

    def killed(child, request, *rest):
        if request:
            child._process.send_signal(signal.SIGKILL)
        return ask(child, request, *rest)

    monkeypatch.setattr(sanitized._Child, "ask", killed)
    monkeypatch.setenv("ECCKIT_C_BUILDS", "gcc -Os,gcc sanitized")
    done = ecckit("verify", "f")
    assert done.status == 5
    assert "Killed" in done.err


@pytest.mark.parametrize(("number", "status"), [(errno.EACCES, 5), (errno.EIO, 5), (errno.ENOENT, 2)])
@pytest.mark.parametrize("arguments", ["vectors mine.toml", "check aes --results mine.toml"])
def test_an_input_that_cannot_be_read(monkeypatch, arguments, number, status):
    def failing(path, *rest, **options):
        if str(path) == "mine.toml":
            raise OSError(number, os.strerror(number), path)
        return real(path, *rest, **options)

    real = open
    Path("mine.toml").touch(0)
    monkeypatch.setattr(builtins, "open", failing)
    done = ecckit(*arguments.split())
    assert done.status == status
    assert f"mine.toml: {os.strerror(number)}" in done.err


@pytest.mark.parametrize("simulator", ["vvp", "mspdebug"])
def test_a_simulator_that_is_killed(monkeypatch, simulator):
    if simulator == "vvp":
        assert ecckit("hw", write_toml(koblitz(13, 0), Path("toy.toml")), "--no-verify", "--out", "f").status == 0
    else:
        gen("msp430")
    fake(monkeypatch, simulator, ":")
    Path("bin", simulator).write_text('#!/bin/sh\n[ "$1" = --version ] || kill -KILL $$\n')
    done = ecckit("verify", "f")
    assert (done.status, done.err) == (5, f"error: {simulator} was ended by the signal 'Killed'\n")


def test_python_runs_out_of_memory(monkeypatch):
    monkeypatch.setattr("ecckit.verify.verify", lambda *arguments, **options: bytes(1 << 62))
    assert ecckit("verify", ".") == (5, "", "error: out of memory\n")


@pytest.mark.parametrize("name", ["TERM", "HUP"])
def test_a_signal_during_a_build_leaves_nothing(tmp_path, monkeypatch, name):
    fake(monkeypatch, "avr-gcc", f'touch "$TMPDIR/cc.s"; echo $$ >{tmp_path}/pid; kill -{name} $PPID; sleep 600')
    Path("tmp").mkdir()
    done = subprocess.run(
        [sys.executable, "-m", "ecckit", "gen", "aes", "--target", "avr", "--only", "add", "--out", "f"],
        env=os.environ | {"TMPDIR": str(tmp_path / "tmp")},
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # under nohup it starts ignored
        capture_output=True,
        timeout=60,
    )
    assert (done.returncode, done.stderr) == (130, b"error: interrupted\n")
    assert (sorted(os.listdir()), os.listdir("tmp")) == (["bin", "pid", "tmp"], [])
    assert not psutil.pid_exists(int(Path("pid").read_text()))


def test_a_bug_in_ecckit_is_not_taken_for_wrong_code(monkeypatch, capsys):
    monkeypatch.setattr("ecckit.gen.kinds.generate", lambda request, progress: {}["planted"])
    with pytest.raises(SystemExit) as end:
        main(["gen", "aes", "--target", "c", "--out", "f", "--json"])
    printed = capsys.readouterr()
    assert (end.value.code, json.loads(printed.out)["exit_status"], os.listdir()) == (6, 6, [])
    assert printed.err.startswith("Traceback")
    assert printed.err.endswith("KeyError('planted')\n")
