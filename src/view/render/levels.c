// A level's scenery and lights.
#include <string.h>

#include "tine/level.h"
#include "view/render/list.h"

static bool has_word(const char *words, const char *word) {
    for (size_t length; *words; words += length + (words[length] != '\0')) {
        length = strcspn(words, ", ");
        if (length == strlen(word) && strncmp(words, word, length) == 0)
            return true;
    }
    return false;
}

static bool shows_in_zone(const tine_model *model, int32_t node, const void *zone) {
    const tine_node *nodes = TINE_SPAN(model, model->nodes, tine_node);
    for (int32_t above = node; zone && above >= 0; above = nodes[above].parent) {
        const char *zones = tine_model_property(model, above, "zones");
        if (zones && !has_word(zones, zone))
            return false;
    }
    return tine_level_shows(model, node);
}

void tine_draw_level(tine_draw_list *list, const tine_data *data, tine_ref level, tine_transform place) {
    tine_draw_level_zone(list, data, level, place, NULL);
}

void tine_draw_level_zone(tine_draw_list *list, const tine_data *data, tine_ref level, tine_transform place,
                          const char *zone) {
    tine_instance instance = tine_instance_of(tine_level_model(data, level), place);
    tine_draw_nodes(list, &instance, shows_in_zone, zone);
}

void tine_draw_level_instance(tine_draw_list *list, const tine_instance *instance) {
    tine_draw_nodes(list, instance, shows_in_zone, NULL);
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
