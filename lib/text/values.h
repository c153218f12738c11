/* The kinds of value that a key can have, both ways. Reading a key that the text leaves out
 * changes nothing. Writing one puts a space, the key and '=' first. */
#ifndef CRI_TEXT_VALUES_H
#define CRI_TEXT_VALUES_H

#include "text/fields.h"
#include "text/writer.h"

/* Reports that the words at `place` are not `wanted`. Returns false. */
bool cri_bad_value(struct reader *reader, const struct field *field, struct span place,
                   const char *wanted);

/* Reads a value that is one phrase. */
bool cri_read_phrase(struct reader *reader, const struct field *field, struct phrase *phrase);

/* Whether a field's value is just this word. */
bool cri_value_is(struct reader *reader, const struct field *field, const char *word);

/* The index of a choice, however it is spelt, or -1. */
int cri_match_choice(const char *choices, char *word);

bool cri_is_number(const char *text, int min, int max, int *number);

bool cri_read_number(struct fields *fields, const char *key, int max, int32_t *number);
bool cri_read_choice(struct fields *fields, const char *key, const char *choices, int *index);

/* A seat, or `CR_SEAT_NONE`. */
bool cri_read_seat(struct fields *fields, const char *key, int players, int8_t *seat);

/* A list of different seats, in order, and the same as a set. */
bool cri_read_seats(struct fields *fields, const char *key, int players, struct pile *seats);
bool cri_read_seat_set(struct fields *fields, const char *key, int players, uint16_t *set);

/* One number for each seat. */
bool cri_read_per_seat(struct fields *fields, const char *key, int players, int max,
                       int32_t *numbers);

void cri_write_key(struct writer *writer, const char *key);
void cri_write_number(struct writer *writer, const char *key, int64_t number);
void cri_write_choice(struct writer *writer, const char *key, const char *choices, int index);
void cri_write_seat(struct writer *writer, const char *key, int seat);
void cri_write_seat_set(struct writer *writer, const char *key, uint32_t set);

/* Lists of up to `CR_MAX_SEATS` numbers. */
void cri_write_bytes(struct writer *writer, const char *key, const uint8_t *bytes, int count);
void cri_write_numbers(struct writer *writer, const char *key, const int32_t *numbers, int count);

#endif
