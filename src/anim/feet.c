// Clips are made for level ground at the entity's height. Each foot is moved by how far the real ground is from that.
#include "anim/graph.h"

#include "tine/flat.h"

// A knee turns toward its `bend` over this much of a lift, so that it does not pop when the ground begins to count.
static const float fully_bent_at = 0.02f;
// As shares of `traction`: the heights between which a foot loses it.
static const float lifting_from = 0.08f, lifted_at = 0.2f;

static tine_vec3 find_hold(const tine_animation_feet *feet, const tine_transform *place, tine_vec3 foot,
                           tine_ground_finder *find, void *context) {
    float search = 1.5f * feet->reach; // so that a foot at its limit stays there
    tine_vec3 above = tine_transform_point(place, (tine_vec3){foot.x, search, foot.z});
    tine_vec3 below = tine_transform_point(place, (tine_vec3){foot.x, -search, foot.z}), point, normal;
    if (!find(context, above, below, &point, &normal))
        return (tine_vec3){0};
    float share = tine_vec3_distance(above, point) / tine_max(tine_vec3_distance(above, below), 1e-6f);
    normal = tine_quat_rotate(tine_quat_inverse(place->rotation), normal);
    // A ray that starts in a wall has found no ground.
    if (share < 1e-3f || normal.y < 0.2f)
        return (tine_vec3){0};
    return (tine_vec3){-normal.x / normal.y, tine_clamp(search * (1 - 2 * share), -feet->reach, feet->reach),
                       -normal.z / normal.y};
}

static bool is_walking(const tine_animation_state *state, const tine_animator *animator) {
    return state->follow_count > 0 && (tine_parameter_at(animator, state->follow_x, 1) != 0 ||
                                       tine_parameter_at(animator, state->follow_y, 1) != 0);
}

// Gaits that blend into each other drag the feet along the ground. So a foot stays on its spot, and catches up in the
// air.
static void keep_spot(const tine_animation_feet *feet, const tine_transform *place, tine_vec3 foot, float contact,
                      float seconds, tine_foothold *hold) {
    tine_vec3 back = tine_quat_rotate(tine_quat_inverse(place->rotation),
                                      tine_vec3_sub(hold->spot, tine_transform_point(place, foot)));
    back = tine_vec3_scale(tine_flat(back), 1 / tine_max(place->scale.y, 1e-6f));
    float far = tine_vec3_length(back);
    hold->kept_before = hold->kept;
    hold->kept = tine_ease_vec3(hold->kept, (tine_vec3){0}, feet->ease, seconds);
    if (contact > 0 && far < 2 * feet->traction) // beyond that, it was put somewhere else
        hold->kept =
            tine_vec3_lerp(hold->kept, tine_vec3_scale(back, feet->traction / tine_max(far, feet->traction)), contact);
    hold->spot = tine_transform_point(place, tine_vec3_add(foot, hold->kept));
}

void tine_find_footing(tine_world *world, tine_entity entity, tine_ground_finder *find, void *context) {
    tine_footing *footing = TINE_GET(world, entity, tine_footing);
    const tine_animator *animator = TINE_GET(world, entity, tine_animator);
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    if (!footing || !animator || !place)
        return;
    tine_graph graph = tine_graph_of(tine_world_data(world), animator);
    const tine_animation_feet *feet = &graph.animation->feet;
    const tine_animation_state *state = tine_animator_state(tine_world_data(world), animator);
    bool planted = find && feet->leg_count > 0 && state->plant_feet;
    tine_posture_room room;
    tine_animator spare;
    if (planted)
        tine_pose_clips(graph, tine_animator_fitted(graph.animation, animator, &spare), 1, tine_posture_in(&room));
    for (int32_t i = feet->leg_count; i < footing->hold_count; i++)
        footing->holds[i] = (tine_foothold){0};
    footing->hold_count = feet->leg_count;
    for (int32_t i = 0; i < feet->leg_count; i++) {
        tine_foothold *hold = &footing->holds[i];
        tine_vec3 foot = planted ? tine_posture_point(&room.posture, feet->legs[i].end_node) : (tine_vec3){0};
        if (feet->traction > 0) {
            float lift = (foot.y - feet->legs[i].rest_height) / feet->traction;
            float contact = planted && is_walking(state, animator) ? tine_smoothstep(lifted_at, lifting_from, lift) : 0;
            keep_spot(feet, place, foot, contact, tine_tick_seconds(world), hold);
        }
        tine_vec3 goal =
            planted ? find_hold(feet, place, tine_vec3_add(foot, hold->kept), find, context) : (tine_vec3){0};
        hold->before = hold->now;
        hold->now = tine_ease_vec3(hold->now, goal, feet->ease, tine_tick_seconds(world));
    }
}

static tine_quat tilt_of(const tine_animation_feet *feet, tine_vec3 hold, float clearance) {
    tine_vec3 axis = {-hold.z, 0, hold.x};
    float angle = tine_min(tine_atan2(tine_vec3_length(axis), 1), feet->max_tilt);
    angle *= 1 - tine_smoothstep(0.1f * feet->reach, feet->reach, clearance);
    return tine_quat_about(tine_vec3_normalize(axis), angle);
}

// About X, to the line that best fits the heights of the holds. Feet that are side by side tell nothing.
static tine_quat lean_of(const tine_animation_feet *feet, const tine_vec3 *holds, const tine_vec3 *ankles,
                         int32_t count) {
    float middle = 0, rise = 0, spread = 0.01f * feet->reach * feet->reach;
    for (int32_t i = 0; i < count; i++)
        middle += ankles[i].z / (float)count;
    for (int32_t i = 0; i < count; i++) {
        rise += (ankles[i].z - middle) * holds[i].y;
        spread += (ankles[i].z - middle) * (ankles[i].z - middle);
    }
    float pitch = tine_clamp(tine_atan2(-rise, spread), -feet->max_tilt, feet->max_tilt);
    return tine_quat_about((tine_vec3){1, 0, 0}, pitch * feet->lean);
}

void tine_pose_feet(const tine_animation_feet *feet, const tine_footing *footing, float blend, tine_posture *posture) {
    int32_t count = tine_clamp_int(footing->hold_count, 0, feet->leg_count);
    tine_vec3 holds[TINE_MAX_LEGS], kept[TINE_MAX_LEGS], ankles[TINE_MAX_LEGS];
    float unevenness = 0;
    for (int32_t i = 0; i < count; i++) {
        holds[i] = tine_vec3_lerp(footing->holds[i].before, footing->holds[i].now, blend);
        kept[i] = tine_vec3_lerp(footing->holds[i].kept_before, footing->holds[i].kept, blend);
        unevenness = tine_max(unevenness, tine_vec3_length(holds[i]) + tine_vec3_length(kept[i]));
    }
    if (unevenness == 0)
        return;
    for (int32_t i = 0; i < count; i++)
        ankles[i] = tine_posture_point(posture, feet->legs[i].end_node);
    tine_quat lean = lean_of(feet, holds, ankles, count);
    if (feet->lean > 0)
        tine_posture_turn(posture, feet->pelvis_node, lean);
    float lifts[TINE_MAX_LEGS], least = INFINITY;
    for (int32_t i = 0; i < count; i++) {
        float leaned = feet->lean > 0 ? tine_posture_point(posture, feet->legs[i].end_node).y - ankles[i].y : 0;
        lifts[i] = holds[i].y - leaned;
        least = tine_min(least, lifts[i]);
    }
    tine_posture_shift(posture, feet->pelvis_node, (tine_vec3){0, least, 0});
    for (int32_t i = 0; i < count; i++) {
        const tine_animation_limb *leg = &feet->legs[i];
        tine_vec3 target = {ankles[i].x + kept[i].x, ankles[i].y + holds[i].y, ankles[i].z + kept[i].z};
        tine_reach_with(posture, leg, target, tine_min((lifts[i] - least) / fully_bent_at, 1));
        tine_quat tilt = tilt_of(feet, holds[i], ankles[i].y - leg->rest_height);
        tine_posture_turn(posture, leg->end_node, tine_quat_mul(tilt, tine_quat_inverse(lean)));
    }
}
