#include "piles.h"

#include <stdio.h>

/* A game's faces in number order. A group is each of its letters with each of its endings. */
static const struct group {
    cr_game game;
    const char *letters;
    const char *endings;
} groups[] = {
    {CR_GAME_UNO, "RGBY", "0,1,2,3,4,5,6,7,8,9,S,R,D"},
    {CR_GAME_UNO, "W", ",4,S,H"},
    {CR_GAME_UNO, "C", "1,2,3"},
    {CR_GAME_LIARS_POKER, "23456789TJQKA", "c,d,h,s"},
    {CR_GAME_LIARS_POKER, "j", "oker"},
    {CR_GAME_LIARS_POKER, "b", "lank"},
    {CR_GAME_UNO_FLIP, "RGBY", "1,2,3,4,5,6,7,8,9,D1,S,R,F"},
    {CR_GAME_UNO_FLIP, "PTOV", "1,2,3,4,5,6,7,8,9,D5,E,R,F"},
    {CR_GAME_UNO_FLIP, "W", ",2,C"},
    {CR_GAME_UNO_NO_MERCY, "RGBY", "0,1,2,3,4,5,6,7,8,9,S,R,D,D4,A,E"},
    {CR_GAME_UNO_NO_MERCY, "W", "R4,6,10,C"},
};

struct notation {
    int count;
    char names[FLIP_FACES][sizeof "joker"];
    uint8_t first_with[UINT8_MAX + 1]; /* for each first letter */
};

static void add_group(struct notation *notation, const struct group *group)
{
    for (const char *letter = group->letters; *letter; letter++) {
        const char *ending = group->endings;

        notation->first_with[(uint8_t)*letter] = (uint8_t)notation->count;
        do {
            const int length = (int)strcspn(ending, ",");

            (void)snprintf(notation->names[notation->count++], sizeof *notation->names, "%c%.*s",
                           *letter, length, ending);
            ending += length;
        } while (*ending++);
    }
}

static const struct notation *notation_of(cr_game game)
{
    static struct notation notations[LAST_GAME + 1];

    if (notations[game].count == 0) {
        for (const struct group *group = groups; group < groups + COUNT(groups); group++) {
            if (group->game == game) {
                add_group(&notations[game], group);
            }
        }
    }
    return &notations[game];
}

/* Moves the text on to the end of the name. */
static cr_card read_face(const struct notation *notation, const char **text)
{
    for (cr_card face = notation->first_with[(uint8_t) * *text]; face < notation->count; face++) {
        const char *name = notation->names[face];
        const char *rest = *text;

        for (; *name && *name == *rest; name++) {
            rest++;
        }
        if (!*name && *rest < '0') {
            *text = rest;
            return face;
        }
    }
    fail_at(__FILE__, __LINE__, "no card: %.20s", *text);
}

void read_pile(cr_game game, const char *value, struct cards *cards)
{
    const struct notation *notation = notation_of(game);

    if (strncmp(value, "none", 4) == 0) {
        return;
    }
    do {
        cr_card card = read_face(notation, &value);

        if (*value == '/') {
            value++;
            card = WHOLE_CARD(card, read_face(notation, &value));
        }
        REQUIRE(cards->count < CR_MAX_CARDS, "more cards than any deck has");
        cards->at[cards->count++] = card;
    } while (*value++ == ',');
}

static char *write_face(cr_game game, cr_card face, char then, char *text)
{
    for (const char *name = notation_of(game)->names[face]; *name; name++) {
        *text++ = *name;
    }
    *text = then;
    return text + 1;
}

char *write_pile(cr_game game, const cr_card *cards, size_t count, char *text)
{
    const bool is_flip = game == CR_GAME_UNO_FLIP;

    if (count == 0) {
        return (char *)memcpy(text, "none", sizeof "none") + strlen("none");
    }
    for (size_t i = 0; i < count; i++) {
        text = write_face(game, face_of(cards[i], CR_SIDE_LIGHT), is_flip ? '/' : ',', text);
        text = is_flip ? write_face(game, face_of(cards[i], CR_SIDE_DARK), ',', text) : text;
    }
    *--text = '\0';
    return text;
}

const struct cards *flip_deck(void)
{
    /* A row for each light rank, with two backs for each of red, green, blue and yellow. */
    static const char backs[] = "P3,V2,O5,OF,VE,VE,W,PE,"     /* 1 */
                                "OR,VD5,TD5,TE,O8,P6,T1,T8,"  /* 2 */
                                "WC,P7,PF,V2,V8,T2,PD5,V1,"   /* 3 */
                                "OF,VD5,P8,T9,V1,TD5,PD5,VF," /* 4 */
                                "P2,T5,O7,T4,OR,P9,V9,T8,"    /* 5 */
                                "O9,PE,WC,P5,VR,TE,WC,OE,"    /* 6 */
                                "O1,V5,O6,T2,O3,OE,O2,V6,"    /* 7 */
                                "VR,T7,PR,T9,T4,TR,O2,P1,"    /* 8 */
                                "V5,TR,OD5,PR,O5,VF,V4,T5,"   /* 9 */
                                "P3,P4,O6,T6,P6,T6,P1,V8,"    /* D1 */
                                "W,OD5,O9,V4,P9,T1,O3,TF,"    /* S */
                                "V3,T7,O1,P7,W,O4,W,TF,"      /* R */
                                "P8,V3,WC,T3,V6,V7,O8,P4,"    /* F */
                                "P5,PF,V7,T3,O4,O7,P2,V9";
    enum { RANKS = 13, COLORED = 8 * RANKS };
    static struct cards deck;
    struct cards table = {0};

    if (deck.count == 0) {
        read_pile(CR_GAME_UNO_FLIP, backs, &table);
    }
    for (int place = 0; place < (int)table.count; place++) {
        const int light = place < COLORED ? place / 2 : COLORED + (place - COLORED) / 4;
        const int cell =
            place < COLORED ? 8 * (light % RANKS) + 2 * (light / RANKS) + place % 2 : place;

        deck.at[deck.count++] = WHOLE_CARD(light, table.at[cell]);
    }
    return &deck;
}
