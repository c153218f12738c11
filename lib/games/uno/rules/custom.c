/* The steps of a custom card. Its `skip` and `again` wait until the colour is named. */
#include "games/uno/rules/rules.h"

static uint64_t with_fewest_cards(const struct uno *game, uint64_t seats)
{
    uint64_t fewest = 0;
    int least = MOST_UNO_CARDS;

    FOR_EACH_BIT(seat, seats) {
        if (game->sizes[seat] < least) {
            least = game->sizes[seat];
            fewest = 0;
        }
        if (game->sizes[seat] == least) {
            fewest |= BIT(seat);
        }
    }
    return fewest;
}

static uint64_t seats_meant(const struct uno *game, int who, uint64_t target)
{
    const uint64_t others = game->match.playing & ~BIT(game->player);

    switch (who) {
    case WHO_SELF:
        return BIT(game->player);
    case WHO_NEXT:
        return BIT(next_seat(game, game->player));
    case WHO_TARGET:
        return target;
    case WHO_OTHERS:
        return others;
    default:
        return with_fewest_cards(game, others);
    }
}

static void draw_or_show(struct uno *game, struct item step, uint64_t target, struct events *log)
{
    uint64_t seats = seats_meant(game, (step.choice - STEP_DRAW) % WHOS, target);

    for (int seat = next_seat(game, game->player); seats; seat = next_seat(game, seat)) {
        if (!has_bit(seats, seat)) {
            continue;
        }
        seats ^= BIT(seat);
        if (step.choice < STEP_SHOW) {
            draw_cards(game, seat, step.number, CR_DRAW_CUSTOM, log);
        } else {
            show_hand(game, seat, game->player, log);
        }
    }
}

static void dare(struct uno *game, int seat, int cards, struct events *log)
{
    tell_card(log, CR_EVENT_DARED, seat, game->player, top_face(game)->number, cards, EVERYONE);
    wait_for(&game->match, seat, CR_PHASE_DARE, log);
}

void run_steps(struct uno *game, int target, struct events *log)
{
    const struct item *steps = steps_of(&game->rules, top_face(game));
    const int player = game->player;

    for (int i = 0; i < MAX_STEPS && steps[i].choice; i++) {
        switch (steps[i].choice) {
        case STEP_SWAP:
            swap_hands(game, player, target, log);
            break;
        case STEP_ROTATE:
            rotate_hands(game, log);
            break;
        case STEP_SHUFFLE:
            shuffle_hands(game, player, log);
            break;
        case STEP_REVERSE:
            reverse_if(game, true, log);
            break;
        case STEP_SKIP:
        case STEP_AGAIN:
            break;
        case STEP_DARE_NEXT:
            dare(game, next_seat(game, player), steps[i].number, log);
            return;
        case STEP_DARE_TARGET:
            dare(game, target, steps[i].number, log);
            return;
        default:
            draw_or_show(game, steps[i], target < 0 ? 0 : BIT(target), log);
        }
    }
    ask_for_color(game, log);
}

void answer_dare(struct uno *game, bool is_done, struct events *log)
{
    const struct item *step = steps_of(&game->rules, top_face(game));

    while (!has_bit(DARE_STEPS, step->choice)) {
        step++;
    }
    tell(log, CR_EVENT_ANSWERED, game->match.turn, is_done);
    if (!is_done) {
        draw_cards(game, game->match.turn, step->number, CR_DRAW_FORFEIT, log);
    }
    ask_for_color(game, log);
}
