// Shows the fights of weapon.h, blast.h and brain.h in a game's view (game.h): muzzle flashes, shots, tracers,
// explosions with their scorch marks, and marks on the ground that warn of an attack.
//
// List TINE_COMBAT_LOOK_TYPES in the view. A look has the name of its weapon or blast; one without a look shows
// nothing. Marks lie level, a little above the ground, which is found by a ray. Metres and seconds.
#ifndef TINE_COMBAT_VIEW_H
#define TINE_COMBAT_VIEW_H

#include "tine/flourish.h"

// The section "weapon_looks".
typedef struct tine_weapon_look {
    tine_ref firing, ejecting, impact, bounce; // flourishes
    tine_vec3 muzzle;

    tine_model_ref shot;
    float shot_size, tumble;
    tine_color core, halo;
    float width, length, tracer_time;
    tine_ref trail, loop;
    tine_shine light;
    tine_color warning;
} tine_weapon_look;

// The section "blast_looks".
typedef struct tine_blast_look {
    tine_ref flourish, decal;
} tine_blast_look;

extern const tine_type tine_weapon_look_type, tine_blast_look_type;
#define TINE_COMBAT_LOOK_TYPES &tine_weapon_look_type, &tine_blast_look_type

enum { TINE_MAX_TRACERS = 32 };

// Start it zeroed.
typedef struct tine_gunfire {
    struct tine_tracer {
        tine_ref look;
        tine_vec3 from, to;
        float life;
    } tracers[TINE_MAX_TRACERS];
    int32_t next_tracer;
    double clock;
    tine_loop loop; // of the nearest shot that has one
} tine_gunfire;

void tine_gunfire_clear(tine_gunfire *gunfire);                    // in `begin`
void tine_gunfire_react(tine_gunfire *gunfire, tine_frame *frame); // in `react`; it follows a shift of the origin
void tine_gunfire_draw(tine_gunfire *gunfire, tine_frame *frame);  // in `draw`

// A ring on the ground at `center`, which fills from the middle as `progress` runs from 0 to 1.
void tine_draw_warning(tine_draw_list *list, tine_vec3 center, float radius, float progress, tine_color color);

// What a brain is about to do, from its state `windup` and the states that follow it by `then`.
typedef struct tine_threat {
    tine_ref blast, weapon; // both null if nothing is coming
    float reach;            // of the blast's centre, ahead of the entity, with any charge on the way
    float progress;         // of the wind-up, from 0 to 1
    tine_ref attack;        // of melee; only tine_any_threat_of finds one
} tine_threat;

tine_threat tine_threat_of(const tine_world *world, tine_entity entity, const char *windup);
// The same from any state that is `attacking` and strikes nothing itself, and for a blade in its last `lead` seconds.
tine_threat tine_any_threat_of(const tine_world *world, tine_entity entity, float lead);
// In `draw`: marks the area that the blast or blade will hit, or the line of a shot that is not lobbed.
void tine_frame_threat(const tine_frame *frame, tine_entity entity, const tine_threat *threat, tine_color color);

#endif
