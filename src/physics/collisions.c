// From the contacts that began in a step, in Jolt's order, to one event for each pair of bodies that met with speed.
#include "physics/mirror.h"

#include <float.h>
#include <stdlib.h>

typedef struct impact {
    uint32_t ids[2];
    tine_vec3 point, normal;
    float closing_speed;
    int32_t touched_before;
    float gap;
} impact;

static impact impact_of(const tine_jolt_touch *touch) {
    tine_vec3 sum = {0};
    float closing = -FLT_MAX, count = (float)touch->point_count;
    for (const struct tine_jolt_touch_point *at = touch->points; at < touch->points + touch->point_count; at++) {
        closing = tine_max(closing, tine_vec3_dot(tine_vec3_sub(at->velocities[0], at->velocities[1]), touch->normal));
        sum = tine_vec3_add(sum, at->position);
    }
    return (impact){{touch->ids[0], touch->ids[1]},
                    {sum.x / count, sum.y / count, sum.z / count},
                    tine_unsigned_zeros(touch->normal),
                    closing + 0.0f,
                    touch->touched_before,
                    0.0f - touch->depth};
}

static int by_pair_then_speed(const void *first, const void *second) {
    const impact *a = first, *b = second;
    for (int32_t i = 0; i < 2; i++)
        if (a->ids[i] != b->ids[i])
            return a->ids[i] < b->ids[i] ? -1 : 1;
    if (a->closing_speed != b->closing_speed)
        return a->closing_speed > b->closing_speed ? -1 : 1;
    return memcmp(first, second, sizeof *a);
}

void tine_emit_collisions(tine_world *world, tine_mirror *mirror, float least_speed) {
    mirror->impacts.size = 0;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&mirror->touches, tine_jolt_touch); i++) {
        impact next = impact_of(&TINE_ITEMS(&mirror->touches, tine_jolt_touch)[i]);
        if (next.closing_speed >= least_speed)
            *TINE_PUSH(&mirror->impacts, impact) = next;
    }
    impact *impacts = TINE_ITEMS(&mirror->impacts, impact);
    int32_t count = TINE_ITEM_COUNT(&mirror->impacts, impact);
    if (count > 1)
        qsort(impacts, (size_t)count, sizeof *impacts, by_pair_then_speed);
    for (int32_t i = 0; i < count; i++) {
        const impact *met = &impacts[i];
        if (i == 0 || !TINE_UNCHANGED(met->ids, impacts[i - 1].ids))
            TINE_EMIT(world, tine_collision_event, tine_record_at(mirror, tine_slot_in(met->ids[0]))->entity,
                      tine_record_at(mirror, tine_slot_in(met->ids[1]))->entity, met->point, met->normal,
                      met->closing_speed, !met->touched_before, met->gap);
    }
}
