"""A late move stands when nothing since has changed what it means, and a repeated one never."""

import random

import pytest
from history import History
from late_moves import still_stands

import cardrules

THREE = "uno players=3 hand0=R5,R6 hand1=R1,G2,G3 hand2=B1,B2 discard=R3"
NO_PILE = THREE.replace("discard=R3", "draw=none discard=*,R3")
FIVE = "uno players=5 hand0=RD,R1,R2 hand1=G1,G2 hand2=B1,B2 hand3=Y1,Y2 hand4=Y3,Y4 discard=R3"
WILD = "uno players=3 hand0=W4,R6 hand1=R1,G2,G3 hand2=B1,B2 discard=R3"
SKIPS = "uno players=2 hand0=RS,RS,R1,R2 hand1=G1,G2 discard=R3 draw=R7"
LAST = "uno players=2 hand0=W4 hand1=G1,G2 discard=R3 exposed=0 draw=R7,R8"
TWINS = "uno players=2 jump_in=on hand0=R5,R5,B1 hand1=G1,G2 discard=R3"
JUMP = "uno players=3 jump_in=on hand0=R5,R6 hand1=R1,G2,G3 hand2=R5,B2,B3 discard=R3"
SEVEN = "uno players=3 seven_zero=on hand0=R7,R6 hand1=G1 hand2=B1,B2 discard=R3"
ZERO = "uno players=3 seven_zero=on hand0=R0,R6 hand1=G1 hand2=B1,B2 discard=R3 exposed=1"
AGAIN = "uno players=2 hand0=R5,R6 hand1=R1,G2,G3 discard=R3 draw=R7"
NEW_ROUND = "uno players=2 hand_size=2 dealer=1 draw=R1,G1,R2,G2,R3"
HOSTED = THREE.replace("players=3", "players=4 referee=on late_join=on out=3")
LOWEST = f"{HOSTED} scoring=lowest scores=9,0,0,0"
EARLY = f"{THREE} uno_call=early"
MORE = "uno players=2 multi_play=on hand0=R5,G5,B1,B2 hand1=G1,G2 discard=R3"
FLIP = (
    "uno_flip players=3 hand0=R5/P2,R6/O9 hand1=R1/P3,W/P5,G2/TE hand2=RF/P8,B4/V1,Y9/T5 "
    "discard=R7/V5 draw=B2/O8,B3/T2,G8/T9"
)
TWO_WILDS = "uno_flip players=2 hand0=W/V7,Y1/W,R6/O9 hand1=RF/P8,G1/O5,G2/TE discard=R7/V5"
FLIP_OF_FIVE = (
    "uno_flip players=5 hand0=RF,R1,R2 hand1=G1,G2 hand2=B1,B2 hand3=Y1,Y2 hand4=Y3,Y4 discard=R3"
)
MERCY = (
    "uno_no_mercy players=4 referee=on hand_size=2 mercy=4 "
    "hand0=RD,R1,R2 hand1=G1,G2 hand2=B1,B2 hand3=Y1,Y2 discard=R3"
)
POKER = "liars_poker players=3 hand0=As,Kc hand1=Kd,Ah hand2=3c,4c"

# Each case is a start, the moves that the sender had seen, those that it had not, and its move.
STANDS = {
    "a card after another seat's call": (THREE, "R5", "0:uno", "1:R1"),
    "a card after another seat is caught": (THREE, "R5", "2:catch0", "1:R1"),
    "a card after its seat's own catch": (THREE, "R5", "1:catch0", "1:R1"),
    "a card after a catch that refilled the pile": (NO_PILE, "R5", "2:catch0", "1:R1"),
    "a draw after a call": (THREE, "R5", "0:uno", "1:draw"),
    "a jump-in after a call": (JUMP, "R5", "0:uno", "2:R5"),
    "a challenge after a call": (WILD, "W4,red", "0:uno", "1:challenge"),
    "a call sent with its card": (THREE, "", "R5", "0:uno"),
    "a call sent with its card, after a seat left": (THREE, "", "2:leave,R5", "0:uno"),
    "a colour sent with its wild": (WILD, "", "W4", "0:red"),
    "a colour sent behind its wild and a call": (WILD, "", "W4,0:uno", "0:red"),
    "a call sent behind a wild and its colour": (WILD, "", "W4,red", "0:uno"),
    "a call sent behind a seven and its target": (SEVEN, "", "R7,target1", "0:uno"),
    "a catch while the colour is named": (WILD, "W4", "red", "2:catch0"),
    "a Draw Two after a distant seat left": (FIVE, "", "3:leave", "0:RD"),
    "a card after another seat's penalty": (HOSTED, "", "1:penalty", "0:R5"),
    "a card after a distant seat joined": (HOSTED, "", "3:join", "0:R5"),
    "a card after a seat joined with a raised score": (LOWEST, "", "3:join", "0:R5"),
    "a card sent behind an early call": (EARLY, "", "uno", "0:R5"),
    "a call sent with its card, which could have come early": (EARLY, "", "R5", "0:uno"),
    "a card after an early call lapsed": (
        f"{SEVEN} uno_call=early exposed=1",
        "uno",
        "0:catch1",
        "0:R6",
    ),
    "done, sent behind its card": (MORE, "", "R5", "0:done"),
    "a card after a catch changed the backs": (FLIP, "R5", "2:catch0", "1:R1"),
    "a draw after a catch changed the pile's back": (FLIP, "R5", "2:catch0", "1:draw"),
    "a Flip after a distant seat left": (FLIP_OF_FIVE, "", "3:leave", "0:RF"),
    "a Draw Two after a distant seat was knocked out": (MERCY, "", "2:penalty", "0:RD"),
    "leaving, whatever has happened": (THREE, "", "R5,R1,draw", "0:leave"),
}
TOO_LATE = {
    "the second of two identical cards": (SKIPS, "", "RS", "0:RS"),
    "the twin of a card, as a jump-in": (TWINS, "", "R5", "0:R5"),
    "another card, once the turn was taken": (SKIPS, "", "RS", "0:R1"),
    "a second draw, on the next turn": (SKIPS, "", "draw,pass,draw,pass", "0:draw"),
    "a draw, once the seat has played and goes again": (SKIPS, "", "RS", "0:draw"),
    "a card that a time-out then drew": (SKIPS.replace("R7", "R1"), "", "draw", "0:R1"),
    "a card from the turn before": (AGAIN, "", "draw,pass,R1", "0:R5"),
    "a card sent before its turn": (THREE, "", "R5", "1:R1"),
    "a card, after another seat jumped in": (JUMP, "R5", "2:R5,draw,pass", "1:R1"),
    "a last card, once its seat was caught": (LAST, "", "1:catch0", "0:W4"),
    "a Draw Two whose victim left": (FIVE, "", "1:leave", "0:RD"),
    "a catch sent before the exposure": (THREE, "", "R5", "1:catch0"),
    "a catch of a later exposure": (AGAIN, "R5", "1:catch0,R1,R6,draw,pass,R7", "1:catch0"),
    "a call for a later exposure": (AGAIN, "R5", "1:catch0,R1,R6,draw,pass,R7", "0:uno"),
    "a call, once its seat drew and played that card": (LAST, "", "draw,R7", "0:uno"),
    "a catch of an exposure that a swap renewed": (SEVEN, "R7", "target1", "2:catch0"),
    "a catch of an exposure that a zero renewed": (ZERO, "", "R0", "2:catch1"),
    "a call, once another seat's zero renewed it": (ZERO, "", "R0", "1:uno"),
    "a card, once its seat got a penalty": (HOSTED, "", "0:penalty", "0:R5"),
    "a card whose next seat has just joined": (f"{HOSTED} direction=right", "", "3:join", "0:R5"),
    "a call that a catch made an early one": (
        f"{LAST} uno_call=early uno_penalty=1",
        "",
        "1:catch0",
        "0:uno",
    ),
    "a wild from before a Flip": (TWO_WILDS, "", "R6,RF", "0:W"),
    "a Draw Two for a seat that was knocked out": (MERCY, "", "1:penalty", "0:RD"),
    "a card sent before the deal": (NEW_ROUND, "", "deal", "0:R1"),
    "a claim sent with the deal": ("liars_poker players=2 dealer=0", "", "deal", "0:K"),
    "a challenge of an earlier claim": (POKER, "K", "A,KK,AA", "1:challenge"),
    "a raise of an earlier claim": (POKER, "K", "A,KK,AA", "1:AAA"),
    "a claim from a round that was voided": (POKER, "", "2:leave,deal,K", "1:AA"),
    "a deal from the round before": (f"{POKER} fan=off", "K,challenge", "deal,2:leave", "deal"),
}


def judge(start, seen, unseen, late):
    def record(*moves):
        return cardrules.load_record(f"{start} moves {','.join(filter(None, moves))}\n", seed=1)

    history = History(record(seen, unseen))
    # This loads only if the rules allow the move, so lateness is all that can be held against it.
    seat, move = record(seen, unseen, late).moves[-1]
    return still_stands(history, len(record(seen).moves), seat, move)


@pytest.mark.parametrize("case", STANDS)
def test_it_stands(case):
    assert judge(*STANDS[case])


@pytest.mark.parametrize("case", TOO_LATE)
def test_it_is_too_late(case):
    assert not judge(*TOO_LATE[case])


def test_the_answer_does_not_tell_whether_a_card_was_a_bluff():
    position = FIVE.replace("RD,R1,R2", "W4,{},B9")
    answers = {judge(position.format(c), "W4,red", "2:leave", "1:challenge") for c in ("R1", "G5")}
    assert len(answers) == 1


@pytest.mark.parametrize(
    "rules",
    ["uno players=3 hand_size=2 jump_in=on seven_zero=on target=9999", "liars_poker players=3"],
)
def test_no_message_is_played_twice_and_no_seat_answers_a_turn_that_it_has_not_seen(rules):
    chance, late_ones = random.Random(1), 0
    history = History(cardrules.Record(cardrules.new(rules, seed=1), ()))
    states, in_flight, played = [history.state], [], set()
    while len(history) < 1000 and not history.state.is_over:
        for seat in history.state.seats_to_move():
            # Drawing at random would keep the hands too large for anyone to be exposed.
            moves = history.state.legal_moves(seat)
            moves = [move for move in moves if move.kind != "draw"] or moves
            in_flight += 2 * [(len(history), seat, chance.choice(moves))]
        chance.shuffle(in_flight)
        for _ in range(chance.randint(len(in_flight) // 2, len(in_flight))):
            after, seat, move = message = in_flight.pop()
            if still_stands(history, after, seat, move):
                assert message not in played
                if move.kind not in ("uno", "catch"):
                    assert {made.kind for _, made in history.moves[after:]} <= {"uno", "catch"}
                    assert states[after].hand(seat) == history.state.hand(seat)
                late_ones += after < len(history)
                played.add(message)
                history.add(seat, move)
                states.append(history.state)
    assert len(played) > 50 and (late_ones > 5) == rules.startswith("uno")


def test_a_card_with_its_call_and_the_next_card_are_all_played_once(host, table):
    table.set_up(THREE)
    host.start()
    first, second = table.join(0), table.join(1)
    first.move("R5", after=0)
    first.move("uno", after=0)
    second.until(moves=2)
    second.move("R1", after=1)
    first.until(moves=3)
    assert table.moves() == ["0:R5", "0:uno", "1:R1"]
    first.move("uno", after=0)
    assert first.refusal() == "too_late"


def test_a_move_that_is_sent_again_after_a_crash_is_not_played_again(host, table):
    table.set_up(SKIPS)
    host.start()
    client = table.join(0)
    client.move("RS")
    client.until(moves=1)
    host.kill()
    host.start()
    client = table.join(0)
    client.move("RS", after=0)
    assert client.refusal() == "too_late"
    client.move("RS", after=1)
    client.until(moves=2)
