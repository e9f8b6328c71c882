// Creation, settings, and finding actions by name.
#include "view/controls/state.h"

#include <string.h>
#include <strings.h>

int32_t tine_controls_find(const tine_controls *controls, const char *action) {
    for (int32_t i = 0; i < controls->action_count; i++)
        if (strncasecmp(controls->actions[i].name, action, TINE_MAX_ACTION_NAME) == 0)
            return i;
    return NO_ACTION;
}

static tine_nearest nearest_action(const tine_controls *controls, const char *wrong) {
    tine_nearest nearest = {.wrong = wrong};
    for (int32_t i = 0; i < controls->action_count; i++)
        tine_nearest_offer(&nearest, controls->actions[i].name);
    return nearest;
}

int32_t tine_controls_index(const tine_controls *controls, const char *action) {
    int32_t index = tine_controls_find(controls, action);
    TINE_ASSERT(index != NO_ACTION, "there is no action '%s'%s", action, nearest_action(controls, action).hint);
    return index;
}

int32_t tine_controls_player(const tine_controls *controls, int32_t player) {
    TINE_ASSERT(player >= TINE_ANY_PLAYER && player < controls->player_count, "there is no player %d among %d", player,
                controls->player_count);
    return player == TINE_ANY_PLAYER ? controls->last_player : player;
}

static bool copy_actions(tine_controls *controls, const tine_data *data, tine_error *error) {
    int32_t count = tine_data_count(data, &tine_action_type);
    if (count > TINE_MAX_DEFINED_ACTIONS)
        return tine_fail(error, "the data has %d actions, and %d is the limit", count, TINE_MAX_DEFINED_ACTIONS);
    for (int32_t i = 0; i < count; i++) {
        action_entry *entry = &controls->actions[controls->action_count++];
        entry->ref = tine_data_at(data, &tine_action_type, i);
        const tine_action *action = TINE_DEF(data, tine_action, entry->ref);
        const char *name = tine_data_name(data, entry->ref.id);
        if (strlen(name) >= sizeof entry->name)
            return tine_fail(error, "the name of the action '%s' is over %zu bytes long", name, sizeof entry->name - 1);
        memcpy(entry->name, name, strlen(name) + 1);
        memcpy(entry->context, action->context, sizeof entry->context);
        for (int32_t slot = 0; slot < action->binding_count; slot++)
            entry->defaults.items[entry->defaults.count++] = action->bindings[slot];
        entry->bindings = entry->defaults;
    }
    return true;
}

static bool resolve(const tine_controls *controls, const char *action, int32_t *index, tine_error *error) {
    *index = action ? tine_controls_find(controls, action) : NO_ACTION;
    if (action && *index == NO_ACTION)
        return tine_fail(error, "the game needs the action '%s', which its data lacks%s", action,
                         nearest_action(controls, action).hint);
    return true;
}

static bool resolve_directions(const tine_controls *controls, tine_directions directions,
                               int32_t indices[DIRECTION_COUNT], tine_error *error) {
    const char *names[DIRECTION_COUNT] = {directions.left, directions.right, directions.down, directions.up};
    bool found = true;
    for (int32_t i = 0; i < DIRECTION_COUNT; i++)
        found &= resolve(controls, names[i], &indices[i], error);
    return found;
}

static bool resolve_options(tine_controls *controls, const tine_controls_options *options, tine_error *error) {
    bool found = true;
    for (const char *const *name = options->actions; name && *name; name++) {
        TINE_ASSERT(controls->bit_count < TINE_MAX_ACTIONS, "options.actions names more than %d", TINE_MAX_ACTIONS);
        found &= resolve(controls, *name, &controls->bits[controls->bit_count++], error);
    }
    found &= resolve_directions(controls, options->move, controls->move, error);
    found &= resolve_directions(controls, options->look, controls->look, error);
    return found;
}

tine_controls *tine_controls_create(const tine_data *data, const tine_controls_options *options, tine_error *error) {
    TINE_ASSERT(options->players >= 0 && options->players <= TINE_MAX_PLAYERS,
                "options.players is %d, and at most %d can play", options->players, TINE_MAX_PLAYERS);
    tine_controls *controls = tine_alloc(sizeof *controls);
    controls->player_count = options->players ? options->players : 1;
    controls->look_speed = 1;
    for (int32_t player = 1; player < controls->player_count; player++)
        controls->players[player].last_device = TINE_DEVICE_PAD;
    if (copy_actions(controls, data, error) && resolve_options(controls, options, error))
        return controls;
    tine_free(controls);
    return NULL;
}

void tine_controls_destroy(tine_controls *controls) {
    tine_free(controls);
}

void tine_controls_take_actions(tine_controls *controls, const tine_controls *from) {
    for (player_state *player = controls->players; player < controls->players + TINE_MAX_PLAYERS; player++) {
        player_state before = *player;
        for (int32_t i = 0; i < from->action_count; i++) {
            int32_t was = tine_controls_find(controls, from->actions[i].name);
            player->actions[i] = was == NO_ACTION ? (action_state){0} : before.actions[was];
        }
    }
    memcpy(controls, from, offsetof(tine_controls, players));
    controls->player_count = from->player_count;
    controls->last_player = 0;
    controls->rebind = (tine_rebind){0};
}

tine_controls_mode tine_controls_get_mode(const tine_controls *controls) {
    return controls->mode;
}

void tine_controls_set_mode(tine_controls *controls, tine_controls_mode mode) {
    controls->mode = mode;
}

bool tine_controls_has_look(const tine_controls *controls) {
    return controls->look[0] != NO_ACTION;
}

void tine_controls_set_look(tine_controls *controls, float speed, bool inverted) {
    controls->look_speed = speed;
    controls->look_inverted = inverted;
}
