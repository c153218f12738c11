"""The shuffle of docs/determinism.md."""

import itertools
import math
import struct

IN_PLAY, NEW_MATCH = 0, 1  # the purposes of a stream

COLUMNS = [(0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)]
DIAGONALS = [(0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)]
MASK = 2**32 - 1


def chacha8(inputs):
    words = list(inputs)

    def mix(total, addend, mixed, turn):
        words[total] = (words[total] + words[addend]) & MASK
        value = words[mixed] ^ words[total]
        words[mixed] = (value << turn) & MASK | value >> (32 - turn)

    for a, b, c, d in (COLUMNS + DIAGONALS) * 4:
        mix(a, b, d, 16)
        mix(c, d, b, 12)
        mix(a, b, d, 8)
        mix(c, d, b, 7)
    return [(word + start) & MASK for word, start in zip(words, inputs, strict=True)]


def random_words(key, *nonce):
    fixed = struct.unpack("<12I", b"expand 32-byte k" + key)
    for block in itertools.count():
        halves = chacha8([*fixed, block, *nonce])
        for low, high in zip(halves[::2], halves[1::2], strict=True):
            yield high << 32 | low


def shuffled(cards, key, round, shuffles, purpose):
    words = random_words(key, round, shuffles, purpose)
    cards = list(cards)
    choices = list(range(len(cards), 1, -1))  # how many cards each place can be given
    while choices:
        batch, choices = choices[:8], choices[8:]
        outcomes = math.prod(batch)
        word = next(words)
        while word * outcomes % 2**64 < 2**64 % outcomes:
            word = next(words)
        for count in batch:
            step, word = divmod(word * count, 2**64)
            place = len(cards) - count
            cards[place], cards[place + step] = cards[place + step], cards[place]
    return cards
