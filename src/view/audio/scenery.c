// Counts walls with rays. Nothing else in the mixer refers to this file, so only its callers link the physics.
#include "tine/audio.h"
#include "tine/flat.h"
#include "tine/query.h"

// A crash lies on the surface that it struck, or a little inside it.
static const float CLEARANCE = 0.1f;
// Rays cannot tell where a solid ends, so this much of the way after a hit belongs to the same wall.
static const float WALL_THICKNESS = 1.5f;
// Sound bends round whatever it can clear by this much.
static const float DETOUR = 0.9f;

static tine_vec3 along(tine_vec3 from, tine_vec3 direction, float distance) {
    return tine_along(from, direction, distance);
}

static int32_t walls_on_line(const tine_world *world, tine_vec3 from, tine_vec3 to, tine_filter filter, int32_t most) {
    tine_vec3 direction = tine_vec3_normalize(tine_vec3_sub(to, from));
    float length = tine_vec3_distance(from, to) - CLEARANCE, travelled = 0;
    tine_vec3 end = along(from, direction, length);
    tine_contact hit;
    int32_t walls = 0;
    while (walls < most && travelled < length &&
           tine_cast_ray(world, along(from, direction, travelled), end, filter, &hit)) {
        travelled += hit.distance + WALL_THICKNESS;
        walls++;
    }
    return walls;
}

static tine_entity body_around(const tine_world *world, tine_vec3 point, tine_filter filter) {
    const tine_shape probe = tine_sphere_shape(0.01f);
    tine_contact deepest;
    bool buried = tine_overlap(world, &probe, (tine_pose){point, TINE_NO_ROTATION}, filter, &deepest, 1) > 0 &&
                  -deepest.distance > CLEARANCE;
    return buried ? deepest.entity : (tine_entity){0};
}

static float count_scenery(const void *context, tine_vec3 listener, tine_vec3 source) {
    const tine_world *world = context;
    tine_filter filter = {.skip_layers = ~TINE_LAYER_BIT(TINE_LAYER_SCENERY)};
    filter.skip[0] = body_around(world, source, filter);
    int32_t walls = walls_on_line(world, listener, source, filter, TINE_MAX_WALLS);

    const tine_vec3 up = {0, 1, 0}, side = tine_vec3_normalize(tine_vec3_cross(tine_vec3_sub(source, listener), up));
    const tine_vec3 ways[] = {up, side, tine_vec3_scale(side, -1)};
    for (int32_t i = 0; i < TINE_LENGTH(ways) && walls > 0; i++) {
        tine_vec3 corner = along(source, ways[i], DETOUR);
        if (walls_on_line(world, corner, source, filter, 1) == 0)
            walls = walls_on_line(world, listener, corner, filter, walls);
    }
    return (float)walls;
}

void tine_audio_muffle_by_scenery(tine_audio *audio, const tine_world *world) {
    TINE_ASSERT(world, "tine_audio_muffle_by_scenery: there is no world");
    tine_audio_muffle_by(audio, count_scenery, world);
}
