/* The words for ranks and suits. */
#include "games/liars_poker/text/reading.h"

static int index_in(const char *letters, char letter)
{
    const char *found = letter ? strchr(letters, letter) : NULL;

    return found ? (int)(found - letters) : -1;
}

int cri_take_rank_letter(const char **text)
{
    if (strncmp(*text, "10", 2) == 0) {
        *text += 2;
        return 10;
    }
    const int index = index_in("23456789tjqka", **text);
    *text += index >= 0;
    return index >= 0 ? DEUCE + index : CR_RANK_NONE;
}

int cri_take_suit_letter(const char **text)
{
    const int suit = index_in(SUIT_LETTERS, **text);

    *text += suit >= 0;
    return suit;
}

static int take_rank_from(const char **words, const char *const *spellings, int count)
{
    for (int i = 0; i < count; i++) {
        const int index = cri_take_choice(words, spellings[i]);
        if (index >= 0) {
            return DEUCE + index;
        }
    }
    return CR_RANK_NONE;
}

int cri_take_rank(const char **words)
{
    static const char *const spellings[] = {RANK_WORDS, RANK_FIGURES, "deuce",
                                            "2,3,4,5,6,7,8,9,t,j,q,k,a"};

    return take_rank_from(words, spellings, COUNT_OF(spellings));
}

int cri_take_plural(const char **words)
{
    static const char *const spellings[] = {
        RANK_PLURALS,
        "deuces",
        "2s,3s,4s,5s,6s,7s,8s,9s,10s,js,qs,ks,as",
        "2s,3s,4s,5s,6s,7s,8s,9s,ts",
        "2's,3's,4's,5's,6's,7's,8's,9's,10's,j's,q's,k's,a's",
    };

    return take_rank_from(words, spellings, COUNT_OF(spellings));
}

int cri_take_suit(const char **words)
{
    const int index = cri_take_choice(words, SUIT_WORDS ",club,diamond,heart,spade,c,d,h,s");

    return index < 0 ? CR_SUIT_NONE : index % SUITS;
}
