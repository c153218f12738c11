/* A sample of an UNO Flip view is a real deck that agrees with every face shown, and any such deck
 * is as likely as another. The decks are counted here by trying every card in every place. */
#include "support/chances.h"
#include "support/dice.h"
#include "support/piles.h"
#include "support/suite.h"

enum { MOST_PLACES = 24, MOST_OUTCOMES = 300, ANY = UINT8_MAX };

/* The top cards of a pile, each with `ANY` for a face that is out of sight. */
struct shown {
    size_t count;
    cr_card at[MOST_PLACES];
};

/* The ways to fill those places. The two B1/VE are two cards, so some outcomes come about twice. */
struct census {
    int ways;
    int count;
    struct shown outcomes[MOST_OUTCOMES];
    double chances[MOST_OUTCOMES];
};

static int outcome_number(const struct census *census, const cr_card *cards, size_t count)
{
    int number = 0;

    while (number < census->count &&
           memcmp(census->outcomes[number].at, cards, count * sizeof *cards) != 0) {
        number++;
    }
    return number;
}

static bool agrees(cr_card card, cr_card shown, int side)
{
    return face_of(shown, side) == ANY || face_of(shown, side) == face_of(card, side);
}

/* NOLINTNEXTLINE(misc-no-recursion): once for each place. */
static void try_every_card(const struct shown *shown, struct shown *placed, bool *is_used,
                           struct census *census)
{
    const struct cards *deck = flip_deck();

    if (placed->count == shown->count) {
        const int number = outcome_number(census, placed->at, placed->count);

        REQUIRE(number < MOST_OUTCOMES, "too many outcomes to count");
        census->count += number == census->count;
        census->outcomes[number] = *placed;
        census->chances[number]++;
        census->ways++;
        return;
    }
    for (size_t i = 0; i < deck->count; i++) {
        const cr_card wanted = shown->at[placed->count];

        if (!is_used[i] && agrees(deck->at[i], wanted, CR_SIDE_LIGHT) &&
            agrees(deck->at[i], wanted, CR_SIDE_DARK)) {
            is_used[i] = true;
            placed->at[placed->count++] = deck->at[i];
            try_every_card(shown, placed, is_used, census);
            placed->count--;
            is_used[i] = false;
        }
    }
}

static const struct census *census_of(const struct shown *shown)
{
    static struct census census;

    census = (struct census){0};
    try_every_card(shown, &(struct shown){0}, (bool[CR_MAX_CARDS]){0}, &census);
    for (int i = 0; i < census.count; i++) {
        census.chances[i] /= census.ways;
    }
    return &census;
}

static cr_card face_named(const char *name, size_t length)
{
    struct cards cards = {0};

    if (*name == '?') {
        return ANY;
    }
    read_pile(CR_GAME_UNO_FLIP, string_of("%.*s", (int)length, name), &cards);
    return cards.at[0];
}

static struct shown shown_in(const char *list)
{
    struct shown shown = {0};

    for (const char *light = list; *light; light += *light == ',') {
        const char *dark = strchr(light, '/') + 1;
        const size_t length = strcspn(dark, ",");

        shown.at[shown.count++] =
            WHOLE_CARD(face_named(light, (size_t)(dark - 1 - light)), face_named(dark, length));
        light = dark + length;
    }
    return shown;
}

/* The last card of the list is the top discard, and the others are on top of the pile. */
static char *view_showing(const char *list)
{
    const char *last = strrchr(list, ',');

    return string_of("uno_flip players=2 viewer=0 hand0=? hand1=? draw=%.*s discard=%s",
                     (int)(last - list), list, last + 1);
}

static void check_uniform(const char *list)
{
    const struct shown shown = shown_in(list);
    const struct census *census = census_of(&shown);
    const cr_state *view = load(view_showing(list));
    int met[MOST_OUTCOMES] = {0};

    for (int number = 0; number < SAMPLES; number++) {
        const char *save = save_of(sample_of(view, number));
        struct cards cards = {0};

        read_pile(CR_GAME_UNO_FLIP, find_field(save, "draw"), &cards);
        cards.count = shown.count - 1;
        read_pile(CR_GAME_UNO_FLIP, find_field(save, "discard"), &cards);
        const int outcome = outcome_number(census, cards.at, cards.count);
        REQUIRE(outcome < census->count, "no deck for %s is %s", list, save);
        met[outcome]++;
    }
    ck_assert_msg(fits_chances(met, census->chances, census->count), "uneven: %s", list);
}

static const char *const small_views[] = {
    /* Rows, in which each face shares a card with the next. */
    "?/P3,R1/?",
    "?/V2,?/P3,RD1/?,?/P4,YF/?,R1/?",
    "?/P3,RD1/?,?/P4,?/T9,G8/?,R1/?",
    /* A face that is seen twice, and a card that is named in full. */
    "R1/?,?/P3,?/V2,RD1/?,R1/?",
    "RD1/P3,?/P3,?/V2,G3/?,R1/?",
    /* The two identical cards, which are also the only ring in the deck. */
    "?/VE,?/P3,B1/?",
    "B1/VE,?/P3,B1/?",
    /* Wilds, on one side and on both. */
    "W/?,W/?,?/P5,G6/?",
    "W/?,?/P5,?/WC,G6/?",
    "?/W,BR/?,?/O4,W2/?,RS/?",
    "?/WC,?/WC,GF/?,?/T3,W/?,R3/?",
    "W2/?,W2/?,W2/?,?/O4,?/O7,G5/?",
};

TEST_EACH(every_deck_that_fits_is_as_likely_as_another, COUNT(small_views))
{
    check_uniform(small_views[_i]);
}

/* A walk from face to face across the cards that they share, so that they compete for them. */
static char *roll_crowded_list(struct dice *dice)
{
    const struct cards *deck = flip_deck();
    cr_card card = deck->at[roll_below(dice, (int)deck->count)];
    char list[CR_MAX_SAVE] = "";

    for (int left = 2 + roll_below(dice, 4); left > 0; left--) {
        const int side = roll_below(dice, 2);
        const cr_card face = face_of(card, side);
        char name[CR_MAX_NAME];

        write_pile(CR_GAME_UNO_FLIP, &card, 1, name);
        const char *stroke = strchr(name, '/');
        if (roll_below(dice, 6) == 0) {
            append(list, "%s,", name);
        } else if (side == CR_SIDE_LIGHT) {
            append(list, "%.*s/?,", (int)(stroke - name), name);
        } else {
            append(list, "?%s,", stroke);
        }
        do {
            card = deck->at[roll_below(dice, (int)deck->count)];
        } while (face_of(card, side) != face);
    }
    return string_of("%sY8/P1", list);
}

TEST(a_written_view_loads_exactly_when_some_deck_fits_it)
{
    struct dice dice = {1};
    int refused = 0;

    for (int i = 0; i < 1000; i++) {
        const char *list = roll_crowded_list(&dice);
        const char *text = view_showing(list);
        const cr_status status = refusal_of(text, strlen(text)).status;
        const struct shown shown = shown_in(list);

        REQUIRE(status == (census_of(&shown)->ways > 0 ? CR_OK : CR_ERR_BAD_POSITION), "%s", text);
        refused += status != CR_OK;
    }
    ck_assert(refused > 100 && refused < 900);
}

/* Seat 1 shows a P3. If that is R1/P3, the drawn card is R1/V2. If it is RD1/P3, it may be either.
 */
TEST(a_half_known_drawn_card_is_made_whole_with_its_hand)
{
    const cr_state *view = load("uno_flip players=2 viewer=0 hand0=R1/?,Y9/? hand1=?/P3 "
                                "discard=G7/? phase=drawn drawn=R1/?");
    const double chances[] = {1.0 / 3, 2.0 / 3};
    int met[2] = {0};

    for (int number = 0; number < SAMPLES; number++) {
        const cr_state *sample = sample_of(view, number);
        const char *drawn = field_of(sample, "drawn");

        REQUIRE(strncmp(field_of(sample, "hand0"), drawn, strlen("R1/P3")) == 0, "%s", drawn);
        met[strcmp(drawn, "R1/V2") == 0]++;
    }
    ck_assert(fits_chances(met, chances, COUNT(chances)));
}

TEST(either_copy_of_a_face_may_be_the_drawn_one)
{
    const cr_state *view = load("uno_flip players=2 viewer=0 hand0=R1/?,R1/?,Y9/? hand1=? "
                                "discard=G7/? phase=drawn drawn=R1/?");
    const double chances[] = {0.5, 0.5};
    int met[2] = {0};

    for (int number = 0; number < SAMPLES; number++) {
        const char *drawn = field_of(sample_of(view, number), "drawn");

        REQUIRE(strncmp(drawn, "R1/", 3) == 0, "%s", drawn);
        met[strcmp(drawn, "R1/V2") == 0]++;
    }
    ck_assert(fits_chances(met, chances, COUNT(chances)));
}
