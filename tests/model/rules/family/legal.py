"""Which moves are legal."""

from .faces import color_of, is_among, symbol_of


class Legal:
    def legal_moves(self, seat):
        if self.phase == "over":
            return set()
        moves = self.moves_on_turn(seat) if seat == self.turn else self.jump_ins(seat)
        return moves | self.calls(seat)

    def calls(self, seat):
        if seat not in self.seats_playing():
            return set()
        calls = {"uno" if other == seat else f"catch{other}" for other in self.exposed}
        return calls | {"uno"} if self.may_call_early(seat) else calls

    def may_call_early(self, seat):
        return (
            self.rules.uno_call == "early"
            and seat == self.turn
            and seat != self.called
            and len(self.hands[seat]) == 2
            and self.phase in ("play", "drawn", "respond", "more")
        )

    def allows_host_move(self, move, seat):
        if move == "join":
            return self.rules.late_join and seat in self.out and self.has_room_to_join()
        if self.phase == "over" or seat in self.out or seat in self.home:
            return False
        if move == "leave":
            return True
        in_play = self.rules.referee and self.phase != "deal" and seat in self.seats_playing()
        return in_play and (move == "stop" or bool(self.hands[seat]))

    def has_room_to_join(self):
        if self.phase == "play":
            return len(self.pile) + len(self.spare_cards()) >= self.rules.hand_size
        return self.phase == "deal"

    def moves_on_turn(self, seat):
        match self.phase:
            case "deal":
                return {"deal"}
            case "play":
                cards = {face for face in self.faces(seat) if self.may_play(seat, face)}
                if not self.can_draw():
                    return cards or {"pass"}
                return cards if cards and self.rules.must_play == "always" else cards | {"draw"}
            case "drawn":
                face = self.face(self.drawn)
                if not self.may_play(seat, face):
                    return {"pass"}
                forced = self.rules.must_play != "off" and not self.is_bluff(seat, face)
                return {face} if forced else {face, "pass"}
            case "more":
                number = symbol_of(self.top())
                return {face for face in self.faces(seat) if symbol_of(face) == number} | {"done"}
            case "target":
                return {f"target{other}" for other in self.seats_playing() if other != seat}
            case "color":
                return set(self.colors)
            case "respond":
                cards = {face for face in self.faces(seat) if self.stacks(seat, face)}
                return cards | ({"accept", "challenge"} if self.prior_color else {"accept"})

    def may_play(self, seat, face):
        if self.rules.draw_four == "honest" and self.is_bluff(seat, face):
            return False
        fits = color_of(face) in (None, self.color) or symbol_of(face) == symbol_of(self.top())
        return fits and self.may_part_with(seat, face)

    def may_part_with(self, seat, face):
        return len(self.hands[seat]) > 1 or is_among(face, self.rules.last_card)

    def is_bluff(self, seat, face):
        return face in self.bluff_cards and self.color in map(color_of, self.faces(seat))

    def stacking(self):
        """The rule for answering the draw card on top."""
        if self.rules.stacking == "twos":
            return "same" if color_of(self.top()) else "off"
        return self.rules.stacking

    def stacks(self, seat, face):
        new, old = self.penalty_of(face), self.penalty_of(self.top())
        allowed = {"off": False, "same": new == old, "up": new >= old, "any": True}
        return new > 0 and allowed[self.stacking()] and self.may_part_with(seat, face)

    def jump_ins(self, seat):
        if self.rules.jump_in and self.phase == "play" and color_of(self.top()):
            twins = {self.top()} & set(self.faces(seat))
            return {face for face in twins if self.may_part_with(seat, face)}
        return set()
