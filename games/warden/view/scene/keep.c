// The level: a scenery for each area, its flames and leaves, and the sparks that lead the way on.
#include "../parts.h"

enum { WAY_TICKS = 20, WAY_SPARKS = 9 };

static const float leaves_ahead = 7, way_start = 2, way_spacing = 1.3f, way_speed = 1.2f;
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

void draw_keep(view *it) {
    const tine_frame *frame = it->frame;
    const tine_scenery *scenery = it->sceneries[tine_clamp_int(it->show.area, 0, MAX_AREAS - 1)];
    if (scenery)
        tine_draw_scenery(frame->list, scenery);
    tine_draw_level_lights(frame->list, frame->data, TINE_SETUP(frame->world, setup)->level, origin);
    draw_flames(it);
    tine_vec3 ahead = tine_vec3_scale(tine_camera_forward(&frame->camera), leaves_ahead);
    tine_frame_emit(frame, it->style.leaves, tine_effect_at(tine_vec3_add(frame->camera.position, ahead)),
                    frame->world_seconds);
}

static bool point_along(const tine_nav_path *path, float distance, tine_vec3 *point) {
    for (int32_t i = 1; i < path->point_count; i++) {
        float length = tine_vec3_distance(path->points[i - 1], path->points[i]);
        if (distance < length) {
            *point = tine_vec3_lerp(path->points[i - 1], path->points[i], distance / length);
            return true;
        }
        distance -= length;
    }
    return false;
}

void draw_way(view *it) {
    const tine_world *world = it->frame->world;
    tine_nav_path *way = &it->show.way;
    tine_vec3 goal, feet = drawn_at(it, hero_of(it));
    if (!TINE_STATE_OF(world, quest)->cleared || !next_waypoint(world, &goal))
        return;
    if (tine_now(world) >= it->show.way_tick) {
        tine_nav_find_path(world, feet, goal, way);
        it->show.way_tick = tine_now(world) + WAY_TICKS;
    }
    // They are spaced from the goal, so that they keep their places when the path is found again.
    float phase = (float)fmod(it->clock * way_speed + way->length, way_spacing);
    for (int32_t i = 0; i < WAY_SPARKS; i++) {
        tine_vec3 point;
        if (!point_along(way, phase + (float)i * way_spacing, &point))
            return;
        float distance = tine_vec3_distance(point, feet);
        float strength = tine_smoothstep(0, way_start, distance - 1) *
                         tine_smoothstep(0, 3, (WAY_SPARKS - 2) * way_spacing - distance);
        tine_draw_sprite(it->frame->list,
                         &(tine_sprite){TINE_SPRITE_STAR, tine_raised(point, 0.35f), 0.36f,
                                        .color = tine_color_fade(tine_ui_theme(it->frame->ui)->accent, strength),
                                        .glow = 1});
    }
}
