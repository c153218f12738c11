/* Whole cards as text, such as "R1/P3" or "?/P3", and the key `side`. */
#include "core/view.h"
#include "games/uno_flip/flip.h"
#include "text/text.h"

#define SIDE_NAMES "light,dark"

/* Reads the words for one side: a face of that side, or "?". */
static bool read_face(const char *words, size_t length, int side, int *face,
                      struct reading *reading)
{
    char text[sizeof((struct phrase *)0)->text] = "";
    const size_t start = length > 0 && words[0] == ' ';

    memcpy(text, words + start, length - start - (length > start && words[length - 1] == ' '));
    *face = UNSEEN;
    if (strcmp(text, "?") == 0) {
        return true;
    }
    if (!cri_uno_read_card(&cri_flip_game, text, reading)) {
        reading->why[0] = '\0';
        return false;
    }
    for (*face = 0; *face < SIDE_FACES; ++*face) {
        if (cri_flip_sides[side].faces[*face].number == reading->card) {
            return true;
        }
    }
    return cri_explain(reading, "has a face on the wrong side; the light one comes first");
}

static bool refuse_pairing(int light, struct reading *reading)
{
    char list[64];
    struct writer backs = WRITER_ON(list);
    struct writer why = WRITER_ON(reading->why);

    for (int card = 0; card < FLIP_CARDS; card++) {
        if (face_on_side(card, CR_SIDE_LIGHT) == light) {
            cri_put(&backs,
                    cri_flip_sides[CR_SIDE_DARK].faces[face_on_side(card, CR_SIDE_DARK)].name);
            cri_put(&backs, ",");
        }
    }
    cri_put(&why, "is not in the deck: the back of ");
    cri_put(&why, cri_flip_sides[CR_SIDE_LIGHT].faces[light].name);
    cri_put(&why, " is ");
    cri_put_alternatives(&why, cri_written(&backs));
    cri_written(&why);
    return false;
}

bool cri_flip_read_card(const char *words, struct reading *reading)
{
    const char *stroke = strchr(words, '/');
    int light;
    int dark;

    if (!read_face(words, (size_t)(stroke - words), CR_SIDE_LIGHT, &light, reading) ||
        !read_face(stroke + 1, strlen(stroke + 1), CR_SIDE_DARK, &dark, reading)) {
        return false;
    }
    if (light == UNSEEN || dark == UNSEEN) {
        reading->card =
            light == UNSEEN ? half_known(CR_SIDE_DARK, dark) : half_known(CR_SIDE_LIGHT, light);
        return true;
    }
    for (reading->card = 0; reading->card < FLIP_CARDS; reading->card++) {
        if (face_on_side(reading->card, CR_SIDE_LIGHT) == light &&
            face_on_side(reading->card, CR_SIDE_DARK) == dark) {
            return true;
        }
    }
    return refuse_pairing(light, reading);
}

void cri_flip_write_card(struct writer *writer, int card)
{
    for (int side = CR_SIDE_LIGHT; side <= CR_SIDE_DARK; side++) {
        const int face = face_on_side(card, side);
        cri_put(writer, face == UNSEEN ? "?" : cri_flip_sides[side].faces[face].name);
        cri_put(writer, side == CR_SIDE_LIGHT ? "/" : "");
    }
}

bool cri_flip_read_side(struct fields *fields, cr_state *state)
{
    int side = CR_SIDE_LIGHT;
    const bool is_fine = cri_read_choice(fields, "side", SIDE_NAMES, &side);

    edit_uno(state)->side = (uint8_t)side;
    return is_fine;
}

void cri_flip_write_side(struct writer *writer, const cr_state *state)
{
    cri_write_choice(writer, "side", SIDE_NAMES, as_uno(state)->side);
}

bool cri_flip_read_keys(struct fields *fields, cr_state *state)
{
    struct layout layout;

    cri_lay_out(state, &layout);
    return (cri_flip_can_complete(&layout) ||
            cri_refuse(
                fields, CR_ERR_BAD_POSITION, "viewer",
                "no deck has all the faces that this view shows: they need some card twice")) &&
           cri_uno_read_keys(fields, state);
}

void cri_flip_write_keys(struct writer *writer, const cr_state *state)
{
    cri_uno_write_keys(writer, state);
    cri_flip_write_side(writer, state);
}
