#include "tine/interact.h"

#include "play/within_reach.h"
#include "tine/flat.h"

static const float hand_height = 1;
static const float underfoot = 0.3f; // a thing this near is in front, whichever way the user faces

static bool check_interactable(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_interactable *it = value;
    if (it->mode == TINE_INTERACT_REMOTE && (it->needs.id || it->give_count > 0))
        return tine_complain(complaint, it->needs.id ? "needs" : "gives", -1, "nobody uses a remote thing");
    return true;
}

static const tine_field interactable_fields[] = {
    TINE_FIELD(tine_interactable, verb, .initial = "Use", .help = "What the prompt says."),
    TINE_FIELD(tine_interactable, off_verb, .help = "What it says while the thing is on, if that differs."),
    TINE_FIELD(tine_interactable, mode, .choices = TINE_CHOICES("once", "toggle", "repeat", "remote"),
               .help = "Whether use turns it on for good, on and off, or on again; or only another thing switches it."),
    TINE_FIELD(tine_interactable, handle, .initial = "[0, 0.6, 0]", .min = -100, .max = 100, .unit = "m",
               .help = "The point that is reached for, in its own space."),
    TINE_FIELD(tine_interactable, reach, .initial = "1.8", .min = 0.1, .max = 100, .unit = "m",
               .help = "To the handle, from 1 m above the user's position."),
    TINE_FIELD(tine_interactable, arc, .initial = "160", .min = 1, .max = 360, .unit = TINE_DEGREES,
               .help = "The fan before the user that it must be in."),
    TINE_FIELD(tine_interactable, needs, .type = &tine_item_type, .help = "An item that unlocks it for good."),
    TINE_FIELD(tine_interactable, uses_up, .help = "Unlocking takes that item."),
    TINE_LIST(tine_interactable, gives, give_count, .type = &tine_stack_type, .help = "What it holds."),
    TINE_LIST(tine_interactable, switches, switch_count, .help = "Other things that flip when it changes."),
    TINE_FIELD(tine_interactable, on, .help = "Whether it is open, or pulled."),
    TINE_FIELD(tine_interactable, changed_tick, .runtime = true, .help = "When that last changed."),
};
const tine_type tine_interactable_type =
    TINE_TYPE(tine_interactable, TINE_COMPONENT, "interactable", interactable_fields, .check = check_interactable,
              .needs = TINE_TYPES(&tine_transform_type));

const tine_type tine_interact_event_type = TINE_EVENT_TYPE(tine_interact_event);

static bool is_usable(const tine_interactable *it) {
    return it->mode != TINE_INTERACT_REMOTE && (it->mode != TINE_INTERACT_ONCE || !it->on || it->give_count > 0);
}

static tine_ref missing_item(const tine_world *world, tine_entity user, const tine_interactable *it) {
    return tine_inventory_count(world, user, it->needs) > 0 ? (tine_ref){0} : it->needs;
}

// Lower for what is more likely meant, and infinite for what is out of reach.
static float cost_of_reaching(const tine_interactable *it, tine_vec3 gap, tine_vec3 ahead) {
    float distance = tine_vec3_length(gap);
    if (distance > it->reach)
        return INFINITY;
    tine_vec3 level = {gap.x, 0, gap.z};
    float along = tine_vec3_length(level) < underfoot ? 1 : tine_vec3_dot(tine_vec3_normalize(level), ahead);
    return tine_max(along, -1) < tine_cos(it->arc / 2) ? INFINITY : distance * (2 - along);
}

tine_interaction tine_interaction_for(const tine_world *world, tine_entity user) {
    tine_interaction best = {.verb = ""};
    if (!tine_is_up_and_about(world, user))
        return best;
    const tine_transform *stance = TINE_GET(world, user, tine_transform);
    tine_vec3 hand = {stance->position.x, stance->position.y + hand_height, stance->position.z};
    tine_vec3 facing = tine_forward_of(stance->rotation);
    tine_vec3 ahead = tine_vec3_normalize(tine_flat(facing));
    float lowest = INFINITY;
    TINE_EACH (world, tine_interactable, it, thing) {
        const tine_transform *place = TINE_GET(world, thing, tine_transform);
        if (!place || !is_usable(it) || tine_same(thing, user))
            continue;
        tine_vec3 handle = tine_transform_point(place, it->handle);
        float cost = cost_of_reaching(it, tine_vec3_sub(handle, hand), ahead);
        if (cost >= lowest || tine_walled_off(world, hand, handle, user, thing))
            continue;
        lowest = cost;
        best = (tine_interaction){thing, it->on && it->off_verb[0] ? it->off_verb : it->verb, handle,
                                  missing_item(world, user, it)};
    }
    return best;
}

static void flip(const tine_world *world, tine_interactable *it) {
    it->on = !it->on;
    it->changed_tick = tine_now(world) + 1;
}

static void switch_others(tine_world *world, tine_entity user, const tine_interactable *it) {
    for (int32_t i = 0; i < it->switch_count; i++) {
        tine_interactable *other = TINE_GET(world, it->switches[i], tine_interactable);
        if (!other || other == it)
            continue;
        flip(world, other);
        TINE_EMIT(world, tine_interact_event, user, it->switches[i], TINE_INTERACT_SWITCHED, .on = other->on);
    }
}

void tine_switch(tine_world *world, tine_entity thing, bool on) {
    tine_interactable *it = TINE_GET(world, thing, tine_interactable);
    if (!it || it->on == on)
        return;
    flip(world, it);
    TINE_EMIT(world, tine_interact_event, .thing = thing, .deed = TINE_INTERACT_SWITCHED, .on = on);
}

static void hand_over(tine_world *world, tine_entity user, tine_entity thing, tine_interactable *it) {
    int32_t kept = 0;
    for (int32_t i = 0; i < it->give_count; i++) {
        tine_stack stack = it->gives[i];
        int32_t given = tine_inventory_give(world, user, stack.item, stack.count), left = stack.count - given;
        if (given > 0)
            TINE_EMIT(world, tine_interact_event, user, thing, TINE_INTERACT_GAVE, it->on, stack.item, given);
        if (left > 0) {
            TINE_EMIT(world, tine_interact_event, user, thing, TINE_INTERACT_NO_ROOM, it->on, stack.item, left);
            it->gives[kept++] = (tine_stack){stack.item, left};
        }
    }
    it->give_count = kept;
}

bool tine_interact(tine_world *world, tine_entity user, tine_entity thing) {
    tine_interactable *it = TINE_GET(world, thing, tine_interactable);
    if (!it || !is_usable(it))
        return false;
    if (missing_item(world, user, it).id) {
        TINE_EMIT(world, tine_interact_event, user, thing, TINE_INTERACT_LOCKED, it->on, .item = it->needs);
        return false;
    }
    tine_inventory_take(world, user, it->needs, it->uses_up && it->needs.id);
    it->needs = (tine_ref){0};
    bool changes = !it->on || it->mode == TINE_INTERACT_TOGGLE;
    if (changes)
        flip(world, it);
    if (changes || it->mode == TINE_INTERACT_REPEAT) {
        TINE_EMIT(world, tine_interact_event, user, thing, TINE_INTERACT_USED, .on = it->on);
        switch_others(world, user, it);
    }
    hand_over(world, user, thing, it);
    return true;
}
