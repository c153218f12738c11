/* Where a viewer knows the cards to lie. It is a layout packed small, and cards can move in it. */
#ifndef CRI_WHEREABOUTS_H
#define CRI_WHEREABOUTS_H

#include "core/state.h"

/* The zones lie end to end, with zeros after them. A hand is in number order, which puts what is
 * `UNSEEN` last. A card that is named is certain to be there. */
struct whereabouts {
    uint8_t sizes[ZONES];
    uint8_t cards[CR_MAX_CARDS];
};

/* In place of a card, when what is told of it cannot be true. */
enum { NO_SUCH_CARD = -1 };

void cri_pack(const struct layout *layout, struct whereabouts *known);
void cri_unpack(const struct whereabouts *known, struct layout *layout);

void cri_get_zone(const struct whereabouts *known, int zone, struct pile *pile);

/* The zones must never hold more than a deck between them. */
void cri_set_zone(struct whereabouts *known, int zone, const struct pile *pile);

/* `NO_SUCH_CARD` if the zone has no such place. */
int cri_take_from(struct whereabouts *known, int zone, int place);

/* A hand takes no notice of `place`. */
void cri_put_into(struct whereabouts *known, int zone, int place, int card);

/* Takes the first such card out of a pile, if it has one. */
bool cri_strike_card(struct pile *pile, int card);

/* All that is known of a card that is known in two ways, or `NO_SUCH_CARD` if they disagree. */
int cri_join_cards(const struct game *game, int one, int other);

/* Adds what `told` knows to `known`, where the two list the same cards in any order. Returns false
 * if they cannot both be true. */
bool cri_join_hands(const struct game *game, const struct pile *told, struct pile *known);

/* Whether every face of a card is known. */
static inline bool is_wholly_known(const struct game *game, int card)
{
    return card < (game->two_faced ? game->two_faced->whole_cards : UNSEEN);
}

/* Puts a zone's cards under the draw pile. A hand goes in number order, so its cards can only be
 * placed if all of them are known. */
void cri_return_to_pile(const struct game *game, struct whereabouts *known, int zone);

#endif
