"""Talks to a program under test: requests stream in while answers are read, and no misbehaviour blocks ecckit."""

import os
import selectors
import signal
import subprocess
import time
from collections import deque
from collections.abc import Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from ecckit.errors import InputError
from ecckit.verify.oracle.subject import Answer, OracleSubject, Value

_CHUNK = 1 << 14
_LONGEST_LINE = 1 << 13  # the widest answer has 1,024 digits
_TAIL_BYTES, _TAIL_LINES, _SHOWN = 2_000, 10, 80
_TICK = 0.02  # seconds between looks at whether the program has ended
_SIGNALLED = 128  # a shell's status for a child that a signal ended, less the signal's number


class Query(NamedTuple):
    op: str
    inputs: tuple[Value, ...]
    number: int = 1
    purpose: str = ""

    def line(self, subject: OracleSubject) -> str:
        return " ".join([self.op, *subject.shapes[self.op].spell(self.inputs).values()])

    @property
    def where(self) -> str:
        return f"request {self.number:,}" + (f" ({self.purpose})" if self.purpose else "")


@dataclass(frozen=True)
class Trouble:
    """Why a conversation broke off."""

    kind: str  # "hang", "crash", "stopped", "rubbish" or "surplus"
    message: str  # follows "the program"
    unanswered: tuple[Query, ...]  # those sent, or about to be, in order
    stderr: str  # the end of it
    status: int | None  # if the program ended by itself


class _BrokeOff(Exception):
    def __init__(self, kind: str, message: str) -> None:
        self.kind, self.message = kind, message


class Conversation:
    """One run of a shell command. `timeout` is how long it may go without reading a request or giving an answer."""

    def __init__(self, command: str, subject: OracleSubject, requests: Iterable[Query], timeout: float) -> None:
        self._command, self._subject, self._requests, self._timeout = command, subject, iter(requests), timeout
        self._pending: deque[Query] = deque()
        self._outgoing, self._incoming, self._stderr = bytearray(), b"", b""
        self.trouble: Trouble | None = None

    def answers(self) -> Generator[Answer, None, None]:
        """The answers up to any trouble, which is then in `trouble`. However this ends, the program's group ends."""
        pipe = subprocess.PIPE
        with subprocess.Popen(self._command, 0, None, pipe, pipe, pipe, shell=True, start_new_session=True) as process:
            try:
                yield from self._talk(process)
            except _BrokeOff as end:
                assert process.stderr
                self._hear_errors(process.stderr.fileno(), 1 << 20)
                lines = self._stderr.decode(errors="replace").strip().splitlines()[-_TAIL_LINES:]
                tail = "\n".join(map(_printable, lines))
                self.trouble = Trouble(end.kind, end.message, tuple(self._pending), tail, process.poll())
            finally:
                with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group of only the dead
                    os.killpg(process.pid, signal.SIGKILL)

    def _talk(self, process: "subprocess.Popen[bytes]") -> Generator[Answer, None, None]:
        stdin, stdout, stderr = process.stdin, process.stdout, process.stderr
        assert stdin
        assert stdout
        assert stderr
        with selectors.DefaultSelector() as selector:
            for stream in (stdin, stdout, stderr):
                os.set_blocking(stream.fileno(), False)
                selector.register(stream, selectors.EVENT_WRITE if stream is stdin else selectors.EVENT_READ)
            heard = time.monotonic()
            while True:
                ended = process.poll() is not None  # before the look at its output, so that none is missed
                ready = {key.fileobj for key, _ in selector.select(_TICK)}
                if stderr in ready and not self._hear_errors(stderr.fileno(), _CHUNK):
                    selector.unregister(stderr)
                if stdin in ready:
                    if not self._send(stdin.fileno()):
                        selector.unregister(stdin)
                        stdin.close()
                    heard = time.monotonic()
                if stdout in ready:
                    data = os.read(stdout.fileno(), _CHUNK)
                    if not data:
                        selector.unregister(stdout)
                    for answer in self._parse(data or b"\n"):
                        yield answer
                        heard = time.monotonic()
                elif ended and (process.returncode or stdout not in selector.get_map() or not self._owes()):
                    # A child that it left behind may hold the output open, and is waited for only if answers are due.
                    yield from self._parse(b"\n")
                    self._judge_ending(process.returncode)
                    return
                if time.monotonic() - heard > self._timeout:
                    raise _BrokeOff("hang", self._describe_silence())

    def _queue(self) -> bool:
        """Takes on one more request, if there is one."""
        request = next(self._requests, None)
        if request:
            self._pending.append(request)
            self._outgoing += f"{request.line(self._subject)}\n".encode()
        return request is not None

    def _owes(self) -> bool:
        return bool(self._pending) or self._queue()

    def _send(self, descriptor: int) -> bool:
        """Whether the input is to stay open."""
        while len(self._outgoing) < _CHUNK and self._queue():
            pass
        if not self._outgoing:
            return False
        try:
            with suppress(BlockingIOError):
                del self._outgoing[: os.write(descriptor, self._outgoing)]
        except BrokenPipeError:
            return False
        return True

    def _hear_errors(self, descriptor: int, size: int) -> bool:
        """Whether stderr is still open."""
        try:
            data = os.read(descriptor, size)
        except BlockingIOError:
            return True
        self._stderr = (self._stderr + data)[-_TAIL_BYTES:]
        return bool(data)

    def _parse(self, data: bytes) -> Generator[Answer, None, None]:
        *lines, self._incoming = (self._incoming + data).split(b"\n")
        if len(self._incoming) > _LONGEST_LINE:
            lines.append(self._incoming)
        for line in filter(bytes.strip, lines):
            if not self._owes():
                raise _BrokeOff("surplus", f"prints more lines than it got requests: {_quote(line)} is one too many")
            if len(line) > _LONGEST_LINE:
                raise _BrokeOff("rubbish", f"prints over {_LONGEST_LINE:,} bytes in one line: {_quote(line)}")
            request, text = self._pending[0], line.decode("utf-8-sig", errors="replace")
            try:
                answer = self._subject.from_line(request.op, request.inputs, text, request.where)
            except InputError as error:
                message = f"prints {_quote(line)}, which is {error}; other output belongs on stderr"
                raise _BrokeOff("rubbish", message) from None
            self._pending.popleft()
            yield answer
        if len(self._incoming) > _LONGEST_LINE:  # of nothing but spaces
            self._incoming = b""

    def _judge_ending(self, status: int) -> None:
        when = "without answering" if self._owes() else "after its last answer"
        number = -status if status < 0 else status - _SIGNALLED
        if number in signal.valid_signals():
            raise _BrokeOff("crash", f"is ended by the signal '{signal.strsignal(number)}' {when}")
        if status or self._pending:
            raise _BrokeOff("crash" if status else "stopped", f"exits with status {status} {when}")

    def _describe_silence(self) -> str:
        if not self._owes():
            return f"is still running {self._timeout:g} s after its last answer; it must exit when its input ends"
        unfinished = f", and has printed {_quote(self._incoming)} with no end of line" if self._incoming.strip() else ""
        return f"gives no answer for {self._timeout:g} s (--timeout){unfinished}"


def _printable(text: str) -> str:
    """With no control character left for the terminal to obey."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text.expandtabs())


def _quote(line: bytes) -> str:
    text = line.strip().decode(errors="replace")
    ending = "..." if len(text) > _SHOWN else ""
    return f"'{_printable(text[:_SHOWN])}{ending}'"
