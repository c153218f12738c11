/* What a game makes of some words: a card, some moves, or the reason why it makes nothing. */
#ifndef CRI_TEXT_READING_H
#define CRI_TEXT_READING_H

#include "text/reader.h"

/* How a card's words stand in a list that has only spaces between its cards. */
enum grip {
    GRIP_NONE,  /* even by themselves they might be two cards, as in "W draw four" */
    GRIP_LOOSE, /* they might belong to their neighbours, as in "draw four wild" */
    GRIP_FIRM,  /* they belong together, as in "wild draw four" */
    GRIP_CLOSED /* one word, which no further word can change, as in "R5" */
};

struct reading {
    cr_card card;
    enum grip grip;
    cr_move moves[3];
    int move_count;
    bool is_unfinished; /* what it lacks may follow a comma, as in "flush, clubs" */
    char why[200];      /* empty, or the rest of a sentence that starts with the words */
};

static inline void start_reading(struct reading *reading)
{
    reading->card = CR_CARD_NONE;
    reading->grip = GRIP_CLOSED;
    reading->move_count = 0;
    reading->is_unfinished = false;
    reading->why[0] = '\0';
}

static inline cr_status found_move(struct reading *reading, cr_move move)
{
    reading->moves[reading->move_count++] = move;
    return move == CR_MOVE_NONE ? CR_ERR_NO_SUCH_MOVE : CR_OK;
}

/* Says why the words are refused. Returns false. */
bool cri_explain(struct reading *reading, const char *format, ...) LIKE_PRINTF(2, 3);

#endif
