"""The parts of a card's name."""

COLORS = {"R": "red", "G": "green", "B": "blue", "Y": "yellow"}


def color_of(face):
    """None for a wild."""
    return COLORS.get(face[0])


def symbol_of(face):
    """What is left without the colour, such as `5` or `S`. A wild is its own symbol."""
    return face[1:] if color_of(face) else face
