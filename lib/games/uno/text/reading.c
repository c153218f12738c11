/* Reading UNO's cards and moves. The words are taken apart by one grammar,
 *
 *     [colour] [wild] [symbol] [number] [wild] [colour]
 *
 * and the card that has those parts is looked up among the game's. */
#include "text/reading.h"
#include "games/uno/rules/rules.h"
#include "text/writer.h"

/* In each list of spellings the longer ones come first. A colour's first is its name. */
static const char *const color_words[] = {
    [CR_COLOR_RED] = "red,r",       [CR_COLOR_GREEN] = "green,g",
    [CR_COLOR_BLUE] = "blue,b",     [CR_COLOR_YELLOW] = "yellow,y",
    [CR_COLOR_PINK] = "pink,p",     [CR_COLOR_TEAL] = "teal,t",
    [CR_COLOR_ORANGE] = "orange,o", [CR_COLOR_PURPLE] = "purple,violet,v",
};

#define WILD_WORDS "wild card,wild,color chooser,colour chooser"

/* A letter stands for a symbol only after a colour or a wild, as in "BD2" and "WD4". */
static const struct symbol_words {
    int symbol;
    const char *words;
    const char *letters;
} symbol_words[] = {
    {CR_SYMBOL_NUMBER, "", ""}, /* no symbol is named */
    {CR_SYMBOL_SKIP, "skip", "s"},
    {CR_SYMBOL_REVERSE, "reverse,rev", "r"},
    {CR_SYMBOL_DRAW, "draw,plus,+", "d"},
    {CR_SYMBOL_SWAP, "swap hands,swap", "s"},
    {CR_SYMBOL_SHUFFLE, "shuffle hands,shuffle", "h"},
    {CR_SYMBOL_CUSTOM, "custom card,custom,c", ""},
    {CR_SYMBOL_SKIP_EVERYONE, "skip everyone,skip everybody,skip all", "e"},
    {CR_SYMBOL_FLIP, "flip", "f"},
    {CR_SYMBOL_DRAW_COLOR, "draw color,draw colour", "c"},
    {CR_SYMBOL_DISCARD_ALL, "discard all,discard", "a"},
    {CR_SYMBOL_REVERSE_DRAW, "reverse draw,reverse plus,reverse +,rev +", "r"},
    {CR_SYMBOL_ROULETTE, "color roulette,colour roulette,roulette", "c"},
};

/* As in `cr_card_info`, with -1 for what the words do not say. */
struct parts {
    int color;
    int symbol;
    int number;
    bool is_wild;
    enum grip grip;
};

static int take_color(const char **words)
{
    for (int color = 0; color < COUNT_OF(color_words); color++) {
        if (cri_take_joined(words, color_words[color])) {
            return color;
        }
    }
    return CR_COLOR_NONE;
}

int cri_uno_read_color(const char *words)
{
    const int color = take_color(&words);

    return *words ? CR_COLOR_NONE : color;
}

/* Whether all the words are used when they are read with that symbol. */
static bool take_apart(const char *words, const struct symbol_words *symbol, struct parts *parts)
{
    const bool has_symbol = *symbol->words != '\0';

    parts->color = take_color(&words);
    const bool says_wild = cri_take_joined(&words, WILD_WORDS);
    parts->is_wild = says_wild || cri_take_joined(&words, "w");
    const bool is_led = parts->is_wild || parts->color >= 0;
    if (has_symbol && !cri_take_joined(&words, symbol->words) &&
        !(is_led && cri_take_joined(&words, symbol->letters))) {
        return false;
    }
    if (!cri_take_number(&words, &parts->number)) {
        parts->number = -1;
    }
    parts->grip = (parts->is_wild ? says_wild && has_symbol : is_led) ? GRIP_FIRM : GRIP_LOOSE;
    parts->symbol = symbol->symbol;
    if (parts->is_wild && !has_symbol) {
        parts->symbol = parts->number < 0 ? CR_SYMBOL_WILD : CR_SYMBOL_DRAW;
    } else if (!parts->is_wild && has_symbol) {
        parts->is_wild = cri_take_joined(&words, "wild card,wild");
    }
    if (parts->color < 0) {
        parts->color = take_color(&words);
    }
    return *words == '\0';
}

/* Counts the cards of a colour, or the wilds, that have the parts, and gives the first two. */
static int look_up(const struct game *game, const struct parts *parts, int color, cr_card found[2])
{
    int count = 0;

    for (cr_card card = 0; card < game->card_count && count < 2; card++) {
        cr_card_info info = {sizeof info, -1, -1, -1, -1, -1, -1};
        game->describe_card(game, card, &info);
        if (info.color == color && info.symbol == parts->symbol &&
            (parts->number < 0 || info.figure == parts->number)) {
            found[count++] = card;
        }
    }
    return count;
}

static bool refuse_twins(const struct game *game, const cr_card cards[2], struct reading *reading)
{
    struct writer why = WRITER_ON(reading->why);

    cri_put(&why, "could be ");
    game->write_card(&why, game, cards[0], CR_STYLE_SHORT);
    cri_put(&why, " or ");
    game->write_card(&why, game, cards[1], CR_STYLE_SHORT);
    cri_put(&why, "; give its number too");
    cri_written(&why);
    return false;
}

static bool explain_if_colorless(const struct game *game, const struct parts *parts,
                                 struct reading *reading)
{
    cr_card found[2];

    for (int color = 0; parts->color < 0 && !parts->is_wild && color < COUNT_OF(color_words);
         color++) {
        if (look_up(game, parts, color, found) > 0) {
            struct writer why = WRITER_ON(reading->why);
            cri_put(&why, "lacks a colour, as in ");
            game->write_card(&why, game, found[0], CR_STYLE_ENGLISH);
            cri_written(&why);
            break;
        }
    }
    return false;
}

/* Afterwards `parts->is_wild` says what the card is. A wild keeps any colour that was named. */
static bool find_card(const struct game *game, const char *words, struct parts *parts,
                      struct reading *reading)
{
    cr_card found[2];
    const bool has_own_color = parts->color >= 0 && !parts->is_wild;
    int count = has_own_color ? look_up(game, parts, parts->color, found) : 0;

    if (parts->number < 0 && parts->symbol == CR_SYMBOL_NUMBER) {
        return parts->color >= 0 && cri_explain(reading, "is only a colour, not a whole card");
    }
    /* "y_draw" is a card, but "yellow draw" may as well be two moves that lack their comma. */
    if (parts->number < 0 && parts->symbol == CR_SYMBOL_DRAW &&
        (count == 0 || parts->grip != GRIP_FIRM || strchr(words, ' '))) {
        return !parts->is_wild &&
               cri_explain(reading, "lacks the number of cards, as in red draw two; if it is two "
                                    "moves, put a comma between them");
    }
    if (count == 0) {
        count = look_up(game, parts, CR_COLOR_NONE, found);
        if (count == 0) {
            return explain_if_colorless(game, parts, reading);
        }
        parts->is_wild = true;
    }
    reading->card = found[0];
    reading->grip = parts->grip;
    return count == 1 || refuse_twins(game, found, reading);
}

static bool read_by_grammar(const struct game *game, const char *words, struct parts *parts,
                            struct reading *reading)
{
    for (int i = 0; i < COUNT_OF(symbol_words); i++) {
        if (take_apart(words, &symbol_words[i], parts) && find_card(game, words, parts, reading)) {
            return true;
        }
    }
    return false;
}

/* Digits have the bit that makes a letter lower case, so setting it does them no harm. */
static bool is_named(const struct face *face, const char *word)
{
    int same = 0;

    while (face->name[same] && word[same] == (face->name[same] | ('a' ^ 'A'))) {
        same++;
    }
    return !word[same] && !face->name[same];
}

/* A card as a save has it. This is only a short cut: the grammar reads these too. */
static bool read_short_card(const struct game *game, const char *word, struct reading *reading)
{
    static const char letters[] = "rgbyptov";
    const struct edition *edition = game->details;
    const char *letter = word[0] ? strchr(letters, word[0]) : NULL;
    const int ranks = edition->sides[0]->ranks;
    const int first =
        letter ? (int)(letter - letters) * ranks : UNO_COLORS * ranks * (edition->sides[1] ? 2 : 1);
    const int end = letter ? smaller(first + ranks, game->card_count) : game->card_count;

    for (cr_card card = first; card < end; card++) {
        const struct face *face = face_numbered(game, card);
        if (is_named(face, word)) {
            reading->card = card;
            reading->grip = face->symbol == CR_SYMBOL_WILD ? GRIP_LOOSE : GRIP_CLOSED;
            return true;
        }
    }
    return false;
}

bool cri_uno_read_card(const struct game *game, const char *words, struct reading *reading)
{
    struct parts parts;

    if (read_short_card(game, words, reading)) {
        return true;
    }
    if (!read_by_grammar(game, words, &parts, reading)) {
        return false;
    }
    if (strncmp(words, "w ", 2) == 0 && words[2] >= 'a') {
        reading->grip = GRIP_NONE;
    }
    /* RLCard's name for a wild has a colour's letter even in a hand, as in "r-wild". */
    if (!parts.is_wild || parts.color < 0 || strncmp(words + 1, "-wild", strlen("-wild")) == 0) {
        return true;
    }
    const struct choice color = cri_choice_at(color_words[parts.color], 0);
    return cri_explain(reading,
                       "could be a wild that names %.*s, which only a move can do, or a wild and "
                       "a %.*s card; write each card in full, with commas between them",
                       color.length, color.text, color.length, color.text);
}

/* The move of a kind that names that colour or seat. */
static cr_move find_move(const cr_state *rules, int kind, int color, int seat)
{
    const struct game *game = game_of(rules);

    for (cr_move move = game->move_count(rules) - 1; move >= 0; move--) {
        cr_move_info info = {.color = CR_COLOR_NONE, .seat = CR_SEAT_NONE};
        game->describe_move(rules, move, &info);
        if (info.kind == kind && info.color == color && info.seat == seat) {
            return move;
        }
    }
    return CR_MOVE_NONE;
}

static cr_status found_color(const cr_state *rules, int color, struct reading *reading)
{
    return found_move(reading, find_move(rules, CR_KIND_COLOR, color, CR_SEAT_NONE));
}

static cr_status found_call(const cr_state *rules, struct reading *reading)
{
    return found_move(reading, find_move(rules, CR_KIND_UNO, CR_COLOR_NONE, CR_SEAT_NONE));
}

/* Copies the words without a call of UNO that follows the first. Returns whether there was one. */
static bool take_out_call(const char *words, struct writer *rest)
{
    const char *call = strstr(words, " uno");
    const char *after = call ? call + 1 : NULL;
    const bool calls = call && take(&after, "uno,uno!");

    cri_put_choice(rest,
                   (struct choice){words, (int)(calls ? (size_t)(call - words) : strlen(words))});
    if (calls && *after) {
        cri_put(rest, " ");
        cri_put(rest, after);
    }
    return calls;
}

/* A card, with the colour that it names and a call of UNO if they are given: "wild blue uno". */
static cr_status read_play(const cr_state *rules, const char *words, struct reading *reading)
{
    struct phrase card;
    struct writer writer = WRITER_ON(card.text);
    const bool calls = take_out_call(words, &writer);
    struct parts parts;

    if (!read_by_grammar(game_of(rules), cri_written(&writer), &parts, reading)) {
        return CR_ERR_SYNTAX;
    }
    cr_status status = found_move(reading, reading->card);
    if (parts.is_wild && parts.color >= 0) {
        status = found_color(rules, parts.color, reading);
    }
    return status == CR_OK && calls ? found_call(rules, reading) : status;
}

static cr_status read_spoken_move(const cr_state *rules, const char *words, struct reading *reading)
{
    const bool is_catch = words[0] == 'c';
    const int color = cri_uno_read_color(words);
    const char *rest = words;
    int seat;

    if (color >= 0) {
        return found_color(rules, color, reading);
    }
    if (cri_take_numbered(&rest, is_catch ? "catch" : "target", &seat) && !*rest) {
        const int kind = is_catch ? CR_KIND_CATCH : CR_KIND_TARGET;
        return found_move(reading, find_move(rules, kind, CR_COLOR_NONE, seat));
    }
    return cri_find_choice("uno!,call uno", words) >= 0 ? found_call(rules, reading)
                                                        : read_play(rules, words, reading);
}

cr_status cri_uno_read_move(const cr_state *rules, const char *words, struct reading *reading)
{
    if (read_short_card(game_of(rules), words, reading)) {
        return found_move(reading, reading->card);
    }
    const int word = cri_find_choice(ACT_NAMES, words);
    return word >= 0 ? found_move(reading, public_move(as_uno(rules), ACT_DRAW + word))
                     : read_spoken_move(rules, words, reading);
}
