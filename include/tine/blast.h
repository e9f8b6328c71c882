// Explosions, and things that explode when they die.
//
// List TINE_BLAST_TYPES in the rules, and run tine_run_explosives. A blast reaches bodies, and is as strong as it is at
// each one's nearest point. Only the layer `scenery` shelters from it. Metres and seconds.
#ifndef TINE_BLAST_H
#define TINE_BLAST_H

#include "tine/blow.h"

enum { TINE_MAX_BLASTED = 512 }; // bodies in one blast; the farthest are left out

// The section "blasts".
typedef struct tine_blast {
    tine_harm harm; // at the centre
    float radius;
    float edge_share; // of the harm that is left at the radius; it falls evenly
    float own_share;  // of the damage, for the source and its team
    float lift, spin; // of props
} tine_blast;

// The component "explosive": when its health is gone it waits, explodes, and is destroyed. Its blast spares no team,
// and has its killer as the source, so a chain of barrels credits whoever shot the first.
typedef struct tine_explosive {
    tine_ref blast;
    float delay;

    int32_t ticks_burnt;
    bool exploded;
} tine_explosive;

typedef struct tine_blast_event {
    tine_ref blast;
    tine_vec3 center;
    tine_entity source;
} tine_blast_event;

extern const tine_type tine_blast_type, tine_explosive_type, tine_blast_event_type;
#define TINE_BLAST_TYPES TINE_BLOW_TYPES, &tine_blast_type, &tine_explosive_type, &tine_blast_event_type

// The source may be dead or null. With a team of 0 nobody counts as its own side, not even the source.
void tine_explode(tine_world *world, tine_ref blast, tine_vec3 center, tine_entity source, int32_t team);

void tine_run_explosives(tine_world *world);

#endif
