// The 3D picture and the sound of a match. The HUD decides where the camera is and what the player points at.
#ifndef TOWERS_SCENE_H
#define TOWERS_SCENE_H

#include "../looks.h"
#include "../outlook.h"

typedef struct scene scene;

// What the player is about to do, for the scene to mark on the ground.
typedef struct marks {
    bool has_cursor;
    int32_t x, y;         // the cell pointed at
    tine_ref placing;     // the kind of tower whose ghost stands there, with its range; or null
    bool refused;         // it cannot be built there
    tine_entity selected; // a tower whose range shows; or null
    float next_range;     // what an upgrade would give it, or 0
    bool has_hint;
    int32_t hint_x, hint_y; // a cell that the first lessons point to
} marks;

scene *scene_open(tine_frame *frame);
void scene_close(scene *it, tine_frame *frame);
void scene_begin(scene *it, tine_frame *frame); // may come on every frame of a seek, so it is cheap for the same map
void scene_react(scene *it, tine_frame *frame);
void scene_draw(scene *it, tine_frame *frame, const marks *marked, const prophecy *foreseen); // the last may be NULL

// Pictures for the interface, which last until the scene closes. Those of towers and enemies are square, on nothing;
// that of a map is 16:10.
const tine_target *scene_tower_portrait(scene *it, tine_frame *frame, tine_ref kind, int32_t level);
const tine_target *scene_enemy_portrait(scene *it, tine_frame *frame, tine_ref kind);
const tine_target *scene_map_portrait(scene *it, tine_frame *frame, tine_ref chart);

#endif
