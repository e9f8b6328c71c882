// Both bots are one explorer, with more or less skill. It follows whichever story is tracked.
#ifndef OUTPOST_EXPLORER_H
#define OUTPOST_EXPLORER_H

#include "rules/rules.h"

typedef struct skill {
    float reaction, stick_noise; // as tine_course has them
    float aim_noise;             // radians
    float speed;                 // in the air
    float dawdling;              // the share of its time on foot in which it stands and looks
    bool dodges;                 // circles its foes, and keeps clear of lightning and vents
    bool runs, gathers;          // one that gathers also scans, and builds gear
} skill;

extern const skill novice_skill, expert_skill;

typedef struct errand {
    tine_vec3 to;
    tine_entity thing; // to use there; may be null
    bool on_foot;
    bool in_sight; // so that it needs no path
} errand;

void fly_errand(const tine_world *world, const skill *it, const errand *task, tine_input *input);
void land_on(const tine_world *world, const skill *it, tine_entity pad, tine_input *input);
void walk_errand(const tine_world *world, const skill *it, const errand *task, tine_input *input);

#endif
