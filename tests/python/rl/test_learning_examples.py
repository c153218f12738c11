"""The examples that learn, run briefly."""

import re
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[3] / "examples"

# They must work with NumPy alone.
RUNNER = """
import runpy, sys
sys.modules.update(gymnasium=None, pettingzoo=None)
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def output_of(example, *arguments):
    command = [sys.executable, "-W", "error", "-c", RUNNER, EXAMPLES / example, *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def test_a_short_training_takes_a_policy_from_losing_to_eager_to_beating_it():
    def interval(updates, games):
        output = output_of("learn_uno.py", "--updates", updates, "--games", games)
        return [float(end) for end in re.search(rb"interval: (.*)% to (.*)%", output).groups()]

    assert interval("0", "1000")[1] < 30
    assert interval("150", "10000")[0] > 55


def test_cfr_closes_in_on_the_value_that_an_independent_solve_gives():
    output = output_of("solve_blef.py", "--iterations", "300")
    low, high = map(float, re.search(rb"value is from (\S+) to (\S+)", output).groups())
    assert low - 1e-6 <= -5 / 69 <= high + 1e-6
    assert high - low < 1e-4
    assert output.endswith(b"-5/69\n")
