// The broad phase offers bodies in an order, and with boxes, that depend on its history. So each query looks a little
// further than it needs to, and chooses among the exact results by their values alone.
#include "physics/probe.h"

#include <float.h>

#include "physics/geometry.h"
#include "tine/flat.h"

static const float margin = 0.002f;
static const tine_probe_hit miss = {TINE_JOLT_NO_BODY, .measure = FLT_MAX};

static tine_vec3 against(tine_vec3 direction) {
    float squared = tine_vec3_dot(direction, direction), length = -sqrtf(squared);
    return squared > FLT_MIN ? (tine_vec3){direction.x / length, direction.y / length, direction.z / length}
                             : (tine_vec3){0, 1, 0};
}

static tine_probe_hit hit_at(uint32_t id, float measure, tine_vec3 point, tine_vec3 normal) {
    return (tine_probe_hit){id, measure + 0.0f, tine_unsigned_zeros(point), tine_unsigned_zeros(normal)};
}

static tine_probe_hit hit_of_shape(const tine_jolt_probe *probe, const tine_jolt_find *find, float measure) {
    return hit_at(find->id, measure, tine_vec3_add(probe->pose.position, find->point), against(find->axis));
}

static tine_probe_hit hit_of_ray(const tine_jolt *jolt, const tine_jolt_probe *probe, const tine_jolt_find *find) {
    tine_vec3 point = tine_along(probe->pose.position, probe->travel, find->fraction);
    tine_vec3 normal =
        find->fraction > 0 ? tine_jolt_normal_at(jolt, find->id, find->part, point) : against(probe->travel);
    return hit_at(find->id, find->fraction, point,
                  tine_vec3_dot(normal, probe->travel) > 0 ? tine_vec3_scale(normal, -1) : normal);
}

typedef struct cast {
    tine_jolt_search search;
    tine_vec3 travel;
    float margin_share, least;
    tine_jolt_find nearest;
} cast;

static float keep_if_nearest(cast *so_far, float measure) {
    const tine_jolt_find *find = &so_far->search.find, *nearest = &so_far->nearest;
    bool wins_a_tie = find->id != nearest->id ? find->id < nearest->id : find->part < nearest->part;
    if (!(measure < so_far->least || (measure == so_far->least && wins_a_tie)))
        return FLT_MAX;
    so_far->least = measure;
    so_far->nearest = *find;
    return tine_max(measure, 0) + so_far->margin_share;
}

static float weigh_for_ray(tine_jolt_search *search) {
    return keep_if_nearest((cast *)search, search->find.fraction);
}

// Of what the shape starts in, the deepest comes first. What it is moving out of is not in its way.
static float weigh_for_shape(tine_jolt_search *search) {
    cast *so_far = (cast *)search;
    const tine_jolt_find *find = &search->find;
    return tine_vec3_dot(find->axis, so_far->travel) > 0
               ? keep_if_nearest(so_far, find->fraction > 0 ? find->fraction : -find->depth)
               : FLT_MAX;
}

tine_probe_hit tine_probe_cast(const tine_jolt *jolt, const tine_jolt_probe *probe) {
    bool is_ray = probe->shape.radius == 0 && probe->shape.half_extents.x == 0;
    cast found = {.search = {is_ray ? weigh_for_ray : weigh_for_shape, .margin = margin},
                  .travel = probe->travel,
                  .margin_share = margin / tine_max(tine_vec3_length(probe->travel), margin),
                  .least = FLT_MAX,
                  .nearest.id = TINE_JOLT_NO_BODY};
    (is_ray ? tine_jolt_cast_ray : tine_jolt_cast_shape)(jolt, probe, &found.search);
    if (found.nearest.id == TINE_JOLT_NO_BODY)
        return miss;
    return is_ray ? hit_of_ray(jolt, probe, &found.nearest)
                  : hit_of_shape(probe, &found.nearest, found.nearest.fraction);
}

typedef struct overlap {
    tine_jolt_search search;
    const tine_jolt_probe *probe;
    tine_probe_hit *hits, deepest; // of the body whose finds are coming
    int32_t count, capacity;
} overlap;

static bool comes_before(const tine_probe_hit *a, const tine_probe_hit *b) {
    return a->measure != b->measure ? a->measure < b->measure : a->id < b->id;
}

static void finish_body(overlap *so_far) {
    if (so_far->deepest.id == TINE_JOLT_NO_BODY)
        return;
    int32_t at = so_far->count;
    for (; at > 0 && comes_before(&so_far->deepest, &so_far->hits[at - 1]); at--)
        if (at < so_far->capacity)
            so_far->hits[at] = so_far->hits[at - 1];
    if (at < so_far->capacity)
        so_far->hits[at] = so_far->deepest;
    so_far->count += so_far->count < so_far->capacity;
    so_far->deepest = miss;
}

static float weigh_for_overlap(tine_jolt_search *search) {
    overlap *so_far = (overlap *)search;
    const tine_jolt_find *find = &search->find;
    if (find->id != so_far->deepest.id)
        finish_body(so_far);
    if (find->depth >= 0 && -find->depth < so_far->deepest.measure)
        so_far->deepest = hit_of_shape(so_far->probe, find, -find->depth);
    return FLT_MAX;
}

int32_t tine_probe_overlap(const tine_jolt *jolt, const tine_jolt_probe *probe, tine_probe_hit *hits,
                           int32_t capacity) {
    overlap found = {{weigh_for_overlap, .margin = margin}, probe, hits, miss, .capacity = capacity};
    tine_jolt_overlap(jolt, probe, &found.search);
    finish_body(&found);
    return found.count;
}
