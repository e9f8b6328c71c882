// Shadows painted on the floor, for a quality that affords no true ones. Each thing counts as an upright cylinder.
#include "../view.h"

static const float over_floor = 0.012f, guardian_radius = 0.4f, guardian_height = 2, softness = 0.35f;

typedef struct caster {
    tine_vec3 foot;
    float radius, height;
} caster;

enum { MAX_CASTERS = 24 };

static int32_t gather_casters(const view *it, caster *casters) {
    const tine_world *world = it->frame->world;
    int32_t count = 0;
    if (it->place != TOMB || shadows_allowed(it) > 0)
        return 0;
    TINE_EACH (world, placed, thing, entity) {
        const tine_model *model = model_of(it, TINE_LOOK_UP(world, furnishing, thing->furnishing)->model);
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        bool stands = model && model->bounds.low.y < 0.1f && thing->furnishing.id != setup_of(it)->masonry.table.id;
        if (!stands || !place || count == MAX_CASTERS ||
            !tine_same_cell(tine_cell_at(world, place->position), it->cell))
            continue;
        tine_vec3 size = tine_vec3_sub(model->bounds.high, model->bounds.low);
        casters[count++] = (caster){tine_raised(place->position, over_floor), tine_min(size.x, size.z) / 2, size.y};
    }
    TINE_EACH (world, guardian, one, entity) {
        tine_vec3 at = tine_frame_position(it->frame, entity);
        if (count < MAX_CASTERS && tine_same_cell(tine_cell_at(world, at), it->cell))
            casters[count++] = (caster){tine_raised(at, over_floor), guardian_radius, guardian_height};
    }
    return count;
}

static tine_color shade(float depth) {
    return (tine_color){0.004f, 0.003f, 0.012f, depth};
}

void draw_contact_shadows(const view *it) {
    caster casters[MAX_CASTERS];
    tine_color dark = shade(it->style.fire.contact_depth);
    for (int32_t i = gather_casters(it, casters); i-- > 0;) {
        tine_draw_disc(it->frame->list, casters[i].foot, 0.7f * casters[i].radius, dark);
        tine_draw_band(it->frame->list, casters[i].foot, 0.7f * casters[i].radius, 1.3f * casters[i].radius + softness,
                       dark, shade(0));
    }
}

static void draw_wedge(const view *it, const caster *thing, const tine_light *light) {
    const fire_look *look = &it->style.fire;
    float distance = tine_flat_distance(light->position, thing->foot), over = light->position.y - thing->height;
    float depth = look->shadow_depth * tine_smoothstep(0, 0.5f, distance - thing->radius) *
                  (1 - tine_smoothstep(0.3f, 1, distance / tine_max(light->range, 1)));
    if (depth <= 0)
        return;
    float length = tine_min(thing->radius + distance * thing->height / tine_max(over, 0.01f), look->shadow_length);
    float spread = 1 + length / distance;
    tine_vec3 away = tine_flat_way(light->position, thing->foot), end = tine_along(thing->foot, away, length);
    for (int32_t side = -1; side <= 1; side += 2) {
        tine_vec3 edge = tine_vec3_scale(tine_right_of(away), (float)side * thing->radius);
        tine_vec3 near = tine_along(thing->foot, edge, 0.8f), far = tine_along(end, edge, 0.6f * spread);
        tine_draw_ribbon(it->frame->list, &(tine_rib){thing->foot, near, shade(depth), shade(depth)},
                         &(tine_rib){end, far, shade(0), shade(0)});
        tine_draw_ribbon(it->frame->list,
                         &(tine_rib){near, tine_along(thing->foot, edge, 1.05f), shade(depth), shade(0)},
                         &(tine_rib){far, tine_along(end, edge, 1.1f * spread), shade(0), shade(0)});
    }
}

void draw_floor_shadows(const view *it, const tine_light *light) {
    caster casters[MAX_CASTERS];
    if (tine_same_cell(tine_cell_at(it->frame->world, light->position), it->cell))
        for (int32_t i = gather_casters(it, casters); i-- > 0;)
            draw_wedge(it, &casters[i], light);
}
