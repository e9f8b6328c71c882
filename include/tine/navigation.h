// Navigation: paths over navmeshes, and crowds of agents that walk them and keep apart.
//
// List TINE_NAV_TYPES and TINE_NAV_EXTENSION in the rules, and run tine_run_navigation. Entities make up the ground: a
// tile places a navmesh, a blocker cuts a box out of it, and a link leads across a gap. Tiles join where their edges
// touch. Each uses its entity's position and its turn about Y, and no scale. An agent's position is that of its feet.
//
// Metres and seconds. Keep the ground within 1 km of the origin: see tine_shift_origin. docs/navigation.md has more.
#ifndef TINE_NAVIGATION_H
#define TINE_NAVIGATION_H

#include "tine/extension.h"
#include "tine/navmesh.h"

enum { TINE_MAX_NAV_TILES = 64, TINE_MAX_NAV_BLOCKERS = 512, TINE_MAX_NAV_LINKS = 128 };
enum { TINE_NAV_ROUTE_LENGTH = 48, TINE_MAX_NAV_PATH_POINTS = 256 };

// A point counts as on the mesh if the mesh is within this many metres of it.
#define TINE_NAV_REACH 2.0f

// The component "nav_tile".
typedef struct tine_nav_tile {
    tine_ref navmesh; // a tine_nav_level
} tine_nav_tile;

// The component "nav_blocker": a door, a crate or anything else that comes and goes.
typedef struct tine_nav_blocker {
    tine_vec3 size, offset;
    bool open;
} tine_nav_blocker;

// The component "nav_link": a jump, drop or ladder that starts at the entity.
typedef struct tine_nav_link {
    tine_vec3 end;
    float cost;
    bool one_way, closed;
} tine_nav_link;

typedef enum tine_nav_status {
    TINE_NAV_IDLE,     // it has no goal
    TINE_NAV_MOVING,   // toward its goal, or waiting its turn for a search
    TINE_NAV_ARRIVED,  // within `arrival_radius` of the goal
    TINE_NAV_PARTIAL,  // no way leads to the goal; it goes as near as it can, and stands there
    TINE_NAV_BLOCKED,  // other agents have held it up for `patience`; it keeps trying
    TINE_NAV_CROSSING, // on a link
    TINE_NAV_OFF_MESH, // farther than TINE_NAV_REACH from the mesh; it stays where it is
} tine_nav_status;

// What an agent keeps from tick to tick. It is for tine_run_navigation alone.
typedef struct tine_nav_progress {
    uint32_t ground;
    int32_t polygon;
    tine_vec3 position, planned_goal, end, corner, milestone;
    tine_vec2 intent;
    float headway;
    int32_t stalled_ticks, plan_age, corner_ticks;
    bool planned, complete, whole_route, last_leg, on_link;
    int32_t route_count;
    int32_t route[TINE_NAV_ROUTE_LENGTH];
} tine_nav_progress;

// The component "nav_agent". It moves the entity's transform. The rules may move that too, and change any of the
// fields before `status`, at any time.
typedef struct tine_nav_agent {
    float radius, height, speed, acceleration, turn_rate, arrival_radius, patience;
    bool has_goal;
    tine_vec3 goal;
    tine_entity target; // while it lives, its position is the goal

    tine_nav_status status;
    tine_vec3 velocity;
    float remaining; // roughly how far it has to go
    tine_nav_progress progress;
} tine_nav_agent;

typedef struct tine_nav_event { // an agent's status has changed to this
    tine_entity agent;
    tine_nav_status status;
} tine_nav_event;

// The state "navigation".
typedef struct tine_navigation {
    int32_t searches_per_tick;
    int32_t next_searcher;
    int64_t searches;
} tine_navigation;

extern const tine_type tine_nav_tile_type, tine_nav_blocker_type, tine_nav_link_type, tine_nav_agent_type;
extern const tine_type tine_nav_event_type, tine_navigation_type, tine_nav_ground_type;
#define TINE_NAV_TYPES                                                                                                 \
    &tine_nav_tile_type, &tine_nav_blocker_type, &tine_nav_link_type, &tine_nav_agent_type, &tine_nav_event_type,      \
        &tine_navigation_type, &tine_nav_ground_type, &tine_nav_level_type

extern const tine_extension_type tine_nav_extension;
#define TINE_NAV_EXTENSION                                                                                             \
    { &tine_nav_extension, NULL }

// Runs tine_nav_refresh, then plans for the agents and moves them.
void tine_run_navigation(tine_world *world);
// Takes up changes to tiles, blockers and links. Queries see the ground as it was at the last refresh.
void tine_nav_refresh(tine_world *world);

void tine_nav_go_to(tine_nav_agent *agent, tine_vec3 goal);
// Any number of agents that chase one entity share one search.
void tine_nav_chase(tine_nav_agent *agent, tine_entity target);
// Searches afresh for the same goal. A change of the goal or the ground does that by itself.
void tine_nav_replan(tine_nav_agent *agent);
void tine_nav_stop(tine_nav_agent *agent); // others then walk round it, and never push it

// Queries. They only read the world, so bots may use them.

// The point of the mesh that is nearest to `point`, if one is within `reach`.
bool tine_nav_nearest(const tine_world *world, tine_vec3 point, float reach, tine_vec3 *nearest);
// Every part of the mesh is equally likely. False if there is none.
bool tine_nav_random_point(const tine_world *world, tine_random *random, tine_vec3 *point);
// Whether a walk straight toward `to` gets there without leaving the mesh. `stop`, unless NULL, is where it ends.
bool tine_nav_walk_line(const tine_world *world, tine_vec3 from, tine_vec3 to, tine_vec3 *stop);

typedef struct tine_nav_path {
    // TINE_NAV_ARRIVED if it leads to the point of the mesh nearest the goal, TINE_NAV_OFF_MESH with no points if the
    // start is off the mesh, and TINE_NAV_PARTIAL otherwise.
    tine_nav_status status;
    float length; // of the whole path, even where it has more points than fit
    int32_t point_count;
    tine_vec3 points[TINE_MAX_NAV_PATH_POINTS]; // the start, each corner, and the end
} tine_nav_path;

tine_nav_status tine_nav_find_path(const tine_world *world, tine_vec3 from, tine_vec3 to, tine_nav_path *path);

// The joined ground, for drawing. `corners` needs room for TINE_MAX_NAV_PIECE_CORNERS; the result is their count.
enum { TINE_MAX_NAV_PIECE_CORNERS = 16 };
int32_t tine_nav_polygon_count(const tine_world *world);
int32_t tine_nav_polygon(const tine_world *world, int32_t index, tine_vec3 *corners);

#endif
