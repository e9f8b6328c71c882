// Scenes: a whole game's world and picture from data, so that its code is only its rules.
//
//     const tine_rules rules = {"hop", .types = TINE_TYPES(TINE_SCENE_TYPES), .start = tine_start_scene,
//                               .systems = TINE_SYSTEMS(TINE_SCENE_SYSTEMS), .extensions = {TINE_SCENE_EXTENSIONS}};
//     const tine_game game = {"Hop", .folder = TINE_GAME_FOLDER, .rules = &rules, .view = tine_scene_view(NULL)};
//
// A scene names a level, a camera, light and music. Its view draws the level, the lamps, every entity with an
// appearance or an animator, and follows the player (player.h). The level stands at the origin, which may not shift.
// docs/scenes.md has the data. Metres, seconds and radians.
#ifndef TINE_SCENE_H
#define TINE_SCENE_H

#include "tine/camera_rig.h"
#include "tine/flourish.h"
#include "tine/level.h"
#include "tine/navigation.h"
#include "tine/player.h"
#include "tine/query.h"
#include "tine/shuttle.h"

enum { TINE_MAX_SCENE_PREFABS = 32 };

// The section "scenes". The first is named "default".
typedef struct tine_scene {
    tine_ref level, navmesh;
    tine_ref prefabs[TINE_MAX_SCENE_PREFABS]; // spawned beside the level's
    int32_t prefab_count;
    tine_ref camera, top_down_camera; // either follows the player
    tine_vec3 eye, target;            // of the camera without those, and behind the title
    float orbit;                      // of `eye` round `target`, a second
    tine_ref environment, music, ambience;
    char hint[160];
} tine_scene;

// The component "appearance". With an animator, the model is its animation's and the rest still holds.
typedef struct tine_appearance {
    tine_model_ref model;
    tine_vec3 offset;
    float scale;
    tine_color tint;
    float glow;
    float spin, bob; // for show: the entity itself stays as it is
    float shadow;    // the width of a dark spot on what is straight below
    tine_ref effect; // emitted all the while
    bool hidden;
} tine_appearance;

// The state "current_scene".
typedef struct tine_current_scene {
    tine_ref scene;
} tine_current_scene;

typedef struct tine_flourish_event {
    char name[64];
    tine_vec3 position;
} tine_flourish_event;

extern const tine_type tine_scene_type, tine_appearance_type, tine_current_scene_type, tine_flourish_event_type;
#define TINE_SCENE_TYPES                                                                                               \
    TINE_PLAYER_TYPES, TINE_LEVEL_TYPES, TINE_NAV_TYPES, &tine_scene_type, &tine_appearance_type,                      \
        &tine_current_scene_type, &tine_flourish_event_type, &tine_flourish_type, TINE_SHUTTLE_TYPES
#define TINE_SCENE_SYSTEMS tine_run_shuttles, tine_run_navigation, TINE_PLAYER_SYSTEMS
#define TINE_SCENE_EXTENSIONS TINE_PHYSICS_EXTENSION, TINE_NAV_EXTENSION

// For the rules. A name that the data lacks asserts.

void tine_start_scene(tine_world *world); // enters "default"
// Destroys every entity that has a transform, and spawns that scene. The score and other states stay. As with any
// change, the old entities go, and the new ones join loops, when the calling system returns.
void tine_enter_scene(tine_world *world, const char *name);
const tine_scene *tine_scene_of(const tine_world *world); // NULL before the first
tine_entity tine_spawn_at(tine_world *world, const char *prefab, tine_vec3 position);
// Has the view play a flourish: its effect, sound and shake. If there is none of that name, the screen says so.
void tine_flourish_at(tine_world *world, const char *name, tine_vec3 position);

// The view.

typedef struct tine_scene_view_state {
    tine_rig_camera camera;
    tine_top_down_camera top_down;
    double clock;
    tine_ref shown; // the scene that `scenery` is of
    tine_scenery *scenery;
    tine_loop ambience;
} tine_scene_view_state;

// `own` may be NULL. What it leaves out is filled in, and its functions take the place of those below, which they may
// call. A state of its own begins with a tine_scene_view_state. `controls.actions` begins with TINE_PLAYER_ACTIONS; the
// data also needs the actions move_ and look_ left, right, up and down.
tine_view tine_scene_view(const tine_view *own);

void tine_scene_begin(void *state, tine_frame *frame);
void tine_scene_close(void *state, tine_frame *frame);
void tine_scene_input(void *state, tine_frame *frame, int32_t player, tine_input *input);
// Plays tine_flourish_at's, and where the data has them "jump", "land", "step" and those named as animation events are.
void tine_scene_react(void *state, tine_frame *frame);
void tine_scene_draw(void *state, tine_frame *frame);
// The score, a sight in the first person, and for the first seconds the scene's hint and the player's controls.
void tine_scene_hud(void *state, tine_frame *frame);

// In `draw`: every entity with a transform and an appearance or animator, but `except`, which may be null.
void tine_frame_entities(tine_frame *frame, double clock, tine_entity except);
// In `hud`: a short text on a plate, at an edge or corner of the screen. Several at one anchor form a column.
void tine_frame_badge(const tine_frame *frame, tine_anchor anchor, const char *format, ...) TINE_PRINTF(3);

#endif
