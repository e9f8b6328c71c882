// A level's scenery and lights.
#include "tine/level.h"
#include "view/render/list.h"

// A light without a range ends where it has fallen to this.
static const float faintest_light = 0.02f;

void tine_draw_level(tine_draw_list *list, const tine_data *data, tine_ref level, tine_transform place) {
    tine_instance instance = tine_instance_of(tine_level_model(data, level), place);
    tine_draw_nodes(list, &instance, tine_level_shows);
}

void tine_draw_level_lights(tine_draw_list *list, const tine_data *data, tine_ref level, tine_transform place) {
    tine_draw_level_lights_dimmed(list, data, level, place, 1);
}

void tine_draw_level_lights_dimmed(tine_draw_list *list, const tine_data *data, tine_ref level, tine_transform place,
                                   float share) {
    const tine_model *model = tine_level_model(data, level);
    const tine_lamp *lamps = TINE_SPAN(model, model->lamps, tine_lamp);
    for (const tine_lamp *lamp = lamps; lamp < lamps + model->lamps.count; lamp++) {
        if (lamp->kind == TINE_LAMP_DIRECTIONAL || !tine_level_shows(model, lamp->node))
            continue;
        tine_transform at = tine_level_place(model, lamp->node, place);
        float intensity = lamp->intensity * TINE_DEF(data, tine_level, level)->light_scale;
        float range = lamp->range > 0 ? lamp->range : sqrtf(intensity / faintest_light);
        tine_draw_light(list, &(tine_light){at.position, lamp->color, intensity * share, range,
                                            tine_quat_rotate(at.rotation, (tine_vec3){0, 0, -1}), lamp->inner_angle,
                                            lamp->outer_angle});
    }
}
