// Ranged weapons, all in data.
//
// List TINE_WEAPON_TYPES in the rules, and run tine_run_guns and then tine_run_projectiles, after whatever moves
// bodies. A shot starts inside the shooter, is swept to the muzzle, and goes from there toward the point aimed at, so
// cover in between blocks it. It passes through its own team, the invulnerable, and the dead unless they are scenery.
// Weapons that use ammunition need TINE_ITEM_TYPES too. Metres, seconds and radians.
#ifndef TINE_WEAPON_H
#define TINE_WEAPON_H

#include "tine/blast.h"
#include "tine/cadence.h"
#include "tine/projectile.h"

// The section "weapons".
typedef struct tine_weapon {
    tine_harm harm; // of each pellet
    tine_ref blast; // goes off where a shot ends; may be null
    float rate;     // shots a second
    bool automatic;
    int32_t pellets;
    float spread;        // the most that a pellet strays to either side
    float spread_height; // the share of that up and down
    float range;
    int32_t pierce; // how many targets a shot goes through; never scenery
    float recoil;   // metres that it shoves the shooter
    tine_ref ammo;  // an item; null for no limit
    int32_t ammo_per_shot;
    tine_layer ignores[TINE_MAX_IGNORED_LAYERS]; // with none listed, barrier and debris
    int32_t ignore_count;
    tine_flight projectile;
} tine_weapon;

// The component "gun".
typedef struct tine_gun {
    tine_ref weapon;           // null for none; change it at any time
    tine_vec3 breech, muzzle;  // from the entity's position, along its own axes. The breech is inside its body
    float early_press_seconds; // a press this long before it is ready still fires

    // What it is asked to do. These hold until they are changed.
    bool trigger;  // true also for a press that ended within the tick
    tine_vec3 aim; // a point in the world

    tine_cadence cadence;
    float last_rate; // so that a change of weapon shortens no wait
    bool last_trigger;
    int32_t early_press_ticks;
} tine_gun;

// One for each shot, however many pellets it has: the muzzle flash and the bang.
typedef struct tine_fire_event {
    tine_entity shooter;
    tine_ref weapon;
    tine_vec3 muzzle, direction;
} tine_fire_event;

typedef struct tine_dry_fire_event { // a press without enough ammunition
    tine_entity shooter;
    tine_ref weapon;
} tine_dry_fire_event;

typedef struct tine_tracer_event { // one for each hitscan pellet that leaves the muzzle
    tine_entity shooter;
    tine_ref weapon;
    tine_vec3 from, to;
} tine_tracer_event;

// A pellet or projectile has met something.
typedef struct tine_shot_event {
    tine_entity shooter, target;
    tine_ref weapon;
    tine_vec3 point, normal, direction;
    tine_blow_result result;
    bool bounced;
} tine_shot_event;

extern const tine_type tine_weapon_type, tine_gun_type, tine_fire_event_type, tine_dry_fire_event_type;
extern const tine_type tine_tracer_event_type, tine_shot_event_type;
#define TINE_WEAPON_TYPES                                                                                              \
    TINE_BLAST_TYPES, &tine_weapon_type, &tine_gun_type, &tine_projectile_type, &tine_fire_event_type,                 \
        &tine_dry_fire_event_type, &tine_tracer_event_type, &tine_shot_event_type

// Fires one shot now, whatever the rate and the ammunition. The shooter has a transform. Its gun gives the breech and
// the muzzle; without one they are a gun's defaults.
void tine_fire(tine_world *world, tine_entity shooter, tine_ref weapon, tine_vec3 aim);

// What a ray through the screen's centre points at: the first thing that the weapon would hit beyond the shooter, or
// else the point at its range. The ray's direction has length 1.
tine_vec3 tine_aim_point(const tine_world *world, tine_entity shooter, tine_ref weapon, tine_ray ray);

tine_vec3 tine_muzzle_of(const tine_world *world, tine_entity shooter); // in the world

void tine_run_guns(tine_world *world);

#endif
