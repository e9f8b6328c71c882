// How a bot walks and looks.
#include "thief.h"

static const float turn_rate = 5, nod_rate = 2; // radians a second
static const float wary_distance = 4.5f, swerve = 1.6f;

void look_toward(thief *it, tine_vec3 point) {
    tine_vec3 gaze = tine_quat_rotate(tine_vr_head(it->world, it->raid->hero).rotation, (tine_vec3){0, 0, 1});
    float seconds = tine_tick_seconds(it->world);
    tine_intent_look_at(&it->intent, it->world, it->raid->hero, point);
    it->intent.yaw = tine_turn_toward(tine_atan2(gaze.x, gaze.z), it->intent.yaw, turn_rate * seconds);
    it->intent.pitch = tine_turn_toward(tine_asin(tine_clamp(gaze.y, -1, 1)), it->intent.pitch, nod_rate * seconds);
}

// It passes a guardian on the side that it is already on.
static tine_vec3 dodge(const thief *it, tine_vec3 way) {
    tine_vec3 aside = {way.z, 0, -way.x}, bent = way;
    TINE_EACH (it->world, guardian, spirit, entity) {
        tine_vec3 gap = tine_vec3_sub(tine_position_of(it->world, entity), it->position);
        float nearness = 1 - tine_vec3_length(gap) / wary_distance;
        if (spirit->mood < STARTLING && nearness > 0 && tine_vec3_dot(gap, way) > 0)
            bent = tine_along(bent, aside, (tine_vec3_dot(gap, aside) > 0 ? -1.0f : 1.0f) * swerve * sqrtf(nearness));
    }
    return tine_vec3_normalize(bent);
}

void walk_to(thief *it, tine_vec3 goal) {
    tine_vec3 next = waypoint(it->world, it->position, tine_flat(goal));
    tine_vec3 way = tine_flat_way(it->position, next);
    look_toward(it, tine_vec3_add(it->position, (tine_vec3){way.x * 6, 1.3f, way.z * 6}));
    if (it->habits->wary)
        way = dodge(it, way);
    tine_vec3 own = tine_quat_rotate(tine_quat_from_yaw(-it->intent.yaw), tine_vec3_scale(way, it->habits->pace));
    it->intent.move = (tine_vec2){-own.x, own.z};
}
