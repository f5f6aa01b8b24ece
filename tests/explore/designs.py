"""Short ways into the design space."""

from ecckit.explore import runner
from ecckit.explore.kinds import BINARY, CURVE, MODEL


def field_point(spec, target, **values):
    return BINARY.base(*BINARY.subjects(spec), target=target, **values)


def curve_point(curve, target, **values):
    return CURVE.base(*CURVE.subjects(curve), target=target, **values)


def counted_results(degree, **axes):
    return runner.explore(MODEL, MODEL.subjects(str(degree)), axes, "", lambda *_: None)


def count(degree, **axes):
    """The model's designs and its infeasible points."""
    document = counted_results(degree, **axes)
    assert document["failed"] == []
    return document["designs"], document["infeasible"]
