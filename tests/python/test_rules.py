"""Rules, options, and the moves and cards that they give."""

import json
import pickle

import pytest

import cardrules
from cardrules import Claim, Rules


def test_keywords_and_text_give_the_same_rules():
    text = Rules("UNO stacking = same players=3 jump-in=yes custom1=draw:others:2+again")
    words = Rules(
        "uno", players=3, stacking="same", jump_in=True, custom1=["draw:others:2", "again"]
    )
    assert text == words and hash(text) == hash(words)
    assert text != Rules("uno", players=3)


def test_keywords_count_after_a_comment():
    assert Rules("uno # on Fridays", players=3).players == 3


def test_an_option_in_both_text_and_keywords_is_refused():
    with pytest.raises(cardrules.ParseError) as caught:
        Rules("uno players=3", players=5)
    assert (caught.value.status, caught.value.key) == ("duplicate_key", "players")


def test_an_error_has_no_place_in_text_that_the_caller_never_wrote():
    for attempt in lambda: Rules("uno", players=11), lambda: Rules("uno").cards(["R0", "R0"]):
        with pytest.raises(cardrules.ParseError) as caught:
            attempt()
        assert caught.value.line is None and "column" not in str(caught.value)


def test_replace_changes_some_options_and_keeps_the_rest():
    rules = Rules("uno players=3 stacking=same")
    assert rules.replace(stacking="any") == Rules("uno players=3 stacking=any")
    assert cardrules.new(rules, players=5).rules == Rules("uno players=5 stacking=same")


@pytest.mark.parametrize("text", ["uno", "uno custom2=swap+skip teams=on", "liars_poker", "blef"])
def test_rules_come_back_from_their_options_their_text_and_a_pickle(text):
    rules = Rules(text)
    assert Rules(rules.game, **rules.options) == rules
    assert eval(repr(rules)) == Rules(str(rules)) == pickle.loads(pickle.dumps(rules)) == rules


def test_option_values_have_python_types():
    options = Rules("liars_poker hands=pair,flush exact=off").options
    assert options["hands"] == ("pair", "flush")
    assert options["exact"] is False
    assert (options["players"], options["cards"], options["wild"]) == (4, "auto", "deuces")


@pytest.mark.parametrize("game", cardrules.Game)
def test_the_option_table_has_the_defaults_and_help(game):
    table = cardrules.options(game)
    assert {name: option.default for name, option in table.items()} == Rules(game).options
    assert all(option.help and option.name == name for name, option in table.items())


def test_the_option_table_has_ranges_and_choices():
    table = cardrules.options("uno")
    players, stacking, custom = table["players"], table["stacking"], table["custom1"]
    assert (players.type, players.min, players.max, players.choices) == ("number", 2, 10, ())
    assert (stacking.choices, stacking.min) == (("off", "same", "up", "any", "twos"), None)
    assert (custom.type, custom.max_items, custom.separator, custom.max) == ("list", 4, "+", 20)


def test_contradictory_options_are_both_named():
    with pytest.raises(cardrules.ParseError) as caught:
        Rules("uno", teams=True, scoring="lowest")
    assert {caught.value.key, caught.value.other_key} == {"teams", "scoring"}


@pytest.mark.parametrize(
    ("text", "cards", "claims", "moves"),
    [
        ("uno", 112, 0, 91),
        ("uno deck=classic", 108, 0, 91),
        ("liars_poker", 52, 563, 563 + 2 + 52),
        ("blef", 24, 88, 88 + 2 + 24),
    ],
)
def test_the_sizes_of_deck_and_move_list(text, cards, claims, moves):
    rules = Rules(text)
    assert (len(rules.deck), len(rules.claims)) == (cards, claims)
    assert list(rules.moves) == list(range(moves))


@pytest.mark.parametrize("text", ["uno", "liars_poker", "blef", "liars_poker decks=4 ace_low=on"])
def test_every_move_and_card_reads_back_from_each_of_its_forms(text):
    rules = Rules(text)
    for move in [*rules.moves, rules.move("leave")]:
        assert rules.move(str(move)) is rules.move(move.english) is rules.move(int(move)) is move
    for card in rules.deck:
        assert rules.card(str(card)) is rules.card(card.english) is rules.card(int(card)) is card


def test_an_uno_move_comes_apart():
    move = Rules("uno").move
    assert (move("GS").kind, move("GS").card.color, move("GS").card.rank) == ("card", "green", 10)
    assert (move("W4").english, move("W4").card.color) == ("wild draw four", None)
    assert (move("blue").kind, move("blue").color, move("blue").card) == ("color", "blue", None)
    assert (move("catch2").kind, move("catch2").seat, move("draw").seat) == ("catch", 2, None)
    assert (move("draw").claim, move("draw").place, move("leave").kind) == (None, None, "leave")


def test_a_poker_move_comes_apart():
    move = Rules("liars_poker").move
    assert move("33322").claim == Claim("full_house", 5, 3, 2, None)
    assert move("5-Th").claim == Claim("straight_flush", 6, 10, 5, "hearts")
    assert move("6xK").claim == Claim("many", 6, 13, None, None)
    assert (move("pick7").kind, move("pick7").place) == ("pick", 7)


def test_a_poker_card_comes_apart():
    card = Rules("liars_poker").card("A♠")
    assert (card, card.rank, card.suit, card.color) == (51, 14, "spades", None)
    assert (str(card), card.english, card.is_hidden) == ("As", "ace of spades", False)


def test_what_is_wild_depends_on_the_rules():
    assert Rules("liars_poker").is_wild("2c") and not Rules("liars_poker").is_wild("3c")
    assert not Rules("liars_poker wild=none").is_wild("2c")
    assert Rules("uno").is_wild("C1") and not Rules("uno").is_wild("R0")


def test_a_spelling_in_constant_use_stays_the_same_rules_as_its_plain_text():
    for target in range(1, 300):
        Rules("uno")
        Rules("uno", target=target)
    assert Rules("uno") is Rules("uno players=4")


def test_moves_and_cards_are_numbers_that_print_as_names():
    rules = Rules("uno")
    for item in rules.move("R0"), rules.card("R0"):
        assert item and item == 0 and json.dumps(item) == "0"
        assert f"{item}|{item:>4}|{item:02d}" == "R0|  R0|00"
        assert pickle.loads(pickle.dumps(item)) is item
        with pytest.raises(AttributeError):
            item.english = "blue 9"
    assert (repr(rules.move("W4")), repr(rules.card("W4"))) == ("<Move W4>", "<Card W4>")


def test_a_move_of_other_rules_keeps_its_meaning_and_not_its_number():
    poker, blef = Rules("liars_poker"), Rules("blef")
    assert poker.move("KK") != blef.move("KK")
    assert poker.move(blef.move("KK")) is poker.move("KK")
    for stranger in poker.move("55"), Rules("uno").move("R5"), poker.card("Ks"):
        with pytest.raises(cardrules.IllegalMove):
            blef.move(stranger)


def test_a_card_of_another_game_or_deck_is_refused():
    with pytest.raises(cardrules.Error, match="card of uno"):
        Rules("liars_poker").cards([Rules("uno").card("R5")])
    with pytest.raises(cardrules.Error, match="no card number 0"):
        Rules("blef").card(0)


def test_each_game_lists_its_bots():
    assert {"random", "eager", "heuristic", "search"} <= cardrules.bots("uno").keys()
    assert {"random", "eager", "odds"} <= cardrules.bots("blef").keys()
    assert all(cardrules.bots("uno").values())
