// A level's scenery and lights.
#include "tine/level.h"
#include "view/render/list.h"

void tine_draw_level(tine_draw_list *list, const tine_data *data, tine_ref level, tine_transform place) {
    tine_instance instance = tine_instance_of(tine_level_model(data, level), place);
    tine_draw_nodes(list, &instance, tine_level_shows);
}

void tine_draw_level_lights(tine_draw_list *list, const tine_data *data, tine_ref level, tine_transform place) {
    tine_draw_level_lights_dimmed(list, data, level, place, 1);
}

void tine_draw_level_lights_dimmed(tine_draw_list *list, const tine_data *data, tine_ref level, tine_transform place,
                                   float share) {
    tine_light light;
    for (int32_t i = -1; (i = tine_level_light(data, level, place, i, &light)) >= 0;) {
        light.intensity *= share;
        tine_draw_light(list, &light);
    }
}
