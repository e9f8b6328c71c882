#include "tine/level.h"
#include "tine/light.h"

// A level's light without a range ends where it has fallen to this.
static const float faintest_light = 0.02f;

int32_t tine_level_light(const tine_data *data, tine_ref level, tine_transform place, int32_t after,
                         tine_light *light) {
    const tine_model *model = tine_level_model(data, level);
    for (int32_t i = after + 1; i < (int32_t)model->lamps.count; i++) {
        const tine_model_light *lamp = &TINE_SPAN(model, model->lamps, tine_model_light)[i];
        if (lamp->kind == TINE_LIGHT_DIRECTIONAL || !tine_level_shows(model, lamp->node))
            continue;
        tine_transform at = tine_level_place(model, lamp->node, place);
        float intensity = lamp->intensity * TINE_DEF(data, tine_level, level)->light_scale;
        *light = (tine_light){.position = at.position,
                              .color = lamp->color,
                              .intensity = intensity,
                              .range = lamp->range > 0 ? lamp->range : sqrtf(intensity / faintest_light),
                              .direction = tine_quat_rotate(at.rotation, (tine_vec3){0, 0, -1}),
                              .inner_angle = lamp->inner_angle,
                              .outer_angle = lamp->outer_angle};
        return i;
    }
    return -1;
}

void tine_spawn_level_lamps(tine_world *world, tine_ref level, tine_transform place, const tine_lamp *like) {
    tine_light light;
    for (int32_t i = -1; (i = tine_level_light(tine_world_data(world), level, place, i, &light)) >= 0;) {
        tine_entity entity = tine_spawn(world);
        TINE_ADD(world, entity, tine_transform)->position = light.position;
        tine_lamp *lamp = tine_add(world, entity, &tine_lamp_type, like);
        lamp->color = light.color;
        lamp->intensity = light.intensity;
        lamp->range = light.range;
        lamp->offset = (tine_vec3){0};
        lamp->direction = light.direction;
        lamp->inner_angle = light.inner_angle;
        lamp->outer_angle = light.outer_angle;
    }
}
