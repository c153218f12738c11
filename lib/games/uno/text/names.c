/* What the cards and moves of an UNO game are called, in short and in English. */
#include "games/uno/rules/rules.h"
#include "text/writer.h"

static const char *const symbol_names[] = {
    [CR_SYMBOL_NUMBER] = "",
    [CR_SYMBOL_SKIP] = " skip",
    [CR_SYMBOL_REVERSE] = " reverse",
    [CR_SYMBOL_DRAW] = " draw",
    [CR_SYMBOL_WILD] = "",
    [CR_SYMBOL_SWAP] = " swap hands",
    [CR_SYMBOL_SHUFFLE] = " shuffle hands",
    [CR_SYMBOL_CUSTOM] = " custom",
    [CR_SYMBOL_SKIP_EVERYONE] = " skip everyone",
    [CR_SYMBOL_FLIP] = " flip",
    [CR_SYMBOL_DRAW_COLOR] = " draw color",
    [CR_SYMBOL_DISCARD_ALL] = " discard all",
    [CR_SYMBOL_REVERSE_DRAW] = " reverse draw",
    [CR_SYMBOL_ROULETTE] = " color roulette",
};

void cri_uno_write_card(struct writer *writer, const struct game *game, cr_card card, int style)
{
    const struct face *face = face_numbered(game, card);

    if (style == CR_STYLE_SHORT) {
        cri_put(writer, face->name);
        return;
    }
    cri_put_choice(writer, is_wild(face) ? cri_choice_at("wild", 0)
                                         : cri_choice_at(COLOR_NAMES, color_of_card(game, card)));
    cri_put(writer, symbol_names[face->symbol]);
    cri_put(writer, face->figure < 0 ? "" : " ");
    if (is_draw_card(face)) {
        cri_put_choice(writer, cri_choice_at(NUMBER_WORDS, face->figure));
    } else if (face->figure >= 0) {
        cri_put_number(writer, face->figure);
    }
}

void cri_uno_write_move(struct writer *writer, const cr_state *rules, cr_move move, int style)
{
    cr_move_info info = {0};

    cri_uno_describe_move(rules, move, &info);
    if (info.kind == CR_KIND_CARD) {
        cri_uno_write_card(writer, game_of(rules), move, style);
    } else if (info.kind == CR_KIND_COLOR) {
        cri_put_choice(writer, cri_choice_at(COLOR_NAMES, info.color));
    } else if (info.kind < CR_KIND_TARGET) {
        cri_put_choice(writer, cri_choice_at(ACT_NAMES, info.kind - CR_KIND_DRAW));
    } else {
        cri_put(writer, info.kind == CR_KIND_TARGET ? "target" : "catch");
        cri_put(writer, style == CR_STYLE_SHORT ? "" : " ");
        cri_put_number(writer, info.seat);
    }
}
