// Where to go next, and the sparks that lead there.
#include "../view.h"

enum { WAY_TICKS = 20, WAY_SPARKS = 9 };

static const float way_start = 2, way_spacing = 1.3f, way_speed = 1.2f;

bool find_goal(const view *it, tine_vec3 *goal) {
    const tine_world *world = it->frame->world;
    bool fighting = it->show.tension > 0 && !TINE_STATE_OF(world, quest)->cleared;
    if (fighting || TINE_GET(world, hero_of(it), tine_lock_on)->target.generation)
        return false;
    if (next_waypoint(world, goal))
        return true;
    float least = INFINITY;
    TINE_EACH (world, foe, enemy, entity) {
        float distance =
            tine_vec3_distance(tine_frame_position(it->frame, entity), tine_frame_position(it->frame, hero_of(it)));
        if (distance < least) {
            least = distance;
            *goal = tine_frame_position(it->frame, entity);
        }
    }
    return least < INFINITY;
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
    tine_vec3 goal, feet = tine_frame_position(it->frame, hero_of(it));
    if (!find_goal(it, &goal))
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
