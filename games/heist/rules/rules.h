// The rules of Heist: its state, and what the view and the bots may ask.
//
// Museum, porch and maze are all rooms of one grid, and the time gate moves the traveller between them. The maze's
// first chamber is the hall, where the gate home stands.
#ifndef HEIST_RULES_H
#define HEIST_RULES_H

#include <tine/flat.h>
#include <tine/fragile.h>
#include <tine/grab.h>
#include <tine/light.h>
#include <tine/senses.h>

#include "definitions.h"

typedef enum phase { IN_MUSEUM, ON_PORCH, RAIDING, OVER } phase;

typedef struct raid {
    tine_entity hero;
    phase phase;
    int32_t ticks_left;       // of the clock, once raiding
    int32_t haul, haul_count; // in the gate's zone now; as last seen while the hall is not live
    int32_t value_lost, shattered, startles;
    tine_vec3 zone, gate; // on the hall's floor, once on the porch
} raid;

typedef struct chamber {
    tine_ref layout, style, landmark; // the hall has no landmark
    int32_t depth;                    // in doors from the hall
    bool treasury, visited;
    int32_t prize; // the two most valuable things that lay loose in it when it was last live
} chamber;

typedef struct tomb {
    chamber chambers[MAX_CHAMBERS]; // by tine_maze_index
    int32_t count;
} tomb;

typedef struct placed { // on all that stands as a furnishing
    tine_ref furnishing;
} placed;

typedef struct artefact { // what counts toward the quota
    bool banked;          // in the gate's zone
} artefact;

typedef struct on_show { // in the museum
    tine_ref kind;       // of fragile_kinds
    int32_t value;
} on_show;

typedef enum gear_kind { TORCH, SCANNER } gear_kind;

typedef struct gear {
    gear_kind kind;
    tine_model_ref model;
    float range, cone;   // of a scanner
    tine_entity reading; // what a scanner in a hand points at
} gear;

typedef struct gate {
    float radius, behind, seconds; // stand so near for so long to travel
    float zone_radius, zone_ahead, table_aside;
    bool open;
    int32_t charge_ticks;
} gate;

typedef enum mood { ROAMING, LISTENING, CHASING, STARTLING, SULKING } mood;

typedef struct guardian {
    float pace, chase_pace, dazzled_pace, turn_rate, reach;
    float search_seconds, startle_seconds, sulk_seconds;
    mood mood;
    int32_t ticks; // left of a startle or a sulk
    tine_cell bound_for, came_from;
    bool moving;
} guardian;

typedef enum occasion {
    TRAVELLED,
    CAVED_IN,
    BANKED, // amount: the artefact's value
    QUOTA_MET,
    CHAMBER_FOUND,
    SCANNED,  // entity: what is read
    STARTLED, // entity: the guardian; amount: things dropped
} occasion;

// What the view shows and sounds, beside the kit's own events.
typedef struct happening {
    occasion what;
    tine_entity entity;
    tine_vec3 position;
    int32_t amount;
} happening;

extern const tine_type raid_type, tomb_type, placed_type, artefact_type, on_show_type, gear_type, gate_type;
extern const tine_type guardian_type, happening_type;
extern const tine_rules heist_rules;

const expedition *expedition_of(const setup *chosen);
int32_t quota_of(const setup *chosen);
tine_vec3 zone_behind(const raid *it); // the middle of the zone's other half, for what is thrown through the gate
int32_t worth_of(const tine_world *world, tine_entity thing); // in whole coins; 0 for what is not fragile
void advance_career(const tine_world *ended, void *career_so_far);

tine_cell hall_cell(const tine_world *world);
tine_cell porch_cell(const tine_world *world);
tine_cell museum_cell(const tine_world *world);
tine_vec3 hero_position(const tine_world *world);
bool carries(const tine_world *world, gear_kind kind);

// These hold for any cell, live or not. `built` is room for the site's structure, and the cell must have a chamber.
const chamber *chamber_at(const tine_world *world, tine_cell cell); // NULL outside the maze
tine_site site_of(const tine_world *world, tine_cell cell, tine_structure *built);
tine_vec3 waypoint(const tine_world *world, tine_vec3 from, tine_vec3 to); // to walk straight at, on the way there
float way_length(const tine_world *world, tine_vec3 from, tine_vec3 to);   // from door to door, through furniture

#endif
