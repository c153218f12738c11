/* Guessing at the hidden hands. A plain sample makes every unseen card as likely as any other, but
 * players seldom draw when they could play, and name a colour that they hold. */
#include "core/view.h"
#include "games/uno/bots/bots.h"
#include "games/uno/memory/memory.h"

/* How likely a hand is to have a card. These were fitted to the hands of `heuristic`. */
enum {
    EVEN_WEIGHT = 64,
    IF_IT_FITTED = 1, /* when its holder chose to draw */
    IF_A_WILD = 88,
    IF_A_WILD_FITTED = 20,
    IF_OF_THE_NAMED_COLOR = 1500,
    IF_A_LAST_CARD_FOLLOWS = 110 /* the colour in force */
};

/* Head to head, a seat with so many cards may draw to save a wild. */
enum { HOARDING_HAND = 6 };

enum { TRADES_PER_CARD = 5, MOST_TRIES = 30 };

/* What is believed of one hidden card. */
struct belief {
    uint64_t fitted; /* the coloured faces that its holder could have played instead of drawing */
    int wild;        /* the weight of a wild */
    int color_in_force; /* and of a card of that colour */
};

/* How many cards of a hand seem to lack a colour: those that it had when it drew on that colour,
 * and the one that it drew then. */
int cards_lacking(const struct uno *game, const cr_memory *memory, int seat, int color)
{
    const int held = memory ? uno_notes(memory)->held_since[seat][public_color(game, color)] : 0;

    return smaller(held + (held > 0), game->sizes[seat]);
}

/* The cards of a hand are counted from the one that it has held longest. */
static uint64_t faces_drawn_on(const struct uno *game, const cr_memory *memory, int seat, int index)
{
    uint64_t faces = 0;

    for (int color = 0; color < UNO_COLORS; color++) {
        if (index < cards_lacking(game, memory, seat, color)) {
            const cr_card top = uno_notes(memory)->drew_on[seat];
            const struct face *face = top < 0 ? NULL : face_at(game, own_move(game, top));
            faces |= faces_of_color(game, color);
            faces |= face && face->color == color ? face->fits_on_it : 0;
        }
    }
    return faces;
}

/* A view does not always say who played the card on top, but it is most often the seat before. */
static bool seems_to_have_played(const struct uno *game, int seat)
{
    return game->player == CR_SEAT_NONE ? next_seat(game, seat) == game->match.turn
                                        : seat == game->player;
}

static struct belief belief_about(const struct uno *game, const cr_memory *memory, int seat,
                                  int index)
{
    const int size = game->sizes[seat];
    const bool hoards = size >= HOARDING_HAND && count_bits(game->match.playing) == 2;
    struct belief belief = {faces_drawn_on(game, memory, seat, index), IF_A_WILD, EVEN_WEIGHT};

    if (belief.fitted && !hoards) {
        belief.wild = IF_A_WILD_FITTED;
    }
    if (index == size - 1 && is_wild(top_face(game)) && seems_to_have_played(game, seat)) {
        belief.color_in_force = IF_OF_THE_NAMED_COLOR;
    } else if (size == 1) {
        belief.color_in_force = IF_A_LAST_CARD_FOLLOWS;
    }
    return belief;
}

static int weight_of(const struct uno *game, const struct belief *belief, int card)
{
    const struct face *face = face_at(game, card);

    if (is_wild(face)) {
        return belief->wild;
    }
    if (has_bit(belief->fitted, card)) {
        return IF_IT_FITTED;
    }
    return face->color == game->color ? belief->color_in_force : EVEN_WEIGHT;
}

/* Trades a card with unseen ones of the draw pile by the Metropolis rule, and returns the last. */
static int trade_card(const struct uno *known, const struct belief *belief, int card,
                      struct uno *guess, struct dice *dice)
{
    int weight = weight_of(known, belief, card);

    for (int trade = 0; trade < TRADES_PER_CARD; trade++) {
        const int place = pile_start(known) + roll_below(dice, known->draw_size);
        const int other = guess->piles[place];
        const int other_weight = weight_of(known, belief, other);
        if (known->piles[place] == UNSEEN && roll_below(dice, weight) < other_weight) {
            guess->piles[place] = (uint8_t)card;
            card = other;
            weight = other_weight;
        }
    }
    return card;
}

/* Cards are not traded if they have been counted, or if they have two faces. A sample heeds the
 * count and the backs, which tell far more. */
static void guess_cards(struct guesser *guesser, struct dice *dice, cr_state *guess)
{
    const struct uno *known = as_uno(guesser->view);
    struct uno *game = edit_uno(guess);
    struct layout filled;

    if (is_two_faced(known) || known->draw_size == 0 ||
        (guesser->memory && has_counted_cards(guesser->memory))) {
        cri_sample_recalled(guesser->memory, guesser->view, &guesser->key, guesser->samples++,
                            guess);
        return;
    }
    cri_fill_in(guesser->view, &guesser->key, guesser->samples++, &filled, guess);
    FOR_EACH_BIT(seat, known->match.playing) {
        for (int i = known->sizes[seat] - known->unseen[seat]; i < known->sizes[seat]; i++) {
            const struct belief belief = belief_about(known, guesser->memory, seat, i);
            const int card = remove_face(game, seat, filled.zones[seat].cards[i]);
            add_card(game, seat, trade_card(known, &belief, card, game, dice));
        }
    }
}

/* 1 or 0 if the card on top is known to be a bluff, or known not to be; else -1. */
int remembered_bluff(const cr_memory *memory)
{
    return memory ? uno_notes(memory)->bluff : -1;
}

/* Makes a full state, and returns how many others it threw away first: a guess that makes the card
 * on top a bluff stands only as often as a player would dare one. */
int guess_state(struct guesser *guesser, struct dice *dice, cr_state *guess)
{
    const struct uno *known = as_uno(guesser->view);
    const int remembered = remembered_bluff(guesser->memory);
    struct uno *game = edit_uno(guess);

    for (int thrown = 0;; thrown++) {
        guess_cards(guesser, dice, guess);
        if (known->bluffed != UNSEEN || remembered >= 0) {
            game->bluffed = known->bluffed == UNSEEN ? remembered == 1 : known->bluffed;
            return thrown;
        }
        game->bluffed = holds_color(game, game->player, game->prior_color);
        if (!game->bluffed || thrown == MOST_TRIES || seems_bold(known, dice)) {
            return thrown;
        }
    }
}
