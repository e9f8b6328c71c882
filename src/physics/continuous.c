// Keeps fast bodies from crossing things. A ball about the centre of each is swept along its last step, and where that
// is stopped the body is put back, with its velocity, for the next step to find the contact.
//
// Jolt's own continuous collision is not used: between moving bodies its results depend on the boxes of the broad
// phase, which a fork does not inherit.
#include "physics/mirror.h"

// Shares of the radius of the largest ball within the body.
static const float core_share = 0.5f, harmless_share = 0.25f;

static tine_vec3 center_at(tine_vec3 position, tine_quat rotation, const tine_body *body) {
    return tine_vec3_add(position, tine_quat_rotate(rotation, body->center));
}

void tine_note_sweep(tine_mirror *mirror, const tine_body_record *before, const tine_jolt_motion *motion) {
    const tine_body *body = &before->body;
    tine_vec3 from = center_at(before->place.position, before->place.rotation, body);
    tine_vec3 travel = tine_vec3_sub(center_at(motion->pose.position, motion->pose.rotation, body), from);
    float core = core_share * motion->inner_radius;
    if (!body->continuous || core <= 0 || tine_vec3_dot(travel, travel) <= core * core)
        return;
    *TINE_PUSH(&mirror->sweeps, tine_jolt_probe) =
        (tine_jolt_probe){.shape.radius = core,
                          .pose = {from, TINE_NO_ROTATION},
                          .travel = travel,
                          .filter = {.skip_layers = tine_layer_bits(body->ignores, body->ignore_count),
                                     .skip_ignoring = TINE_LAYER_BIT(body->layer),
                                     .skip_ids = {motion->id, TINE_JOLT_NO_BODY}}};
}

// What travels along with the body lies across its old path without having been in its way.
static bool is_stopped(const tine_world *world, const tine_mirror *mirror, const tine_jolt_probe *sweep,
                       const tine_probe_hit *hit) {
    if (hit->id == TINE_JOLT_NO_BODY)
        return false;
    tine_vec3 others = tine_body_velocity_at(world, tine_record_at(mirror, tine_slot_in(hit->id))->entity, hit->point);
    float receded = tine_max(-tine_vec3_dot(others, hit->normal), 0) * tine_tick_seconds(world);
    float overshoot = -tine_vec3_dot(sweep->travel, hit->normal) * (1 - hit->measure) - receded;
    return overshoot > sweep->shape.radius / core_share * harmless_share;
}

// All are swept before any is put back, since their order is not the same in every fork.
void tine_hold_back_fast_bodies(tine_world *world, tine_mirror *mirror) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&mirror->sweeps, tine_jolt_probe); i++) {
        tine_jolt_probe *sweep = &TINE_ITEMS(&mirror->sweeps, tine_jolt_probe)[i];
        tine_probe_hit hit = tine_probe_cast(mirror->jolt, sweep);
        if (hit.id != TINE_JOLT_NO_BODY && !is_stopped(world, mirror, sweep, &hit)) {
            sweep->filter.skip_ids[1] = hit.id;
            sweep->filter.skip_motions = 1u << TINE_DYNAMIC;
            hit = tine_probe_cast(mirror->jolt, sweep);
        }
        if (!is_stopped(world, mirror, sweep, &hit))
            continue;
        const tine_body_record *record = tine_record_at(mirror, tine_slot_in(sweep->filter.skip_ids[0]));
        tine_queue_order(mirror, record, TINE_JOLT_PLACE)->pose.position =
            tine_vec3_sub(record->place.position, tine_vec3_scale(sweep->travel, 1 - hit.measure));
    }
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&mirror->orders, tine_jolt_order); i++) {
        const tine_jolt_order *order = &TINE_ITEMS(&mirror->orders, tine_jolt_order)[i];
        tine_body_record *record = tine_record_at(mirror, tine_slot_in(order->id));
        TINE_GET(world, record->entity, tine_transform)->position = record->place.position = order->pose.position;
    }
    mirror->sweeps.size = 0;
    tine_mirror_flush(mirror, 0);
}
