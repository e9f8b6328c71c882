// Levels: a model whose nodes become entities, colliders, markers and lights, by their custom properties.
//
// List TINE_LEVEL_TYPES in the rules. docs/levels.md has the properties. They are checked when the data loads, so
// spawning cannot fail. A level may be placed any number of times, anywhere; draw.h draws what is left as scenery.
#ifndef TINE_LEVEL_H
#define TINE_LEVEL_H

#include "tine/model.h"
#include "tine/world.h"

typedef enum tine_collider {
    TINE_COLLIDER_NONE,
    TINE_COLLIDER_BOX,
    TINE_COLLIDER_HULL,
    TINE_COLLIDER_MESH
} tine_collider;

// The section "levels".
typedef struct tine_level {
    tine_model_ref model;
    tine_collider collider; // for the meshes that name none. Any but none needs physics in the rules
    float light_scale;      // a light's intensity for each candela
} tine_level;

extern const tine_type tine_level_type;
#define TINE_LEVEL_TYPES &tine_level_type

const tine_model *tine_level_model(const tine_data *data, tine_ref level);

// Spawns the prefabs, and a static body for each collider. Returns each node's entity, null for the other nodes, in
// scratch memory that lasts until the next tick.
const tine_entity *tine_spawn_level(tine_world *world, tine_ref level, tine_transform place);

// The next node after `after` that is a marker of that kind, or -1. Start from -1.
int32_t tine_level_marker(const tine_model *model, const char *kind, int32_t after);
tine_transform tine_level_place(const tine_model *model, int32_t node, tine_transform place); // of a node, in the world

// Whether a node is neither a prefab nor a marker, nor below one: those only stand in for something in the editor.
bool tine_level_keeps(const tine_model *model, int32_t node);
bool tine_level_shows(const tine_model *model, int32_t node); // kept, and not hidden

// Reports every fault, each as "file: node 'name': cause". Loading the data does this, but tells only the first.
bool tine_level_check(const tine_data *data, const tine_level *level, tine_error *error);

#endif
