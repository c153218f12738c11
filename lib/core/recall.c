/* Putting a memory and a view together, and sampling from the two. */
#include "core/memory.h"
#include "core/view.h"

bool cri_fits_deck(const cr_state *rules, const struct layout *layout)
{
    const struct game *game = game_of(rules);
    struct pile deck;
    struct pile unnamed;
    int named = 0;

    for (const struct pile *pile = layout->zones; pile < layout->zones + ZONES; pile++) {
        for (int i = 0; i < pile->size; i++) {
            named += is_wholly_known(game, pile->cards[i]);
        }
    }
    game->deck(rules, &deck);
    cri_unnamed_cards(&deck, layout, &unnamed);
    return named + unnamed.size == deck.size &&
           (!game->two_faced || game->two_faced->can_complete(layout));
}

static bool join_zones(const struct game *game, int zone, const struct pile *seen,
                       struct pile *known)
{
    if (seen->size != known->size) {
        return false;
    }
    if (zone < ZONE_DRAW || has_bit(game->remembering->unordered_zones, zone)) {
        return cri_join_hands(game, seen, known);
    }
    for (int i = 0; i < seen->size; i++) {
        const int card = cri_join_cards(game, seen->cards[i], known->cards[i]);
        if (card == NO_SUCH_CARD) {
            return false;
        }
        known->cards[i] = (uint8_t)card;
    }
    return true;
}

static cr_status check_moment(const cr_memory *memory, const cr_state *view)
{
    const struct match *then = &memory->table.match;
    const struct match *now = &view->match;

    if (!cri_has_same_rules(&memory->table, view)) {
        return CR_ERR_WRONG_GAME;
    }
    if (now->viewer != then->viewer) {
        return is_view(now) ? CR_ERR_OTHER_VIEWER : CR_ERR_NOT_A_VIEW;
    }
    /* The first dealer may be chosen with no event. */
    return in_step_if(now->round == then->round && now->phase == then->phase &&
                      (now->turn == then->turn || now->phase == CR_PHASE_DEAL));
}

cr_status cri_recall(const cr_memory *memory, const cr_state *view, cr_state *recalled)
{
    const struct game *game = game_of(view);
    const cr_status status = check_moment(memory, view);
    struct layout seen;
    struct layout known;

    if (status != CR_OK) {
        return status;
    }
    cri_lay_out(view, &seen);
    cri_unpack(&memory->known, &known);
    for (int zone = 0; zone < ZONES; zone++) {
        if (!join_zones(game, zone, &seen.zones[zone], &known.zones[zone])) {
            return CR_ERR_OUT_OF_STEP;
        }
    }
    if (!cri_fits_deck(view, &known)) {
        return CR_ERR_OUT_OF_STEP;
    }
    *recalled = *view;
    game->set_cards(recalled, &known);
    return in_step_if(game->remembering->recall(memory, recalled));
}

void cri_sample_recalled(const cr_memory *memory, const cr_state *recalled, const struct key *key,
                         uint32_t number, cr_state *state)
{
    const struct remembering *remembering = game_of(recalled)->remembering;
    struct layout filled;
    struct stream stream;

    cri_lay_out(recalled, &filled);
    if (memory && remembering->scatter) {
        cri_stream_open(&stream, key, number, 1, FOR_SAMPLE);
        remembering->scatter(memory, &filled, &stream);
    }
    cri_deal_unseen(recalled, key, number, &filled, state);
    if (memory && remembering->correct) {
        remembering->correct(memory, recalled, &filled, state);
    }
}
