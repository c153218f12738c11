"""What the host's bots remember."""

from history import History

import cardrules


def test_a_seat_remembers_the_moves_before_and_after_a_restart():
    start = "uno players=2 seven_zero=on uno_call=auto hand0=R0,G1,G2 hand1=Y1,Y2 discard=R3"
    history = History(cardrules.load_record(f"{start} seed=1 moves R0"))
    assert list(map(str, history.memory(0).hand(1))) == ["G1", "G2"]
    history.add(1, history.state.rules.move("draw"))
    assert list(map(str, history.memory(0).hand(1))) == ["G1", "G2", "?"]
    assert history.memory(0) == History(history.record()).memory(0)
