// Health, damage and elements.
//
// List TINE_HEALTH_TYPES in the rules; there is no system to run. Reaching zero emits one death event and destroys
// nothing: what a death means is the game's to say.
#ifndef TINE_HEALTH_H
#define TINE_HEALTH_H

#include "tine/world.h"

enum { TINE_MAX_ELEMENT_RELATIONS = 16 };

// One row of the element table: how things of this element take each element's damage. The section "elements".
typedef struct tine_element {
    tine_ref weak_to[TINE_MAX_ELEMENT_RELATIONS], armoured_against[TINE_MAX_ELEMENT_RELATIONS];
    tine_ref immune_to[TINE_MAX_ELEMENT_RELATIONS];
    int32_t weak_count, armoured_count, immune_count;
    float weak_factor, armoured_factor;
} tine_element;

typedef struct tine_health {
    float max, lost;
    float exposure; // multiplies damage taken; status effects set it
    tine_ref element;
    int32_t team;               // damage from the same team does nothing; 0 is no team
    int64_t invulnerable_until; // a tick; see tine_protect
    tine_entity killer;
} tine_health;

typedef struct tine_damage {
    float amount;
    tine_ref element; // null for plain damage
    tine_entity source;
    int32_t team;
    bool over_time;      // one tick of a burn or the like, which a view may not want to flash for
    tine_vec3 direction; // in which it travelled, if it came from somewhere
} tine_damage;

typedef struct tine_hurt_event {
    tine_entity target;
    tine_damage damage;
    float factor; // from the element table: 0 if immune
    float dealt;  // health lost
} tine_hurt_event;

typedef struct tine_death_event {
    tine_entity target, source;
} tine_death_event;

extern const tine_type tine_element_type, tine_health_type, tine_hurt_event_type, tine_death_event_type;
#define TINE_HEALTH_TYPES &tine_element_type, &tine_health_type, &tine_hurt_event_type, &tine_death_event_type

static inline float tine_health_left(const tine_health *health) {
    return health->max - health->lost;
}
static inline float tine_health_share(const tine_health *health) {
    return tine_health_left(health) / health->max;
}

// What damage of the element `attacker` is multiplied by against `defender`. 1 if either is null.
float tine_element_factor(const tine_data *data, tine_ref attacker, tine_ref defender);

// False for a thing without health.
bool tine_is_dead(const tine_world *world, tine_entity entity);

// Makes it invulnerable for that many ticks, of which this one, or between ticks the next, is the first. It never
// shortens what the entity has already.
void tine_protect(tine_world *world, tine_entity entity, int32_t ticks);
static inline bool tine_is_invulnerable(const tine_world *world, const tine_health *health) {
    return tine_now(world) < health->invulnerable_until;
}

static inline bool tine_is_on_team(const tine_health *health, int32_t team) {
    return health && team && health->team == team;
}
int32_t tine_team_of(const tine_world *world, tine_entity entity); // 0 without health

// Returns whether it got through: not to the dead, the invulnerable, the immune, the same team, or things without
// health.
bool tine_hurt(tine_world *world, tine_entity target, const tine_damage *damage);
// Returns the health regained. The dead stay dead.
float tine_heal(tine_world *world, tine_entity target, float amount);

#endif
