// Blows: hits that come from somewhere. Shots, blasts and blades all land through here.
//
// List TINE_BLOW_TYPES in the rules, and run the systems of status.h and knock_back.h.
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
    TINE_BLOW_SPARED, // the same team or the invulnerable, which are not even pushed
} tine_blow_result;

extern const tine_type tine_harm_type;
#define TINE_BLOW_TYPES TINE_STATUS_TYPES, TINE_KNOCK_BACK_TYPES

tine_blow_result tine_land_blow(tine_world *world, tine_entity target, const tine_blow *blow);

// What its equipment makes of that much damage. A blow's own damage is taken as it is.
float tine_damage_dealt_by(const tine_world *world, tine_entity source, float damage);

// False for the dead and the stunned, who neither shoot, swing nor dash.
bool tine_can_act(const tine_world *world, tine_entity entity);

#endif
