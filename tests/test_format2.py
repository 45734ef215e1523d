"""What users have stored with format 2, with format 1's later flags, and as text, opens whole for ever.

Never edit this file or tests/format2 to make a test pass: fix the code, or add a migration.
"""

import json
from pathlib import Path

import pytest

from pygame_rules import facts, from_code, from_text

FROZEN = Path(__file__).parent / "format2"
CASES = [json.loads(line) for line in (FROZEN / "codes.jsonl").read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_a_code_and_its_text(case):
    record = from_code(case["code"])
    found = json.loads(json.dumps({**facts(record), "tree": record.tree}))
    assert {key: found[key] for key in case["expect"]} == case["expect"]
    assert from_text(case["text"]) == record
