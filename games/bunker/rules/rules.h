// The rules of Bunker: its state, and what the view and the bots may ask. North is -Z, up the screen.
#ifndef BUNKER_RULES_H
#define BUNKER_RULES_H

#include <tine/animator.h>
#include <tine/brain.h>
#include <tine/breakable.h>
#include <tine/dash.h>
#include <tine/flat.h>
#include <tine/level.h>
#include <tine/navigation.h>
#include <tine/pickup.h>
#include <tine/rooms.h>

#include "definitions.h"

// The bits of the input record. Its `move` is right and north, and its `look` is the point aimed at, in metres right
// and north of the hero; with none, the hero faces the way that it walks.
typedef enum action { FIRE, DASH, NEXT_ARM, PREVIOUS_ARM, FIRST_ARM } action;

enum { ORDER_KEEP_GOING = 1 }; // in tine_command.kind

typedef enum side { NORTH, EAST, SOUTH, WEST, SIDE_COUNT } side;

typedef struct run {
    tine_entity hero;
    int32_t arm; // the place in the belt that is in hand
    int32_t rooms_entered, rooms_cleared;
    int32_t defeated, crates_broken, largest_crowd;
    int32_t chain, chain_ticks, longest_chain;
    tine_vec3 last_fall; // of an enemy
    bool endless;
} run;

// What is known of a room, live or kept.
typedef struct visit {
    bool entered, cleared;
    tine_ref layout; // once entered
    int32_t wave;    // from 1, in the order of entering; 0 for none
    int32_t ticks;   // spent in it since its wave began
    int32_t spawned[MAX_GROUPS];
    int32_t group_count;
} visit;

typedef struct built { // on a live room
    tine_ref layout;
} built;

typedef struct foe { // only while it is on its feet
    int32_t points;
    tine_ref drops; // loot
} foe;

typedef struct drone { // circles the hero, and fires its gun
    float orbit, height, lap, sight;
} drone;

typedef struct overload { // on a fallen enemy that is about to burst
    tine_ref blast;
    int32_t ticks;
} overload;

typedef struct brood { // what an enemy lets out as it enters its state "brood"
    group young;
    float radius;
} brood;

typedef struct shown { // on all that the view draws
    tine_ref look;
} shown;

typedef enum occasion {
    WAVE_BEGAN, // amount: enemies in it
    FOE_ROSE,
    FOE_FELL,     // amount: points
    CRATE_BROKE,  // amount: points
    ROOM_CLEARED, // amount: points
    ARM_CHANGED,
    ARM_FOUND,  // amount: its place in the belt
    UPGRADED,   // amount: its place among the upgrades
    CHAIN_GREW, // amount: the new multiplier
} occasion;

// What the view shows and sounds, beside the kit's own events.
typedef struct happening {
    occasion what;
    tine_entity entity;
    tine_vec3 position;
    int32_t amount;
} happening;

extern const tine_type run_type, visit_type, built_type, foe_type, shown_type, happening_type;
extern const tine_type drone_type, overload_type, brood_type;
extern const tine_type look_type, sign_type; // the view's
extern const tine_rules bunker_rules;

// These hold for any cell, live or not.
const layout *layout_at(const tine_world *world, tine_cell cell);
bool door_is_open(const tine_world *world, tine_cell cell, side way);
const room_kind *kind_at(const tine_world *world, tine_cell cell);
tine_ref prize_at(const tine_world *world, tine_cell cell); // a prefab, or null
tine_cell cell_beside(tine_cell cell, side way);
visit visit_at(const tine_world *world, tine_cell cell);

tine_cell hero_cell(const tine_world *world);
tine_vec3 hero_position(const tine_world *world);
bool has_arm(const tine_world *world, int32_t place);
int32_t shots_left(const tine_world *world, int32_t place); // -1 for no limit
int32_t level_of(const tine_world *world, const upgrade *it);
int32_t multiplier_of(const tine_world *world); // of the points for an enemy

wave wave_at(const tine_world *world, tine_cell cell); // as it comes there, with the guards; empty until entered
int32_t foes_to_come(const tine_world *world);         // in the hero's room
int32_t foes_in_room(const tine_world *world);

#endif
