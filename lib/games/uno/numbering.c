/* The numbers by which callers know an edition's cards, colours and moves:
 *
 *     | coloured faces, side by side | wilds | colours, side by side | draw ... catch9 | */
#include "games/uno/rules/rules.h"

static int colors_in(const struct edition *edition)
{
    return edition->sides[1] ? 2 * UNO_COLORS : UNO_COLORS;
}

const struct face *face_numbered(const struct game *game, cr_card card)
{
    const struct edition *edition = game->details;
    const struct side *first = edition->sides[0];
    const struct side *last = edition->sides[1] ? edition->sides[1] : first;
    const int colored = UNO_COLORS * first->ranks;

    if (card < first->ranks * colors_in(edition)) {
        return card < colored ? &first->faces[card] : &last->faces[card - colored];
    }
    for (int face = colored; face < first->count; face++) {
        if (first->faces[face].number == card) {
            return &first->faces[face];
        }
    }
    return &last->faces[last->count - 1]; /* the one wild that only a second side has */
}

/* A wild has none. */
int color_of_card(const struct game *game, cr_card card)
{
    const struct edition *edition = game->details;

    return is_wild(face_numbered(game, card)) ? CR_COLOR_NONE : card / edition->sides[0]->ranks;
}

int public_color(const struct uno *game, int color)
{
    return color == CR_COLOR_NONE ? color : side_up(game)->first_color + color;
}

/* What the numbers of the moves from `draw` on are greater by, for callers. */
static int shift_of(const struct game *game)
{
    return game->card_count + colors_in(game->details) - ACT_DRAW;
}

/* `CR_MOVE_NONE` stays as it is. */
cr_move public_move(const struct uno *game, int move)
{
    if (USUALLY(is_classic(game))) {
        return move < MOST_FACES ? move : move - ACT_COLOR + CR_UNO_NAME_COLOR;
    }
    const struct game *numbered = cri_games[game->match.tag - STATE_TAG - 1];
    if (move < MOST_FACES) {
        return move < 0 ? CR_MOVE_NONE : face_at(game, move)->number;
    }
    return move < ACT_DRAW ? numbered->card_count + public_color(game, move - ACT_COLOR)
                           : move + shift_of(numbered);
}

/* A face or a colour of the side that is not in play gives `CR_MOVE_NONE`. */
int own_move(const struct uno *game, cr_move move)
{
    if (USUALLY(is_classic(game))) {
        return move < CR_UNO_NAME_COLOR ? move : move - CR_UNO_NAME_COLOR + ACT_COLOR;
    }
    const struct game *numbered = cri_games[game->match.tag - STATE_TAG - 1];
    const struct side *side = side_up(game);
    const int color = move - numbered->card_count - side->first_color;
    const int colored = move - side->faces[0].number;

    if (move - shift_of(numbered) >= ACT_DRAW) {
        return move - shift_of(numbered);
    }
    if (color >= 0 && color < UNO_COLORS) {
        return ACT_COLOR + color;
    }
    if (colored >= 0 && colored < UNO_COLORS * side->ranks) {
        return colored;
    }
    for (int face = UNO_COLORS * side->ranks; face < side->count; face++) {
        if (side->faces[face].number == move) {
            return face;
        }
    }
    return CR_MOVE_NONE;
}

int cri_uno_move_count(const cr_state *rules)
{
    return ACTS_END + shift_of(game_of(rules));
}

void cri_uno_describe_move(const cr_state *rules, cr_move move, cr_move_info *info)
{
    const struct game *game = game_of(rules);
    const int act = move - shift_of(game);

    if (move < game->card_count) {
        info->kind = CR_KIND_CARD;
        info->card = move;
    } else if (act < ACT_DRAW) {
        info->kind = CR_KIND_COLOR;
        info->color = move - game->card_count;
    } else if (act < ACT_TARGET) {
        info->kind = CR_KIND_DRAW + act - ACT_DRAW;
    } else {
        info->kind = act < ACT_CATCH ? CR_KIND_TARGET : CR_KIND_CATCH;
        info->seat = (act - ACT_TARGET) % UNO_SEATS;
    }
}

static int rank_of_face(const struct face *face)
{
    switch (is_wild(face) ? CR_SYMBOL_WILD : face->symbol) {
    case CR_SYMBOL_NUMBER:
        return face->figure;
    case CR_SYMBOL_SKIP:
        return CR_UNO_SKIP;
    case CR_SYMBOL_REVERSE:
        return CR_UNO_REVERSE;
    default:
        return !is_wild(face) && penalty_of(face) == 2 ? CR_UNO_DRAW_TWO : -1;
    }
}

void cri_uno_describe_card(const struct game *game, cr_card card, cr_card_info *info)
{
    const struct face *face = face_numbered(game, card);

    info->symbol = face->symbol;
    info->figure = face->figure;
    info->rank = rank_of_face(face);
    info->color = color_of_card(game, card);
    info->points = face->points;
}

bool cri_uno_is_wild(const cr_state *rules, cr_card card)
{
    return is_wild(face_numbered(game_of(rules), card));
}
