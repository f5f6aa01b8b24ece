"""A stop-gap."""

from typing import Any

from ecckit.verify import campaign
from ecckit.verify.callee import callee_of
from ecckit.verify.harness import Harness


def check_function(builds: Any, name: str, *rest: Any) -> Any:
    return campaign.check_function([Harness(callee_of(build, name)) for build in builds], *rest)
