// Travel and turn taken from the root joint, in the entity's space.
#include "anim/graph.h"

#include "tine/flat.h"

// A root that goes less far than this only sways.
static const float least_travel = 0.05f;

static tine_quat yawed(float turn) {
    return turn == 0 ? TINE_NO_ROTATION : tine_quat_from_yaw(turn);
}

static tine_root_step followed_by(tine_root_step first, tine_root_step second) {
    return (tine_root_step){tine_vec3_add(first.travel, tine_quat_rotate(yawed(first.turn), second.travel)),
                            first.turn + second.turn};
}

static tine_transform root_at(tine_graph graph, const tine_blend_clip *clip, float time) {
    const tine_transform *space = &graph.animation->root_space;
    tine_transform root = tine_sample_node(graph.model, clip->index, time, graph.animation->root_node);
    return (tine_transform){tine_transform_point(space, root.position), tine_quat_mul(space->rotation, root.rotation),
                            root.scale};
}

// What takes the root from where it is at the start of the clip to where it is at `time`.
static tine_root_step stride_until(tine_graph graph, const tine_animation_state *state, const tine_blend_clip *clip,
                                   float time) {
    if (graph.animation->root_node < 0 || clip->index < 0)
        return (tine_root_step){0};
    tine_transform start = root_at(graph, clip, clip->start), now = root_at(graph, clip, time);
    tine_quat change = tine_quat_mul(now.rotation, tine_quat_inverse(start.rotation));
    float turn = state->root_motion == TINE_ROOT_TRAVELS_AND_TURNS ? 2 * tine_atan2(change.y, change.w) : 0;
    tine_vec3 travel = tine_vec3_sub(now.position, tine_quat_rotate(yawed(turn), start.position));
    return (tine_root_step){{travel.x, 0, travel.z}, turn};
}

static tine_root_step stride_between(tine_graph graph, const tine_animation_state *state, const tine_blend_clip *clip,
                                     float from, float to) {
    tine_root_step a = stride_until(graph, state, clip, from), b = stride_until(graph, state, clip, to);
    tine_vec3 travel = tine_quat_rotate(yawed(-a.turn), tine_vec3_sub(b.travel, a.travel));
    return (tine_root_step){tine_vec3_scale(travel, state->travel_scale), tine_wrap_angle(b.turn - a.turn)};
}

// A loop goes to its end, and on from its start, at each seam. A ping-pong has no seam.
static tine_root_step stride_over(tine_graph graph, const tine_animation_state *state, const tine_blend_clip *clip,
                                  double from, double to) {
    tine_root_step sum = {0};
    float time = tine_clip_time(state, clip, from);
    for (int64_t seams = state->loop && !state->ping_pong ? (int64_t)to - (int64_t)from : 0; seams > 0; seams--) {
        sum = followed_by(sum, stride_between(graph, state, clip, time, clip->start + clip->span));
        time = clip->start;
    }
    sum = followed_by(sum, stride_between(graph, state, clip, time, tine_clip_time(state, clip, to)));
    sum.travel.z += (float)(to - from) * state->even_travel;
    return sum;
}

void tine_link_root_motion(const tine_linker *linker, tine_animation_state *state) {
    state->travel_scale = 1;
    state->even_travel = 0;
    if (state->distance == 0)
        return;
    tine_graph graph = {linker->animation, linker->model};
    float own = tine_vec3_length(stride_until(graph, state, &state->own, state->own.start + state->own.span).travel);
    state->travel_scale = own < least_travel ? 0 : state->distance / own;
    state->even_travel = own < least_travel ? state->distance : 0;
}

void tine_add_root_motion(tine_graph graph, tine_animator *animator, const tine_playing *playing, int64_t step,
                          int64_t age_step) {
    const tine_animation_state *state = tine_state_of(graph.animation, playing);
    tine_shares shares;
    tine_share_out(state, animator, 1, &shares);
    tine_root_step mixed = {0};
    for (int32_t i = 0; i < shares.count; i++) {
        const tine_blend_clip *clip = shares.clips[i];
        tine_root_step own = stride_over(graph, state, clip, tine_cycles_at(state, clip, playing->clock, playing->age),
                                         tine_cycles_at(state, clip, playing->clock + step, playing->age + age_step));
        mixed.travel = tine_along(mixed.travel, own.travel, shares.weights[i]);
        mixed.turn += own.turn * shares.weights[i];
    }
    tine_root_step sum = followed_by((tine_root_step){animator->travel, animator->turn}, mixed);
    animator->travel = sum.travel;
    animator->turn = sum.turn;
    animator->root_moves = true;
}

tine_transform tine_root_in_place(tine_graph graph, const tine_animation_state *state, const tine_blend_clip *clip,
                                  float time) {
    if (!state->root_motion)
        return tine_sample_node(graph.model, clip->index, time, graph.animation->root_node);
    const tine_transform *space = &graph.animation->root_space;
    tine_root_step taken = stride_until(graph, state, clip, time);
    tine_transform root = root_at(graph, clip, time);
    tine_quat back = yawed(-taken.turn), to_parent = tine_quat_inverse(space->rotation);
    tine_vec3 held = tine_quat_rotate(back, tine_vec3_sub(root.position, taken.travel));
    tine_vec3 local = tine_quat_rotate(to_parent, tine_vec3_sub(held, space->position));
    return (tine_transform){{local.x / space->scale.x, local.y / space->scale.y, local.z / space->scale.z},
                            tine_quat_mul(to_parent, tine_quat_mul(back, root.rotation)),
                            root.scale};
}
