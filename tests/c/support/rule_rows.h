/* Tests written as rows: the rule, a text that reaches it, and what must then hold.
 *
 * Every move of the text also goes through the harness's checks. `expect` is words:
 *
 *   turn=1                   a field of the save; hands are in number order
 *   top=R5                   the top discard
 *   next=R1,R2  last=R1,R2   how the draw pile starts, and how it ends
 *   sizes=2,3                the cards in each hand
 *   legal=R1,draw            the legal moves of the seat on turn; `legal1` for seat 1
 *   legal_count=563          how many the seat on turn has
 *   movers=0,1  asked=0,1    the seats to move, and those to ask
 *   timeout=draw             the move for the seat on turn when its time is up
 *   1:G1!not_your_turn       a move, with or without its seat, and the status that it gets
 *
 * A refusal's `expect` is the status, then any of `key=`, `other_key=`, `word=`, `line=`,
 * `column=`, `offset=` and `move_number=` from the error, and `says=` a piece of its message. */
#ifndef TESTS_RULE_ROWS_H
#define TESTS_RULE_ROWS_H

#include "suite.h"

struct row {
    const char *rule;
    const char *text;
    const char *expect;
};

void check_outcome(const struct row *row);
void check_refusal(const struct row *row);

/* Checks the words of an outcome's `expect` on any state. */
void check_facts(const cr_state *state, const char *expect);

/* Makes each row of an array a test, named for its rule. */
#define TEST_ROWS(rows, check)                                                                     \
    START_TEST(rows##_row)                                                                         \
    {                                                                                              \
        check(&(rows)[_i]);                                                                        \
    }                                                                                              \
    __attribute__((constructor)) static void add_##rows(void)                                      \
    {                                                                                              \
        for (int i = 0; i < (int)COUNT(rows); i++)                                                 \
            add_test((rows)[i].rule, rows##_row, i, i + 1);                                        \
    }

#define TEST_OUTCOMES(rows) TEST_ROWS(rows, check_outcome)
#define TEST_REFUSALS(rows) TEST_ROWS(rows, check_refusal)

#endif
