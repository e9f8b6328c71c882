// The tables of the components.
#include "anim/graph.h"
#include "tine/figure.h"

#include "tine/save.h"

#define KEPT(T, member, ...) TINE_FIELD(T, member, .runtime = true, __VA_ARGS__)

static const tine_field playing_fields[] = {
    TINE_FIELD(tine_playing, age, .max = 1e18, .help = "Since it began, in 360,000ths of a second."),
    TINE_FIELD(tine_playing, key, .help = "A hash of its state's name."),
    TINE_FIELD(tine_playing, state, .max = TINE_MAX_STATES - 1, .help = "Its place among the animation's states."),
    TINE_FIELD(tine_playing, clock, .max = INT32_MAX, .help = "In the state's own time."),
    TINE_FIELD(tine_playing, step, .max = INT32_MAX, .help = "How far the last advance took the clock."),
    TINE_FIELD(tine_playing, age_step, .max = INT32_MAX, .help = "How far it took the age."),
    TINE_FIELD(tine_playing, fade_left, .max = INT32_MAX, .help = "Until it alone shows in its layer."),
    TINE_FIELD(tine_playing, weight, .max = 1, .help = "Its share of its layer."),
    TINE_FIELD(tine_playing, weight_before, .max = 1, .help = "That share before the last advance."),
    TINE_FIELD(tine_playing, open_windows, .help = "A bit for each window that the last advance touched."),
    TINE_FIELD(tine_playing, begun, .help = "Whether the events at its very start have passed."),
};
static const tine_type playing_type = TINE_TYPE(tine_playing, TINE_PLAIN, "playing state", playing_fields);

static const tine_field value_fields[] = {
    TINE_FIELD(tine_parameter_value, key, .help = "A hash of its name."),
    TINE_FIELD(tine_parameter_value, goal, .help = "What it was set to."),
    TINE_FIELD(tine_parameter_value, value, .help = "Eases toward that."),
    TINE_FIELD(tine_parameter_value, before, .help = "The value before the last advance."),
};
static const tine_type value_type = TINE_TYPE(tine_parameter_value, TINE_PLAIN, "parameter value", value_fields);

static const tine_field animator_fields[] = {
    TINE_FIELD(tine_animator, animation, .type = &tine_animation_type, .required = true,
               .help = "Its model and states."),
    TINE_FIELD(tine_animator, speed, .initial = "1", .max = 100, .help = "Multiplies the rate of every state."),
    KEPT(tine_animator, held_ticks, .help = "For which its clocks stand still."),
    KEPT(tine_animator, layout, .help = "That of its animation at the last advance."),
    KEPT(tine_animator, root_moves, .help = "Whether the last advance had root motion."),
    KEPT(tine_animator, travel, .unit = "m", .help = "By root motion in the last advance, in its own space."),
    KEPT(tine_animator, turn, .help = "The same about Y."),
    KEPT(tine_animator, aim_asked, .help = "Whether it was told to aim since the last advance."),
    KEPT(tine_animator, aim_weight, .max = 1, .help = "How much it aims."),
    KEPT(tine_animator, aim_weight_before, .max = 1, .help = "That before the last advance."),
    KEPT(tine_animator, aim_goal, .unit = "m", .help = "What it was told to aim at, in its own space."),
    KEPT(tine_animator, aim_point, .unit = "m", .help = "Eases toward that."),
    KEPT(tine_animator, aim_point_before, .unit = "m", .help = "That before the last advance."),
    TINE_LIST(tine_animator, playing, playing_count, .type = &playing_type, .runtime = true,
              .help = "The last of each layer is its current state."),
    TINE_LIST(tine_animator, parameters, parameter_count, .type = &value_type, .runtime = true,
              .help = "In its animation's order."),
};

static bool animator_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                                 tine_complaint *complaint) {
    (void)owner;
    const tine_animator *it = value;
    const tine_animation *animation = TINE_LOOK_UP(world, tine_animation, it->animation);
    if (it->layout != animation->layout) // its states will be found again by name
        return true;
    for (const tine_playing *playing = it->playing; playing < it->playing + it->playing_count; playing++)
        if (!tine_check_index(playing->state, animation->state_count, "state", complaint))
            return false;
    for (int32_t layer = 0; layer <= animation->layer_count; layer++)
        if (tine_current_in(animation, it, layer) < 0)
            return tine_complain(complaint, "playing", -1, "layer %d plays nothing", layer);
    return true;
}

const tine_type tine_animator_type =
    TINE_TYPE(tine_animator, TINE_COMPONENT, "animator", animator_fields, .check_in_world = animator_makes_sense);

const tine_type tine_animation_event_type = TINE_EVENT_TYPE(tine_animation_event);
const tine_type tine_animation_end_type = TINE_EVENT_TYPE(tine_animation_end);

static const tine_field attachment_fields[] = {
    TINE_FIELD(tine_attachment, socket, .required = true, .help = "One of the animation's."),
    TINE_FIELD(tine_attachment, model, .help = "That hangs there."),
    TINE_FIELD(tine_attachment, offset, .type = &tine_transform_type, .help = "From the socket."),
};
static const tine_type attachment_type = TINE_TYPE(tine_attachment, TINE_PLAIN, "attachment", attachment_fields);

static const tine_field attachments_fields[] = {
    TINE_LIST(tine_attachments, items, item_count, .type = &attachment_type, .help = "What it holds and wears."),
};
const tine_type tine_attachments_type = TINE_TYPE(tine_attachments, TINE_COMPONENT, "attachments", attachments_fields);

static const tine_field foothold_fields[] = {
    TINE_FIELD(tine_foothold, now, .help = "The ground's slope along X, its height, and its slope along Z."),
    TINE_FIELD(tine_foothold, before, .help = "The same a tick earlier."),
    TINE_FIELD(tine_foothold, kept, .unit = "m",
               .help = "How far traction keeps the foot from where its clips have it."),
    TINE_FIELD(tine_foothold, kept_before, .unit = "m", .help = "That, a tick earlier."),
    TINE_FIELD(tine_foothold, spot, .unit = "m", .in_world = true, .help = "Where the foot is."),
};
static const tine_type foothold_type = TINE_TYPE(tine_foothold, TINE_PLAIN, "foothold", foothold_fields);

static const tine_field footing_fields[] = {
    TINE_LIST(tine_footing, holds, hold_count, .type = &foothold_type, .runtime = true, .help = "One for each leg."),
};
const tine_type tine_footing_type = TINE_TYPE(tine_footing, TINE_COMPONENT, "footing", footing_fields);
