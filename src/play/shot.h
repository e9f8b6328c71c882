// What hitscan pellets and projectiles share: finding what a shot meets, and hitting it.
#ifndef TINE_PLAY_SHOT_H
#define TINE_PLAY_SHOT_H

#include "tine/query.h"
#include "tine/weapon.h"

// Moves `position` to `to`, or to the first thing that the shot does not simply pass through.
bool tine_shot_sweep(const tine_world *world, const tine_projectile *shot, tine_vec3 *position, tine_vec3 to,
                     tine_contact *hit);

// The same, but it lands on each thing that it meets, and goes on through those that it pierces. True if one stops it.
bool tine_shot_advance(tine_world *world, tine_projectile *shot, tine_vec3 *position, tine_vec3 to, tine_contact *hit);

// Just off a surface, so that what starts there is on the right side of it.
tine_vec3 tine_shot_clear_of(const tine_contact *hit);

void tine_shot_detonate(tine_world *world, const tine_projectile *shot, tine_vec3 position); // if it has a blast

// Makes a projectile of `shot`. `blocked` is what it met on its way to the muzzle, or NULL.
void tine_shot_release(tine_world *world, const tine_projectile *shot, tine_vec3 position, const tine_contact *blocked);

#endif
