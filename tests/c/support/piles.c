#include "piles.h"

static const char colors[] = "RGBY";
static const char symbols[] = "0123456789SRD";
static const char wilds[][3] = {"W", "W4", "WS", "WH", "C1", "C2", "C3"};
static const char ranks[] = "23456789TJQKA";
static const char suits[] = "cdhs";
static const char unsuited[][6] = {"joker", "blank"};

static int place_in(const char *letters, char letter)
{
    int place = 0;

    while (letters[place] && letters[place] != letter) {
        place++;
    }
    REQUIRE(letters[place], "'%c' is not one of %s", letter, letters);
    return place;
}

static cr_card read_card(cr_game game, const char *name, bool one_letter)
{
    if (game == CR_GAME_LIARS_POKER) {
        return 4 * place_in(ranks, name[0]) + place_in(suits, name[1]);
    }
    if (name[0] == 'W') {
        return one_letter ? CR_UNO_WILD : CR_UNO_WILD_DRAW_FOUR + place_in("4SH", name[1]);
    }
    if (name[0] == 'C') {
        return CR_UNO_WILD_CUSTOM + place_in("123", name[1]);
    }
    return 13 * place_in(colors, name[0]) + place_in(symbols, name[1]);
}

void read_pile(cr_game game, const char *value, struct cards *cards)
{
    if (strncmp(value, "none", 4) == 0) {
        return;
    }
    do {
        const bool one_letter = value[1] == ',' || value[1] == ' ' || value[1] == '\0';

        REQUIRE(cards->count < CR_MAX_CARDS, "more cards than any deck has");
        if (value[0] == 'j' || value[0] == 'b') {
            cards->at[cards->count++] = value[0] == 'j' ? CR_POKER_JOKER : CR_POKER_BLANK;
            value += strlen(unsuited[0]);
            continue;
        }
        cards->at[cards->count++] = read_card(game, value, one_letter);
        value += one_letter ? 1 : 2;
    } while (*value++ == ',');
}

static char *write_card(cr_game game, cr_card card, char *text)
{
    if (game == CR_GAME_LIARS_POKER && card >= CR_POKER_JOKER) {
        for (const char *name = unsuited[card - CR_POKER_JOKER]; *name; name++) {
            *text++ = *name;
        }
    } else if (game == CR_GAME_LIARS_POKER) {
        *text++ = ranks[card / 4];
        *text++ = suits[card % 4];
    } else if (card < CR_UNO_WILD) {
        *text++ = colors[card / 13];
        *text++ = symbols[card % 13];
    } else {
        for (const char *name = wilds[card - CR_UNO_WILD]; *name; name++) {
            *text++ = *name;
        }
    }
    return text;
}

char *write_pile(cr_game game, const cr_card *cards, size_t count, char *text)
{
    if (count == 0) {
        return (char *)memcpy(text, "none", sizeof "none") + strlen("none");
    }
    for (size_t i = 0; i < count; i++) {
        text = write_card(game, cards[i], text);
        *text++ = ',';
    }
    *--text = '\0';
    return text;
}
