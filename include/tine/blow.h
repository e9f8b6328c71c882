// Blows: hits that come from somewhere. Shots, blasts and blades all land through here.
//
// List TINE_BLOW_TYPES in the rules, and run the systems of status.h and knock_back.h. Guards (guard.h) and
// poise (poise.h) take part where the rules list them.
#ifndef TINE_BLOW_H
#define TINE_BLOW_H

#include "tine/hit.h"
#include "tine/knock_back.h"

// What a blow does. In data it is the field `harm` of a weapon, a blast or an attack.
typedef struct tine_harm {
    float damage;
    tine_ref element, status;
    float knock_back; // metres that it shoves a character
    float impulse;    // N s, on a dynamic body
    float stagger;    // poise that it takes for each point of damage
    bool unblockable;
} tine_harm;

typedef struct tine_blow {
    tine_harm harm;
    tine_entity source;
    int32_t team;        // which it spares
    tine_vec3 point;     // where it lands
    tine_vec3 direction; // in which it travels, of length 1
} tine_blow;

typedef enum tine_blow_result {
    TINE_BLOW_HARMLESS, // on scenery, a prop without health, the immune or the dead
    TINE_BLOW_HURT,
    TINE_BLOW_BLOCKED,
    TINE_BLOW_SPARED, // the same team or the invulnerable, which are not even pushed
} tine_blow_result;

extern const tine_type tine_harm_type;
#define TINE_BLOW_TYPES TINE_STATUS_TYPES, TINE_KNOCK_BACK_TYPES

tine_blow_result tine_land_blow(tine_world *world, tine_entity target, const tine_blow *blow);

// What its equipment makes of that much damage. A blow's own damage is taken as it is.
float tine_damage_dealt_by(const tine_world *world, tine_entity source, float damage);

// False for the dead, the stunned and the reeling, who neither shoot, swing, block nor dash.
bool tine_can_act(const tine_world *world, tine_entity entity);

// Whether it has health or a dynamic body.
bool tine_feels_blows(const tine_world *world, tine_entity entity);
// The centre of its body's shape, or else its position. It must have a transform.
tine_vec3 tine_middle_of(const tine_world *world, tine_entity entity);
// Whether a direction, as seen from above, is within half of `arc` of the entity's +Z. Straight up or down is only
// within a full turn.
bool tine_faces(const tine_world *world, tine_entity entity, tine_vec3 direction, float arc);
// Whether scenery, other than those two, stands between a source and a point on its target.
bool tine_is_sheltered(const tine_world *world, tine_vec3 from, tine_vec3 point, tine_entity target,
                       tine_entity source);

#endif
