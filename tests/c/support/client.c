/* A client that knows no rule: it starts from a view and follows its events. All that it keeps is
 * compared after each move, so being right over one move from any view is being right for good. */
#include "harness.h"

struct client {
    uint8_t hands[CR_MAX_SEATS][UINT8_MAX]; /* the copies of each card, where it sees the hand */
    uint8_t backs[CR_MAX_SEATS][UINT8_MAX]; /* of each back, counted from `CR_CARD_HIDDEN` */
    uint32_t with_new_backs;                /* the seats whose backs this move has told */
    struct cards common;
    int sizes[CR_MAX_SEATS];
    int scores[CR_MAX_SEATS];
    int pile, top, color, direction, pending, turn, phase, round, called, side, pile_back, aside;
    int32_t home[CR_MAX_SEATS];
    size_t home_count;
    uint32_t exposed, out, knocked_out, winners;
};

static struct client look_at(const cr_state *view)
{
    const int viewer = cr_state_viewer(view);
    const bool uno = is_uno(game_of(view));
    struct client client = {
        .common = common_of(view),
        .pile = cr_state_draw_size(view),
        .top = cr_uno_top(view),
        .color = cr_uno_color(view),
        .direction = uno ? cr_uno_direction(view) : CR_DIRECTION_LEFT,
        .pending = cr_uno_pending(view),
        .turn = cr_state_turn(view),
        .phase = cr_state_phase(view),
        .round = cr_state_round(view),
        .called = cr_uno_called(view),
        .side = cr_uno_side(view),
        .pile_back = cr_uno_pile_back(view),
        .aside = cr_uno_aside_size(view),
        .exposed = cr_uno_exposed(view),
        .winners = cr_state_winners(view),
    };

    for (int seat = 0; seat < players_of(view); seat++) {
        client.sizes[seat] = cr_state_hand_size(view, seat);
        client.scores[seat] = cr_state_score(view, seat);
        client.out |= (uint32_t)is_out(view, seat) << seat;
        client.knocked_out |= (uint32_t)is_knocked_out(view, seat) << seat;
        if (uno) {
            const struct cards backs = backs_of(view, seat);

            for (size_t i = 0; i < backs.count; i++) {
                client.backs[seat][backs.at[i] - CR_CARD_HIDDEN]++;
            }
        }
        if (sees_hand(view, viewer, seat)) {
            const struct cards hand = hand_of(view, seat);

            for (size_t i = 0; i < hand.count; i++) {
                client.hands[seat][hand.at[i]]++;
            }
        }
    }
    if (uno) {
        REQUIRE_OK(cr_uno_home(view, client.home, COUNT(client.home), &client.home_count));
    }
    return client;
}

static void change_hand(struct client *client, const cr_state *view, const cr_event *event,
                        int change)
{
    client->sizes[event->seat] += change;
    if (sees_hand(view, cr_state_viewer(view), event->seat)) {
        REQUIRE(event->card >= 0, "a card of a hand in sight is hidden in event %d", event->kind);
        client->hands[event->seat][event->card] += (uint8_t)change;
    }
}

static void empty_hand(struct client *client, const cr_event *event)
{
    REQUIRE(client->sizes[event->seat] == event->value, "a wrong size in event %d", event->kind);
    client->sizes[event->seat] = 0;
    memset(client->hands[event->seat], 0, sizeof *client->hands);
}

static void follow_cards(struct client *client, const cr_state *view, const cr_event *event)
{
    switch (event->kind) {
    case CR_EVENT_ROUND:
        memset(client->hands, 0, sizeof client->hands);
        memset(client->sizes, 0, sizeof client->sizes);
        client->pile = (int)deck_of(cr_state_rules(view)).count;
        client->common = (struct cards){0};
        break;
    case CR_EVENT_COMMON:
        client->pile--;
        client->common.at[client->common.count++] = event->card;
        break;
    case CR_EVENT_VOIDED:
        client->pile += (int)client->common.count;
        client->common = (struct cards){0};
        break;
    case CR_EVENT_DEALT:
    case CR_EVENT_PICKED:
    case CR_EVENT_DREW:
        client->pile--;
        change_hand(client, view, event, 1);
        break;
    case CR_EVENT_FLIPPED:
        memset(client->hands, 0, sizeof client->hands);
        memset(client->sizes, 0, sizeof client->sizes);
        break;
    case CR_EVENT_FACE:
    case CR_EVENT_RECEIVED:
        change_hand(client, view, event, 1);
        break;
    case CR_EVENT_PLAYED:
    case CR_EVENT_DISCARDED:
        change_hand(client, view, event, -1);
        break;
    case CR_EVENT_TURNED:
        client->pile--;
        break;
    case CR_EVENT_PUT_BACK:
        client->pile++;
        break;
    case CR_EVENT_RESHUFFLED:
        client->pile += event->value;
        break;
    case CR_EVENT_RETURNED:
        client->pile += event->value;
        empty_hand(client, event);
        break;
    case CR_EVENT_HAND_MOVED:
    case CR_EVENT_KNOCKED_OUT:
        empty_hand(client, event);
        break;
    default:
        break;
    }
    REQUIRE(client->pile >= 0, "a card came from an empty pile in event %d", event->kind);
}

static void follow_table(struct client *client, const cr_event *event)
{
    const uint32_t seat = event->seat >= 0 ? 1U << event->seat : 0;

    switch (event->kind) {
    case CR_EVENT_ROUND:
        client->round = event->value;
        client->direction = CR_DIRECTION_LEFT;
        break;
    case CR_EVENT_TURNED:
    case CR_EVENT_PLAYED:
    case CR_EVENT_FLIPPED:
        client->top = event->card;
        client->color = event->value;
        break;
    case CR_EVENT_COLOR:
        client->color = event->value;
        break;
    case CR_EVENT_REVERSED:
        client->direction = event->value;
        break;
    case CR_EVENT_PENDING:
        client->pending = event->value;
        break;
    case CR_EVENT_EXPOSED:
        client->exposed |= seat;
        break;
    case CR_EVENT_SAFE:
        client->exposed &= ~seat;
        break;
    case CR_EVENT_CALLED:
        client->called = event->value ? event->seat : client->called;
        break;
    case CR_EVENT_CALL_ENDED:
        REQUIRE(client->called == event->seat, "a call ended that was never made");
        client->called = CR_SEAT_NONE;
        break;
    case CR_EVENT_HOME:
        client->home[client->home_count++] = event->seat;
        REQUIRE((int)client->home_count == event->value, "a seat went home in the wrong place");
        break;
    case CR_EVENT_JOINED:
        client->out &= ~seat;
        break;
    case CR_EVENT_SCORED:
        client->scores[event->seat] += event->change;
        REQUIRE(client->scores[event->seat] == event->value, "a score does not add up");
        break;
    case CR_EVENT_OUT:
        client->out |= seat;
        break;
    case CR_EVENT_TURN:
        client->turn = event->seat;
        client->phase = event->value;
        break;
    case CR_EVENT_WON:
        client->winners |= seat;
        client->turn = CR_SEAT_NONE;
        client->phase = CR_PHASE_OVER;
        break;
    default:
        break;
    }
}

static void follow_editions(struct client *client, const cr_event *event)
{
    const uint32_t seat = event->seat >= 0 ? 1U << event->seat : 0;

    switch (event->kind) {
    case CR_EVENT_ROUND:
        client->side = client->side == CR_SIDE_NONE ? CR_SIDE_NONE : CR_SIDE_LIGHT;
        client->knocked_out = 0;
        client->aside = 0;
        break;
    case CR_EVENT_FLIPPED:
        client->side = client->side == CR_SIDE_LIGHT ? CR_SIDE_DARK : CR_SIDE_LIGHT;
        break;
    case CR_EVENT_BACK:
        if (!(client->with_new_backs & seat)) {
            memset(client->backs[event->seat], 0, sizeof *client->backs);
        }
        client->with_new_backs |= seat;
        client->backs[event->seat][event->card - CR_CARD_HIDDEN]++;
        break;
    case CR_EVENT_PILE_BACK:
        client->pile_back = event->card;
        break;
    case CR_EVENT_KNOCKED_OUT:
        client->knocked_out |= seat;
        client->aside += event->value;
        break;
    case CR_EVENT_OUT:
        client->knocked_out &= ~seat;
        break;
    case CR_EVENT_RESHUFFLED:
        client->aside = 0;
        break;
    default:
        break;
    }
}

void check_client_keeps_up(const struct step *step)
{
    const int viewer = roll_viewer(step->dice, step->before);
    const cr_state *view = view_of(step->before, viewer);
    const struct client truth = look_at(view_of(step->after, viewer));
    struct client client = look_at(view);
    static struct events events;

    list_events(step->before, step->seat, step->move, viewer, &events);
    for (size_t i = 0; i < events.count; i++) {
        const int last = i > 0 ? events.at[i - 1].kind : 0;

        REQUIRE_IN(step,
                   last != CR_EVENT_TURN && (last != CR_EVENT_WON || events.at[i].kind == last));
        follow_cards(&client, view, &events.at[i]);
        follow_table(&client, &events.at[i]);
        follow_editions(&client, &events.at[i]);
    }
    for (int seat = 0; seat < players_of(view); seat++) {
        REQUIRE_IN(step, truth.sizes[seat] == 0 || memcmp(client.backs[seat], truth.backs[seat],
                                                          sizeof *truth.backs) == 0);
    }
    REQUIRE_IN(step, client.side == truth.side && client.pile_back == truth.pile_back);
    REQUIRE_IN(step, client.knocked_out == truth.knocked_out && client.aside == truth.aside);
    REQUIRE_IN(step, memcmp(client.hands, truth.hands, sizeof truth.hands) == 0);
    REQUIRE_IN(step, memcmp(&client.common, &truth.common, sizeof truth.common) == 0);
    REQUIRE_IN(step, memcmp(client.sizes, truth.sizes, sizeof truth.sizes) == 0);
    REQUIRE_IN(step, memcmp(client.scores, truth.scores, sizeof truth.scores) == 0);
    REQUIRE_IN(step, client.pile == truth.pile && client.round == truth.round);
    REQUIRE_IN(step, client.top == truth.top && client.color == truth.color);
    REQUIRE_IN(step, client.direction == truth.direction && client.pending == truth.pending);
    REQUIRE_IN(step, client.turn == truth.turn && client.phase == truth.phase);
    REQUIRE_IN(step, client.exposed == truth.exposed && client.called == truth.called);
    REQUIRE_IN(step, client.home_count == truth.home_count);
    REQUIRE_IN(step, memcmp(client.home, truth.home, sizeof truth.home) == 0);
    REQUIRE_IN(step, client.out == truth.out && client.winners == truth.winners);
}
