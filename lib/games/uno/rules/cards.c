/* Putting cards in a hand, taking them out, and counting them. */
#include "games/uno/rules/rules.h"

/* A face past the first 64 has no bit in `held`, so all its copies count as spare. */
static uint64_t held_bit(const struct uno *game, int face)
{
    return (uint64_t)(side_up(game)->count <= 64 || face < 64) << (face & 63);
}

/* Whether a hand has a twin is a toss-up, so this and `remove_face` do without a branch. */
void add_card(struct uno *game, int seat, int card)
{
    struct hand *hand = &game->hands[seat];

    if (is_two_faced(game)) {
        edition_of(game)->keeping->add(game, seat, card);
    } else {
        const struct face *face = face_at(game, card);
        const uint64_t bit = held_bit(game, card);
        const uint64_t is_twin = (~hand->held & bit) == 0;
        hand->spare[is_classic(game) ? 0 : face->spare_word] += spare_unit(face) & (0 - is_twin);
        hand->held |= bit;
    }
    game->sizes[seat]++;
}

/* Takes a card with that face out of the hand, and returns it. */
int remove_face(struct uno *game, int seat, int face)
{
    game->sizes[seat]--;
    if (is_two_faced(game)) {
        return edition_of(game)->keeping->remove(game, seat, face);
    }
    const struct face *printed = face_at(game, face);
    uint64_t *spare = &game->hands[seat].spare[is_classic(game) ? 0 : printed->spare_word];
    const uint64_t is_last = (*spare & printed->spare_mask) == 0;

    *spare -= spare_unit(printed) & (is_last - 1);
    game->hands[seat].held ^= is_last << (face & 63);
    return face;
}

void empty_hand(struct uno *game, int seat)
{
    game->hands[seat] = (struct hand){0};
    game->sizes[seat] = 0;
}

/* In a view, these and the functions below know only the cards that it names. */
struct move_set held_faces(const struct uno *game, int seat)
{
    const struct side *side = side_up(game);
    const struct hand *hand = &game->hands[seat];
    struct move_set faces = {hand->held, 0};

    for (int face = 64; face < side->count; face++) {
        const struct face *wild = &side->faces[face];
        faces.high |= (uint64_t)((hand->spare[wild->spare_word] & wild->spare_mask) != 0)
                      << (face - 64);
    }
    return faces;
}

/* The seat must hold the face. */
int copies_held(const struct uno *game, int seat, int face)
{
    if (is_two_faced(game)) {
        return edition_of(game)->keeping->copies(game, seat, face);
    }
    const struct face *printed = face_at(game, face);
    const uint64_t spare = game->hands[seat].spare[printed->spare_word] & printed->spare_mask;

    return (held_bit(game, face) != 0) + (int)(spare >> lowest_bit(printed->spare_mask | BIT(63)));
}

/* Each face is written as often as any deck has one, so that no branch hangs on its copies. */
FLATTEN void list_faces(const struct uno *game, int seat, struct pile *faces)
{
    enum { MOST_COPIES = 8 };
    int size = 0;

    _Static_assert(MOST_UNO_CARDS + MOST_COPIES <= CR_MAX_CARDS, "a pile has room for that");
    FOR_EACH_MOVE(face, held_faces(game, seat)) {
        memset(faces->cards + size, face, MOST_COPIES);
        size += copies_held(game, seat, face);
    }
    faces->size = size;
}

/* In number order. */
void list_hand(const struct uno *game, int seat, struct pile *cards)
{
    (is_two_faced(game) ? edition_of(game)->keeping->list : list_faces)(game, seat, cards);
}

FLATTEN int hand_points(const struct uno *game, int seat)
{
    int points = 0;

    FOR_EACH_MOVE(face, held_faces(game, seat)) {
        points += copies_held(game, seat, face) * face_at(game, face)->points;
    }
    return points;
}

/* The faces that `opening_card` or `last_card` allows. */
struct move_set faces_allowed_by(const struct uno *game, int option)
{
    const struct side *side = side_up(game);

    if (option == ANY_CARD) {
        return (struct move_set){UINT64_MAX, HIGH_FACES};
    }
    return (struct move_set){option == NUMBER_CARD ? side->numbers : ~side->wilds, 0};
}
