/* What UNO's cards and moves are called, in short and in English. */
#include <string.h>

#include "games/uno/hooks.h"
#include "text/writer.h"

#define SHORT_WILDS "W,W4,WS,WH,C1,C2,C3"
#define ENGLISH_WILDS                                                                              \
    "wild,wild draw four,wild swap hands,wild shuffle hands,wild custom 1,wild custom 2,"          \
    "wild custom 3"
#define ENGLISH_RANKS "0,1,2,3,4,5,6,7,8,9,skip,reverse,draw two"

/* The moves from `CR_UNO_NAME_COLOR` up to `CR_UNO_TARGET`. */
#define WORD_MOVES COLOR_NAMES ",draw,pass,accept,challenge,done,forfeit,deal,uno"

static bool read_short_card(const char *word, cr_card *card)
{
    static const char colors[] = "rgby";
    static const char ranks[] = "0123456789srd";
    const char *color = word[0] && word[1] && !word[2] ? strchr(colors, word[0]) : NULL;
    const char *rank = color ? strchr(ranks, word[1]) : NULL;

    if (rank) {
        *card = (cr_card)CR_UNO_CARD(color - colors, rank - ranks);
        return true;
    }
    const int wild = cri_find_choice("w,w4,ws,wh,c1,c2,c3", word);
    *card = wild >= 0 ? CR_UNO_WILD + wild : CR_CARD_NONE;
    return wild >= 0;
}

static int take_rank(const char **words)
{
    int number;

    if (take(words, "draw two,draw 2,+ 2,plus two,plus 2")) {
        return CR_UNO_DRAW_TWO;
    }
    const int action = cri_take_choice(words, "skip,reverse");
    if (action >= 0) {
        return CR_UNO_SKIP + action;
    }
    return cri_take_number(words, &number) && number < CR_UNO_SKIP ? number : -1;
}

static cr_card take_wild(const char **words)
{
    const bool says_wild = take(words, "wild card,wild");
    int number;

    if (take(words, "draw four,draw 4,+ 4,plus four,plus 4")) {
        return CR_UNO_WILD_DRAW_FOUR;
    }
    if (take(words, "swap hands,swap")) {
        return CR_UNO_WILD_SWAP;
    }
    if (take(words, "shuffle hands,shuffle")) {
        return CR_UNO_WILD_SHUFFLE;
    }
    if (cri_take_numbered(words, "custom", &number)) {
        return number >= 1 && number <= UNO_CUSTOMS ? CR_UNO_WILD_CUSTOM + number - 1 : -1;
    }
    return says_wild ? CR_UNO_WILD : CR_CARD_NONE;
}

bool cri_uno_read_card(const char *words, cr_card *card)
{
    if (read_short_card(words, card)) {
        return true;
    }
    const int color = cri_take_choice(&words, COLOR_NAMES);
    if (color >= 0) {
        const int rank = take_rank(&words);
        *card = rank >= 0 ? CR_UNO_CARD(color, rank) : CR_CARD_NONE;
    } else {
        *card = take_wild(&words);
    }
    return *card != CR_CARD_NONE && !*words;
}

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

cr_status cri_uno_read_move(const cr_state *rules, const char *words, cr_move *move)
{
    const int word = cri_find_choice(WORD_MOVES, words);
    const bool is_catch = words[0] == 'c';
    int seat;

    (void)rules;
    if (word >= 0) {
        *move = CR_UNO_NAME_COLOR + word;
        return CR_OK;
    }
    if (cri_uno_read_card(words, move)) {
        return CR_OK;
    }
    if (cri_find_choice("uno!,call uno", words) >= 0) {
        *move = CR_UNO_CALL;
        return CR_OK;
    }
    if (!cri_take_numbered(&words, is_catch ? "catch" : "target", &seat) || *words) {
        return CR_ERR_SYNTAX;
    }
    if (seat >= UNO_SEATS) {
        return CR_ERR_NO_SUCH_MOVE;
    }
    *move = (is_catch ? CR_UNO_CATCH : CR_UNO_TARGET) + seat;
    return CR_OK;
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
