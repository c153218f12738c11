/* Checks the files of this folder, which README.md describes. It needs only libc, so that it runs
 * wherever the library builds.
 *
 *     replay FILE...
 */
#include <cardrules/cardrules.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CASE = 1 << 18, MAX_DEPTH = 16, STATE_WORDS = 128 };

static const char *skip(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

static cr_state *load(const char *text, size_t length)
{
    cr_error error = CR_ERROR_INIT;
    cr_state *state = NULL;

    if (cr_state_parse(text, length, NULL, &state, &error) != CR_OK) {
        (void)fprintf(stderr, "refused: %s\n", error.message);
    }
    return state;
}

static bool has_save(const cr_state *state, const char *expected)
{
    char save[CR_MAX_SAVE] = "";
    size_t length;

    if (cr_state_format(state, save, sizeof save, &length) == CR_OK &&
        strcmp(save, expected) == 0) {
        return true;
    }
    (void)fprintf(stderr, "found: %s\n", save);
    return false;
}

static bool check_save(const cr_state *state, const char *save)
{
    cr_state *saved = load(save, strlen(save));
    const bool same =
        has_save(state, save) && has_save(saved, save) && cr_state_equal(saved, state);

    cr_state_free(saved);
    return same;
}

static bool check_view(const cr_state *state, const char *seat_and_save)
{
    const int seat =
        skip(seat_and_save, "none") ? CR_SPECTATOR : (int)strtol(seat_and_save, NULL, 10);
    const char *space = strchr(seat_and_save, ' ');
    uint64_t view[STATE_WORDS];

    return space && cr_state_view(state, seat, (cr_state *)view) == CR_OK &&
           check_save((cr_state *)view, space + 1);
}

/* NOLINTNEXTLINE(misc-no-recursion): at most MAX_DEPTH deep. */
static bool count_sequences(const cr_state *state, int depth, unsigned long *counts)
{
    for (int seat = 0; seat < cr_rules_players(cr_state_rules(state)); seat++) {
        cr_move moves[CR_MAX_MOVES];
        uint64_t next[STATE_WORDS];
        size_t count;

        if (cr_legal_moves(state, seat, moves, CR_MAX_MOVES, &count) != CR_OK) {
            return false;
        }
        *counts += (unsigned long)count;
        for (size_t i = 0; i < count && depth > 1; i++) {
            if (cr_apply(state, seat, moves[i], (cr_state *)next) != CR_OK ||
                !count_sequences((cr_state *)next, depth - 1, counts + 1)) {
                return false;
            }
        }
    }
    return true;
}

static bool check_counts(const cr_state *state, const char *numbers)
{
    unsigned long expected[MAX_DEPTH];
    unsigned long found[MAX_DEPTH] = {0};
    int depth = 0;

    for (char *end; *numbers && depth < MAX_DEPTH; numbers = end) {
        expected[depth++] = strtoul(numbers, &end, 10);
    }
    if (*numbers || depth == 0 || !count_sequences(state, depth, found)) {
        return false;
    }
    for (int i = 0; i < depth; i++) {
        if (found[i] != expected[i]) {
            (void)fprintf(stderr, "found: %lu sequences of %d moves\n", found[i], i + 1);
            return false;
        }
    }
    return true;
}

static bool check_line(const char *text, size_t length, const char *line)
{
    const char *save = skip(line, "= save ");
    const char *view = skip(line, "= view ");
    const char *counts = skip(line, "= counts ");
    cr_state *state = load(text, length);
    const bool holds =
        state && ((save && check_save(state, save)) || (view && check_view(state, view)) ||
                  (counts && check_counts(state, counts)));

    cr_state_free(state);
    return holds;
}

static bool check_file(const char *path)
{
    static char text[MAX_CASE + CR_MAX_SAVE];
    FILE *file = fopen(path, "rb");
    size_t length = 0;
    int checked = 0;
    int failed = 0;

    if (!file) {
        perror(path);
        return false;
    }
    for (int number = 1; length < MAX_CASE && fgets(text + length, CR_MAX_SAVE, file); number++) {
        char *line = text + length;

        if (*line == '=') {
            line[strcspn(line, "\n")] = '\0';
            checked++;
            if (!check_line(text, length, line)) {
                (void)fprintf(stderr, "%s:%d: this line does not hold\n", path, number);
                failed++;
            }
        } else {
            length = *line == '\n' ? 0 : length + strlen(line);
        }
    }
    const bool read_whole = feof(file);
    (void)fclose(file);
    printf("%s: %d of %d checks hold\n", path, checked - failed, checked);
    return read_whole && checked > 0 && failed == 0;
}

int main(int argc, char **argv)
{
    bool same = true;

    if (argc < 2) {
        (void)fputs("usage: replay FILE...\n", stderr);
        return 2;
    }
    for (int i = 1; i < argc; i++) {
        same = check_file(argv[i]) && same;
    }
    return same ? 0 : 1;
}
