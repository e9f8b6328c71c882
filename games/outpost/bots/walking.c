// On foot: through the structures by their plans, and round all else by feel.
#include "explorer.h"

enum { WHISKERS = 11 };

static const float whisker_length = 1.6f, whisker_step = 24 * TINE_DEGREE, whisker_height = 0.95f, girth = 0.38f;
static const float vent_room = 6, lightning_room = 2;

static tine_vec3 next_waypoint(const tine_world *world, tine_vec3 from, tine_vec3 to) {
    tine_site building = structure_at(tine_world_data(world), from);
    if (!building.structure)
        building = structure_at(tine_world_data(world), to);
    tine_vec3 next;
    return building.structure && tine_structure_path(&building, from, to, NULL, &next, 1) > 0 ? next : to;
}

static bool meets(const tine_world *world, tine_vec3 from, tine_vec3 way, float length, tine_contact *hit) {
    tine_shape ball = tine_sphere_shape(girth);
    tine_filter others = {.skip = {TINE_STATE_OF(world, expedition)->hero}};
    return tine_cast_shape(world, &ball, (tine_pose){from, TINE_NO_ROTATION}, tine_along(from, way, length), others,
                           hit);
}

static bool is_open(const tine_world *world, tine_vec3 feet, tine_vec3 way, float length) {
    tine_contact hit;
    return !meets(world, tine_raised(feet, whisker_height - 0.1f), way, length, &hit) || hit.normal.y > 0.75f;
}

// It tries the side that it is already turned to first, so that it does not dither before a tree.
static tine_vec3 feel_way(const tine_world *world, tine_vec3 feet, tine_vec3 to) {
    tine_vec3 straight = tine_flat_way(feet, to);
    tine_vec3 facing = TINE_GET(world, TINE_STATE_OF(world, expedition)->hero, tine_mover)->wish;
    float side = tine_vec3_dot(facing, tine_right_of(straight)) > 0 ? -1 : 1, yaw = tine_atan2(straight.x, straight.z);
    float length = tine_min(whisker_length, tine_flat_distance(feet, to));
    for (int32_t i = 0; i < WHISKERS; i++) {
        int32_t steps = i <= WHISKERS / 2 ? i : WHISKERS / 2 - i;
        tine_vec3 way = tine_ahead_of(yaw + side * whisker_step * (float)steps);
        if (is_open(world, feet, way, length))
            return way;
    }
    return straight;
}

static bool must_duck(const tine_world *world, tine_vec3 feet, tine_vec3 way) {
    tine_contact hit;
    return tine_sky_share(world, tine_raised(feet, 0.5f)) < 1 &&
           meets(world, tine_raised(feet, 1.5f), way, whisker_length / 2, &hit);
}

// Where to go instead, while lightning gathers overhead or a vent stirs nearby.
static tine_vec3 out_of_harm(const tine_world *world, tine_vec3 feet, tine_vec3 to) {
    TINE_EACH (world, storm, sky, entity)
        if (sky->charged && tine_flat_distance(feet, sky->target) < sky->strike_radius + lightning_room)
            return tine_along(feet, tine_flat_way(sky->target, feet), vent_room);
    TINE_EACH (world, geyser, vent, entity) {
        tine_vec3 mouth = tine_position_of(world, entity);
        if (tine_flat_distance(feet, mouth) < vent_room + 1 && geyser_phase_of(world, entity) != GEYSER_QUIET)
            return tine_along(feet, tine_flat_way(mouth, feet), vent_room);
    }
    return to;
}

static bool is_at_hand(const tine_world *world, tine_entity thing) {
    const expedition *state = TINE_STATE_OF(world, expedition);
    tine_entity offered = tine_interaction_for(world, state->hero).thing;
    return thing.generation && tine_same(thing, offered.generation ? offered : tine_vehicle_near(world, state->hero));
}

void walk_errand(const tine_world *world, const skill *it, const errand *task, tine_input *input) {
    tine_vec3 feet = hero_position(world), to = task->in_sight ? task->to : next_waypoint(world, feet, task->to);
    if (is_at_hand(world, task->thing)) {
        input->pressed |= 1u << USE;
        return;
    }
    if (it->dodges)
        to = out_of_harm(world, feet, to);
    tine_vec3 way = feel_way(world, feet, to), gaze = tine_flat_way(feet, to);
    input->aim_direction = gaze;
    input->move = (tine_vec2){tine_vec3_dot(way, tine_right_of(gaze)), tine_vec3_dot(way, gaze)};
    input->held |= (uint32_t)it->runs << RUN | (uint32_t)must_duck(world, feet, way) << CROUCH;
}
