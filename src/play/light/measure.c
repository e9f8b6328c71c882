// lighting.glsl has the same sums.
#include "tine/flat.h"
#include "tine/ground.h"
#include "tine/light.h"
#include "tine/query.h"

static const float lift = 0.05f;     // off the surface, so that it is on one side of a wall
static const float clearance = 0.1f; // around a lamp, within which nothing casts its shadow
static const float sun_distance = 2000;
static const float sun_per_sky = 8; // sunlight comes as far into an interior as an eighth of the sky's does

static const uint32_t clear_layers = TINE_LAYER_BIT(TINE_LAYER_PLAYER) | TINE_LAYER_BIT(TINE_LAYER_ENEMY) |
                                     TINE_LAYER_BIT(TINE_LAYER_DEBRIS) | TINE_LAYER_BIT(TINE_LAYER_HAND) |
                                     TINE_LAYER_BIT(TINE_LAYER_BARRIER);

typedef struct probe {
    const tine_world *world;
    tine_vec3 point, normal, lifted;
} probe;

static float facing(const probe *at, tine_vec3 to_light) {
    return tine_vec3_length(at->normal) > 0 ? tine_max(tine_vec3_dot(at->normal, to_light), 0) : 1;
}

static bool sees(const probe *at, tine_vec3 goal, tine_entity skip) {
    return !tine_world_lists(at->world, &tine_body_type) ||
           !tine_cast_ray(at->world, at->lifted, goal, (tine_filter){clear_layers, .skip = {skip}}, NULL);
}

static float within_cone(const tine_light *light, tine_vec3 to_light) {
    if (light->outer_angle <= 0)
        return 1;
    float outer = tine_cos(light->outer_angle), along = -tine_vec3_dot(tine_vec3_normalize(light->direction), to_light);
    float ramp = tine_clamp((along - outer) / tine_max(tine_cos(light->inner_angle) - outer, 1e-3f), 0, 1);
    return ramp * ramp;
}

static float light_from(const probe *at, const tine_light *light, tine_entity entity) {
    tine_vec3 offset = tine_vec3_sub(light->position, at->point), to_light = tine_vec3_normalize(offset);
    float squared = tine_vec3_dot(offset, offset), of_range = squared / (light->range * light->range);
    float fade = tine_max(1 - of_range * of_range, 0);
    bool has_room = light->room.size.x > 0, in_room = has_room && tine_light_box_holds(&light->room, at->lifted);
    float direct =
        in_room || !has_room || light->casts_shadow ? facing(at, to_light) * within_cone(light, to_light) : 0;
    if (direct > 0 && squared > clearance * clearance &&
        !sees(at, tine_vec3_sub(light->position, tine_vec3_scale(to_light, clearance)), entity))
        direct = 0;
    return tine_brightness(light->color) * light->intensity * fade * fade / (1 + squared) *
           (direct + (in_room ? light->bounce : 0));
}

// Terrain has bodies only near what moves, yet a hill shades from any distance.
static bool is_behind_terrain(const probe *at, tine_vec3 sun) {
    if (!tine_world_lists(at->world, &tine_ground_type) || TINE_COUNT(at->world, tine_ground) == 0)
        return false;
    tine_land land = tine_land_of(at->world);
    return tine_land_ray(&land, at->lifted, sun, NULL);
}

static float light_of_day(const probe *at, const tine_daylight *daylight) {
    float sky = tine_sky_share(at->world, at->lifted);
    tine_vec3 toward_sun = tine_vec3_normalize(daylight->toward_sun);
    float sun = daylight->sun * facing(at, toward_sun) * tine_min(sky * sun_per_sky, 1);
    tine_vec3 far_off = tine_along(at->lifted, toward_sun, sun_distance);
    if (sun > 0 && (!sees(at, far_off, (tine_entity){0}) || is_behind_terrain(at, far_off)))
        sun = 0;
    return sun + daylight->sky * sky;
}

float tine_light_at(const tine_world *world, tine_vec3 point, tine_vec3 normal, const tine_daylight *daylight) {
    probe at = {world, point, normal, tine_along(point, normal, lift)};
    float total = daylight ? light_of_day(&at, daylight) : 0;
    TINE_EACH (world, tine_lamp, lamp, entity) {
        const tine_transform *place = TINE_GET(world, entity, tine_transform);
        if (!place || !tine_lamp_shines(world, lamp) ||
            tine_vec3_distance(tine_transform_point(place, lamp->offset), point) >= lamp->range)
            continue;
        tine_light light = tine_lamp_light(world, lamp, *place);
        total += light_from(&at, &light, entity);
    }
    return total;
}
