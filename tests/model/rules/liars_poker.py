"""The course of a match of Liar's Poker, from docs/liars-poker.md."""

from types import MappingProxyType

from .claims import RANKS, SUITS, all_claims, holds
from .table import LEFT, Table, require

STARTING_COUNTS = {2: 9, 3: 7, 4: 6, 5: 5, 6: 4}
BLEF = {
    "low_rank": 9,
    "wild": "none",
    "exact": False,
    "cards": 1,
    "loser": "more",
    "suit_order": True,
    "fan": False,
    "own_jokers": True,
    "hands": "single,pair,two_pair,straight,three,full_house,flush,four,straight_flush",
}


class LiarsPoker(Table):
    name = "liars_poker"
    defaults = MappingProxyType(
        {
            "players": 4,
            "decks": 1,
            "low_rank": 2,
            "cards": "auto",
            "loser": "fewer",
            "max_cards": "auto",
            "wild": "deuces",
            "exact": True,
            "hands": "single,pair,two_pair,three,straight,full_house,four,straight_flush,many",
            "long_runs": True,
            "ace_low": False,
            "suit_order": False,
            "fan": True,
            "jokers": 0,
            "own_jokers": False,
            "blanks": 0,
            "common_cards": 0,
            "flush": "suit",
        }
    )
    optional_keys = MappingProxyType({"common": None})

    def __init__(self, seed, **options):
        super().__init__(seed, **options)
        self.possible_claims = all_claims(self.rules, self.deck)
        require(self.possible_claims, "there must be something to claim")
        require(len(self.possible_claims) <= 884, "there are too many claims")
        longest = max(len(claim.ranks) for claim in self.possible_claims.values())
        require(longest <= 32, "a claim names too many cards")
        if not self.rules.jokers:
            self.rules.own_jokers = False
        self.common = []
        self.counts = [self.starting_count() for _ in self.seats]
        self.claims = []
        self.challenger = self.loser = None

    def make_deck(self):
        return self.suited_cards() + ["joker"] * self.rules.jokers + ["blank"] * self.rules.blanks

    def suited_cards(self):
        ranks = RANKS[self.rules.low_rank - 2 :]
        return [rank + suit for rank in ranks for suit in SUITS for _ in range(self.rules.decks)]

    def starting_count(self):
        if self.rules.cards == "auto":
            return STARTING_COUNTS.get(self.rules.players, 3)
        return self.rules.cards

    def highest_count(self):
        if self.rules.loser == "fewer":
            return self.starting_count()
        if self.rules.max_cards == "auto":
            to_share = len(self.suited_cards()) - self.rules.common_cards
            return min(11, to_share // self.rules.players)
        return self.rules.max_cards

    def check_options(self):
        rules, kinds = self.rules, self.rules.hands.split(",")
        most_dealt = self.highest_count() * rules.players + rules.common_cards
        require(most_dealt <= len(self.deck), "the deck is too small")
        require(len(self.deck) <= 208, "the deck is too large")
        require(rules.flush == "suit" or "flush" in kinds, "flush=top needs flush in hands")
        require(self.starting_count() <= self.highest_count(), "cards is above max_cards")
        require(rules.max_cards == "auto" or rules.loser == "more", "max_cards needs loser=more")
        require(len(set(kinds)) == len(kinds), "hands repeats a kind")
        require(not rules.ace_low or rules.low_rank == 2, "ace_low needs low_rank=2")

    def worth_in_cut(self, card):
        return -1 if card in ("joker", "blank") else RANKS.index(card[0])

    def legal_moves(self, seat):
        if seat != self.turn:
            return set()
        if self.phase == "deal":
            return {"deal"}
        if self.phase == "pick":
            return {f"pick{place}" for place in range(len(self.pile))}
        if not self.claims:
            return set(self.possible_claims)
        to_beat = self.possible_claims[self.claims[-1]].strength
        stronger = {c.name for c in self.possible_claims.values() if c.strength > to_beat}
        return stronger | {"challenge"}

    def apply(self, move, seat):
        match move:
            case "deal":
                self.deal()
            case "challenge":
                self.challenge(seat)
            case "leave":
                self.leave(seat)
            case _ if move.startswith("pick"):
                self.hands[seat].append(self.pile.pop(int(move.removeprefix("pick"))))
                self.pick_or_bid()
            case _:
                self.claims.append(move)
                self.turn = self.left_of(seat)

    def deal(self):
        self.deal_hands([0 if count == 1 and self.rules.fan else count for count in self.counts])
        self.common = [self.pile.pop(0) for _ in range(self.rules.common_cards)]
        self.claims, self.challenger = [], None
        self.pick_or_bid()

    def pick_or_bid(self):
        seats = self.around(self.dealer, LEFT, self.seats_in())
        if unserved := [seat for seat in seats if not self.hands[seat]]:
            self.phase, self.turn = "pick", unserved[0]
        else:
            self.phase, self.turn = "bid", self.opener()

    def opener(self):
        if self.loser in self.out:
            self.notes.add("the last loser is out")
            return self.left_of(self.loser)
        return self.dealer if self.loser is None else self.loser

    def pool(self, maker):
        """The cards that count for a seat's claim."""
        cards = self.common + self.hands[maker]
        for card in (card for seat in self.seats if seat != maker for card in self.hands[seat]):
            if card == "joker" and self.rules.own_jokers:
                self.notes.add("a rival's joker does not count")
            else:
                cards.append(card)
        return cards

    def challenge(self, seat):
        maker = self.order_of_play(seat)[-2]
        claim = self.possible_claims[self.claims[-1]]
        held = holds(claim, self.pool(maker), self.rules)
        self.notes.add(f"{claim.kind} {'holds' if held else 'fails'}")
        if claim.kind == "flush" and claim.ranks:
            self.notes.add(f"a flush by its top card {'holds' if held else 'fails'}")
        self.challenger = seat
        self.loser = seat if held else maker
        self.counts[self.loser] += 1 if self.rules.loser == "more" else -1
        if not 0 < self.counts[self.loser] <= self.highest_count():
            self.notes.add(f"out with loser={self.rules.loser}")
            self.put_out(self.loser)
        if self.phase != "over":
            self.pass_the_deal()

    def put_out(self, seat):
        self.counts[seat] = 0
        self.out.append(seat)
        if len(self.seats_in()) == 1:
            self.end_match(self.seats_in())

    def leave(self, seat):
        if self.phase != "deal":
            self.void_round()
        self.put_out(seat)
        if self.phase == "deal":
            self.replace_absent_dealer()
        elif self.phase != "over":
            self.pass_the_deal()

    def void_round(self):
        self.claims = []
        for seat in self.seats:
            self.put_hand_under_pile(seat)
        if self.common:
            self.notes.add("common cards go under the pile")
        self.pile += self.common
        self.common = []

    def save(self):
        return super().save() | {
            "counts": self.counts,
            "claims": self.claims,
            "challenger": self.challenger,
            "loser_seat": self.loser,
            "common": self.common,
        }
