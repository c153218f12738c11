/* Guessing at the hidden hands. A plain sample makes every unseen card as likely as any other, but
 * players keep their best cards for last, and seldom draw when they could play. */
#include "games/uno/bots/bots.h"
#include "games/uno/memory/memory.h"

enum { EVEN_WEIGHT = 256, TRADES_PER_CARD = 6, MOST_TRIES = 30 };

/* What a card gains in weight for each time that its holder has played through a whole hand. */
enum { FOR_A_KEPT_WILD = 256, FOR_A_KEPT_ACTION = 80, MOST_HANDS_PLAYED = 5 };

/* What is left of its weight, in sixteenths, if its holder drew when it could have played it. */
enum { IF_IT_FITTED = 1, IF_A_WILD_FITTED = 6, PASSED_CARD = 1 };

/* What is believed of one hidden card. */
struct belief {
    uint64_t fitted; /* the faces that its holder could have played instead of drawing */
    int wild;
    int action;
};

/* The hidden cards of a hand are counted from the one that it has held longest. */
static uint64_t faces_drawn_on(const struct uno *game, const cr_memory *memory, int seat, int age)
{
    const struct uno_notes *notes = uno_notes(memory);
    const int top = notes->drew_on[seat] < 0 ? -1 : own_move(game, notes->drew_on[seat]);
    uint64_t faces = 0;

    for (int color = 0; color < UNO_COLORS; color++) {
        const int held = notes->held_since[seat][public_color(game, color)];
        if (held > 0 && age < held + PASSED_CARD) {
            faces |= faces_of_color(game, color) | side_up(game)->wilds;
            faces |=
                top >= 0 && face_at(game, top)->color == color ? face_at(game, top)->fits_on_it : 0;
        }
    }
    return faces;
}

static int weight_of(const struct uno *game, const struct belief *belief, int card)
{
    const struct face *face = face_at(game, card);
    const bool fitted = card < 64 ? has_bit(belief->fitted, card) : belief->fitted != 0;

    if (is_wild(face)) {
        return belief->wild * (fitted ? IF_A_WILD_FITTED : 16);
    }
    return (face->symbol == CR_SYMBOL_NUMBER ? EVEN_WEIGHT : belief->action) *
           (fitted ? IF_IT_FITTED : 16);
}

/* Trades a card with unseen ones of the draw pile by the Metropolis rule, and returns the last. */
static int trade_card(const struct uno *known, const struct belief *belief, int card,
                      struct uno *sample, struct dice *dice)
{
    int weight = weight_of(known, belief, card);

    for (int trade = 0; trade < TRADES_PER_CARD; trade++) {
        const int place = pile_start(known) + roll_below(dice, known->draw_size);
        const int other = sample->piles[place];
        const int other_weight = weight_of(known, belief, other);
        if (known->piles[place] == UNSEEN && roll_below(dice, weight) < other_weight) {
            sample->piles[place] = (uint8_t)card;
            card = other;
            weight = other_weight;
        }
    }
    return card;
}

static void guess_hand(const struct uno *known, const cr_memory *memory, int seat,
                       const struct pile *filled, struct uno *sample, struct dice *dice)
{
    const int size = known->sizes[seat];
    const int played =
        smaller(known->discard_size / count_bits(known->match.playing), MOST_HANDS_PLAYED * size);
    struct belief belief = {0, EVEN_WEIGHT + FOR_A_KEPT_WILD * played / size,
                            EVEN_WEIGHT + FOR_A_KEPT_ACTION * played / size};

    for (int age = size - known->unseen[seat]; age < size; age++) {
        belief.fitted = memory ? faces_drawn_on(known, memory, seat, age) : 0;
        const int card = remove_face(sample, seat, filled->cards[age]);
        add_card(sample, seat, trade_card(known, &belief, card, sample, dice));
    }
}

static void guess_cards(const struct guesser *guesser, uint32_t number, struct dice *dice,
                        cr_state *sample)
{
    const struct uno *known = as_uno(guesser->view);
    struct uno *game = edit_uno(sample);
    struct layout filled;

    cri_fill_in(guesser->view, &guesser->key, number, &filled, sample);
    FOR_EACH_BIT(seat, is_two_faced(known) || known->draw_size == 0 ? 0 : known->match.playing) {
        if (known->unseen[seat] > 0) {
            guess_hand(known, guesser->memory, seat, &filled.zones[seat], game, dice);
        }
    }
}

/* A guess that makes the card on top a bluff stands only as often as a player would dare one. */
void guess_state(struct guesser *guesser, struct dice *dice, cr_state *sample)
{
    const struct uno *known = as_uno(guesser->view);
    const int remembered = guesser->memory ? uno_notes(guesser->memory)->bluff : -1;
    struct uno *game = edit_uno(sample);

    for (int tries = 0; tries < MOST_TRIES; tries++) {
        guess_cards(guesser, guesser->guesses++, dice, sample);
        if (known->bluffed != UNSEEN) {
            return;
        }
        game->bluffed =
            remembered >= 0 ? remembered == 1 : holds_color(game, game->player, game->prior_color);
        if (remembered >= 0 || !game->bluffed ||
            roll_below(dice, 1000) < boldness_against(known, known->match.turn)) {
            return;
        }
    }
}
