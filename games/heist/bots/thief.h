// What the bots share: they differ only in their habits.
#ifndef HEIST_THIEF_H
#define HEIST_THIEF_H

#include <tine/puppet.h>

#include "../rules/rules.h"

typedef struct habits {
    float pace;           // the share of full speed
    float coins_a_second; // what it takes its time to be worth: the more, the nearer it stays
    float spare_seconds;  // with which it means to reach the gate
    int32_t hands;        // that it uses
    bool gentle;          // it sets things down, and does not toss them
    bool wary;            // it dodges guardians
    bool informed;        // it knows the maze, and what lies two chambers off; the others have to look
} habits;

typedef struct thief {
    const tine_world *world;
    const habits *habits;
    const raid *raid;
    tine_vec3 position;
    tine_intent intent;
} thief;

void walk_to(thief *it, tine_vec3 goal);
void look_toward(thief *it, tine_vec3 point);
void plunder(thief *it);

#endif
