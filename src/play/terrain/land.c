#include "play/terrain/grid.h"

tine_land tine_land_at(const tine_data *data, tine_ref terrain, tine_vec3 center) {
    const tine_terrain *it = TINE_DEF(data, tine_terrain, terrain);
    TINE_ASSERT(it && it->baked.id, "tine_land_at: the terrain is null, or needs tine_bake_terrain");
    const tine_image *baked = tine_data_image(data, it->baked);
    return (tine_land){it, TINE_SPAN(baked, baked->pixels, uint8_t), baked->width, center};
}

float tine_land_height(const tine_land *land, tine_vec3 at) {
    return land->center.y + tine_facet_at(land, tine_grid_place(land, at), 1).height;
}

tine_land_spot tine_land_under(const tine_land *land, tine_vec3 at) {
    tine_facet facet = tine_facet_at(land, tine_grid_place(land, at), 1);
    tine_vec2 rise = facet.rise;
    float spacing = land->terrain->spacing;
    return (tine_land_spot){.point = {at.x, land->center.y + facet.height, at.z},
                            .normal = tine_vec3_normalize((tine_vec3){-rise.x, spacing, -rise.y}),
                            .slope = tine_atan2(sqrtf(rise.x * rise.x + rise.y * rise.y), spacing),
                            .water_depth = tine_max(land->terrain->water.level - facet.height, 0),
                            .material = tine_land_sample(land, facet.x, facet.z)[2] >> 4 * facet.half & 15};
}

// The shares of a ray at which it crosses one family of the grid's lines.
typedef struct crossings {
    double next, apart;
} crossings;

static crossings crossings_of(double from, double to, double start) {
    double way = to - from, at = from + way * start;
    if (way == 0)
        return (crossings){INFINITY, 0};
    return (crossings){((way > 0 ? floor(at) + 1 : ceil(at) - 1) - from) / way, 1 / fabs(way)};
}

static float clearance_at(const tine_land *land, tine_vec3 from, tine_vec3 to, double share) {
    tine_vec3 point = tine_vec3_lerp(from, to, (float)share);
    return point.y - tine_land_height(land, point);
}

// Between the grid's lines and diagonals the ground under a ray is straight, so only the crossings are looked at.
bool tine_land_ray(const tine_land *land, tine_vec3 from, tine_vec3 to, tine_land_spot *hit) {
    float top = land->center.y + land->terrain->highest + 1;
    if (tine_min(from.y, to.y) > top || !isfinite(tine_vec3_distance_squared(from, to)))
        return false;
    double share = from.y > top ? (top - from.y) / (to.y - from.y) : 0;
    double end = to.y > top ? (top - from.y) / (to.y - from.y) : 1;
    tine_vec2 a = tine_grid_place(land, from), b = tine_grid_place(land, to);
    crossings lines[] = {crossings_of(a.x, b.x, share), crossings_of(a.y, b.y, share),
                         crossings_of((double)a.x - a.y, (double)b.x - b.y, share)};
    for (float clearance = clearance_at(land, from, to, share); clearance > 0;) {
        if (share >= end)
            return false;
        crossings *first = &lines[lines[1].next < lines[0].next];
        first = lines[2].next < first->next ? &lines[2] : first;
        double next = first->next < end ? first->next : end;
        first->next += first->apart;
        float then = clearance_at(land, from, to, next);
        share = then > 0 ? next : share + (next - share) * clearance / (clearance - then);
        clearance = then;
    }
    if (hit)
        *hit = tine_land_under(land, tine_vec3_lerp(from, to, (float)share));
    return true;
}
