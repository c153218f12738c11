/* What a viewer remembers of a match of UNO, in any edition. */
#ifndef CRI_UNO_MEMORY_H
#define CRI_UNO_MEMORY_H

#include "core/memory.h"
#include "games/uno/rules/rules.h"

/* Cards and colours have the numbers that callers know. What is noted of a hand moves with it. */
struct uno_notes {
    int16_t color; /* in force */

    /* In phase `drawn`, the entry in the remembered hand that stands for the card just drawn. It
     * may be `UNSEEN`, and is -1 if any of them might. */
    int16_t drawn;

    /* 1 or 0 if the card on top is known to be a bluff, or known not to be. */
    int16_t bluff;

    /* The top card when the hand's holder last chose to draw. */
    int16_t drew_on[UNO_SEATS];

    /* For each colour: at least this many of the hand's cards were in it when its holder last chose
     * to draw with that colour in force. */
    int16_t held_since[UNO_SEATS][2 * UNO_COLORS];

    /* For each card: at least this many copies are in the hands, all told. They are counted only
     * when the pile runs out or the hands are shuffled, and not where cards have two faces. */
    int16_t in_hands[MOST_FACES];
};

_Static_assert(sizeof(struct uno_notes) <= MOST_NOTES * sizeof(int16_t), "a memory has room");

static inline const struct uno_notes *uno_notes(const cr_memory *memory)
{
    return (const struct uno_notes *)memory->notes;
}

static inline struct uno_notes *edit_uno_notes(cr_memory *memory)
{
    return (struct uno_notes *)memory->notes;
}

/* The rules, and the side that is in play. */
static inline const struct uno *table_of(const cr_memory *memory)
{
    return as_uno(&memory->table);
}

/* Whether a card that the seat plays now must be the one that it has just drawn. */
static inline bool has_just_drawn(const cr_memory *memory, int seat)
{
    return memory->table.match.phase == CR_PHASE_DRAWN && memory->table.match.turn == seat;
}

/* What a deck of two-faced cards must do for itself. */
struct face_memory {
    /* A card of which only this face is known, or `NO_SUCH_CARD` if it is not on that side. */
    int (*card_showing)(const struct uno *table, cr_card face, bool is_back);

    /* Takes in one face of each card of a hand. */
    bool (*learn_hand)(struct lesson *lesson, int seat, const struct pile *faces);

    /* Takes the card that was played out of its hand, and returns it, or `NO_SUCH_CARD`. */
    int (*take_played)(struct lesson *lesson, int card);

    /* For the events that only such a deck has. */
    cr_status (*learn)(struct lesson *lesson);
};

/* counting.c */
INTERNAL void note_cards_in_hands(cr_memory *memory, const struct pile *cards);
INTERNAL void count_moved_card(cr_memory *memory, int card, int change);
INTERNAL void count_the_cards(struct lesson *lesson);
INTERNAL bool has_counted_cards(const cr_memory *memory);
INTERNAL void scatter_counted_cards(const cr_memory *memory, struct layout *layout,
                                    struct stream *stream);

/* hands.c */
INTERNAL int card_showing(const cr_memory *memory, cr_card face, bool is_back);
INTERNAL bool read_hand_told(const struct lesson *lesson, const cr_event *first, int size,
                             struct pile *hand);
INTERNAL cr_status learn_whole_hand(struct lesson *lesson, bool is_seen);
INTERNAL cr_status learn_moved_hands(struct lesson *lesson);
INTERNAL void forget_draws(cr_memory *memory, int seat);
INTERNAL bool is_seen_by_owner(const cr_memory *memory, int seat);

/* learn.c */
INTERNAL cr_status learn_uno_event(struct lesson *lesson);

#endif
