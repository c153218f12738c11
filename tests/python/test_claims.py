"""Claims and their odds, without a state."""

from math import comb

import pytest

import cardrules
from cardrules import ClaimPart, check_claim, claim_odds, compare_claims

CARD = cardrules.Rules("liars_poker").card


def test_cards_may_be_text_or_any_list():
    forms = ["Ks Kh 2c 2d", "K♠, K♥, 2♣, 2♦", ["Ks", "king of hearts", CARD("2c"), 1]]
    verdicts = [check_claim("four kings", form) for form in [*forms, iter(forms[-1])]]
    assert len(set(verdicts)) == 1 and verdicts[0]


def test_a_verdict_says_what_each_card_does():
    verdict = check_claim("KKK", "7d 2c Ks")
    assert not verdict and str(verdict.claim) == "KKK"
    assert set(verdict.parts) == {
        ClaimPart("natural", CARD("Ks"), 2, 13, None),
        ClaimPart("wild", CARD("2c"), 1, 13, None),
        ClaimPart("missing", None, None, 13, None),
    }


def test_a_spare_card_spoils_an_exact_claim():
    verdict = check_claim("AA", "As Ah Ad")
    assert not verdict and [part.role for part in verdict.parts] == ["natural", "natural", "spare"]
    assert check_claim("AA", "As Ah Ad", "liars_poker exact=off")


def test_no_cards_make_no_claim():
    assert not check_claim("K", []) and not check_claim("K", "")


def test_claims_compare():
    assert (compare_claims("KK", "AA"), compare_claims("222", "AAKK")) == (-1, 1)
    assert compare_claims("5-9h", "5-9s") == 0
    assert compare_claims("5-9h", "5-9s", "liars_poker suit_order=on") == -1


def test_odds_are_counted():
    exactly_one_more_ace = 3 * comb(48, 3) / comb(51, 4)
    odds = claim_odds("AA", ["As"], 4, "liars_poker wild=none")
    assert odds == pytest.approx(exactly_one_more_ace, rel=1e-12)


def test_a_view_gives_the_odds_of_every_claim():
    view = cardrules.loads("liars_poker players=2 hand0=As,2c hand1=Kd,Ah,9c").view(0)
    expected = [claim_odds(claim, "As 2c", 3) for claim in view.rules.claims]
    assert view.odds() == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: check_claim("challenge", "As"), "not a claim"),
        (lambda: check_claim("AA", ["As", "As"]), "As"),
        (lambda: check_claim("AA", ["As Ah"]), "not one card"),
        (lambda: check_claim("AA", "As", "uno"), "liars_poker"),
        (lambda: claim_odds("AA", "As", 52), "0 to 51"),
        (lambda: cardrules.new("uno").view(0).odds(), "liars_poker"),
    ],
)
def test_a_question_that_makes_no_sense_is_refused(ask, words):
    with pytest.raises(cardrules.Error, match=words):
        ask()


def test_a_showdown_has_the_common_cards_and_only_the_jokers_that_count():
    rules = "blef players=2 jokers=2 blanks=1 common_cards=1"
    state = cardrules.loads(f"{rules} seed=1 hand0=joker hand1=joker,blank common=Kd")
    joker, blank = state.hand(1)
    assert (joker, joker.symbol, joker.rank, joker.suit) == (52, "joker", None, None)
    assert (blank, blank.symbol) == (53, "blank")
    assert list(map(str, state.view(1).common)) == ["Kd"]
    assert "common Kd" in str(state.view(1))
    assert state.showdown_cards == []
    end = state.apply("KKK").apply("challenge")
    assert list(map(str, end.showdown_cards)) == ["joker", "blank", "Kd"]
    roles = [part.role for part in check_claim("KKK", end.showdown_cards, rules).parts]
    assert roles == ["natural", "wild", "missing"]


@pytest.mark.parametrize(
    ("claim", "words"),
    [("flush-Qh", "a queen-high flush in hearts"), ("flush-8c", "an eight-high flush in clubs")],
)
def test_a_ranked_flush_is_told_with_its_article(claim, words):
    state = cardrules.loads("liars_poker players=2 seed=1 hands=flush flush=top hand0=Ks hand1=9c")
    assert state.events(claim, viewer=0)[0].sentence() == f"Seat 0 claimed {words}."
