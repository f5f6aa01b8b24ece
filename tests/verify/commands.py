"""Runs the command line: inside this process, which is quick, or as a process of its own."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import Any, NamedTuple

import pytest

from ecckit.cli import main

_CRASHED = 6


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self) -> Any:
        return json.loads(self.out)


def ecckit(*arguments: object) -> Done:
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err, pytest.raises(SystemExit) as end:
        main([str(argument) for argument in arguments])
    assert end.value.code != _CRASHED, err.getvalue()  # a crash must not pass for the failure that a test wants
    return Done(end.value.code, out.getvalue(), err.getvalue())


def spawn(*arguments: object, stdout: int = subprocess.PIPE, **environment: str) -> Done:
    command = [sys.executable, "-m", "ecckit", *map(str, arguments)]
    done = subprocess.run(command, env={**os.environ, **environment}, stdout=stdout, stderr=subprocess.PIPE, text=True)
    return Done(done.returncode, done.stdout, done.stderr)
