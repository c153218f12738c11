/* The matches that the rounds of training come from. */
#ifndef TRAINING_TABLES_H
#define TRAINING_TABLES_H

#include "school.h"

/* Plays and learns from the next round at a table that is chosen at random. */
void play_round(struct school *school);

/* Prints how the bot has done against `odds` and the hunter since the last report. */
void report_tables(void);

#endif
