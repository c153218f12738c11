/* Writing cards and lists of cards. */
#include "text/text.h"

void cri_write_card(struct writer *writer, const struct game *game, int card, int style)
{
    if (card == UNSEEN) {
        cri_put(writer, style == CR_STYLE_SHORT ? "?" : "a card");
    } else {
        game->write_card(writer, game, card, style);
    }
}

void cri_write_whole_card(struct writer *writer, const struct game *game, int card)
{
    if (game->two_faced && card != UNSEEN) {
        game->two_faced->write(writer, card);
    } else {
        cri_write_card(writer, game, card, CR_STYLE_SHORT);
    }
}

void cri_write_cards(struct writer *writer, const cr_state *state, int zone)
{
    struct pile pile;

    game_of(state)->get_cards(state, zone, &pile);
    cri_put(writer, pile.size == 0 ? "none" : "");
    for (int i = 0; i < pile.size; i++) {
        cri_put(writer, i > 0 ? "," : "");
        cri_write_whole_card(writer, game_of(state), pile.cards[i]);
    }
}

cr_status cri_write_any_card(struct writer *writer, const struct game *game, cr_card card,
                             int style)
{
    if (card != CR_CARD_HIDDEN && (card < 0 || card >= game->card_count)) {
        return CR_ERR_NO_SUCH_CARD;
    }
    cri_write_card(writer, game, card == CR_CARD_HIDDEN ? UNSEEN : card, style);
    return CR_OK;
}
