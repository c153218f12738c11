/* What the readers of cards, of short claims and of spoken claims share. */
#ifndef CRI_POKER_READING_H
#define CRI_POKER_READING_H

#include "games/liars_poker/hooks.h"
#include "games/liars_poker/text/names.h"
#include "text/reading.h"
#include "text/writer.h"

/* vocabulary.c: each returns -1, and moves nothing, if the text does not start with what it takes.
 * The first two take a part of a word, and the others a whole one. */
int cri_take_rank_letter(const char **text);
int cri_take_suit_letter(const char **text);
int cri_take_rank(const char **words);
int cri_take_plural(const char **words);
int cri_take_suit(const char **words);

/* What stands for words that are no claim under any rules. */
#define NO_CLAIM ((struct claim){.kind = -1})

/* short_claims.c: claims from their parts, or `NO_CLAIM`. */
struct claim cri_of_a_kind(int count, int rank);
struct claim cri_with_a_pair(int count, int rank, int pair);
struct claim cri_flush_up_to(int top, int suit); /* with no top, the plain flush */
struct claim cri_run_between(int from, int to, int suit);
struct claim cri_claim_of_ranks(const int *ranks, int count, int suit);

/* A claim in one word, as a save has it. */
struct claim cri_read_short_claim(const char *word);

/* spoken_claims.c */
struct claim cri_read_spoken_claim(const struct poker_rules *rules, const char *words,
                                   struct reading *reading);

/* names.c */
void cri_write_short_claim(struct writer *writer, const struct claim *claim);

#endif
