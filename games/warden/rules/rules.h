// The rules of Warden: its state, and what the view and the bots may ask.
//
// The hero is steered by the kit (steering.h). Gates, doors, levers, chests and checkpoints are interactables, whose
// `on` and `changed_tick` say how they stand.
#ifndef WARDEN_RULES_H
#define WARDEN_RULES_H

#include <tine/brain.h>
#include <tine/breakable.h>
#include <tine/hazard.h>
#include <tine/level.h>
#include <tine/navigation.h>
#include <tine/outfit.h>
#include <tine/pickup.h>
#include <tine/steering.h>

#include "definitions.h"

// The bits of the input record that follow the kit's, and the names of them all.
typedef enum action { DRINK = TINE_HERO_ACTION_COUNT, HOLSTER, NEXT_GUN, PREVIOUS_GUN, FIRST_GUN } action;
#define WARDEN_ACTIONS                                                                                                 \
    TINE_HERO_ACTIONS, "drink", "holster", "next_gun", "previous_gun", "gun_1", "gun_2", "gun_3", "gun_4", "gun_5"

typedef struct quest {
    tine_entity hero;
    tine_entity locker; // holds the keep's kit, and from the keep's gate on the yard's
    int32_t area;       // 0 is the yard
    int32_t waves_come; // in that area
    bool cleared;       // that area
    int32_t lesson;     // the count of lessons once all are done
    int32_t deeds[DEED_COUNT];
    int32_t deed_count;
    int32_t lives;
    int32_t pause_ticks; // since the hero was knocked out, or the last area was cleared
    int32_t encounters_won, defeated, knock_outs, falls;
    float harm_taken;
} quest;

typedef struct foe { // only while it is on its feet
    char title[32];
    int32_t points;
    tine_ref drops; // a prefab
    float drop_chance;
    bool leader; // the boss: when it falls, so do all
} foe;

typedef enum fixture_kind { GATE, LEVER, DOOR, CHEST, CHECKPOINT, DUMMY, TARGET, TRAP, URN } fixture_kind;

typedef struct fixture { // on all that stands on a marker
    fixture_kind kind;
    int32_t area;
    bool hard; // to get to
} fixture;

typedef struct shown { // on all that the view draws
    tine_ref look;
} shown;

typedef enum occasion {
    LESSON_LEARNT, // amount: its place in the list
    AREA_ENTERED,  // entity: the checkpoint, which has healed the hero; amount: lives given back
    WAVE_CAME,     // amount: which
    FOE_ROSE,      // with a wave after the first
    FOE_FELL,      // amount: points
    AREA_CLEARED,  // amount: points
    CHEST_OPENED,  // amount: points
    KNOCKED_OUT,
    HERO_RETURNED, // to the checkpoint: the camera should cut
} occasion;

// What the view shows and sounds, beside the kit's own events.
typedef struct happening {
    occasion what;
    tine_entity entity;
    tine_vec3 position;
    int32_t amount;
} happening;

extern const tine_type quest_type, foe_type, fixture_type, shown_type, happening_type;
extern const tine_type look_type; // the view's
extern const tine_rules warden_rules;

tine_entity the_hero(const tine_world *world);
tine_ref potion_to_drink(const tine_world *world); // what DRINK would use, or null

const tine_model *level_model(const tine_world *world); // which stands at the origin
tine_transform marker_place(const tine_world *world, int32_t node);
tine_entity fixture_in(const tine_world *world, fixture_kind kind, int32_t area_index); // the first, or null
bool is_on(const tine_world *world, tine_entity thing);

const area *area_now(const tine_world *world);
const lesson *lesson_now(const tine_world *world); // or NULL
tine_entity the_boss(const tine_world *world);     // while it is on its feet, or null
int32_t foes_left(const tine_world *world);        // in this area, with those of waves to come
bool keep_is_won(const tine_world *world);         // the last area is cleared
// Where to go next: the lesson's marker, the lever or the gate. False while there are enemies to find instead.
bool next_waypoint(const tine_world *world, tine_vec3 *place);

#endif
