// What spawning a level and checking it share.
#ifndef TINE_PLAY_LEVEL_NODES_H
#define TINE_PLAY_LEVEL_NODES_H

#include "tine/level.h"
#include "tine/physics.h"

// The properties that say what a node is. They are read through a table like any other values.
typedef struct tine_node_role {
    tine_ref prefab;
    char marker[64];
    tine_collider collider;
    bool hidden;
    char zones[128];
} tine_node_role;

extern const tine_type tine_node_role_type;

typedef struct tine_level_node {
    const tine_data *data;
    const tine_level *level;
    const tine_model *model;
    int32_t index;
    const tine_entity *spawned; // by node, for fields that name another node; NULL while checking
    tine_error *error;          // may be NULL
} tine_level_node;

bool tine_level_node_fail(const tine_level_node *node, const char *key, const char *cause);

bool tine_level_node_role(const tine_level_node *node, tine_node_role *role);
tine_shape tine_level_node_shape(const tine_level_node *node, tine_collider collider);

// The rest of a key such as "health.max" after the component's name, or NULL if it is of another component.
const char *tine_key_within(const char *key, const tine_type *component);
// Sets the fields of `value` that the node's properties give for that component.
bool tine_level_node_fill(const tine_level_node *node, const tine_type *component, void *value);

#endif
