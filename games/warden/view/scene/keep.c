// The level: a scenery for each area, and its lights and flames.
#include "../view.h"

static const tine_transform origin = {.rotation = {0, 0, 0, 1}, .scale = {1, 1, 1}};

static bool is_lawn(const view *it, const tine_model *level, int32_t node) {
    for (int32_t i = 0; i < it->style.lawn_count; i++)
        if (tine_model_find_node(level, it->style.lawns[i]) == node)
            return true;
    return false;
}

void open_keep(view *it) {
    const tine_data *data = it->frame->data;
    const setup *rules = tine_data_setup(data);
    const tine_model *level = tine_level_model(data, rules->level);
    for (int32_t node = -1; (node = tine_level_marker(level, "zone", node)) >= 0 && it->zone_count < MAX_ZONES;) {
        tine_transform place = tine_level_place(level, node, origin);
        it->zones[it->zone_count++] =
            (zone){tine_rect_around((tine_vec2){place.position.x, place.position.z}, place.scale.x, place.scale.z),
                   area_of_marker(level, node), is_lawn(it, level, node)};
    }
    for (int32_t node = -1; (node = tine_level_marker(level, "flame", node)) >= 0 && it->flame_count < MAX_FLAMES;)
        it->flames[it->flame_count++] = tine_level_place(level, node, origin).position;
    tine_draw_list *list = tine_draw_list_create();
    for (int32_t i = 0; i < rules->area_count; i++) {
        tine_draw_list_clear(list);
        tine_draw_level_zone(list, data, rules->level, origin, tine_say("%d", i).text);
        it->sceneries[i] = tine_scenery_create(it->frame->renderer, list);
    }
    tine_draw_list_destroy(list);
}

void close_keep(view *it) {
    for (int32_t i = 0; i < MAX_AREAS; i++)
        if (it->sceneries[i])
            tine_scenery_destroy(it->sceneries[i]);
}

// A later floor lies over an earlier one.
const zone *zone_at(const view *it, tine_vec3 point) {
    for (int32_t i = it->zone_count - 1; i >= 0; i--)
        if (tine_rect_contains(it->zones[i].floor, (tine_vec2){point.x, point.z}))
            return &it->zones[i];
    return NULL;
}

static void draw_flames(view *it) {
    const tine_frame *frame = it->frame;
    tine_vec3 eye = frame->camera.position, nearest = it->flames[0];
    for (const tine_vec3 *flame = it->flames; flame < it->flames + it->flame_count; flame++) {
        float distance = tine_vec3_distance(*flame, eye);
        if (distance < it->style.flame_range)
            tine_frame_emit(frame, it->style.flame, tine_effect_at(*flame), frame->world_seconds);
        if (distance < tine_vec3_distance(nearest, eye))
            nearest = *flame;
    }
    tine_frame_loop(frame, &it->fire, it->flame_count > 0 ? it->style.fire : (tine_ref){0}, &nearest);
}

// Walls do not stop a light, so the far ones cost as much as those that show.
static void draw_lights(const view *it) {
    const tine_frame *frame = it->frame;
    bool low = tine_settings_quality(frame->settings) == TINE_QUALITY_LOW;
    float range = low ? it->style.low_light_range : it->style.light_range;
    tine_light light;
    for (int32_t i = -1;
         (i = tine_level_light(frame->data, TINE_SETUP(frame->world, setup)->level, origin, i, &light)) >= 0;) {
        light.intensity *=
            tine_smoothstep(range, range * 0.7f, tine_vec3_distance(light.position, frame->camera.position));
        if (light.intensity > 0)
            tine_draw_light(frame->list, &light);
    }
}

void draw_keep(view *it) {
    const tine_frame *frame = it->frame;
    const tine_scenery *scenery = it->sceneries[tine_clamp_int(it->show.area, 0, MAX_AREAS - 1)];
    if (scenery)
        tine_draw_scenery(frame->list, scenery);
    draw_lights(it);
    draw_flames(it);
}
