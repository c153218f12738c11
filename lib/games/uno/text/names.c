/* What UNO's cards and moves are called, in short and in English. */
#include "games/uno/hooks.h"
#include "text/writer.h"

#define SHORT_WILDS "W,W4,WS,WH,C1,C2,C3"
#define ENGLISH_WILDS                                                                              \
    "wild,wild draw four,wild swap hands,wild shuffle hands,wild custom 1,wild custom 2,"          \
    "wild custom 3"
#define ENGLISH_RANKS "0,1,2,3,4,5,6,7,8,9,skip,reverse,draw two"

void cri_uno_write_card(struct writer *writer, cr_card card, int style)
{
    const struct face *face = face_of(card);

    if (is_wild(card)) {
        const char *names = style == CR_STYLE_SHORT ? SHORT_WILDS : ENGLISH_WILDS;
        cri_put_choice(writer, cri_choice_at(names, card - CR_UNO_WILD));
    } else if (style == CR_STYLE_SHORT) {
        cri_put_letter(writer, "RGBY"[face->color]);
        cri_put_letter(writer, "0123456789SRD"[face->symbol]);
    } else {
        cri_put_choice(writer, cri_choice_at(COLOR_NAMES, face->color));
        cri_put(writer, " ");
        cri_put_choice(writer, cri_choice_at(ENGLISH_RANKS, face->symbol));
    }
}

void cri_uno_write_move(struct writer *writer, const cr_state *rules, cr_move move, int style)
{
    (void)rules;
    if (move < UNO_FACES) {
        cri_uno_write_card(writer, move, style);
    } else if (move < CR_UNO_TARGET) {
        cri_put_choice(writer, cri_choice_at(WORD_MOVES, move - CR_UNO_NAME_COLOR));
    } else {
        cri_put(writer, move < CR_UNO_CATCH ? "target" : "catch");
        cri_put(writer, style == CR_STYLE_SHORT ? "" : " ");
        cri_put_number(writer, (move - CR_UNO_TARGET) % UNO_SEATS);
    }
}

void cri_uno_describe_move(const cr_state *rules, cr_move move, cr_move_info *info)
{
    (void)rules;
    if (move < UNO_FACES) {
        info->kind = CR_KIND_CARD;
        info->card = move;
    } else if (move < CR_UNO_DRAW) {
        info->kind = CR_KIND_COLOR;
        info->color = move - CR_UNO_NAME_COLOR;
    } else if (move < CR_UNO_TARGET) {
        info->kind = CR_KIND_DRAW + move - CR_UNO_DRAW;
    } else {
        info->kind = move < CR_UNO_CATCH ? CR_KIND_TARGET : CR_KIND_CATCH;
        info->seat = (move - CR_UNO_TARGET) % UNO_SEATS;
    }
}
