"""What every game has: seats, a pile, the cut, and the keys of docs/text-format.md."""

from types import MappingProxyType, SimpleNamespace

from .shuffle import IN_PLAY, NEW_MATCH, shuffled

LEFT, RIGHT = 1, -1
WON, HOME, LOST, GONE = range(4)  # how a seat ended the match


class Refused(Exception):
    """The options contradict each other."""


def require(condition, reason):
    if not condition:
        raise Refused(reason)


class Table:
    """A match, changed in place by `apply`. Cards and moves are their short names.

    `notes` collects the rare rules that have applied, so that a test can tell that it met them.
    """

    name = None
    defaults = MappingProxyType({})  # of the options
    fixed = MappingProxyType({})  # rules that are no options in this game
    optional_keys = MappingProxyType({})  # with the value at which a save may leave each out
    host_moves = ("leave", "join", "penalty", "stop")  # never listed as legal

    def __init__(self, seed, dealer=None, out=(), **options):
        self.rules = SimpleNamespace(**self.fixed | self.defaults | options)
        self.seats = range(self.rules.players)
        self.deck = self.make_deck()
        self.card_numbers = {card: number for number, card in enumerate(dict.fromkeys(self.deck))}
        self.check_options()
        self.key = seed.to_bytes(32, "little")
        self.phase = "deal"
        self.dealer = dealer
        self.direction = LEFT
        self.round = self.shuffles = 0
        self.out, self.winners = list(out), []
        self.turn = self.seats_in()[0] if dealer is None else dealer
        self.hands = [[] for _ in self.seats]
        self.pile = shuffled(self.deck, self.key, 0, 0, NEW_MATCH)  # top first
        self.notes = set()

    # Seats

    def seats_in(self):
        return [seat for seat in self.seats if seat not in self.out]

    def seats_playing(self):
        """The seats that take turns in this round."""
        return self.seats_in()

    def around(self, seat, direction, among):
        """Those of `among` that follow a seat, ending with that seat if it is one of them."""
        circle = [(seat + direction * (step + 1)) % len(self.seats) for step in self.seats]
        return [other for other in circle if other in among]

    def order_of_play(self, seat):
        return self.around(seat, self.direction, self.seats_playing())

    def next_seat(self, seat):
        return self.order_of_play(seat)[0]

    def left_of(self, seat):
        return self.around(seat, LEFT, self.seats_in())[0]

    # Cards

    def in_number_order(self, cards):
        return sorted(cards, key=self.card_numbers.get)

    def shuffle(self, cards):
        cards = shuffled(cards, self.key, self.round, self.shuffles, IN_PLAY)
        self.shuffles += 1
        return cards

    def put_hand_under_pile(self, seat):
        self.pile += self.in_number_order(self.hands[seat])
        self.hands[seat] = []

    # Rounds

    def cut(self):
        cutting, cards = self.seats_in(), self.pile
        while 1 < len(cutting) <= len(cards):
            worth = {seat: self.worth_in_cut(cards[place]) for place, seat in enumerate(cutting)}
            cards = cards[len(cutting) :]
            cutting = [seat for seat in cutting if worth[seat] == max(worth.values())]
            if len(cutting) > 1:
                self.notes.add("a tie in the cut")
        return cutting[0]

    def deal_hands(self, sizes):
        """Begins a round, in which each seat that is in is dealt `sizes[seat]` cards."""
        pile_is_fresh = self.round == 0 and self.dealer is not None
        if self.dealer is None:
            self.dealer = self.cut()
        self.round += 1
        self.shuffles = 0
        if not pile_is_fresh:
            self.pile = self.shuffle(self.deck)
        self.hands = [[] for _ in self.seats]
        order = self.around(self.dealer, LEFT, self.seats_in())
        for dealt in range(max(sizes)):
            for seat in order:
                if dealt < sizes[seat]:
                    self.hands[seat].append(self.pile.pop(0))

    def pass_the_deal(self):
        self.phase = "deal"
        self.turn = self.dealer = self.left_of(self.dealer)

    def replace_absent_dealer(self):
        """Between rounds. Before the cut there is no dealer, only a seat that is to say `deal`."""
        if self.turn in self.out:
            self.turn = self.left_of(self.turn)
            if self.dealer is not None:
                self.dealer = self.turn

    def end_match(self, winners):
        self.phase, self.turn, self.winners = "over", None, sorted(winners)

    def allows_host_move(self, move, seat):
        return move == "leave" and self.phase != "over" and seat not in self.out

    # Places

    def standing(self, seat):
        """Orders the seats of a match that is over, best first."""
        if seat in self.winners:
            return (WON,)
        return (GONE, -self.out.index(seat))

    def places(self):
        if self.phase != "over":
            return None
        standings = [self.standing(seat) for seat in self.seats]
        return [1 + sum(other < standing for other in standings) for standing in standings]

    # Saves and views

    def save(self):
        """The fields of the save, with every option."""
        keys = ("phase", "turn", "dealer", "round", "shuffles", "out", "winners")
        return (
            {option: getattr(self.rules, option) for option in self.defaults}
            | {key: getattr(self, key) for key in keys}
            | {f"hand{seat}": self.in_number_order(self.hands[seat]) for seat in self.seats}
            | {"seed": self.key.hex(), "draw": self.pile}
        )

    def shares_secrets(self, seat, viewer):
        return seat == viewer

    def hidden_from(self, viewer):
        """The fields that a view writes otherwise than the save. A spectator is None."""
        fields = {"draw": ["?"] * len(self.pile)}
        for seat in self.seats:
            if not self.shares_secrets(seat, viewer) and self.phase not in ("deal", "over"):
                fields[f"hand{seat}"] = ["?"] * len(self.hands[seat])
        return fields
