// Projectiles: shots that take time to arrive. weapon.h fires them, and lists their types.
//
// Run tine_run_projectiles after tine_run_guns and after whatever moves bodies. A projectile is a point that is swept
// along each tick's travel, so it crosses no wall at any speed. Its entity has a transform, whose +Z faces its travel.
// Metres and seconds.
#ifndef TINE_PROJECTILE_H
#define TINE_PROJECTILE_H

#include "tine/world.h"

enum { TINE_MAX_PIERCED = 8 };

typedef enum tine_on_contact { TINE_SHOT_ENDS, TINE_SHOT_BOUNCES, TINE_SHOT_STICKS } tine_on_contact;

// How a weapon's shots fly: its field `projectile`. The weapon's blast goes off when one ends, by contact or by age.
typedef struct tine_flight {
    float speed; // 0 for hitscan
    float gravity;
    float lifetime; // and so the fuse
    bool lobbed;    // `speed` is then over the ground, and it rises as much as it must to land on the point aimed at
    tine_on_contact on_contact;
    float bounce, grip; // shares of its speed that a bounce keeps off the surface, and loses along it
    float stuck_seconds;
} tine_flight;

// The component "projectile". One that is stuck follows its host, and falls away when that dies or goes.
typedef struct tine_projectile {
    tine_ref weapon;
    tine_entity shooter;
    int32_t team;
    float damage;
    tine_vec3 velocity;
    tine_vec3 travel; // in the last tick
    float range_left;
    int32_t ticks_left;
    tine_entity pierced[TINE_MAX_PIERCED];
    int32_t pierced_count;
    bool spent; // it has stuck or bounced, and hurts no more but by its blast
    tine_entity host;
    tine_vec3 position_on_host;
    tine_quat rotation_on_host;
} tine_projectile;

extern const tine_type tine_flight_type, tine_projectile_type;

// For the view. `blend` runs from 0 before the last tick to 1 after it. It holds in the first tick, and in one that
// shifts the origin.
static inline tine_transform tine_projectile_place(const tine_projectile *projectile, const tine_transform *place,
                                                   float blend) {
    return (tine_transform){tine_vec3_add(place->position, tine_vec3_scale(projectile->travel, blend - 1)),
                            place->rotation, place->scale};
}

// The same for one that is stuck in a figure, which is drawn at `host`: sunk in at the nearest joint, and moving with
// it. The rules still have it on the host's body. Returns false for any other.
bool tine_projectile_in_figure(const tine_world *world, const tine_projectile *projectile, const tine_transform *host,
                               float blend, tine_transform *out);

void tine_run_projectiles(tine_world *world);

#endif
