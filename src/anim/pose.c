// From an animator to its posture.
#include "anim/graph.h"
#include "anim/lanes.h"
#include "tine/flat.h"

// A limb's `bend` moves its pole by this share of its upper bone: enough to decide a straight one.
static const float bend_share = 0.1f;

// What one layer shows. Its empty states leave `weight` below 1.
typedef struct showing {
    tine_clip_sample samples[TINE_MAX_CLIP_SAMPLES];
    const tine_animation_state *states[TINE_MAX_CLIP_SAMPLES];
    const tine_blend_clip *clips[TINE_MAX_CLIP_SAMPLES];
    int32_t count;
    float weight;
    bool root_moves;
} showing;
_Static_assert(TINE_MAX_PLAYING *TINE_MAX_SHARES <= TINE_MAX_CLIP_SAMPLES, "all that plays must fit in a blend");

static void show_state(const tine_animation_state *state, const tine_animator *animator, const tine_playing *playing,
                       float blend, showing *out) {
    float weight = tine_lerp(playing->weight_before, playing->weight, blend);
    int64_t clock = playing->clock - tine_rounded_units((1 - (double)blend) * playing->step);
    int64_t age = playing->age - tine_rounded_units((1 - (double)blend) * playing->age_step);
    if (clock < 0)
        clock = (clock + 1) % state->length + state->length - 1;
    tine_shares shares;
    tine_share_out(state, animator, blend, &shares);
    for (int32_t i = 0; i < shares.count; i++) {
        const tine_blend_clip *clip = shares.clips[i];
        float share = weight * shares.weights[i];
        if (share <= 0)
            continue;
        float time = tine_clip_time(state, clip, tine_cycles_at(state, clip, clock, age));
        out->samples[out->count] = (tine_clip_sample){clip->index, time, share};
        out->states[out->count] = state;
        out->clips[out->count++] = clip;
        out->weight += share;
        out->root_moves |= state->root_motion != TINE_ROOT_STAYS;
    }
}

static void show_layer(const tine_animation *animation, const tine_animator *animator, int32_t layer, float blend,
                       showing *out) {
    out->count = 0;
    out->weight = 0;
    out->root_moves = false;
    for (const tine_playing *playing = animator->playing; playing < animator->playing + animator->playing_count;
         playing++)
        if (tine_layer_of(animation, playing) == layer)
            show_state(tine_state_of(animation, playing), animator, playing, blend, out);
}

// Each clip is held in place before they are mixed, as two that have turned far apart would not mix.
static void hold_root(tine_graph graph, const showing *base, tine_posture *posture) {
    tine_transform root = tine_transform_at((tine_vec3){0});
    float total = 0;
    for (int32_t i = 0; i < base->count; i++) {
        tine_transform own = tine_root_in_place(graph, base->states[i], base->clips[i], base->samples[i].time);
        total += base->samples[i].weight;
        root = i > 0 ? tine_transform_blend(&root, &own, base->samples[i].weight / total) : own;
    }
    tine_posture_set_node(posture, graph.animation->root_node, &root);
}

static float weight_by(const tine_animator *animator, int32_t parameter, float blend) {
    return parameter < 0 ? 1 : tine_clamp(tine_parameter_at(animator, parameter, blend), 0, 1);
}

static void overlay(const tine_animation_layer *layer, const showing *shown, float weight, tine_posture *posture) {
    tine_clip_sample references[TINE_MAX_CLIP_SAMPLES];
    for (int32_t i = 0; layer->additive && i < shown->count; i++) {
        bool own = layer->reference_clip < 0;
        references[i] = (tine_clip_sample){own ? shown->samples[i].clip : layer->reference_clip,
                                           own ? shown->clips[i]->start : 0, shown->samples[i].weight};
    }
    tine_posture_overlay(posture, &(tine_overlay){shown->samples, layer->additive ? references : NULL, shown->count,
                                                  tine_min(weight, 1), layer->word_count > 0 ? layer->words : NULL});
}

void tine_pose_clips(tine_graph graph, const tine_animator *animator, float blend, tine_posture *out) {
    const tine_animation *animation = graph.animation;
    showing shown;
    show_layer(animation, animator, 0, blend, &shown);
    tine_posture_blend_knowing(out, graph.model, shown.samples, shown.count, animation->only_turning);
    out->fit = animation->fitted ? &animation->fit : NULL;
    if (shown.root_moves && animation->root_node >= 0)
        hold_root(graph, &shown, out);
    for (int32_t i = 0; i < animation->layer_count; i++) {
        const tine_animation_layer *layer = &animation->layers[i];
        show_layer(animation, animator, i + 1, blend, &shown);
        float weight = shown.weight * layer->weight * weight_by(animator, layer->parameter, blend);
        if (weight > 0)
            overlay(layer, &shown, weight, out);
    }
}

void tine_reach_with(tine_posture *posture, const tine_animation_limb *limb, tine_vec3 target, float bend) {
    tine_vec3 middle = tine_posture_point(posture, limb->middle_node);
    float length = tine_vec3_distance(middle, tine_posture_point(posture, limb->upper_node));
    tine_posture_reach(posture, (tine_limb){limb->upper_node, limb->middle_node, limb->end_node}, target,
                       tine_along(middle, limb->bend, bend * bend_share * length), 1);
}

void tine_pose_whole(tine_graph graph, const tine_animator *animator, const tine_footing *footing, float blend,
                     tine_posture *out) {
    const tine_animation *animation = graph.animation;
    tine_animator spare;
    animator = tine_animator_fitted(animation, animator, &spare);
    tine_pose_clips(graph, animator, blend, out);
    if (footing)
        tine_pose_feet(&animation->feet, footing, blend, out);
    float aiming = tine_lerp(animator->aim_weight_before, animator->aim_weight, blend);
    if (aiming > 0) {
        const tine_animation_aim *aim = &animation->aim;
        tine_aim_chain chain = {aim->nodes, aim->node_count, aim->pointer_node,
                                aim->axis,  aim->max_yaw,    aim->max_pitch};
        tine_posture_aim(out, &chain, tine_vec3_lerp(animator->aim_point_before, animator->aim_point, blend), aiming);
    }
    for (const tine_animation_grip *grip = animation->grips; grip < animation->grips + animation->grip_count; grip++) {
        float firmness = weight_by(animator, grip->parameter, blend);
        if (firmness == 0)
            continue;
        tine_transform origin = tine_transform_at((tine_vec3){0});
        tine_vec3 target = tine_socket_in(out, &animation->sockets[grip->socket_index], &origin).position;
        tine_vec3 hand = tine_posture_point(out, grip->arm.end_node);
        tine_reach_with(out, &grip->arm, tine_vec3_lerp(hand, target, firmness), firmness);
    }
    for (int32_t i = 0; i < animation->hidden_count; i++)
        tine_posture_hide(out, animation->hidden[i]);
}

void tine_animator_posture(const tine_data *data, const tine_animator *animator, float blend, tine_posture *out) {
    tine_pose_whole(tine_graph_of(data, animator), animator, NULL, blend, out);
}

void tine_figure_posture(const tine_world *world, tine_entity entity, float blend, tine_posture *out) {
    const tine_animator *animator = TINE_GET(world, entity, tine_animator);
    TINE_ASSERT(animator, "the entity needs an animator to have a posture");
    tine_pose_whole(tine_graph_of(tine_world_data(world), animator), animator, TINE_GET(world, entity, tine_footing),
                    blend, out);
}

tine_transform tine_animator_node(const tine_world *world, tine_entity entity, int32_t node) {
    const tine_transform *transform = TINE_GET(world, entity, tine_transform);
    TINE_ASSERT(transform, "tine_animator_node: the entity needs an animator and a transform");
    tine_posture_room room;
    tine_figure_posture(world, entity, 1, tine_posture_in(&room));
    tine_affine root = tine_affine_from(transform), in_entity = tine_posture_node(&room.posture, node);
    tine_affine in_world = tine_affine_mul(&root, &in_entity);
    return tine_affine_to_transform(&in_world);
}
