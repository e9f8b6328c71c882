#include "tine/grab.h"

#include "tine/save.h"

static const tine_field space_fields[] = {
    TINE_FIELD(tine_play_space, origin, .unit = "m", .in_world = true, .help = "On the floor."),
    TINE_FIELD(tine_play_space, yaw, .unit = TINE_DEGREES, .help = "Of its +Z."),
};
static const tine_type space_type = TINE_TYPE(tine_play_space, TINE_PLAIN, "play_space", space_fields);

#define RIG(...) TINE_FIELD(tine_vr_rig, __VA_ARGS__)
#define POSE(member, text) RIG(member, .type = &tine_pose_type, .runtime = true, .help = (text))
static const tine_field rig_fields[] = {
    RIG(player, .max = TINE_MAX_PLAYERS - 1, .help = "Whose input record it reads."),
    RIG(eye_height, .initial = "1.65", .min = 0.1, .max = 10, .unit = "m", .help = "Of a head that is not tracked."),
    RIG(head_radius, .initial = "0.12", .min = 0.01, .max = 1, .unit = "m", .help = "Nearer to a wall, it is in it."),
    RIG(step_length, .initial = "1.2", .min = 0.1, .max = 100, .unit = "m", .help = "Between footsteps."),
    RIG(teleport_range, .initial = "4", .max = 20, .unit = "m", .help = "The farthest teleport, seen from above."),
    RIG(teleport_rise, .initial = "0.6", .max = 20, .unit = "m", .help = "The most that a teleport climbs."),
    RIG(rooted, .help = "It neither walks nor teleports."),
    POSE(head, "In play space."),
    POSE(left_hand, "In play space."),
    POSE(right_hand, "In play space."),
    POSE(last_left_hand, "A tick ago."),
    POSE(last_right_hand, "A tick ago."),
    RIG(stand, .unit = "m", .runtime = true, .help = "Where the body is in play space."),
    RIG(space, .type = &space_type, .runtime = true, .help = "Where the play space is."),
    RIG(last_space, .type = &space_type, .runtime = true, .help = "A tick ago."),
    RIG(placed, .runtime = true, .help = "Whether it has had its first tick."),
    RIG(jumped, .runtime = true, .help = "Whether it has just teleported."),
    RIG(head_depth, .unit = "m", .runtime = true, .help = "In a wall."),
    RIG(teleport_charge, .unit = "m", .runtime = true, .help = "How far it can teleport now."),
    RIG(left_aims, .runtime = true, .help = "Whether that hand aims a teleport."),
    RIG(right_aims, .runtime = true, .help = "Whether that hand aims a teleport."),
    RIG(walked, .unit = "m", .runtime = true, .help = "Since the last footstep."),
    RIG(left_foot, .runtime = true, .help = "Whether that made the last step."),
};

static bool vr_rig_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                               tine_complaint *complaint) {
    (void)owner;
    const tine_vr_rig *it = value;
    return tine_check_index(it->player, tine_world_players(world), "player", complaint);
}

const tine_type tine_vr_rig_type =
    TINE_TYPE(tine_vr_rig, TINE_COMPONENT, "vr_rig", rig_fields,
              .needs = TINE_TYPES(&tine_mover_type, &tine_transform_type), .check_in_world = vr_rig_makes_sense);

static const tine_field swing_fields[] = {
    TINE_FIELD(tine_swing, velocity, .unit = "m/s", .help = "Of the centre."),
    TINE_FIELD(tine_swing, spin, .unit = "deg/s", .help = "About it."),
};
static const tine_type swing_type = TINE_TYPE(tine_swing, TINE_PLAIN, "swing", swing_fields);

#define HOLD(...) TINE_FIELD(tine_hold, __VA_ARGS__)
static const tine_field hold_fields[] = {
    HOLD(center, .unit = "m", .help = "Of its mass, along its own axes."),
    HOLD(goal, .unit = "m", .in_world = true, .help = "Where the hands wanted its centre in the last tick."),
    HOLD(center_was, .unit = "m", .in_world = true, .help = "Before the arm moved it."),
    HOLD(goal_rotation, .help = "How they wanted it turned."),
    HOLD(rotation_was, .help = "Before the arm moved it."),
    HOLD(walk, .unit = "m/s", .help = "The velocity at which it is carried."),
    TINE_LIST(tine_hold, swings, swing_count, .type = &swing_type, .help = "Its motion in the last ticks."),
    HOLD(flight_ticks, .help = "Since a force grab began."),
    HOLD(stuck_ticks, .help = "For which it has been too far from the hand."),
    HOLD(changed, .help = "Whether its body is still to be given back its own settings."),
    HOLD(motion, .choices = TINE_CHOICES("static", "kinematic", "dynamic"), .help = "Its body's own."),
    HOLD(layer, .choices = tine_layer_names, .help = "Its body's own."),
    HOLD(ignore_count, .max = TINE_MAX_IGNORED_LAYERS, .help = "How many of the ignored layers are its body's own."),
};
static const tine_type hold_type = TINE_TYPE(tine_hold, TINE_PLAIN, "hold", hold_fields);

#define THING(...) TINE_FIELD(tine_grabbable, __VA_ARGS__)
static const tine_field grabbable_fields[] = {
    THING(mode, .choices = TINE_CHOICES("velocity", "kinematic", "instant"), .help = "How it follows the hand."),
    THING(two_handed, .initial = "true", .help = "Both hands can hold it; if not, the second takes it over."),
    THING(pullable, .initial = "true", .help = "A force grab can take it."),
    THING(has_grip, .help = "It is always held by its grip."),
    THING(grip_position, .min = -10, .max = 10, .unit = "m", .help = "Of the hand, along the thing's own axes."),
    THING(grip_rotation, .help = "Of the hand, as seen from the thing."),
    THING(holder, .runtime = true, .help = "Whose hands have it."),
    THING(flying, .runtime = true, .help = "Whether it is on its way to the hand."),
    THING(sheltered_ticks, .runtime = true, .help = "Left in which nothing harms it."),
    THING(hold, .type = &hold_type, .runtime = true, .help = "The hands' notes on it."),
};
const tine_type tine_grabbable_type =
    TINE_TYPE(tine_grabbable, TINE_COMPONENT, "grabbable", grabbable_fields, .needs = TINE_TYPES(&tine_transform_type));

static const tine_field hand_fields[] = {
    TINE_FIELD(tine_hand_state, held, .help = "What it holds."),
    TINE_FIELD(tine_hand_state, offer, .help = "What it would take."),
    TINE_FIELD(tine_hand_state, offer_is_far, .help = "Whether by a force grab."),
    TINE_FIELD(tine_hand_state, closed, .help = "Whether it grips."),
    TINE_FIELD(tine_hand_state, closing_ticks, .help = "Left in which its grip still takes."),
    TINE_FIELD(tine_hand_state, offset, .type = &tine_pose_type, .help = "Of what it holds."),
};
static const tine_type hand_type = TINE_TYPE(tine_hand_state, TINE_PLAIN, "hand", hand_fields);

#define HANDS(...) TINE_FIELD(tine_hands, __VA_ARGS__)
static const tine_field hands_fields[] = {
    HANDS(grab_radius, .initial = "0.1", .min = 0.01, .max = 1, .unit = "m", .help = "A hand takes what is this near."),
    HANDS(pull_range, .initial = "3", .max = 20, .unit = "m", .help = "Of a force grab, from the head; 0 for none."),
    HANDS(pull_cone, .initial = "12", .max = 80, .unit = TINE_DEGREES, .help = "By how much pointing may miss."),
    HANDS(pull_speed, .initial = "8", .min = 1, .max = 50, .unit = "m/s", .help = "Of a thing flying to the hand."),
    HANDS(strength, .initial = "300", .min = 1, .max = 1e6, .unit = "N", .help = "Of each, beyond bearing the weight."),
    HANDS(ease_speed, .initial = "0.4", .min = 0.05, .max = 10, .unit = "m/s",
          .help = "At which a thing that has fallen behind the hand may meet a wall."),
    HANDS(let_go_distance, .initial = "1", .min = 0.2, .max = 100, .unit = "m",
          .help = "A thing that stays this far behind is dropped."),
    HANDS(hand_radius, .initial = "0.05", .min = 0.01, .max = 1, .unit = "m", .help = "Of a hand that strikes."),
    HANDS(reach_speed, .initial = "3", .min = 0.5, .max = 100, .unit = "m/s",
          .help = "An open hand that is slower only reaches, and strikes nothing. A fist always strikes."),
    HANDS(left, .type = &hand_type, .runtime = true, .help = "The left hand."),
    HANDS(right, .type = &hand_type, .runtime = true, .help = "The right hand."),
};
const tine_type tine_hands_type =
    TINE_TYPE(tine_hands, TINE_COMPONENT, "hands", hands_fields, .needs = TINE_TYPES(&tine_vr_rig_type));

const tine_type tine_teleport_event_type = TINE_EVENT_TYPE(tine_teleport_event);
const tine_type tine_hand_event_type = TINE_EVENT_TYPE(tine_hand_event);
