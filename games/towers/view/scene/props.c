// Strews an island with props, by the rules of its land.
#include <string.h>

#include "island.h"

enum { ISLET_TRIES = 4 }; // an islet is a small target, and looks wrong when bare

static const float smallest_caster = 0.3f; // metres high; the shadow of anything lower is only noise

static bool is_named(const land *look, char letter) {
    for (int32_t i = 0; i < look->scatter_count; i++)
        if (strchr(look->scatters[i].letters, letter))
            return true;
    return strchr((const char[]){OPEN_GROUND, ROAD, WATER, 'G', 'K', 0}, letter);
}

static bool claims(const land *look, const scatter *rule, char letter) {
    return strchr(rule->letters, letter) || (strchr(rule->letters, '*') && !is_named(look, letter));
}

// Whether a prop of the zone may stand there. If so, sets its height.
static bool settle(const relief *lie, zone where, tine_vec3 *at) {
    float inland_by = inland(lie, at->x, at->z), ashore_by = ashore(lie, at->x, at->z, inland_by);
    float beyond = beyond_map(lie, at->x, at->z);
    at->y = where == ON_BEACHES || where == IN_SHALLOWS || where == AT_SEA ? lie->land->sea_level : 0;
    switch (where) {
    case AT_CORNERS: return inland_by > 0.12f && off_road(lie, at->x, at->z) > road_half_width + 0.2f;
    case ON_VERGES: return inland_by > 0 && fabsf(off_road(lie, at->x, at->z) - road_half_width - 0.04f) < 0.05f;
    case ON_BEACHES: at->y += beach_height / 2; return inland_by < -cliff_width && ashore_by > -0.12f;
    case IN_SHALLOWS: return ashore_by < -0.2f && ashore_by > -0.9f;
    case AT_SEA: return ashore_by < -1 && beyond > 0;
    case ON_ISLETS: return inland_by > 0.15f && beyond > 1 && shade_at(lie, at->x, at->z) < 0.5f;
    default: return true;
    }
}

// Several props in one cell stand around its middle, so that they do not grow through each other.
static tine_vec3 offset_in_cell(const scatter *rule, tine_random *random, float bearing) {
    if (rule->zone == IN_CELLS)
        return ahead(bearing, rule->spread * tine_random_between(random, 0.7f, 1));
    if (rule->zone == AT_CORNERS)
        return tine_vec3_add((tine_vec3){0.5f, 0, 0.5f}, ahead(bearing, tine_random_between(random, 0, 0.1f)));
    float x = tine_random_between(random, -0.5f, 0.5f);
    return (tine_vec3){x, 0, tine_random_between(random, -0.5f, 0.5f)};
}

static tine_instance make_prop(const tine_data *data, const scatter *rule, tine_random *random, tine_vec3 at) {
    const tine_model *model = tine_data_model(data, rule->models[tine_random_below(random, rule->model_count)]);
    float size = tine_random_between(random, rule->size.x, rule->size.y);
    tine_quat turn = tine_quat_from_angles(0, tine_random_between(random, -rule->turn, rule->turn), 0);
    float tone = tine_random_between(random, 0.88f, 1.05f);
    tine_instance prop = tine_instance_of(model, (tine_transform){at, turn, {size, size, size}});
    prop.tint = (tine_color){rule->tint.r * tone, rule->tint.g * tone, rule->tint.b * tone, rule->tint.a};
    prop.sway = rule->sway;
    prop.glow = rule->glow;
    prop.no_shadow = model && model->bounds.high.y * size < smallest_caster;
    return prop;
}

static void strew_cell(relief *lie, const tine_data *data, int32_t index, int32_t x, int32_t z, tine_draw_list *list,
                       tine_buffer *outlets) {
    const scatter *rule = &lie->land->scatters[index];
    if (rule->zone == IN_CELLS && !claims(lie->land, rule, map_cell(lie->map, x, z)))
        return;
    tine_random random =
        tine_random_stream(lie->land->seed, tine_hash((int32_t[]){index, x, z}, sizeof(int32_t[3]), 0));
    int32_t count = (int32_t)(rule->density + tine_random_between(&random, 0, 0.999f));
    float bearing = tine_random_between(&random, 0, 2 * TINE_PI);
    for (int32_t i = 0; i < count; i++) {
        tine_vec3 at;
        bool settled = false;
        for (int32_t tries = rule->zone == ON_ISLETS ? ISLET_TRIES : 1; tries > 0 && !settled; tries--) {
            at = tine_vec3_add((tine_vec3){(float)x, 0, (float)z},
                               offset_in_cell(rule, &random, bearing + 2 * TINE_PI * (float)i / (float)count));
            settled = settle(lie, rule->zone, &at);
        }
        if (!settled)
            continue;
        tine_instance prop = make_prop(data, rule, &random, at);
        tine_draw_instance(list, &prop);
        if (rule->shade > 0)
            *TINE_PUSH(&lie->shades, spot) = (spot){at.x, at.z, rule->shade * prop.transform.scale.x};
        if (rule->effect.id || rule->light.intensity > 0 || rule->night_glow.a > 0)
            *TINE_PUSH(outlets, outlet) = (outlet){tine_transform_point(&prop.transform, rule->outlet), index};
    }
}

void strew_props(relief *lie, const tine_data *data, tine_draw_list *list, tine_buffer *outlets) {
    for (int32_t index = 0; index < lie->land->scatter_count; index++)
        for (int32_t z = -SURROUNDINGS; z < lie->depth + SURROUNDINGS; z++)
            for (int32_t x = -SURROUNDINGS; x < lie->width + SURROUNDINGS; x++)
                strew_cell(lie, data, index, x, z, list, outlets);
}
