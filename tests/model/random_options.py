"""Options for a random match. A few contradict each other, and both sides must refuse those."""

from .rules.liars_poker import BLEF

SWITCH = [False, True]
MUST_PLAY = ["off", "drawn", "always"]
WHO = ["self", "next", "target", "others", "fewest"]
KINDS = [*BLEF["hands"].split(","), "many"]


def some_of(rng, choices):
    """Picks a value for about seven options in ten, and leaves the rest at their defaults."""
    return {key: rng.choice(values) for key, values in choices.items() if rng.random() < 0.7}


def custom_card(rng):
    count = rng.choice([1, 2, 3, 20])
    steps = [f"draw:{who}:{count}" for who in WHO] + [f"show:{rng.choice(WHO)}"]
    steps += ["swap", "rotate", "shuffle", "reverse", "skip", "again"]
    chosen = rng.choices(steps, k=rng.randint(1, 4))
    if rng.random() < 0.5:
        chosen[-1 if rng.random() < 0.95 else 0] = f"dare:{rng.choice(['next', 'target'])}:{count}"
    return "+".join(chosen)


def uno_table(rng):
    players = rng.choice([2, 2, 3, 3, 4, 4, 4, 5, 6, 6, rng.randint(7, 10)])
    hand_size = rng.choice([2, 2, 2, 2, 3, 3, 4, 7, rng.randint(2, 20)])
    if rng.random() < 0.08:  # a pile that soon runs out
        players, hand_size = 5, 20
    choices = {
        "target": [0, 1, 60, 200],
        "scoring": ["winner", "winner", "lowest"],
        "uno_call": ["manual", "early", "early", "auto"],
        "uno_penalty": [1, 3, rng.randint(1, 20)],
        "late_join": SWITCH,
        "referee": [False, True, True, True],
    }
    options = {"players": players, "hand_size": hand_size} | some_of(rng, choices)
    seats = rng.sample(range(players), players)
    if options.get("late_join"):
        options["out"] = seats[rng.randint(2, players) :]
    return options | some_of(rng, {"dealer": [None, seats[0]]})


def uno(rng):
    choices = {
        "deck": ["swap", "swap", "shuffle", "shuffle", "classic"],
        "opening_reverse": ["right", "dealer"],
        "two_player_reverse": ["skip", "plain"],
        "draw_four": ["challenge", "honest", "free"],
        "stacking": ["off", "twos", "same", "up", "any"],
        "draw_until": SWITCH,
        "must_play": MUST_PLAY,
        "seven_zero": SWITCH,
        "jump_in": SWITCH,
        "opening_card": ["any", "any", "colored", "number"],
        "last_card": ["any", "any", "colored", "number"],
        "multi_play": SWITCH,
    }
    options = uno_table(rng) | some_of(rng, choices)
    if rng.random() < (0.3 if options["players"] in (4, 6, 8, 10) else 0.02):
        options |= {"teams": True, "open_partners": rng.choice(SWITCH)}
        options.pop("out", None)
        if rng.random() < 0.9:
            options |= {"scoring": "winner", "late_join": False}
    elif rng.random() < 0.3:
        options |= {"places": True, "target": 0, "scoring": "winner", "hand_size": 2}
        options |= some_of(rng, {"last_card": ["any"]})
    if rng.random() < 0.03:
        options[rng.choice(["places", "open_partners"])] = True
    if options.get("deck") != "classic" or rng.random() < 0.1:
        options |= {f"custom{n}": custom_card(rng) for n in (1, 2, 3) if rng.random() < 0.9}
    return options


def uno_flip(rng):
    choices = {"stacking": ["off", "same"], "draw_until": SWITCH, "must_play": MUST_PLAY}
    return uno_table(rng) | some_of(rng, choices)


def uno_no_mercy(rng):
    options = uno_table(rng)
    soon = options["hand_size"] + rng.choice([0, 1, 2, 3, 5, 5, 8, 8, 12, 12])
    return options | some_of(rng, {"mercy": [0, soon, soon, soon, rng.randint(21, 100)]})


def liars_poker(rng):
    players = rng.choice([2, 2, 3, 3, 4, 5, 6, rng.randint(7, 16)])
    kinds = rng.sample(KINDS, rng.randint(1, len(KINDS)))
    choices = {
        "dealer": [None, rng.randrange(players)],
        "decks": [1, 1, 2, 3, 4],
        "low_rank": [2, 2, 2, rng.randint(3, 9)],
        "cards": ["auto", 1, 2, 3, rng.randint(1, 26)],
        "loser": ["fewer", "more"],
        "max_cards": ["auto", "auto", 3, rng.randint(1, 26)],
        "wild": ["deuces", "none"],
        "exact": SWITCH,
        "hands": [",".join(kinds)] * 9 + [",".join(rng.choices(KINDS, k=4))],
        "long_runs": SWITCH,
        "ace_low": SWITCH,
        "suit_order": SWITCH,
        "fan": SWITCH,
        "own_jokers": SWITCH,
    }
    options = {"players": players} | (BLEF if rng.random() < 0.1 else some_of(rng, choices))
    if options.get("loser") != "more" and rng.random() < 0.9:
        options.pop("max_cards", None)
    for key in "jokers", "blanks", "common_cards":
        if rng.random() < (0.1 if options.get("decks") == 4 else 0.5):
            options[key] = rng.choice([1, 2, 4, rng.randint(0, 12)])
    if rng.random() < (0.5 if "flush" in options.get("hands", "").split(",") else 0.02):
        options["flush"] = "top"
    return options
