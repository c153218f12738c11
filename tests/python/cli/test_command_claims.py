"""`check`, `odds` and `rules`."""

from math import comb

import pytest

import cardrules


@pytest.mark.parametrize(
    "words",
    [
        '"four kings" Ks Kh 2c 2d',
        "four kings Ks Kh 2c 2d",
        "“four kings” K♠ K♥ 2♣ 2♦",
        "kkkk ks,kh,2c,2d",
        'KKKK "king of spades" king of hearts, 2c 2d',
    ],
)
def test_two_kings_and_two_deuces_are_four_kings_however_they_are_typed(run, words):
    report = run(f"check {words} --json").json
    assert (report["claim"], report["holds"]) == ("KKKK", True)
    roles = [(part["role"], part["card"]) for part in report["parts"]]
    assert roles == [("natural", "Ks"), ("natural", "Kh"), ("wild", "2c"), ("wild", "2d")]


@pytest.mark.parametrize(
    ("words", "one", "other"),
    [
        ("check three 9s 9h 9d 3c", '"a three" with 9s 9h 9d 3c', '"three nines" with 9h 9d 3c'),
        ("check four 4s 4h", '"a four" with 4s 4h', '"four fours" with 4h'),
        ("check three 9s", '"a three" with 9s', '"three nines" with no cards'),
        ("odds three 9s -u 9", '"a three" with 9s', '"three nines" with no cards'),
        ("odds five Ks Kh -u 9", '"a five" with Ks Kh', '"five kings" with Kh'),
    ],
)
def test_words_that_split_into_claim_and_cards_in_two_ways_are_refused(run, words, one, other):
    outcome = run(words)
    assert f"{one} or {other}" in outcome.complaint
    assert outcome.out == ""


@pytest.mark.parametrize(
    ("words", "claim", "cards"),
    [
        ('"three 9s" 9h 9d', "999", ["9h", "9d"]),
        ("“three 9s” 9h 9d", "999", ["9h", "9d"]),
        ("“three” 9s 9h", "3", ["9s", "9h"]),
        ('"a three" 9s 9h', "3", ["9s", "9h"]),
        ("999 9s 9h", "999", ["9s", "9h"]),
        ("three 9h 9s", "3", ["9h", "9s"]),
        ("three 9s 9s 9h", "999", ["9s", "9h"]),
    ],
)
def test_quotes_or_the_cards_themselves_settle_where_a_claim_ends(run, words, claim, cards):
    report = run(f"check {words} --json").json
    assert (report["claim"], report["cards"]) == (claim, cards)


def test_a_false_claim_is_an_answer_and_says_what_is_missing(run):
    status, out, _ = run("check 6 to 10 of hearts 6h 7h 2c 10h 9s")
    assert status == 0
    assert out.splitlines() == [
        "False: 6 to 10 of hearts.",
        "  there:    [6♥] [7♥] [10♥]",
        "  stand-in: [2♣ wild] for the 8 of hearts",
        "  missing:  the 9 of hearts",
    ]


def test_a_missing_rank_is_named_even_if_the_rules_offer_no_single_cards(run):
    assert "missing:  an ace" in run("check AA As --rules hands=pair").out


def test_a_third_ace_spoils_a_pair_only_while_claims_are_exact(run):
    assert "too many: [A" in run("check AA As Ah Ad").out
    assert run("check AA As Ah Ad --rules exact=off").out.startswith("True")


def test_a_flush_of_blef_misses_cards_of_its_suit(run):
    assert "a card of hearts (3 times)" in run("check flush-h 9h Ah Ks --rules blef").out


def test_odds_are_those_of_drawing_from_the_rest_of_the_deck(run):
    report = run("odds AA As Kd --unknown 5 --rules 'wild=none exact=off' --json").json
    assert report["odds"] == pytest.approx(1 - comb(47, 5) / comb(50, 5))


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("K Ks -u 0", "is 100%."),
        ("K Qs -u 0", "is 0%."),
        ("KKKK -u 4 --rules wild=none", f"is under 0.1%, or 1 in {comb(52, 4):,}."),
        ("K -u 48 --rules 'wild=none exact=off'", "is over 99.9%."),
    ],
)
def test_only_a_certainty_is_shown_as_one(run, words, told):
    assert told in run(f"odds {words}").out


@pytest.mark.parametrize("game", list(cardrules.Game))
def test_rules_lists_the_librarys_options_with_values_that_can_be_typed_back(run, game):
    out = run(f"rules {game}").out
    settings = [line.strip() for line in out.splitlines() if line[2:3].isalpha() and "=" in line]
    assert [setting.split("=")[0] for setting in settings] == list(cardrules.options(game))
    assert cardrules.Rules(f"{game} {' '.join(settings)}") == cardrules.Rules(game)
    for about in [row.help for row in cardrules.options(game).values()]:
        assert about in out
    for about in cardrules.bots(game).values():
        assert about in out


def test_rules_reports_the_value_beside_the_default(run):
    report = run("rules blef players=3 --json").json
    rows = {row["name"]: (row["value"], row["default"]) for row in report["options"]}
    assert (rows["players"], rows["low_rank"], rows["exact"]) == ((3, 4), (9, 2), (False, True))
    assert [each["game"] for each in run("rules --json").json] == list(cardrules.Game)


def test_a_ranked_flush_is_explained_with_its_joker(run):
    rules = "--rules 'jokers=1 blanks=1 hands=flush flush=top'"
    out = run(f"check queen-high flush in hearts Ah 9h 7h 4h joker blank {rules}").out
    assert out.startswith("False: queen-high flush in hearts.")
    assert "stand-in: [joker] for the queen of hearts" in out
    assert "missing:  a card of hearts no higher than the top one" in out


def test_odds_in_blef_leave_out_the_jokers_of_others(run):
    report = run("odds KKK Ks joker -u 1 --rules 'blef jokers=2' --json").json
    assert report["odds"] == pytest.approx(3 / 24)
