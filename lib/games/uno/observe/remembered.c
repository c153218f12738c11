/* What a seat remembers of a match of any UNO game, as numbers. */
#include "core/view.h"
#include "games/uno/memory/memory.h"

enum {
    UNO_KNOWN_HANDS,
    UNO_KNOWN_IN_PILE,
    UNO_DREW_ON,
    UNO_HELD_SINCE,

    /* Where cards have two faces. */
    UNO_KNOWN_BACKS,
    UNO_KNOWN_DISCARDS,
    UNO_NEXT_FLIP,
    UNO_REMEMBERED_FIELDS
};

static int colors_observed(const cr_state *rules)
{
    return game_of(rules)->two_faced ? 2 * UNO_COLORS : UNO_COLORS;
}

static int list_remembered_uno_fields(const cr_state *rules, struct observed *fields)
{
    const struct edition *edition = edition_of(as_uno(rules));
    const int players = rules->match.players;
    const int faces = game_of(rules)->card_count;
    const int backs = game_of(rules)->two_faced ? faces : 0;
    const int copies = edition->most_copies;
    const struct observed all[UNO_REMEMBERED_FIELDS] = {
        [UNO_KNOWN_HANDS] = {"known_hands", (players - 1) * faces, copies},
        [UNO_KNOWN_IN_PILE] = {"known_in_pile", faces, copies},
        [UNO_DREW_ON] = {"drew_on", players * faces, 1},
        [UNO_HELD_SINCE] = {"held_since_drawing", players * colors_observed(rules),
                            edition->most_cards},
        [UNO_KNOWN_BACKS] = {"known_backs", backs, copies},
        [UNO_KNOWN_DISCARDS] = {"known_discards", backs, copies},
        [UNO_NEXT_FLIP] = {"next_flip", backs, 1},
    };

    memcpy(fields, all, sizeof all);
    return UNO_REMEMBERED_FIELDS;
}

/* Counts the known faces among the first `most` cards of a zone. */
static void count_known_faces(const cr_memory *memory, int zone, int most, bool is_back,
                              uint8_t *copies)
{
    struct pile faces;

    cri_get_zone(&memory->known, zone, &faces);
    faces.size = smaller(faces.size, most);
    cri_show_faces(&memory->table, is_back, &faces);
    for (int i = 0; i < faces.size; i++) {
        if (faces.cards[i] != UNSEEN) {
            copies[faces.cards[i]]++;
        }
    }
}

static void observe_remembered_seat(const cr_memory *memory, int seat, const int *at,
                                    uint8_t *bytes)
{
    const struct uno_notes *notes = uno_notes(memory);
    const int row = place_from(&memory->table.match, owner_of(memory), seat);
    const int faces = game_of(&memory->table)->card_count;
    const int colors = colors_observed(&memory->table);

    if (row > 0) {
        count_known_faces(memory, seat, CR_MAX_CARDS, false,
                          &bytes[at[UNO_KNOWN_HANDS] + (row - 1) * faces]);
    }
    if (notes->drew_on[seat] != CR_CARD_NONE) {
        bytes[at[UNO_DREW_ON] + row * faces + notes->drew_on[seat]] = 1;
    }
    for (int color = 0; color < colors; color++) {
        bytes[at[UNO_HELD_SINCE] + row * colors + color] = (uint8_t)notes->held_since[seat][color];
    }
}

static void observe_uno_memory(const cr_memory *memory, const int *at, uint8_t *bytes)
{
    for (int seat = 0; seat < memory->table.match.players; seat++) {
        observe_remembered_seat(memory, seat, at, bytes);
    }
    count_known_faces(memory, ZONE_DRAW, CR_MAX_CARDS, false, bytes + at[UNO_KNOWN_IN_PILE]);
    count_known_faces(memory, ZONE_ASIDE, CR_MAX_CARDS, false, bytes + at[UNO_KNOWN_IN_PILE]);
    if (game_of(&memory->table)->two_faced) {
        count_known_faces(memory, owner_of(memory), CR_MAX_CARDS, true,
                          bytes + at[UNO_KNOWN_BACKS]);
        count_known_faces(memory, ZONE_DISCARD, CR_MAX_CARDS, false,
                          bytes + at[UNO_KNOWN_DISCARDS]);
        count_known_faces(memory, ZONE_DISCARD, 1, true, bytes + at[UNO_NEXT_FLIP]);
    }
}

const struct memory_observer cri_uno_memory_observer = {list_remembered_uno_fields,
                                                        observe_uno_memory};
