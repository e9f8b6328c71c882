// Carries presses and releases from frames to ticks.
#include "view/controls/state.h"

// Beyond this, as after a long stall, taps would play out so late that they are better forgotten.
enum { MOST_OWED_EDGES = 32 };

void tine_controls_owe_edge(action_state *action) {
    if (action->kept)
        return;
    if (action->press_dropped)
        action->press_dropped = false;
    else if (++action->owed_edges > MOST_OWED_EDGES)
        action->owed_edges -= 2;
}

// A press never shares a tick with the release before it, so that the rules can tell the order of the two.
static void pay_edges(action_state *action, uint32_t bit, tine_input *input) {
    action->kept &= !action->held;
    if (action->owed_edges > 0 && !action->tick_held) {
        action->owed_edges--;
        action->tick_held = true;
        input->pressed |= bit;
        input->held |= bit;
    }
    if (action->owed_edges > 0) {
        action->owed_edges--;
        action->tick_held = false;
        input->released |= bit;
    }
    if (action->tick_held)
        input->held |= bit;
}

tine_input tine_controls_latch(tine_controls *controls, int32_t player) {
    TINE_ASSERT(player >= 0 && player < controls->player_count, "there is no player %d among %d", player,
                controls->player_count);
    player_state *state = &controls->players[player];
    tine_input input = {.move = tine_controls_stick(controls, player, controls->move), .look = state->owed_look};
    state->owed_look = (tine_vec2){0};
    for (int32_t bit = 0; bit < controls->bit_count; bit++)
        pay_edges(&state->actions[controls->bits[bit]], 1u << bit, &input);
    return input;
}

static bool is_bound_to_grip(const binding_list *bindings) {
    for (int32_t i = 0; i < bindings->count; i++)
        if (bindings->items[i] == TINE_VR_LEFT_GRIP || bindings->items[i] == TINE_VR_RIGHT_GRIP)
            return true;
    return false;
}

void tine_controls_keep_grips(tine_controls *controls) {
    for (int32_t i = 0; i < controls->action_count; i++) {
        action_state *action = &controls->players[0].actions[i];
        if (action->tick_held && is_bound_to_grip(&controls->actions[i].bindings)) {
            action->kept = true;
            action->owed_edges = 0;
            action->press_dropped = false;
        }
    }
}

void tine_controls_let_go(tine_controls *controls) {
    for (int32_t i = 0; i < controls->action_count; i++) {
        action_state *action = &controls->players[0].actions[i];
        if (action->kept && !action->held)
            action->owed_edges = 1;
        action->kept = false;
    }
}

void tine_controls_drop_latched(tine_controls *controls) {
    for (int32_t player = 0; player < controls->player_count; player++) {
        controls->players[player].owed_look = (tine_vec2){0};
        for (int32_t i = 0; i < controls->action_count; i++) {
            action_state *action = &controls->players[player].actions[i];
            bool hold_was_broken = action->tick_held && action->owed_edges > 0;
            action->owed_edges = hold_was_broken ? 1 : 0;
            action->press_dropped = action->held && (hold_was_broken || !action->tick_held);
        }
    }
}
