// Senses: what an enemy knows of its target. Brains (brain.h) act on them, and so can a game's own code.
//
// List TINE_SENSES_TYPES in the rules, and run tine_run_senses after everything that hurts, since damage gives its
// source away. A target is the nearest living entity with the component "noticeable" that is not of the same team. Eyes
// look ten times a second, along the entity's +Z. Where there is physics, scenery and props block their view.
#ifndef TINE_SENSES_H
#define TINE_SENSES_H

#include "tine/status.h"

// The component "noticeable".
typedef struct tine_noticeable {
    float height; // of the point that eyes look for and guns aim at
} tine_noticeable;

// The component "senses".
typedef struct tine_senses {
    float sight, field_of_view, eye_height;
    float touch;         // within this it sees all round
    float pursuit_sight; // multiplies `sight` once it is alert, when it also sees all round
    float hearing;       // multiplies how far a noise carries
    float memory;        // seconds that a lead lasts
    float grudge;        // seconds that a hit keeps it alert
    float share_radius;  // while it sees its target, allies within this are alert too
    bool relentless;     // it always knows where its target is

    tine_entity target;
    bool sees;
    tine_vec3 last_known;
    int32_t lead_ticks; // left, of what it has seen, heard or felt for itself
    int32_t grudge_ticks, told_ticks;
    tine_entity told_by;
} tine_senses;

typedef struct tine_alert_event { // it has become alert, or calm
    tine_entity entity;
    bool alert;
} tine_alert_event;

extern const tine_type tine_noticeable_type, tine_senses_type, tine_alert_event_type;
#define TINE_SENSES_TYPES TINE_STATUS_TYPES, &tine_noticeable_type, &tine_senses_type, &tine_alert_event_type

void tine_run_senses(tine_world *world);

// Whether it knows where its target is now. `last_known` then follows the target.
static inline bool tine_is_alert(const tine_senses *senses) {
    return senses->target.generation &&
           (senses->sees || senses->relentless || senses->grudge_ticks > 0 || senses->told_ticks > 0);
}

// Gives a lead to all within `radius`, times their hearing, that are not alert or of the source's team.
void tine_make_noise(tine_world *world, tine_entity source, tine_vec3 position, float radius);

// Whether both have health, and one team that is not 0.
bool tine_are_allies(const tine_world *world, tine_entity a, tine_entity b);
tine_vec3 tine_noticed_point(const tine_world *world, tine_entity entity); // it must have a transform

#endif
