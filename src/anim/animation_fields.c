// The tables of the section "animations".
#include "anim/graph.h"

#define LINKED(T, member, ...) TINE_FIELD(T, member, .runtime = true, __VA_ARGS__)

static const tine_field event_fields[] = {
    TINE_FIELD(tine_timed_event, name, .required = true, .help = "What the rules and the view know it by."),
    TINE_FIELD(tine_timed_event, time, .max = 1e5, .unit = "s", .help = "In the state's own time, whatever the rate."),
};
static const tine_type event_type = TINE_TYPE(tine_timed_event, TINE_PLAIN, "clip event", event_fields);

static bool check_window(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_timed_window *window = value;
    return window->to > window->from || tine_complain(complaint, "to", -1, "a window must end after it begins");
}

static const tine_field window_fields[] = {
    TINE_FIELD(tine_timed_window, name, .required = true, .help = "What the rules know it by."),
    TINE_FIELD(tine_timed_window, from, .max = 1e5, .unit = "s", .help = "When it opens, in the state's own time."),
    TINE_FIELD(tine_timed_window, to, .max = 1e5, .unit = "s", .help = "When it shuts."),
};
static const tine_type window_type =
    TINE_TYPE(tine_timed_window, TINE_PLAIN, "clip window", window_fields, .check = check_window);

#define CLIP_PART_FIELDS(T)                                                                                            \
    TINE_FIELD(T, from, .max = 1e5, .unit = "s", .help = "Where in the clip the part that plays begins."),             \
        TINE_FIELD(T, to, .max = 1e5, .unit = "s", .help = "Where that part ends; 0 for the end of the clip."),        \
        TINE_FIELD(T, backward, .help = "Whether that part plays from its end to its start.")

static const tine_field blend_fields[] = {
    TINE_FIELD(tine_blend_clip, clip, .required = true, .help = "Its name in the model, or its order as \"#0\"."),
    TINE_LIST(tine_blend_clip, at, at_count, .min = -1e6, .max = 1e6,
              .help = "The values of `by` at which it alone shows."),
    CLIP_PART_FIELDS(tine_blend_clip),
    TINE_FIELD(tine_blend_clip, phase, .max = 1, .help = "The share of a cycle by which it runs ahead, to match feet."),
    TINE_FIELD(tine_blend_clip, ground_speed, .max = 1000, .unit = "m/s",
               .help = "At which its feet do not slide; 0 to measure it by the legs, or else take `at`."),
    TINE_FIELD(tine_blend_clip, in_phase, .initial = "true",
               .help = "Whether it keeps step with the others, or its own time."),
    LINKED(tine_blend_clip, free, .help = "Whether it keeps its own time."),
    LINKED(tine_blend_clip, index, .help = "Its place in the model."),
    LINKED(tine_blend_clip, length, .help = "In clock units."),
    LINKED(tine_blend_clip, start, .help = "Where it begins to play."),
    LINKED(tine_blend_clip, span, .help = "How far it plays from there."),
    LINKED(tine_blend_clip, stride, .help = "Over the ground in a cycle."),
};
static const tine_type blend_type = TINE_TYPE(tine_blend_clip, TINE_PLAIN, "blended clip", blend_fields);

static bool check_state(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_animation_state *state = value;
    for (int32_t i = 1; i < state->event_count; i++)
        if (state->events[i].time < state->events[i - 1].time)
            return tine_complain(complaint, "events", i, "list the events in the order of their times");
    if (state->clip[0] && state->blend_count > 0)
        return tine_complain(complaint, "clip", -1, "a state has a 'clip' or a 'blend', not both");
    if (!state->clip[0] && state->blend_count == 0 && !state->layer[0])
        return tine_complain(complaint, NULL, -1, "a state of the base layer needs a 'clip' or a 'blend'");
    if (state->root_motion && state->layer[0])
        return tine_complain(complaint, "root_motion", -1, "only the base layer has root motion");
    if (state->distance > 0 && (!state->root_motion || !state->clip[0]))
        return tine_complain(complaint, "distance", -1, "'distance' needs a 'clip' and 'root_motion'");
    return !state->loop || !state->then[0] ||
           tine_complain(complaint, "then", -1, "a state that loops has no end; give it 'loop: false'");
}

static const tine_field state_fields[] = {
    TINE_FIELD(tine_animation_state, name, .required = true, .help = "What the rules ask for."),
    TINE_FIELD(tine_animation_state, layer, .help = "One of the layers; none for the base."),
    TINE_FIELD(tine_animation_state, clip,
               .help = "Its name in the model, or its order as \"#0\". In a layer, none shows what is below."),
    CLIP_PART_FIELDS(tine_animation_state),
    TINE_FIELD(tine_animation_state, duration, .max = 1000, .unit = "s",
               .help = "Stretches it to this; 0 for its own length."),
    TINE_FIELD(tine_animation_state, loop, .initial = "true", .help = "Whether it starts again at its end."),
    TINE_FIELD(tine_animation_state, ping_pong, .help = "Whether it plays there and back, which takes twice as long."),
    TINE_FIELD(tine_animation_state, plant_feet, .initial = "true",
               .help = "Whether the feet follow the ground in it."),
    TINE_FIELD(tine_animation_state, rate, .initial = "1", .max = 100, .help = "Multiplies the speed of the clip."),
    TINE_FIELD(tine_animation_state, fade, .initial = "0.15", .max = 60, .unit = "s",
               .help = "How long it takes to come in."),
    TINE_FIELD(tine_animation_state, then, .help = "The state that follows at its end, if it does not loop."),
    TINE_LIST(tine_animation_state, blend, blend_count, .type = &blend_type,
              .help = "Clips to mix, in place of `clip`."),
    TINE_LIST(tine_animation_state, by, by_count, .help = "The one or two parameters that mix the blend."),
    TINE_LIST(tine_animation_state, follow, follow_count,
              .help = "The parameter, or two at right angles, with the speed over the ground that sets its pace."),
    TINE_FIELD(tine_animation_state, ground_speed, .max = 1000, .unit = "m/s",
               .help = "At which the feet of `clip` do not slide; 0 to measure it by the legs."),
    TINE_FIELD(tine_animation_state, root_motion, .choices = TINE_CHOICES("none", "travel", "travel_and_turn"),
               .help = "What is taken from the root joint to move the entity."),
    TINE_FIELD(tine_animation_state, distance, .max = 1000, .unit = "m",
               .help = "Stretches its travel to this. A clip that stays in place goes evenly forward."),
    TINE_LIST(tine_animation_state, events, event_count, .type = &event_type, .help = "In the order of their times."),
    TINE_LIST(tine_animation_state, windows, window_count, .type = &window_type,
              .help = "Stretches that the rules ask about."),
    LINKED(tine_animation_state, key, .help = "A hash of its name."),
    LINKED(tine_animation_state, layer_index, .help = "Counted from the base."),
    LINKED(tine_animation_state, next, .help = "The place of `then`."),
    LINKED(tine_animation_state, length, .help = "Of a cycle, in clock units."),
    LINKED(tine_animation_state, by_x, .help = "The place of the first of `by`."),
    LINKED(tine_animation_state, by_y, .help = "That of the second."),
    LINKED(tine_animation_state, follow_x, .help = "The place of the first of `follow`."),
    LINKED(tine_animation_state, follow_y, .help = "That of the second."),
    LINKED(tine_animation_state, travel_scale, .help = "Multiplies the root's travel."),
    LINKED(tine_animation_state, even_travel, .help = "Forward in a cycle, in place of the root's."),
    LINKED(tine_animation_state, own, .type = &blend_type, .help = "Its `clip`."),
    TINE_LIST(tine_animation_state, corners, corner_count, .runtime = true, .help = "Of the triangles of its blend."),
};
static const tine_type state_type =
    TINE_TYPE(tine_animation_state, TINE_PLAIN, "animation state", state_fields, .check = check_state);

static const tine_field parameter_fields[] = {
    TINE_FIELD(tine_animation_parameter, name, .required = true, .help = "What the rules set."),
    TINE_FIELD(tine_animation_parameter, initial, .min = -1e6, .max = 1e6, .help = "Until they do."),
    TINE_FIELD(tine_animation_parameter, ease, .max = 60, .unit = "s",
               .help = "How long blends take to follow a change."),
    LINKED(tine_animation_parameter, key, .help = "A hash of its name."),
};
static const tine_type parameter_type =
    TINE_TYPE(tine_animation_parameter, TINE_PLAIN, "animation parameter", parameter_fields);

static const tine_field condition_fields[] = {
    TINE_FIELD(tine_animation_condition, parameter, .help = "Its place."),
    TINE_FIELD(tine_animation_condition, low, .help = "The least value that counts."),
    TINE_FIELD(tine_animation_condition, high, .help = "The greatest."),
    TINE_FIELD(tine_animation_condition, negated, .help = "Whether all other values count instead."),
};
static const tine_type condition_type =
    TINE_TYPE(tine_animation_condition, TINE_PLAIN, "animation condition", condition_fields);

static const tine_field transition_fields[] = {
    TINE_LIST(tine_animation_transition, from, from_count,
              .help = "The states that it leaves; none for all others of the layer."),
    TINE_FIELD(tine_animation_transition, to, .required = true, .help = "The state that it enters."),
    TINE_LIST(tine_animation_transition, when, when_count,
              .help = "All must hold: \"grounded\", \"not grounded\", \"speed > 0.1\"."),
    TINE_FIELD(tine_animation_transition, after, .max = 1e5, .unit = "s",
               .help = "How long the state must have played."),
    TINE_FIELD(tine_animation_transition, fade, .initial = "-1", .min = -1, .max = 60, .unit = "s",
               .help = "Unless below 0, in place of the fade of the state that it enters."),
    LINKED(tine_animation_transition, sources, .help = "A bit for each state that it leaves."),
    LINKED(tine_animation_transition, target, .help = "The place of `to`."),
    TINE_LIST(tine_animation_transition, conditions, condition_count, .type = &condition_type, .runtime = true,
              .help = "Those of `when`."),
};
static const tine_type transition_type =
    TINE_TYPE(tine_animation_transition, TINE_PLAIN, "transition", transition_fields);

static const tine_field layer_fields[] = {
    TINE_FIELD(tine_animation_layer, name, .required = true, .help = "What its states give as their `layer`."),
    TINE_LIST(tine_animation_layer, mask, mask_count,
              .help = "The joints that it moves, with all below them; none for all."),
    TINE_LIST(tine_animation_layer, except, except_count, .help = "Joints left out of those, with all below them."),
    TINE_FIELD(tine_animation_layer, additive,
               .help = "Whether it adds how its clips differ from their start, or replaces."),
    TINE_FIELD(tine_animation_layer, reference, .help = "A clip whose start they differ from instead."),
    TINE_FIELD(tine_animation_layer, weight, .initial = "1", .max = 1, .help = "How much of it shows."),
    TINE_FIELD(tine_animation_layer, by, .help = "A parameter that multiplies the weight."),
    LINKED(tine_animation_layer, first_state, .help = "The place of the state that it starts in."),
    LINKED(tine_animation_layer, parameter, .help = "The place of `by`."),
    LINKED(tine_animation_layer, reference_clip, .help = "The place of `reference`."),
    TINE_LIST(tine_animation_layer, words, word_count, .runtime = true, .help = "Its mask as bits."),
};
static const tine_type layer_type = TINE_TYPE(tine_animation_layer, TINE_PLAIN, "animation layer", layer_fields);

static const tine_field aim_fields[] = {
    TINE_LIST(tine_animation_aim, joints, joint_count, .help = "They share the turn; parents first."),
    TINE_FIELD(tine_animation_aim, pointer,
               .help = "The node that is to point at the target; none if the clips aim straight ahead."),
    TINE_FIELD(tine_animation_aim, axis, .initial = "[0, 0, 1]", .help = "Which way it points, in its own space."),
    TINE_FIELD(tine_animation_aim, max_yaw, .initial = "70", .max = 140, .unit = TINE_DEGREES,
               .help = "To either side."),
    TINE_FIELD(tine_animation_aim, max_pitch, .initial = "60", .max = 90, .unit = TINE_DEGREES, .help = "Up or down."),
    TINE_FIELD(tine_animation_aim, ease, .initial = "0.15", .max = 60, .unit = "s",
               .help = "How long it takes to follow."),
    TINE_LIST(tine_animation_aim, nodes, node_count, .runtime = true, .help = "The places of `joints`."),
    LINKED(tine_animation_aim, pointer_node, .help = "The place of `pointer`."),
};
static const tine_type aim_type = TINE_TYPE(tine_animation_aim, TINE_PLAIN, "aim joints", aim_fields);

static const tine_field limb_fields[] = {
    TINE_FIELD(tine_animation_limb, upper, .required = true, .help = "The joint at the hip or shoulder."),
    TINE_FIELD(tine_animation_limb, middle, .required = true, .help = "That at the knee or elbow."),
    TINE_FIELD(tine_animation_limb, end, .required = true, .help = "That at the ankle or wrist."),
    TINE_FIELD(tine_animation_limb, bend, .initial = "[0, 0, 1]", .min = -100, .max = 100,
               .help =
                   "Which way the middle goes from straight, in the entity's space. A longer one overrules the clip."),
    LINKED(tine_animation_limb, upper_node, .help = "The place of `upper`."),
    LINKED(tine_animation_limb, middle_node, .help = "The place of `middle`."),
    LINKED(tine_animation_limb, end_node, .help = "The place of `end`."),
    LINKED(tine_animation_limb, rest_height, .help = "Of its end."),
};
static const tine_type limb_type = TINE_TYPE(tine_animation_limb, TINE_PLAIN, "limb", limb_fields);

static const tine_field feet_fields[] = {
    TINE_FIELD(tine_animation_feet, pelvis, .help = "The joint above the legs, which sinks for the lowest foot."),
    TINE_LIST(tine_animation_feet, legs, leg_count, .type = &limb_type, .help = "Each finds its own ground."),
    TINE_FIELD(tine_animation_feet, reach, .initial = "0.35", .min = 0.01, .max = 10, .unit = "m",
               .help = "How far up or down a foot goes for it."),
    TINE_FIELD(tine_animation_feet, max_tilt, .initial = "35", .max = 80, .unit = TINE_DEGREES,
               .help = "Of a foot on a slope."),
    TINE_FIELD(tine_animation_feet, lean, .max = 1,
               .help = "How much the body pitches with the ground: 1 on four legs."),
    TINE_FIELD(tine_animation_feet, ease, .initial = "0.1", .max = 60, .unit = "s",
               .help = "How long a foot takes to follow."),
    TINE_FIELD(tine_animation_feet, traction, .max = 10, .unit = "m",
               .help = "How far from where a gait has it a planted foot is kept, so that it does not skid."),
    LINKED(tine_animation_feet, pelvis_node, .help = "The place of `pelvis`."),
};
static const tine_type feet_type = TINE_TYPE(tine_animation_feet, TINE_PLAIN, "feet", feet_fields);

static const tine_field grip_fields[] = {
    TINE_FIELD(tine_animation_grip, arm, .type = &limb_type, .help = "That reaches."),
    TINE_FIELD(tine_animation_grip, socket, .required = true, .help = "That it holds on to."),
    TINE_FIELD(tine_animation_grip, by, .help = "A parameter from 0 to 1 for how firmly; none for always."),
    LINKED(tine_animation_grip, socket_index, .help = "The place of `socket`."),
    LINKED(tine_animation_grip, parameter, .help = "The place of `by`."),
};
static const tine_type grip_type = TINE_TYPE(tine_animation_grip, TINE_PLAIN, "grip", grip_fields);

static const tine_field socket_fields[] = {
    TINE_FIELD(tine_animation_socket, name, .required = true, .help = "What attachments and the rules know it by."),
    TINE_FIELD(tine_animation_socket, node, .required = true, .help = "That it follows."),
    TINE_FIELD(tine_animation_socket, position, .unit = "m", .help = "From the node, along its axes."),
    TINE_FIELD(tine_animation_socket, rotation, .initial = "[0, 0, 0]", .help = "From the node's."),
    TINE_FIELD(tine_animation_socket, scale, .initial = "1", .max = 1000, .help = "Of what hangs there."),
    LINKED(tine_animation_socket, node_index, .help = "The place of `node`."),
};
static const tine_type socket_type = TINE_TYPE(tine_animation_socket, TINE_PLAIN, "socket", socket_fields);

static const tine_field animation_fields[] = {
    TINE_FIELD(tine_animation, model, .required = true, .for_rules = true, .help = "Holds the clips."),
    TINE_FIELD(tine_animation, scale, .initial = "1", .min = 1e-4, .max = 1e4, .help = "Brings the model to size."),
    TINE_FIELD(tine_animation, turn, .min = -360, .max = 360, .unit = TINE_DEGREES,
               .help = "About Y, to make it face +Z."),
    TINE_FIELD(tine_animation, offset, .unit = "m", .help = "Puts its feet at the origin."),
    TINE_FIELD(tine_animation, root, .help = "The joint that root motion is taken from."),
    TINE_LIST(tine_animation, hide, hide_count, .help = "Nodes that are not drawn, such as spare weapons."),
    TINE_LIST(tine_animation, parameters, parameter_count, .type = &parameter_type,
              .help = "Numbers that the rules set."),
    TINE_LIST(tine_animation, states, state_count, .type = &state_type, .required = true,
              .help = "Each layer starts in its first."),
    TINE_LIST(tine_animation, transitions, transition_count, .type = &transition_type,
              .help = "In each layer, the first that holds is taken."),
    TINE_LIST(tine_animation, layers, layer_count, .type = &layer_type, .help = "Above the base, from the lowest."),
    TINE_FIELD(tine_animation, aim, .type = &aim_type, .help = "How the body turns toward a point."),
    TINE_FIELD(tine_animation, feet, .type = &feet_type, .help = "How the legs follow the ground."),
    TINE_LIST(tine_animation, grips, grip_count, .type = &grip_type, .help = "Arms that hold on to sockets."),
    TINE_LIST(tine_animation, sockets, socket_count, .type = &socket_type, .help = "Named places on the body."),
    LINKED(tine_animation, layout, .help = "A hash of its names in their order."),
    LINKED(tine_animation, only_turning, .help = "A bit for each four joints that no clip shifts or scales."),
    LINKED(tine_animation, fitted, .help = "Whether `fit` does anything."),
    LINKED(tine_animation, root_node, .help = "The place of `root`."),
    TINE_LIST(tine_animation, hidden, hidden_count, .runtime = true, .help = "The places of `hide`."),
    LINKED(tine_animation, fit, .type = &tine_transform_type, .help = "From the model to the entity."),
    LINKED(tine_animation, root_space, .type = &tine_transform_type, .help = "From the root's parent to the entity."),
};
const tine_type tine_animation_type =
    TINE_TYPE(tine_animation, TINE_DEFINITION, "animations", animation_fields, .link = tine_link_animation);
