#include "tine/query.h"

#include "physics/mirror.h"

enum { HITS_ON_THE_STACK = 256 };

static tine_jolt_filter filter_of(const tine_mirror *mirror, tine_filter filter) {
    tine_jolt_filter made = {filter.skip_layers, .skip_ignoring = filter.as_body ? TINE_LAYER_BIT(filter.as_layer) : 0};
    for (int32_t i = 0; i < TINE_LENGTH(filter.skip); i++) {
        const tine_body_record *record = tine_record_of(mirror, filter.skip[i]);
        made.skip_ids[i] = record ? record->id : TINE_JOLT_NO_BODY;
    }
    return made;
}

static tine_contact contact_of(const tine_mirror *mirror, const tine_probe_hit *hit, float length) {
    if (hit->id == TINE_JOLT_NO_BODY)
        return (tine_contact){0};
    return (tine_contact){tine_record_at(mirror, tine_slot_in(hit->id))->entity, hit->point, hit->normal,
                          hit->measure * length};
}

static tine_vec3 travel_between(tine_vec3 from, tine_vec3 to) {
    tine_vec3 travel = tine_vec3_sub(to, from);
    TINE_ASSERT(isfinite(travel.x + travel.y + travel.z), "a query's `from` or `to` is not finite");
    return travel;
}

void tine_cast_rays(const tine_world *world, const tine_segment *rays, int32_t count, tine_contact *hits) {
    const tine_mirror *mirror = tine_mirror_of(world);
    for (int32_t i = 0; i < count && !mirror; i++)
        hits[i] = (tine_contact){0};
    for (int32_t i = 0; i < count && mirror; i++) {
        tine_jolt_probe probe = {.pose.position = rays[i].from,
                                 .travel = travel_between(rays[i].from, rays[i].to),
                                 .filter = filter_of(mirror, rays[i].filter)};
        tine_probe_hit found = tine_probe_cast(mirror->jolt, &probe);
        hits[i] = contact_of(mirror, &found, tine_vec3_length(probe.travel));
    }
}

bool tine_cast_ray(const tine_world *world, tine_vec3 from, tine_vec3 to, tine_filter filter, tine_contact *hit) {
    tine_contact unwanted;
    hit = hit ? hit : &unwanted;
    tine_cast_rays(world, &(tine_segment){from, to, filter}, 1, hit);
    return hit->entity.generation;
}

bool tine_sweep_point(const tine_world *world, tine_vec3 *position, tine_vec3 to, tine_filter filter,
                      tine_contact *hit) {
    tine_contact unwanted;
    hit = hit ? hit : &unwanted;
    bool stopped = tine_cast_ray(world, *position, to, filter, hit);
    *position = stopped ? hit->point : to;
    return stopped;
}

static tine_jolt_probe probe_at(const tine_mirror *mirror, const tine_shape *shape, tine_pose at, tine_filter filter) {
    TINE_ASSERT(tine_shape_is_primitive(shape), "the shape.kind of a query is box, sphere or capsule");
    TINE_ASSERT(shape->radius > 0 && shape->size.x > 0 && shape->size.y > 0 && shape->size.z > 0,
                "a query's shape.radius or shape.size is not above zero");
    tine_jolt_probe probe = tine_probe_of(shape, &(tine_transform){at.position, at.rotation, {1, 1, 1}});
    tine_quat turn = probe.pose.rotation;
    TINE_ASSERT(fabsf(turn.x) + fabsf(turn.y) + fabsf(turn.z) + fabsf(turn.w) > 0.5f,
                "a query's rotation is none; give TINE_NO_ROTATION, not zeros");
    probe.filter = filter_of(mirror, filter);
    return probe;
}

bool tine_cast_shape(const tine_world *world, const tine_shape *shape, tine_pose from, tine_vec3 to, tine_filter filter,
                     tine_contact *hit) {
    const tine_mirror *mirror = tine_mirror_of(world);
    tine_contact first = {0};
    if (mirror) {
        tine_jolt_probe probe = probe_at(mirror, shape, from, filter);
        probe.travel = travel_between(from.position, to);
        tine_probe_hit found = tine_probe_cast(mirror->jolt, &probe);
        first = contact_of(mirror, &found, tine_vec3_length(probe.travel));
    }
    if (hit)
        *hit = first;
    return first.entity.generation;
}

int32_t tine_overlap(const tine_world *world, const tine_shape *shape, tine_pose at, tine_filter filter,
                     tine_contact *contacts, int32_t capacity) {
    const tine_mirror *mirror = tine_mirror_of(world);
    if (!mirror || capacity <= 0)
        return 0;
    tine_jolt_probe probe = probe_at(mirror, shape, at, filter);
    tine_probe_hit few[HITS_ON_THE_STACK], *found = few;
    int32_t count = tine_probe_overlap(mirror->jolt, &probe, few, tine_clamp_int(capacity, 1, HITS_ON_THE_STACK));
    if (count == HITS_ON_THE_STACK && capacity > count) {
        found = tine_alloc((size_t)capacity * sizeof *found);
        count = tine_probe_overlap(mirror->jolt, &probe, found, capacity);
    }
    for (int32_t i = 0; i < count; i++)
        contacts[i] = contact_of(mirror, &found[i], 1);
    if (found != few)
        tine_free(found);
    return count;
}
