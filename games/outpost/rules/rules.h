// The rules of Outpost: its state, and what the view and the bots may ask. North is -Z, and the origin never shifts.
#ifndef OUTPOST_RULES_H
#define OUTPOST_RULES_H

#include <tine/first_person.h>
#include <tine/flat.h>
#include <tine/ground.h>
#include <tine/hazard.h>
#include <tine/pickup.h>
#include <tine/pilot.h>
#include <tine/recipe.h>
#include <tine/story.h>
#include <tine/structure.h>
#include <tine/turret.h>
#include <tine/vehicle.h>

#include "definitions.h"

// The bits of the input record. On foot, its `move` walks and its `aim_direction` is the gaze. Aboard, `move` is the
// cyclic, `look` is the pedals (right) and the collective (up), and the aim is the ray under the pointer.
// USE works a thing, boards, and lands to step out. RECALL is held, and returns craft and hero to the last pad.
typedef enum action { FIRE, USE, SCAN, LAMP, RUN, CROUCH, JUMP, RECALL } action;

enum { ORDER_KEEP_FLYING = 1, ORDER_NOTE_READING }; // in tine_command.kind, beside those of stories and recipes

typedef struct expedition {
    tine_entity hero, craft;
    tine_entity pad;      // the last that the craft rested on
    tine_entity locked;   // the foe that the cannon follows, because the pointer is near it
    int32_t scan_ticks;   // until the scanner is ready again
    int32_t recall_ticks; // for which RECALL has been held
    int32_t rescue_ticks; // left of a mishap, during which the player has no control
    int32_t unhurt_ticks;
    cause cause;    // of the last hurt, and so of a mishap
    bool at_edge;   // the shore wind is turning the craft back
    int32_t song;   // stones that have sung in order
    tine_vec3 mark; // where the hero last got to
    float farthest; // from the island's middle
    int32_t stories_told, places_reached, materials_found, gear_built, defeated, hoops, mishaps;
    int32_t materials_placed, lying_worth;
    bool endless;
    int32_t hunters_due, hunt_ticks;
    int32_t finale_ticks; // since the last story was told; 0 before that, and for one who flies on
} expedition;

// What the player has done so far. It is saved with the game, so that no lesson is given twice.
typedef struct logbook {
    float walked, flown, turned, highest, landed_after;
    bool fired, ran, read;
} logbook;

typedef struct weather { // the wind that comes of it is in tine_air
    tine_vec3 breeze;
    float storm; // where the hero is, 0 to 1
} weather;

typedef struct shown { // on all that the view draws, but for structures and projectiles
    tine_ref look;
} shown;

typedef struct solid { // it has the colliders of a level
    tine_ref level;
} solid;

// What a thing is to the rules, beside what the kit makes of it.
typedef struct prop {
    float pad_radius;  // above 0 for a landing pad
    bool portable;     // it is gone once it has been used
    bool bench;        // gear is built beside it; its use is the view's cue to open the workbench
    int32_t note;      // of a singing stone, from 1: its turn in the song. It is lit while `song` is at least that
    tine_ref wakes_by; // a flag, by which it is switched on
    tine_ref circuit;  // that is live while it is on
    char text[256];    // for the view to show when it is used
} prop;

typedef struct door { // it has a body while it is more than half shut
    tine_ref circuit;
    bool sealed;
    float reach, seconds, width, height;
    float shut;
    bool called;
} door;

typedef struct hoop {
    float radius, mends;
    int32_t points;
} hoop;

typedef struct companion { // once it has been used it trots after the hero, and rides on the craft
    float heel, speed;
    tine_vec3 seat; // along the craft's own axes
} companion;

typedef struct deposit { // on a material as it was placed
    int32_t grade;
    float light;
} deposit;

typedef struct foe {
    int32_t points;
    tine_ref drops;
    tine_entity nest;
    bool hunts;
    float stand_off, height;
} foe;

typedef struct nest { // its drones are in the air only while the hero is near
    tine_ref drone;
    int32_t least, most;
    float wake_range, leash, patrol_radius;
    int32_t waiting;
} nest;

typedef struct geyser { // it works its entity's hazard
    float period, warning, eruption;
} geyser;

typedef enum geyser_phase { GEYSER_QUIET, GEYSER_WARNING, GEYSER_ERUPTING } geyser_phase;

typedef struct storm {
    float radius, edge, wind;
    float interval, warning, scatter, strike_radius, damage;
    tine_ref ends_by; // a flag
    float strength;   // falls from 1 to 0 once it has ended
    int32_t ticks;    // until the next warning or strike
    bool charged;     // lightning is about to strike `target`
    tine_vec3 target; // on the ground
} storm;

typedef enum occasion {
    SCANNED,        // amount: its range in metres
    FOUND,          // by the scanner; amount: its grade
    LAMP_SWITCHED,  // amount: 1 for on
    FOE_FELL,       // amount: points. The entity is gone
    STONE_SANG,     // amount: its note
    SONG_BROKEN,    // amount: the wrong stone's note
    GEYSER_STIRRED, // a warning
    GEYSER_ERUPTED,
    LIGHTNING_GATHERED, // a warning
    LIGHTNING_STRUCK,
    POWER_RESTORED,
    HOOP_FLOWN, // amount: points. The entity is gone
    DOOR_OPENED,
    DOOR_REFUSED,
    HUNTERS_CAME, // amount: how many
    PAD_CLAIMED,  // it is now the one that a rescue returns to
    MISHAP,       // amount: its cause
    RESCUED,      // amount: materials that were dropped
} occasion;

// What the view shows and sounds, beside the kit's own events.
typedef struct happening {
    occasion what;
    tine_entity entity;
    tine_vec3 position;
    int32_t amount;
} happening;

extern const tine_type expedition_type, logbook_type, door_type, hoop_type, weather_type, shown_type, solid_type,
    prop_type, companion_type, deposit_type, foe_type, nest_type, geyser_type, storm_type, happening_type;
extern const tine_type look_type; // the view's
extern const tine_rules outpost_rules;

tine_vec3 hero_position(const tine_world *world);
bool is_aboard(const tine_world *world);
tine_entity hero_or_craft(const tine_world *world); // whichever takes the blows now
bool is_at_bench(const tine_world *world);
float scan_range(const tine_world *world);
int32_t rescues_left(const tine_world *world); // -1 in the mishap that loses the game

// These three need no world, so a view may build its scenery once. A site without a structure has NULL for it.
tine_vec3 site_position(const tine_data *data, const site *it);
tine_site site_structure(const tine_data *data, const site *it);
tine_site structure_at(const tine_data *data, tine_vec3 point); // as seen from above

tine_entity nearest_pad(const tine_world *world, tine_vec3 point);
tine_entity nearest_foe(const tine_world *world, tine_vec3 point, float range); // or null
geyser_phase geyser_phase_of(const tine_world *world, tine_entity entity);
tine_ref grade_item(const tine_data *data, int32_t rank);

#endif
