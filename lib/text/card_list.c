/* Reading lists of cards. A space may part two cards, or two words of one card, so the words up to
 * the next comma are read together. They must all be used, and in only one way. */
#include "text/text.h"

/* Tokens: the most that one card takes, and more than a whole deck does. */
enum { LONGEST_CARD = 6, LONGEST_STRETCH = 1024 };

/* A card whose words start at the token `from`, which is -1 if there is no such card. */
struct step {
    int16_t from;
    uint8_t card;
};

/* The place before a token, with the card that ends there. A `rival` ends there too, as the last
 * of some other cards. The `signature` is a hash of all the cards so far. */
struct stop {
    uint32_t start;
    uint32_t signature;
    struct step step;
    struct step rival;
    int16_t next;
    bool is_closed; /* the token is a card that no other word can join */
};

struct stretch {
    const struct card_source *source;
    size_t end;
    int length;
    struct stop stops[LONGEST_STRETCH + 1];
};

static bool take_copy(const struct card_source *source, cr_card card, struct span place,
                      struct pile *cards)
{
    int *copies = &source->copies[card];
    char buffer[CR_MAX_NAME];
    struct writer name = WRITER_ON(buffer);

    if (*copies > 0 && cards->size < CR_MAX_CARDS) {
        use_copy(copies);
        add_to_pile(cards, card);
        return true;
    }
    source->game->write_card(&name, source->game, card, CR_STYLE_SHORT);
    if (*copies == 0) {
        return cri_fail(source->reader, CR_ERR_BAD_VALUE, &place, source->key, "%s is not in %s",
                        cri_written(&name),
                        source->is_any_deck ? "any deck, or on any side, with the cards before it"
                                            : "the deck that these options give");
    }
    return cri_fail(source->reader, *source->key ? CR_ERR_BAD_POSITION : CR_ERR_BAD_VALUE, &place,
                    source->key, "there are more copies of %s than the deck has",
                    cri_written(&name));
}

static bool refuse_card(const struct card_source *source, struct span place, const char *why)
{
    const char *words = cri_quote(source->reader, place);

    if (source->game->two_faced && strchr(words, '/')) {
        why = "has two faces; give only the one that is in play";
    }
    return *why
               ? cri_fail(source->reader, CR_ERR_SYNTAX, &place, source->key, "'%s' %s", words, why)
               : cri_fail(source->reader, CR_ERR_SYNTAX, &place, source->key,
                          "'%s' is not a card; write one as %s", words,
                          source->game->card_examples);
}

static bool is_in_stretch(const struct token *token)
{
    return token->kind != TOKEN_END && token->kind != ',' && token->kind != '\n' &&
           !token_is(token, "*") && !token_is(token, "?") && !strchr(token->text, '/');
}

/* Notes where each token starts, from the first, which is at `start`. */
static void find_stops(struct stretch *stretch, size_t start, size_t end)
{
    const struct stop unreached = {.step.from = -1, .rival.from = -1};
    struct cursor cursor = {stretch->source->reader->text, start, end};
    struct token token;

    stretch->length = 0;
    cri_next_token(&cursor, &token);
    do {
        stretch->stops[stretch->length] = unreached;
        stretch->stops[stretch->length++].start = (uint32_t)token.span.start;
        stretch->end = token.span.end;
        cri_next_token(&cursor, &token);
    } while (is_in_stretch(&token) && stretch->length < LONGEST_STRETCH);
    stretch->stops[stretch->length] = unreached;
    stretch->stops[stretch->length].start = (uint32_t)stretch->end;
}

static struct span words_between(const struct stretch *stretch, int from, int to,
                                 struct phrase *phrase)
{
    struct cursor cursor = {stretch->source->reader->text, stretch->stops[from].start,
                            stretch->end};

    cri_next_phrase(&cursor, to - from, phrase);
    return phrase->span;
}

static bool read_between(const struct stretch *stretch, int from, int to, struct reading *reading)
{
    const struct card_source *source = stretch->source;
    struct phrase phrase;
    const size_t end = words_between(stretch, from, to, &phrase).end;

    start_reading(reading);
    /* No card ends where a '+' touches it: "w+4" is never a W and a +4. */
    return (end == stretch->end || source->reader->text[end] != '+') &&
           source->game->read_card(source->game, phrase.text, reading);
}

static void find_closed_cards(struct stretch *stretch)
{
    struct reading reading;

    for (int at = 0; at < stretch->length; at++) {
        stretch->stops[at].is_closed =
            read_between(stretch, at, at + 1, &reading) && reading.grip == GRIP_CLOSED;
    }
}

/* The furthest stop that a card can reach from this one. */
static int reach_from(const struct stretch *stretch, int from)
{
    const int limit = smaller(from + LONGEST_CARD, stretch->length);
    int to = from + 1;

    while (to < limit && !stretch->stops[from].is_closed && !stretch->stops[to].is_closed) {
        to++;
    }
    return to;
}

/* Marks where each card that starts at a stop ends, from the longest down to a firm one. */
static void step_from(struct stretch *stretch, int from)
{
    struct reading reading;

    for (int to = reach_from(stretch, from); to > from; to--) {
        struct stop *stop = &stretch->stops[to];
        if (!read_between(stretch, from, to, &reading)) {
            continue;
        }
        const struct step step = {(int16_t)from, (uint8_t)reading.card};
        const uint64_t signature = (stretch->stops[from].signature + UINT64_C(1)) * 257 + step.card;
        if (stop->step.from < 0) {
            stop->step = step;
            stop->signature = (uint32_t)signature;
        } else if (stop->signature != (uint32_t)signature) {
            stop->rival = step;
        }
        if (reading.grip >= GRIP_FIRM) {
            return;
        }
    }
}

/* Links the stops between `from` and `to` forwards. */
static void link_stops(struct stretch *stretch, int from, int to)
{
    for (; to > from; to = stretch->stops[to].step.from) {
        stretch->stops[stretch->stops[to].step.from].next = (int16_t)to;
    }
}

/* Writes the cards from the stop `from` up to and with `last`. */
static void write_way(struct writer *writer, struct stretch *stretch, int from, struct step last)
{
    const struct game *game = stretch->source->game;

    link_stops(stretch, from, last.from);
    for (; from < last.from; from = stretch->stops[from].next) {
        game->write_card(writer, game, stretch->stops[stretch->stops[from].next].step.card,
                         CR_STYLE_SHORT);
        cri_put(writer, ",");
    }
    game->write_card(writer, game, last.card, CR_STYLE_SHORT);
}

static bool refuse_both(const struct stretch *stretch, int from, int to, const char *both)
{
    struct phrase phrase;
    struct reading reading;

    cri_explain(&reading, "could be %s; write each card in full, with commas between them", both);
    return refuse_card(stretch->source, words_between(stretch, from, to, &phrase), reading.why);
}

/* Names the two ways to reach a stop, from where they part. */
static bool refuse_rivals(struct stretch *stretch, int to)
{
    const struct stop *stop = &stretch->stops[to];
    char buffer[120];
    struct writer both = WRITER_ON(buffer);
    int from = stop->step.from;

    for (int other = stop->rival.from; from != other;) {
        int *later = from > other ? &from : &other;
        *later = stretch->stops[*later].step.from;
    }
    write_way(&both, stretch, from, stop->step);
    cri_put(&both, " or ");
    write_way(&both, stretch, from, stop->rival);
    return refuse_both(stretch, from, to, cri_written(&both));
}

/* The words from `stuck` on start no card. They may want a word of the card before, as the last of
 * "red 5 blue" does. */
static bool refuse_the_rest(struct stretch *stretch, int stuck)
{
    const struct step last = stretch->stops[stuck].step;
    struct phrase phrase;
    struct reading reading;
    char buffer[2 * CR_MAX_NAME];
    struct writer both = WRITER_ON(buffer);

    if (stuck > 0 && stuck > last.from + 1 &&
        read_between(stretch, stuck - 1, stuck + 1, &reading)) {
        write_way(&both, stretch, last.from, last);
        cri_put(&both, " or ");
        stretch->source->game->write_card(&both, stretch->source->game, reading.card,
                                          CR_STYLE_SHORT);
        return refuse_both(stretch, last.from, stuck + 1, cri_written(&both));
    }
    read_between(stretch, stuck, stretch->length, &reading);
    return refuse_card(stretch->source, words_between(stretch, stuck, stretch->length, &phrase),
                       reading.why);
}

/* Returns the furthest stop that whole cards lead to. */
static int walk(struct stretch *stretch)
{
    int furthest = 0;

    for (int at = 0; at <= stretch->length; at++) {
        if (at == 0 || stretch->stops[at].step.from >= 0) {
            furthest = at;
        }
        if (at == furthest && at < stretch->length) {
            step_from(stretch, at);
        }
    }
    return furthest;
}

static bool read_stretch(struct stretch *stretch, struct cursor *cursor, struct pile *cards)
{
    struct phrase phrase;
    struct reading whole;
    const struct span place = words_between(stretch, 0, stretch->length, &phrase);

    cursor->at = place.end;
    find_closed_cards(stretch);
    if (reach_from(stretch, 0) == stretch->length) {
        if (read_between(stretch, 0, stretch->length, &whole) && whole.grip != GRIP_NONE) {
            return take_copy(stretch->source, whole.card, place, cards);
        }
        if (*whole.why) {
            return refuse_card(stretch->source, place, whole.why);
        }
    }
    const int end = walk(stretch);
    const bool was_cut_short = stretch->length == LONGEST_STRETCH && end > 0;
    if (end < stretch->length && !was_cut_short) {
        return refuse_the_rest(stretch, end);
    }
    for (int at = end; at > 0; at = stretch->stops[at].step.from) {
        if (stretch->stops[at].rival.from >= 0) {
            return refuse_rivals(stretch, at);
        }
    }
    link_stops(stretch, 0, end);
    cursor->at = stretch->stops[end].start;
    for (int at = 0; at < end; at = stretch->stops[at].next) {
        const int next = stretch->stops[at].next;
        if (!take_copy(stretch->source, stretch->stops[next].step.card,
                       words_between(stretch, at, next, &phrase), cards)) {
            return false;
        }
    }
    return true;
}

bool cri_read_next_cards(const struct card_source *source, struct cursor *cursor,
                         const struct phrase *first, struct pile *cards)
{
    struct reading reading;
    struct stretch stretch;

    /* A save has a comma after each card but the last, so it needs no search. */
    start_reading(&reading);
    if ((cursor->at == cursor->end || cursor->text[cursor->at] == ',') &&
        source->game->read_card(source->game, first->text, &reading)) {
        return take_copy(source, reading.card, first->span, cards);
    }
    stretch.source = source;
    find_stops(&stretch, first->span.start, cursor->end);
    return read_stretch(&stretch, cursor, cards);
}

static bool read_cards(struct reader *reader, const struct game *game, bool is_any_deck,
                       struct pile *cards)
{
    struct cursor cursor = cursor_on(reader, whole_text(reader));
    struct cursor ahead = cursor;
    struct phrase word;
    int copies[CARD_CODES];
    const struct card_source source = {reader, game, "", copies, is_any_deck};

    cri_tally(cards, copies);
    cards->size = 0;
    if (cri_next_phrase(&ahead, 1, &word) && strcmp(word.text, "none") == 0 &&
        !cri_next_phrase(&ahead, 1, &word)) {
        return true;
    }
    while (cri_next_phrase(&cursor, 1, &word)) {
        if (!cri_read_next_cards(&source, &cursor, &word, cards)) {
            return false;
        }
    }
    return true;
}

bool cri_read_cards(struct reader *reader, const struct game *game, struct pile *cards)
{
    return read_cards(reader, game, false, cards);
}

/* The deck that reads furthest has the real fault. The others only lack a card. */
bool cri_read_cards_of_any_deck(struct reader *reader, const struct game *game, struct pile *cards)
{
    const struct reader start = *reader;

    for (int index = 0; game->any_deck(game, index, cards); index++) {
        struct reader attempt = start;
        if (read_cards(&attempt, game, true, cards)) {
            *reader = start;
            return true;
        }
        if (index == 0 || attempt.error.offset > reader->error.offset) {
            *reader = attempt;
        }
    }
    return false;
}
