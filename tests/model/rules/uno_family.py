"""The course of a match of UNO, from docs/uno.md. A subclass has the deck and the special cards."""

from types import MappingProxyType

from .table import LEFT, RIGHT, Table, require

COLORS = {"R": "red", "G": "green", "B": "blue", "Y": "yellow"}
MOST_PENDING = 1000


def color_of(face):
    """None for a wild."""
    return COLORS.get(face[0])


def symbol_of(face):
    """What is left without the colour, such as `5` or `S`. A wild is its own symbol."""
    return face[1:] if color_of(face) else face


class UnoFamily(Table):
    defaults = MappingProxyType(
        {
            "players": 4,
            "hand_size": 7,
            "target": 500,
            "scoring": "winner",
            "teams": False,
            "opening_reverse": "right",
            "two_player_reverse": "skip",
            "draw_four": "challenge",
            "uno_call": "manual",
            "uno_penalty": 2,
            "stacking": "off",
            "draw_until": False,
            "must_play": "off",
            "seven_zero": False,
            "jump_in": False,
        }
    )
    colors = ("red", "green", "blue", "yellow")
    penalties = MappingProxyType({})  # the cards that each symbol makes the next seat take
    bluff_cards = ()  # the wilds that are not meant to be played while holding the colour

    def __init__(self, seed, **options):
        super().__init__(seed, **options)
        self.scores = [0 for _ in self.seats]
        self.discards = []  # top last
        self.color = None
        self.exposed = set()
        self.settle()

    def check_options(self):
        rules = self.rules
        require(rules.players * rules.hand_size <= 100, "at most 100 cards are dealt")
        if rules.teams:
            require(rules.players >= 4 and rules.players % 2 == 0, "teams need an even 4 or more")
            require(rules.scoring == "winner", "teams need scoring=winner")

    def top(self):
        return self.discards[-1]

    def penalty_of(self, face):
        return self.penalties.get(symbol_of(face), 0)

    def worth_in_cut(self, card):
        return self.points(card)

    def team(self, seat):
        """The seat, and then its partner if it has one."""
        opposite = (seat + len(self.seats) // 2) % len(self.seats)
        return [seat, opposite] if self.rules.teams else [seat]

    # Which moves are legal

    def legal_moves(self, seat):
        if self.phase == "over" or seat not in self.seats_playing():
            return set()
        moves = self.moves_on_turn(seat) if seat == self.turn else self.jump_ins(seat)
        calls = {"uno" if other == seat else f"catch{other}" for other in self.exposed}
        return moves | calls

    def moves_on_turn(self, seat):
        match self.phase:
            case "deal":
                return {"deal"}
            case "play":
                cards = {face for face in self.hands[seat] if self.may_play(seat, face)}
                if not self.can_draw():
                    return cards or {"pass"}
                return cards if cards and self.rules.must_play == "always" else cards | {"draw"}
            case "drawn":
                if not self.may_play(seat, self.drawn):
                    return {"pass"}
                forced = self.rules.must_play != "off" and not self.is_bluff(seat, self.drawn)
                return {self.drawn} if forced else {self.drawn, "pass"}
            case "target":
                return {f"target{other}" for other in self.seats_playing() if other != seat}
            case "color":
                return set(self.colors)
            case "respond":
                cards = {face for face in self.hands[seat] if self.stacks(face)}
                return cards | ({"accept", "challenge"} if self.prior_color else {"accept"})

    def may_play(self, seat, face):
        if self.rules.draw_four == "honest" and self.is_bluff(seat, face):
            return False
        return color_of(face) in (None, self.color) or symbol_of(face) == symbol_of(self.top())

    def is_bluff(self, seat, face):
        return face in self.bluff_cards and self.color in map(color_of, self.hands[seat])

    def stacks(self, face):
        """Whether a card may answer the draw card on top."""
        new, old = self.penalty_of(face), self.penalty_of(self.top())
        allowed = {"off": False, "same": new == old, "up": new >= old, "any": True}
        return new > 0 and allowed[self.rules.stacking]

    def jump_ins(self, seat):
        if self.rules.jump_in and self.phase == "play" and color_of(self.top()):
            return {self.top()} & set(self.hands[seat])
        return set()

    # What a move does

    def apply(self, move, seat):
        match move:
            case "deal":
                self.deal()
            case "draw":
                self.draw(seat)
            case "pass":
                self.pass_turn(seat)
            case "accept":
                self.accept(seat)
            case "challenge":
                self.challenge(seat)
            case "uno":
                self.exposed.remove(seat)
            case "leave":
                self.leave(seat)
            case _ if move in self.colors:
                self.name_color(seat, move)
            case _ if move.startswith("catch"):
                self.take(int(move.removeprefix("catch")), self.rules.uno_penalty)
            case _ if move.startswith("target"):
                self.choose_target(seat, int(move.removeprefix("target")))
            case _:
                self.play(seat, move)

    def settle(self):
        """Forgets all that belongs to one turn or one card."""
        self.pending = 0
        self.drawn = self.player = None
        self.close_challenge()

    def give_turn(self, seat):
        self.settle()
        self.phase, self.turn = "play", seat

    def skip_next(self, seat):
        self.give_turn(self.next_seat(self.next_seat(seat)))

    def pass_turn(self, seat):
        if self.phase == "play":
            self.exposed.clear()
        self.give_turn(self.next_seat(seat))

    # Dealing

    def deal(self):
        self.deal_hands([self.rules.hand_size for _ in self.seats])
        self.direction = LEFT
        while not self.may_open(self.pile[0]):
            self.notes.add("an opening card goes under the pile")
            self.pile.append(self.pile.pop(0))
        self.discards = [self.pile.pop(0)]
        self.color = color_of(self.top())
        self.give_turn(self.left_of(self.dealer))
        self.open_with(self.top())

    def may_open(self, face):
        return face not in self.bluff_cards

    def open_with(self, face):
        if not color_of(face):
            self.notes.add("an opening wild")
            self.phase = "color"
        elif symbol_of(face) == "R":
            self.notes.add("an opening Reverse")
            self.direction = RIGHT
            dealer_leads = self.rules.opening_reverse == "dealer"
            self.turn = self.dealer if dealer_leads else self.next_seat(self.dealer)
        elif symbol_of(face) == "S" or self.penalty_of(face):
            self.notes.add("an opening card costs a turn")
            self.pending = self.penalty_of(face)
            self.pay_and_lose_turn(self.turn)

    # Drawing

    def can_draw(self):
        return bool(self.pile or self.discards[:-1])

    def take_one(self, seat):
        if not self.pile:
            self.notes.add("the pile is refilled")
            self.pile = self.shuffle(self.discards[:-1])
            del self.discards[:-1]
        card = self.pile.pop(0)
        self.hands[seat].append(card)
        return card

    def take(self, seat, count):
        if count:
            self.exposed.discard(seat)
        for _ in range(count):
            if not self.can_draw():
                self.notes.add("cards are forgiven")
                break
            self.take_one(seat)

    def draw(self, seat):
        self.exposed.clear()
        card = self.take_one(seat)
        while self.rules.draw_until and self.can_draw() and not self.may_play(seat, card):
            card = self.take_one(seat)
        self.phase, self.drawn = "drawn", card

    # Playing a card

    def play(self, seat, face):
        if seat != self.turn:
            self.notes.add("a jump-in")
        self.exposed.clear()
        self.close_challenge()
        if face in self.bluff_cards and self.rules.draw_four == "challenge" and not self.pending:
            self.prior_color, self.bluff = self.color, self.is_bluff(seat, face)
        self.hands[seat].remove(face)
        self.discards.append(face)
        self.color = color_of(face)
        self.pending = min(self.pending + self.penalty_of(face), MOST_PENDING)
        self.turn = self.player = seat
        self.drawn = None
        if self.hands[seat]:
            self.expose_if_one_card(seat)
            self.take_effect(seat, face)
        else:
            self.go_out(seat)

    def take_effect(self, seat, face):
        match symbol_of(face):
            case _ if not color_of(face):
                self.phase = "color"
            case _ if self.pending:
                self.demand_penalty(seat)
            case "S":
                self.skip_next(seat)
            case "R":
                self.direction = -self.direction
                again = len(self.seats_playing()) == 2 and self.rules.two_player_reverse == "skip"
                self.give_turn(seat if again else self.next_seat(seat))
            case "7" if self.rules.seven_zero:
                self.phase = "target"
            case "0" if self.rules.seven_zero:
                self.rotate_hands()
                self.give_turn(self.next_seat(seat))
            case _:
                self.give_turn(self.next_seat(seat))

    def name_color(self, seat, color):
        self.color = color
        if self.player is None:  # an opening wild, or one that has lapsed
            self.give_turn(seat)
        else:
            self.finish_wild(seat)

    def finish_wild(self, seat):
        if self.pending:
            self.demand_penalty(seat)
        else:
            self.give_turn(self.next_seat(seat))

    # Penalties and the challenge

    def demand_penalty(self, seat):
        if self.prior_color or self.rules.stacking != "off":
            self.phase, self.turn = "respond", self.next_seat(seat)
        else:
            self.pay_and_lose_turn(self.next_seat(seat))

    def pay(self, seat):
        self.take(seat, self.pending)

    def pay_and_lose_turn(self, seat):
        self.pay(seat)
        self.give_turn(self.next_seat(seat))

    def accept(self, seat):
        self.exposed.clear()
        self.pay_and_lose_turn(seat)

    def challenge(self, seat):
        self.exposed.clear()
        if self.bluff:
            self.notes.add("a bluff is caught")
            self.pay(self.player)
            self.give_turn(seat)
        else:
            self.notes.add("a challenge fails")
            self.pay(seat)
            self.take(seat, 2)
            self.give_turn(self.next_seat(seat))

    def close_challenge(self):
        self.prior_color, self.bluff = None, False

    # Hands that move, and exposure

    def choose_target(self, seat, target):
        self.swap_hands(seat, target)
        self.give_turn(self.next_seat(seat))

    def swap_hands(self, seat, target):
        self.move_hands({seat: self.hands[target], target: self.hands[seat]})

    def rotate_hands(self):
        self.notes.add("hands rotate")
        self.move_hands({self.next_seat(seat): self.hands[seat] for seat in self.seats_playing()})

    def move_hands(self, new_hands):
        for seat, hand in new_hands.items():
            self.hands[seat] = hand
            self.exposed.discard(seat)
            self.expose_if_one_card(seat)

    def expose_if_one_card(self, seat):
        if len(self.hands[seat]) == 1 and self.rules.uno_call != "auto":
            self.exposed.add(seat)

    # Scoring

    def go_out(self, seat):
        if self.rules.teams:
            self.notes.add("a team goes out")
        if self.pending:
            self.notes.add("a last draw card")
            self.pay(self.next_seat(seat))
        self.win_round(seat)

    def hand_worth(self, seat):
        return sum(map(self.points, self.hands[seat]))

    def win_round(self, winner):
        self.stop_play()
        seats, team = self.seats_in(), self.team(winner)
        if self.rules.scoring == "lowest":
            for seat in seats:
                self.scores[seat] += self.hand_worth(seat)
        else:
            for seat in team:
                self.scores[seat] += sum(self.hand_worth(s) for s in seats if s not in team)

        totals = [self.scores[seat] for seat in seats]
        if max(totals) < self.rules.target:
            self.pass_the_deal()
        elif self.rules.scoring == "lowest" and self.rules.target > 0:
            self.notes.add("the lowest total wins")
            self.end_match(seat for seat in seats if self.scores[seat] == min(totals))
        else:
            self.end_match(team)

    def stop_play(self):
        self.settle()
        self.exposed.clear()

    # Leaving

    def leave(self, seat):
        if self.rules.teams:
            self.notes.add("a partner leaves too")
        for leaver in self.team(seat):
            self.out.append(leaver)
            self.exposed.discard(leaver)
            self.put_hand_under_pile(leaver)
        remaining = self.seats_in()
        if len(remaining) == len(self.team(seat)):
            self.stop_play()
            self.end_match(remaining)
        elif self.phase == "deal":
            self.replace_absent_dealer()
        else:
            self.play_on_without(self.team(seat))

    def play_on_without(self, gone):
        if self.player in gone and self.phase != "respond":
            self.lapse(self.player)
        elif self.turn in gone:
            self.lapse(self.turn)
        elif self.player in gone:
            self.notes.add("the player of a draw card leaves")
            self.player = None
            self.close_challenge()

    def lapse(self, seat):
        """Drops what a seat was in the middle of, and turns to the next."""
        self.give_turn(self.next_seat(seat))
        if self.color is None:
            self.notes.add("a wild lapses")
            self.phase = "color"

    # Saves and views

    def save(self):
        return super().save() | {
            "discard": self.discards,
            "color": self.color,
            "direction": "left" if self.direction == LEFT else "right",
            "scores": self.scores,
            "pending": self.pending,
            "exposed": sorted(self.exposed),
            "drawn": self.drawn,
            "player": self.player,
            "prior_color": self.prior_color,
            "bluff": self.bluff,
        }

    def hidden_from(self, viewer):
        fields = super().hidden_from(viewer)
        if self.drawn and viewer != self.turn:
            fields["drawn"] = "?"
        if self.prior_color and viewer != self.player:
            fields["bluff"] = "?"
        return fields
