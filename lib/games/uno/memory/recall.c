/* Where a memory of an UNO game meets a view: starting from one, and adding to one. */
#include "games/uno/memory/memory.h"

static void begin_uno_memory(cr_memory *memory, const cr_state *view)
{
    const struct uno *game = as_uno(view);
    struct uno_notes *notes = edit_uno_notes(memory);

    edit_uno(&memory->table)->side = game->side;
    notes->color = (int16_t)public_color(game, game->color);
    if (game->drawn != CR_CARD_NONE && face_on(game, game->drawn) != UNSEEN) {
        notes->drawn = game->drawn;
    }
    if (game->prior_color != CR_COLOR_NONE && game->bluffed != UNSEEN) {
        notes->bluff = game->bluffed;
    }
}

/* A view can name the drawn card only by a face in play, and as its hand does. */
static bool recall_uno_notes(const cr_memory *memory, cr_state *view)
{
    const struct uno_notes *notes = uno_notes(memory);
    struct uno *game = edit_uno(view);
    struct pile hand;

    if (game->side != table_of(memory)->side || public_color(game, game->color) != notes->color) {
        return false;
    }
    if (game->drawn == CR_CARD_NONE) {
        return true;
    }
    const int drawn =
        cri_join_cards(game_of(view), game->drawn, notes->drawn < 0 ? UNSEEN : notes->drawn);
    list_hand(game, game->match.turn, &hand);
    if (cri_strike_card(&hand, drawn) && face_on(game, drawn) != UNSEEN) {
        game->drawn = (int16_t)drawn;
    }
    return drawn != NO_SUCH_CARD;
}

/* The cards that a hand was known to hold before a draw are not the one that was drawn. */
static void correct_uno_sample(const cr_memory *memory, const cr_state *view,
                               const struct layout *filled, cr_state *sample)
{
    const struct uno_notes *notes = uno_notes(memory);
    struct uno *game = edit_uno(sample);
    struct pile hand = {0};

    if (game->drawn != CR_CARD_NONE) {
        cri_uno_get_cards(view, game->match.turn, &hand);
    }
    for (int i = 0; i < hand.size; i++) {
        if (hand.cards[i] == notes->drawn) {
            game->drawn = filled->zones[game->match.turn].cards[i];
        }
    }
    if (game->prior_color != CR_COLOR_NONE && notes->bluff >= 0) {
        game->bluffed = (uint8_t)notes->bluff;
    }
}

static bool are_uno_notes_sound(const cr_memory *memory)
{
    const struct uno_notes *notes = uno_notes(memory);
    struct pile hand = {0};

    for (int seat = 0; seat < UNO_SEATS; seat++) {
        for (int color = 0; color < 2 * UNO_COLORS; color++) {
            if (notes->held_since[seat][color] > memory->known.sizes[seat]) {
                return false;
            }
        }
    }
    for (int card = 0; card < MOST_FACES; card++) {
        if (notes->in_hands[card] > 0 && game_of(&memory->table)->two_faced) {
            return false;
        }
    }
    if (memory->table.match.phase == CR_PHASE_DRAWN && memory->table.match.turn >= 0) {
        cri_get_zone(&memory->known, memory->table.match.turn, &hand);
    }
    return notes->color < 2 * UNO_COLORS && notes->bluff <= 1 &&
           (notes->drawn == NO_SUCH_CARD || cri_strike_card(&hand, notes->drawn));
}

static const struct note uno_note_keys[] = {
    NOTE(struct uno_notes, color, NOTE_BYTE),       NOTE(struct uno_notes, drawn, NOTE_BYTE),
    NOTE(struct uno_notes, bluff, NOTE_BYTE),       NOTE(struct uno_notes, drew_on, NOTE_CARD),
    NOTE(struct uno_notes, held_since, NOTE_COUNT), NOTE(struct uno_notes, in_hands, NOTE_COUNT),
};

const struct remembering cri_uno_remembering = {
    .notes = uno_note_keys,
    .note_count = COUNT_OF(uno_note_keys),
    .begin = begin_uno_memory,
    .learn = learn_uno_event,
    .recall = recall_uno_notes,
    .scatter = scatter_counted_cards,
    .correct = correct_uno_sample,
    .is_sound = are_uno_notes_sound,
    .unordered_zones = BIT(ZONE_ASIDE),
};
