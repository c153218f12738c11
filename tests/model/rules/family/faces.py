"""The parts of a card's name."""

COLORS = {"R": "red", "G": "green", "B": "blue", "Y": "yellow"}
COLORS |= {"P": "pink", "T": "teal", "O": "orange", "V": "purple"}  # Flip's dark side


def color_of(face):
    """None for a wild."""
    return COLORS.get(face[0])


def symbol_of(face):
    """What is left without the colour, such as `5` or `S`. A wild is its own symbol."""
    return face[1:] if color_of(face) else face


def is_number(face):
    return symbol_of(face).isdigit()


def is_among(face, cards):
    """Whether a card is one of those that a value of `opening_card` or `last_card` allows."""
    return {"any": True, "colored": color_of(face) is not None, "number": is_number(face)}[cards]
