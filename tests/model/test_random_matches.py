"""The library and the model agree after every move of random matches."""

import os

import pytest

from . import random_options, situations
from .random_play import play_match
from .rules.liars_poker import LiarsPoker
from .rules.uno import Uno
from .rules.uno_flip import UnoFlip
from .rules.uno_no_mercy import UnoNoMercy

SCALE = int(os.environ.get("CARDRULES_MODEL_SCALE", "1"))
RUNS = [
    (Uno, random_options.uno, situations.UNO, 500),
    (UnoFlip, random_options.uno_flip, situations.UNO_FLIP, 200),
    (UnoNoMercy, random_options.uno_no_mercy, situations.UNO_NO_MERCY, 200),
    (LiarsPoker, random_options.liars_poker, situations.LIARS_POKER, 200),
]


@pytest.mark.timeout(300 * SCALE)
@pytest.mark.parametrize(
    ("game", "options", "expected", "matches"), RUNS, ids=[game.name for game, *_ in RUNS]
)
def test_the_library_plays_as_the_model_does(game, options, expected, matches):
    missing = set(expected)
    # A small change of the rules changes every match, so a rare situation may need a few more.
    for number in range(5 * matches * SCALE):
        missing -= play_match(game, options, number)
        if number + 1 >= matches * SCALE and not missing:
            break
    assert not missing, f"the matches never met {sorted(missing)}"
