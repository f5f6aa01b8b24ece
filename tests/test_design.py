"""Two rules of the design that no linter knows. Each check is also shown code that breaks its rule."""

import ast
import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent
TARGETS = {"avr", "msp430", "thumb"}  # "c" is also the name of a file format, so it can't be told apart
SOURCES = {path.relative_to(ROOT): path.read_text() for path in (ROOT / "ecckit").rglob("*.py")}


def compares_a_target(source):
    compared = [
        part
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Compare)
        for side in (node.left, *node.comparators)
        for part in getattr(side, "elts", [side])
    ]
    return any(isinstance(part, ast.Constant) and part.value in TARGETS for part in compared)


def template_compares_a_target(text):
    return bool(re.search(rf"""(==|!=|\bin) *[(\[]?["']({"|".join(TARGETS)}|c)["']""", text))


def shared_class_names(sources):
    names = Counter(
        node.name for source in sources for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ClassDef)
    )
    return [name for name, count in names.items() if count > 1]


def test_only_a_target_s_own_code_compares_its_name():
    assert compares_a_target("fast = target.name in ('avr', 'thumb')")
    assert template_compares_a_target('{% if target.name == "msp430" %}')
    shared = [path for path in SOURCES if not {"isa", *TARGETS} & set(path.parts)]
    assert [path for path in shared if compares_a_target(SOURCES[path])] == []
    templates = [path for path in (ROOT / "templates").rglob("*.j2") if path.parent.name not in TARGETS]
    assert [path for path in templates if template_compares_a_target(path.read_text())] == []


def test_no_two_classes_share_a_name():
    assert shared_class_names(["class Plan: ...", "class Plan: ..."]) == ["Plan"]
    assert shared_class_names(SOURCES.values()) == []
