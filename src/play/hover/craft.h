// A hover craft in the middle of its tick, as the assists see it.
#ifndef TINE_PLAY_HOVER_CRAFT_H
#define TINE_PLAY_HOVER_CRAFT_H

#include "tine/flat.h"
#include "tine/hover.h"
#include "tine/query.h"

typedef struct tine_craft {
    const tine_world *world;
    tine_hover *hover;
    tine_filter filter;
    tine_vec3 position, velocity;
    tine_vec3 way; // level, and 1 long unless it is still
    float speed;   // along that
    float sea_level;
} tine_craft;

typedef struct tine_lift_plan {
    float climb;      // m/s
    float most_speed; // at which it can still climb what lies ahead
} tine_lift_plan;

// following.c
float tine_craft_floor(const tine_craft *craft, tine_vec3 from); // the height of the ground or water below
// `wall` is the first thing on its level way, if its entity is not null.
tine_lift_plan tine_craft_follow(const tine_craft *craft, const tine_contact *wall);

// braking.c
tine_contact tine_craft_look(const tine_craft *craft, tine_vec3 from, tine_vec3 way, float distance);
// What is left of `thrust`, with the brake.
tine_vec3 tine_craft_brake(const tine_craft *craft, const tine_contact *ahead, tine_vec3 thrust);

static inline float tine_craft_look_ahead(const tine_craft *craft) {
    return craft->hover->look_ahead + craft->hover->look_seconds * craft->speed;
}
static inline bool tine_craft_is_wall(const tine_craft *craft, const tine_contact *hit) {
    return hit->entity.generation && hit->normal.y < tine_cos(craft->hover->max_slope);
}

#endif
