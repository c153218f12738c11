/* Finding real cards for the half-known cards of a view, with every way equally likely.
 *
 * Each face that is seen must be given one of its copies, and no card may go to both of its faces.
 * A coloured face has two copies, so once every forced choice is made, the faces that are left
 * form rows, in which neighbours share a card. A row of n faces has n + 1 cards, and any one of
 * them may be left over. A row that closes into a ring can go either way round. The wilds have four
 * copies, and are settled first, by counting the ways for each choice. */
#include "base/shuffle.h"
#include "games/uno_flip/flip.h"

/* Here a face is its place on the light side, or that plus `SIDE_FACES` on the dark. */
enum { BOTH_SIDES = 2 * SIDE_FACES, NAMED, NO_FACE };

struct pairing {
    const uint8_t (*copies)[4]; /* the cards that have each face */
    uint8_t open[BOTH_SIDES]; /* those that it may still be given, as a set of places in `copies` */
    uint8_t wanted[BOTH_SIDES];
    uint8_t given_to[FLIP_CARDS];
};

static int face_with(int card, int side)
{
    return side * SIDE_FACES + face_on_side(card, side);
}

static int other_face(int card, int face)
{
    return face_with(card, face < SIDE_FACES);
}

static void close_card(struct pairing *pairing, int face, int card)
{
    FOR_EACH_BIT(place, pairing->open[face]) {
        pairing->open[face] ^= (uint8_t)((pairing->copies[face][place] == card) << place);
    }
}

static int first_open_card(const struct pairing *pairing, int face)
{
    return pairing->copies[face][lowest_bit(pairing->open[face])];
}

static void give_to_face(struct pairing *pairing, int face, int card)
{
    pairing->given_to[card] = (uint8_t)face;
    pairing->wanted[face]--;
    close_card(pairing, face, card);
    close_card(pairing, other_face(card, face), card);
}

/* Makes the choices that are forced at a face, and those that they force in turn. Returns false if
 * a face is left wanting. */
static bool make_forced_choices(struct pairing *pairing, int first)
{
    uint8_t waiting[FLIP_CARDS + 1] = {(uint8_t)first};

    for (int count = 1; count > 0;) {
        const int face = waiting[--count];
        if (count_bits(pairing->open[face]) < pairing->wanted[face]) {
            return false;
        }
        while (pairing->wanted[face] > 0 &&
               count_bits(pairing->open[face]) == pairing->wanted[face]) {
            const int card = first_open_card(pairing, face);
            give_to_face(pairing, face, card);
            waiting[count++] = (uint8_t)other_face(card, face);
        }
    }
    return true;
}

/* Gives a face its first open card, or denies it that card. */
static bool decide(struct pairing *pairing, int face, bool gives)
{
    const int card = first_open_card(pairing, face);

    if (gives) {
        give_to_face(pairing, face, card);
    } else {
        close_card(pairing, face, card);
    }
    return make_forced_choices(pairing, face) &&
           make_forced_choices(pairing, other_face(card, face));
}

/* Lists the cards of the row that a face is in, and marks its faces. Returns whether it is a ring.
 */
static bool list_row(const struct pairing *pairing, int start, bool *is_listed, struct pile *row)
{
    row->size = 0;
    is_listed[start] = true;
    FOR_EACH_BIT(place, pairing->open[start]) {
        int card = pairing->copies[start][place];
        for (int face = other_face(card, start);; face = other_face(card, face)) {
            add_to_pile(row, card);
            if (face == start) {
                return true;
            }
            if (pairing->wanted[face] == 0) {
                break;
            }
            is_listed[face] = true;
            card = pairing->copies[face][pairing->copies[face][0] == card];
        }
    }
    return false;
}

/* -1 if every wild has all that it wants. */
static int unsettled_wild(const struct pairing *pairing)
{
    static const int wilds[] = {FLIP_WILD, FLIP_WILD_DRAW, SIDE_FACES + FLIP_WILD,
                                SIDE_FACES + FLIP_WILD_DRAW};

    for (int i = 0; i < COUNT_OF(wilds); i++) {
        if (pairing->wanted[wilds[i]] > 0) {
            return wilds[i];
        }
    }
    return -1;
}

static double ways_after(struct pairing pairing, int wild, bool gives);

/* NOLINTNEXTLINE(misc-no-recursion): each level settles one of the 16 wild faces. */
static double count_ways(const struct pairing *pairing)
{
    const int wild = unsettled_wild(pairing);
    bool is_listed[BOTH_SIDES] = {0};
    struct pile row;
    double ways = 1;

    if (wild >= 0) {
        return ways_after(*pairing, wild, true) + ways_after(*pairing, wild, false);
    }
    for (int face = 0; face < BOTH_SIDES; face++) {
        if (pairing->wanted[face] > 0 && !is_listed[face]) {
            ways *= list_row(pairing, face, is_listed, &row) ? 2 : row.size;
        }
    }
    return ways;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static double ways_after(struct pairing pairing, int wild, bool gives)
{
    return decide(&pairing, wild, gives) ? count_ways(&pairing) : 0;
}

/* A card that the view names in full is given to no face. Its twin may have been named before. */
static void set_aside_whole(struct pairing *pairing, int card)
{
    const int place = card + (pairing->given_to[card] == NAMED);

    pairing->given_to[place] = NAMED;
    close_card(pairing, face_with(place, CR_SIDE_LIGHT), place);
    close_card(pairing, face_with(place, CR_SIDE_DARK), place);
}

static bool set_up_pairing(struct pairing *pairing, uint8_t copies[BOTH_SIDES][4],
                           const struct layout *layout)
{
    bool is_possible = true;

    *pairing = (struct pairing){.copies = (const uint8_t(*)[4])copies};
    memset(pairing->given_to, NO_FACE, sizeof pairing->given_to);
    for (int card = 0; card < 2 * FLIP_CARDS; card++) {
        const int face = face_with(card / 2, card % 2);
        copies[face][count_bits(pairing->open[face])] = (uint8_t)(card / 2);
        pairing->open[face] = (uint8_t)(pairing->open[face] << 1 | 1);
    }
    for (const struct pile *pile = layout->zones; pile < layout->zones + ZONES; pile++) {
        for (int i = 0; i < pile->size; i++) {
            const int card = pile->cards[i];
            if (card < FLIP_CARDS) {
                set_aside_whole(pairing, card);
            } else if (card != UNSEEN) {
                pairing->wanted[card - FLIP_CARDS]++;
            }
        }
    }
    for (int face = 0; is_possible && face < BOTH_SIDES; face++) {
        is_possible = pairing->wanted[face] == 0 || make_forced_choices(pairing, face);
    }
    return is_possible;
}

bool cri_flip_can_complete(const struct layout *layout)
{
    uint8_t copies[BOTH_SIDES][4];
    struct pairing pairing;

    return set_up_pairing(&pairing, copies, layout) && count_ways(&pairing) > 0;
}

static double fraction_from(struct stream *stream)
{
    return (double)(stream_word(stream) >> 11) / (double)BIT(53);
}

static void settle_row(struct pairing *pairing, int face, struct stream *stream)
{
    bool is_listed[BOTH_SIDES];
    struct pile row;

    if (list_row(pairing, face, is_listed, &row)) {
        decide(pairing, face, stream_word(stream) & 1);
        return;
    }
    const int left_over = row.cards[(int)(fraction_from(stream) * row.size)];
    for (int side = CR_SIDE_LIGHT; side <= CR_SIDE_DARK; side++) {
        close_card(pairing, face_with(left_over, side), left_over);
        make_forced_choices(pairing, face_with(left_over, side));
    }
}

/* Where a face is seen twice, chance also says which of its cards lies where. */
static void place_cards(struct pairing *pairing, struct layout *layout, struct stream *stream)
{
    for (struct pile *pile = layout->zones; pile < layout->zones + ZONES; pile++) {
        for (int i = 0; i < pile->size; i++) {
            const int face = pile->cards[i] - FLIP_CARDS;
            uint8_t given[4];
            int count = 0;
            if (face < 0 || pile->cards[i] == UNSEEN) {
                continue;
            }
            for (int place = 0; place < (face % SIDE_FACES < FLIP_WILD ? 2 : 4); place++) {
                given[count] = pairing->copies[face][place];
                count += pairing->given_to[given[count]] == face;
            }
            cri_shuffle(stream, given, count);
            pile->cards[i] = (uint8_t)card_at_place(given[0]);
            pairing->given_to[given[0]] = NO_FACE;
        }
    }
}

void cri_flip_complete(struct layout *layout, struct stream *stream)
{
    uint8_t copies[BOTH_SIDES][4];
    struct pairing pairing;

    set_up_pairing(&pairing, copies, layout);
    for (int wild = unsettled_wild(&pairing); wild >= 0; wild = unsettled_wild(&pairing)) {
        const double given = ways_after(pairing, wild, true);
        const double denied = ways_after(pairing, wild, false);
        decide(&pairing, wild, denied == 0 || fraction_from(stream) * (given + denied) < given);
    }
    for (int face = 0; face < BOTH_SIDES; face++) {
        if (pairing.wanted[face] > 0) {
            settle_row(&pairing, face, stream);
        }
    }
    place_cards(&pairing, layout, stream);
}
