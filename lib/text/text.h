/* The parts of the text format, from the rules at its head to the checksum at its end. */
#ifndef CRI_TEXT_TEXT_H
#define CRI_TEXT_TEXT_H

#include "core/memory.h"
#include "core/moves.h"
#include "text/reading.h"
#include "text/values.h"

#define SAVE_TAG "cardrules/"
#define MEMORY_SAVE_TAG "cardrules-memory/"
enum { FORMAT_VERSION = 1 };

/* The value of one option. `cri_read_option` sets it only if the fields give it. */
void cri_reset_option(const struct option *option, cr_state *rules);
bool cri_read_option(struct fields *fields, const struct option *option, cr_state *rules);
void cri_write_option(struct writer *writer, const struct option *option, const cr_state *rules);

/* Reads the game's name, finds the fields after it, and reads the options among them. */
bool cri_read_rules(struct fields *fields, struct cursor *cursor, enum scope scope,
                    cr_state *rules);
void cri_write_rules(struct writer *writer, const cr_state *rules);

/* Sets an empty table as the fields say. */
bool cri_read_position(struct fields *fields, const cr_seed *seed, cr_state *state);

/* Its first keys: the seed or the viewer, the phase and the round. */
bool cri_read_heading(struct fields *fields, const cr_seed *seed, struct match *match);
bool cri_read_seed(struct reader *reader, const struct field *field, cr_seed *seed);

/* Puts every card in its place, once the viewer, the key and the round are known. */
bool cri_read_layout(struct fields *fields, cr_state *state);

/* Where the cards of a list come from. Each is taken out of `copies`. There, a card that has been
 * used up is -1, and one that the deck never had is 0. */
struct card_source {
    struct reader *reader;
    const struct game *game;
    const char *key;
    int *copies;
    bool is_any_deck; /* no options chose the deck, which is one of several to be tried */
};

static inline void use_copy(int *copies)
{
    *copies = *copies > 1 ? *copies - 1 : -1;
}

/* Adds one card or more to a pile. The cursor has just passed the token `first`, and moves no
 * further than the next comma, line end, '*' or '?'. */
bool cri_read_next_cards(const struct card_source *source, struct cursor *cursor,
                         const struct phrase *first, struct pile *cards);

/* Reads a whole text as a list of cards. `cards` starts as the deck that they must come from. */
bool cri_read_cards(struct reader *reader, const struct game *game, struct pile *cards);
bool cri_read_cards_of_any_deck(struct reader *reader, const struct game *game, struct pile *cards);

/* Writes a card that may be `UNSEEN`, and the cards of one zone. */
void cri_write_card(struct writer *writer, const struct game *game, int card, int style);
void cri_write_whole_card(struct writer *writer, const struct game *game, int card);
void cri_write_cards(struct writer *writer, const cr_state *state, int zone);

/* Writes a card as the caller numbers it, if there is such a card. */
cr_status cri_write_any_card(struct writer *writer, const struct game *game, cr_card card,
                             int style);

/* Reads the phrase that the cursor has just passed as one or more moves that the rules offer. If it
 * goes on after a comma, as "flush, clubs" does, the phrase and the cursor take that in. */
cr_status cri_hear_move(const cr_state *rules, struct cursor *cursor, struct phrase *phrase,
                        struct reading *reading);

/* The same, with a report of what is wrong. */
bool cri_read_move(struct reader *reader, const cr_state *rules, struct cursor *cursor,
                   struct phrase *phrase, const char *key, struct reading *reading);
void cri_write_move(struct writer *writer, const cr_state *rules, cr_move move, int style);

/* Read a whole text as one move, or as several. None may carry a seat. `moves` is null to count
 * only. */
bool cri_read_lone_move(struct reader *reader, const cr_state *rules, cr_move *move);
bool cri_read_moves(struct reader *reader, const cr_state *rules, cr_move *moves, size_t *count);

/* A record as it is played. `moves` is null to count only. */
struct replay {
    cr_state start;
    cr_state now;
    cr_seat_move *moves;
    size_t count;
};

/* Reads a whole text of any kind. `seed` serves if it has none, and may be null. */
bool cri_read_record(struct reader *reader, const cr_seed *seed, struct replay *replay);

/* The writer must be empty, and have room for `CR_MAX_SAVE`. */
void cri_write_save(struct writer *writer, const cr_state *state);
void cri_write_seed(struct writer *writer, const struct key *key);

/* The parts that the saves of a state and of a memory share. The moment is the phase and turn. */
void cri_start_save(struct writer *writer, const char *tag);
void cri_put_key(struct writer *writer, const struct key *key);
void cri_write_moment(struct writer *writer, const struct match *match);
void cri_write_hands_and_pile(struct writer *writer, const cr_state *state);
void cri_end_save(struct writer *writer);

/* Starts a memory from a viewer's view of a state. Its key starts from the text of that view. */
void cri_start_memory(const cr_state *state, int viewer, cr_memory *memory);

/* The writer must be as for `cri_write_save`. */
void cri_write_memory(struct writer *writer, const cr_memory *memory);
bool cri_read_memory(struct reader *reader, cr_memory *memory);

/* Tells an event in English. `names` is null, or has a name for each seat. */
enum { LONGEST_NAME = 256, LONGEST_SENTENCE = 4 * LONGEST_NAME };
cr_status cri_narrate(struct writer *writer, const cr_state *rules, const cr_event *event,
                      const char *const *names);

/* Tells a list of events, a sentence to a line, as `cr_events_format` does. */
cr_status cri_narrate_all(struct writer *writer, const cr_state *rules, const cr_event *events,
                          size_t count, const char *const *names, int32_t *lines);

/* The stretches of a text. Only a save has anything outside `fields`. */
struct envelope {
    struct span fields;
    struct span log;  /* the whole lines after the checksum */
    struct span torn; /* what stands on a last line that has no line end */
};

/* Checks a save's version and checksum before anything in it is believed. A text that does not
 * start with `save_tag` is all fields. */
bool cri_open_envelope(struct reader *reader, const char *save_tag, struct envelope *envelope);

#endif
