// A turret: it slews toward a point, within limits, and points its entity's gun.
//
// List TINE_TURRET_TYPES in the rules, and run tine_run_turrets after whatever moves bodies and before tine_run_guns.
// It sets the gun's breech, muzzle and aim, so shots go where the barrel points. Its angles are from the entity's own
// +Z, and a pitch looks down. Metres, seconds and radians.
#ifndef TINE_TURRET_H
#define TINE_TURRET_H

#include "tine/query.h"
#include "tine/senses.h"
#include "tine/weapon.h"

// The component "turret". Its entity has a transform and a gun.
typedef struct tine_turret {
    tine_vec3 pivot; // from the entity's position, along its own axes
    float length;
    float yaw_speed, pitch_speed, max_yaw, min_pitch, max_pitch;
    float tolerance;
    bool sentry; // it takes its aim from the entity's senses, and pulls the trigger when on target
    float lead;

    bool aiming;   // or else it returns to rest
    tine_vec3 aim; // a point in the world

    float yaw, pitch;
    bool on_target;
} tine_turret;

extern const tine_type tine_turret_type;
#define TINE_TURRET_TYPES TINE_WEAPON_TYPES, TINE_SENSES_TYPES, &tine_turret_type

void tine_run_turrets(tine_world *world);

// What a shot fired now would meet first, but for spread and for what moves meanwhile. For a miss it returns false,
// with the point where the shot ends. A lobbed shot is not traced: it gives the point that it is thrown at.
bool tine_turret_mark(const tine_world *world, tine_entity entity, tine_contact *mark);

#endif
