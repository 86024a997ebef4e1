import json
from pathlib import Path

import pytest

from speedcards.records import parse_record, replay

LINES = (Path(__file__).parent / "rule-cases.jsonl").read_text().splitlines()
CASES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_a_worked_example_ends_as_it_says(case):
    record = parse_record(json.dumps(case["record"]).encode())
    summary = json.loads(json.dumps(replay(record).summary()))
    expected = case["expect"]
    for end in (summary["end"], expected["end"]):
        end["hands"] = [sorted(hand) for hand in end["hands"]]

    assert [outcome == "ok" for outcome in summary["outcomes"]] == expected["accepted"]
    assert summary["result"] == expected["result"]
    assert summary["end"] == expected["end"]


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_a_record_that_is_written_and_read_again_is_the_same(case):
    record = parse_record(json.dumps(case["record"]).encode())
    assert parse_record(record.to_json()) == record
