// Obstacle braking. It acts along each wall's normal, so a craft that only grazes one slides on.
#include "play/hover/craft.h"

static const float reverse_share = 0.1f; // of the look-ahead
static const float planned_share = 0.4f; // of the brake
static const float firmness = 8;         // per second, with which excess speed is shed
static const float last_approach = 1.5f; // m/s for each metre that is left
static const float slab_share = 1.6f;    // of the belly: thinner than the hull, so that it misses the ground below

tine_contact tine_craft_look(const tine_craft *craft, tine_vec3 from, tine_vec3 way, float distance) {
    const tine_hover *hover = craft->hover;
    tine_shape slab = tine_box_shape((tine_vec3){2 * hover->radius, slab_share * hover->belly, 2 * hover->radius});
    tine_contact hit;
    bool met =
        tine_vec3_length(way) > 0.5f && tine_cast_shape(craft->world, &slab, (tine_pose){from, tine_quat_facing(way)},
                                                        tine_along(from, way, distance), craft->filter, &hit);
    return met ? hit : (tine_contact){0};
}

typedef struct pedal {
    tine_vec3 thrust, brake;
} pedal;

// `gap` is along the wall's normal, and `share` is how much of the look-ahead lies before it.
static void yield_to(const tine_craft *craft, pedal *it, tine_vec3 normal, float gap, float share) {
    tine_hover *hover = craft->hover;
    float left = share < reverse_share ? share / reverse_share - 1 : (share - reverse_share) / (1 - reverse_share);
    left = tine_lerp(1, tine_min(left, 1), hover->braking);
    hover->thrust_share = tine_min(hover->thrust_share, left);
    it->thrust = tine_along(it->thrust, normal, tine_max(-tine_vec3_dot(it->thrust, normal), 0) * (1 - left));

    float room = tine_max(gap - reverse_share * hover->look_ahead / 2, 0);
    float allowed = tine_min(sqrtf(2 * planned_share * hover->brake * room), last_approach * room);
    float wanted = (-tine_vec3_dot(craft->velocity, normal) - allowed) * firmness;
    it->brake = tine_along(it->brake, normal, tine_max(wanted - tine_max(tine_vec3_dot(it->brake, normal), 0), 0));
}

static tine_vec3 face_of(const tine_contact *wall) {
    return tine_vec3_normalize(tine_flat(wall->normal));
}

static void yield_to_hit(const tine_craft *craft, pedal *it, const tine_contact *hit, tine_vec3 travel, float share) {
    if (tine_craft_is_wall(craft, hit))
        yield_to(craft, it, face_of(hit), -tine_vec3_dot(travel, face_of(hit)), share);
}

tine_vec3 tine_craft_brake(const tine_craft *craft, const tine_contact *ahead, tine_vec3 thrust) {
    tine_hover *hover = craft->hover;
    hover->thrust_share = 1;
    if (hover->braking == 0)
        return thrust;
    pedal it = {.thrust = thrust};
    float look = tine_craft_look_ahead(craft);
    tine_vec3 travel = tine_vec3_scale(craft->way, ahead->distance);
    yield_to_hit(craft, &it, ahead, travel, ahead->distance / look);
    if (tine_craft_is_wall(craft, ahead)) { // one wall may hide the next, as in a corner
        tine_vec3 face = face_of(ahead), slide = tine_along(craft->way, face, -tine_vec3_dot(craft->way, face));
        tine_vec3 from = tine_along(tine_vec3_add(craft->position, travel), face, hover->radius / 2);
        float reach = (look - ahead->distance) * tine_vec3_length(slide);
        slide = tine_vec3_normalize(slide);
        tine_contact next = reach > hover->radius ? tine_craft_look(craft, from, slide, reach) : (tine_contact){0};
        yield_to_hit(craft, &it, &next, tine_along(travel, slide, next.distance),
                     (ahead->distance + next.distance) / look);
    }
    tine_vec3 push = tine_vec3_normalize(thrust);
    if (tine_vec3_dot(push, craft->way) < 0.9f && tine_vec3_length(thrust) > 0.01f * hover->thrust) {
        tine_contact beside = tine_craft_look(craft, craft->position, push, hover->look_ahead);
        yield_to_hit(craft, &it, &beside, tine_vec3_scale(push, beside.distance), beside.distance / hover->look_ahead);
    }
    return tine_along(it.thrust, tine_capped(it.brake, hover->brake), hover->braking);
}
