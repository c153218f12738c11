"""What tests/compat/record.py wrote under each release still holds."""

import pickle
import runpy
from pathlib import Path

import pytest

COMPAT = Path(__file__).parents[1] / "compat"
RECORD = runpy.run_path(str(COMPAT / "record.py"))

each_release = pytest.mark.parametrize(
    "release", sorted(COMPAT.glob("1.*")), ids=lambda folder: folder.name
)


@each_release
def test_every_name_and_parameter_is_still_there(release):
    kept = (release / "python-names").read_text("utf-8").splitlines()
    now = set(RECORD["names"]())
    assert [line for line in kept if not {line, f"{line} optional"} & now] == []


@each_release
def test_batches_and_environments_play_on_from_their_pickles(release):
    for pickled, digest in pickle.loads((release / "learners.pickle").read_bytes()):
        learner = pickle.loads(pickled)
        twin = pickle.loads(pickle.dumps(learner))
        assert RECORD["play_on"](learner) == (digest or RECORD["play_on"](twin)), learner
