"""Checks a program that answers requests: its answers go to the judge, and a crash or a hang gets its request.

After wrong answers with no diagnosis, the input is shrunk. For that the program is run again, once for each try, for
some seconds.

If the program crashes, or neither reads nor answers within the time limit, the report has the request and the end of
its stderr. A buffer can swallow the last answers, so the unanswered requests are sent again until one fails alone. A
hang can therefore take three time limits to report. If the program stops early, prints something other than hex, or
prints too many lines, the report has the request or the line, and the end of its stderr.

When a run is over, or on Ctrl-C, the program's whole process group is killed.
"""

import itertools
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from ecckit.errors import InputError, WrongCode
from ecckit.verify.oracle.process import Conversation, Query, Trouble
from ecckit.verify.oracle.subject import OracleSubject, Value, Vector
from ecckit.verify.oracle.subjects import Model, subject_of
from ecckit.verify.oracle.summary import Summary

_CANNOT_RUN = (126, 127)  # a shell's statuses for a command that it can't execute, or can't find
_SHRINK_RUNS, _SHRINK_SECONDS = 2_000, 15.0
_SEARCH_RUNS, _LARGEST_BATCH = 100, 32


@dataclass(frozen=True)
class Breakdown:
    """The program did something other than answer."""

    kind: str  # that of `Trouble`
    message: str
    request: str | None  # the line that it broke down on, unless it had answered them all
    where: str | None
    certain: bool  # false if a later request may be to blame, and the answers before it were lost in a buffer
    stderr: str

    def __str__(self) -> str:
        lines = [self.message]
        if self.request:
            lines.append(f"  {self.where}: {self.request}")
        if not self.certain:
            lines.append("  This is the first request with no answer. If the output is buffered, a later one may be")
            lines.append("  the cause; none was found that fails when it is sent alone.")
        if self.stderr:
            lines += ["  the end of its stderr:", *(f"    {line}" for line in self.stderr.splitlines())]
        return "\n".join(lines)


@dataclass(frozen=True)
class ProgramReport:
    verdict: Summary | None  # on the answers that came, if any did
    breakdown: Breakdown | None

    @property
    def ok(self) -> bool:
        return self.verdict is not None and self.verdict.ok and not self.breakdown

    def to_json(self) -> dict[str, Any]:
        answers = self.verdict.to_json() if self.verdict is not None else {"checked": 0, "wrong": 0}
        return {**answers, "ok": self.ok, "breakdown": vars(self.breakdown) if self.breakdown else None}

    def __str__(self) -> str:
        if not self.breakdown:
            return str(self.verdict)
        if self.verdict is None:
            return f"FAILED {self.breakdown}"
        before = f"The {self.verdict.checked:,} answer(s) that came were right." if self.verdict.ok else self.verdict
        return f"FAILED {self.breakdown}\n\n{before}"


def check_program(
    model: Model, command: str, tests: Iterable[Vector], *, timeout: float = 10, zero_inverse: bool = True
) -> ProgramReport:
    """Send the tests to a shell command. One that can't be started raises InputError.

    Without `zero_inverse`, the program is never asked for the inverse of 0.
    """
    if sys.platform == "win32":
        raise InputError("checking a program needs Linux, macOS or WSL; on Windows, use `ecckit vectors` and --results")
    if not command.strip():
        raise InputError("the command to check is empty")
    subject = subject_of(model)
    tests = (test for test in tests if b"" not in test.inputs)  # A line has no way to spell an empty string.
    sent = (test for test in tests if zero_inverse or not subject.inverts_zero(test.op, test.inputs))
    requests = (Query(test.op, test.inputs, number, test.purpose) for number, test in enumerate(sent, 1))
    conversation, again = Conversation(command, subject, requests, timeout), _Reruns(command, subject, timeout)

    def ask(op: str, inputs: tuple[Value, ...]) -> Any:
        return again.ask(op, inputs) if zero_inverse or not subject.inverts_zero(op, inputs) else 0

    with closing(conversation.answers()) as answers:
        first = next(answers, None)
        verdict = subject.judge(itertools.chain([first], answers), ask) if first else None
    if not (trouble := conversation.trouble):
        if verdict is None:
            raise InputError("there is no test to send")
        return ProgramReport(verdict, None)
    if verdict is None and trouble.status in _CANNOT_RUN:
        raise InputError(f"can't run {command!r}: {trouble.stderr or f'the shell gives status {trouble.status}'}")

    request, certain = next(iter(trouble.unanswered), None), True
    if request and trouble.kind in ("crash", "hang"):
        found = again.find_culprit(trouble.unanswered)
        trouble, request, certain = found or trouble, found.unanswered[0] if found else request, bool(found)
    line, where = (request.line(subject), request.where) if request else (None, None)
    message = f"the program {trouble.message}"
    return ProgramReport(verdict, Breakdown(trouble.kind, message, line, where, certain, trouble.stderr))


class _Reruns:
    """Further runs on a few requests each. A program need not flush, so every question takes a run of its own."""

    def __init__(self, command: str, subject: OracleSubject, timeout: float) -> None:
        self._command, self._subject, self._timeout = command, subject, timeout
        self._questions, self._seconds = 0, 0.0

    def ask(self, op: str, inputs: tuple[Value, ...]) -> Any:
        if self._questions >= _SHRINK_RUNS or self._seconds > _SHRINK_SECONDS:
            raise WrongCode("the program has been run again often enough")
        start = time.monotonic()
        results, trouble = self._run([Query(op, inputs)])
        self._questions += 1
        self._seconds += time.monotonic() - start
        if trouble and not results:
            raise WrongCode(f"the program {trouble.message}")
        return results[0]

    def find_culprit(self, unanswered: Sequence[Query]) -> Trouble | None:
        """The trouble of the first request that fails alone. Batches grow until one fails, and it is then split."""
        deadline = time.monotonic() + _SHRINK_SECONDS + self._timeout
        start, size, stop, splitting = 0, 1, len(unanswered), False
        for _ in range(_SEARCH_RUNS):
            if start >= stop or time.monotonic() > deadline:
                break
            batch = unanswered[start : start + size]
            _, trouble = self._run(batch)
            if not (trouble and trouble.unanswered):
                start, size = start + size, 1 if splitting else min(2 * size, _LARGEST_BATCH)
            elif len(batch) == 1:
                return trouble
            else:
                stop, size, splitting = start + len(batch), 1, True
        return None

    def _run(self, requests: Sequence[Query]) -> tuple[list[Any], Trouble | None]:
        conversation = Conversation(self._command, self._subject, requests, self._timeout)
        with closing(conversation.answers()) as answers:
            return [answer.result for answer in answers], conversation.trouble
