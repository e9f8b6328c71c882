// The player's own look ahead: how the wave in hand will end if nothing more is built. It is played out in a fork, a
// slice in each frame, and again whenever the defence changes. The match itself never learns of it.
#ifndef TOWERS_OUTLOOK_H
#define TOWERS_OUTLOOK_H

#include "../rules/rules.h"

enum { STRETCHES = 128 }; // equal parts of the road

typedef struct prophecy {
    int32_t wave;               // that it is about; 0 for none
    int32_t lives;              // left at the end of it
    int32_t passing[STRETCHES]; // how many enemies get as far as each stretch
    float furthest;             // metres along the road
    tine_ref champion;          // the kind that gets there
} prophecy;

typedef struct outlook {
    prophecy latest, draft;
    tine_world *fork; // while the draft is being played
    uint64_t basis;   // the wave and the defence that it was taken with
} outlook;

// Plays at most that many ticks of the fork. `latest` stands until the next is whole.
void outlook_follow(outlook *it, const tine_world *world, int32_t ticks);
void outlook_forget(outlook *it);
const prophecy *outlook_on(const outlook *it, const tine_world *world); // NULL if there is none on the wave in hand

#endif
