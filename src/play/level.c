#include "play/level_nodes.h"

#include <string.h>
#include <strings.h>

#include "world/storage.h"

// A flat mesh still needs a box with some thickness.
static const float thinnest_box = 0.02f;

const tine_model *tine_level_model(const tine_data *data, tine_ref level) {
    TINE_ASSERT(level.id, "the level is null");
    const tine_model *model = tine_data_model(data, TINE_DEF(data, tine_level, level)->model);
    TINE_ASSERT(model, "level '%s' has no imported model", tine_data_name(data, level.id));
    return model;
}

static int32_t parent_of(const tine_model *model, int32_t node) {
    return TINE_SPAN(model, model->nodes, tine_node)[node].parent;
}

bool tine_level_keeps(const tine_model *model, int32_t node) {
    for (; node >= 0; node = parent_of(model, node))
        if (tine_model_property(model, node, "prefab") || tine_model_property(model, node, "marker"))
            return false;
    return true;
}

bool tine_level_shows(const tine_model *model, int32_t node) {
    for (int32_t above = node; above >= 0; above = parent_of(model, above)) {
        const char *text = tine_model_property(model, above, "hidden");
        bool hidden = text && strcmp(text, "1") == 0;
        if (text && !hidden)
            tine_item_parse(tine_type_field(&tine_node_role_type, "hidden"), text, &hidden, NULL);
        if (hidden)
            return false;
    }
    return tine_level_keeps(model, node);
}

int32_t tine_level_marker(const tine_model *model, const char *kind, int32_t after) {
    const tine_property *properties = TINE_SPAN(model, model->properties, tine_property);
    for (const tine_property *at = properties; at < properties + model->properties.count; at++)
        if (at->node > after && strcasecmp(tine_model_text(model, at->key), "marker") == 0 &&
            strcasecmp(tine_model_text(model, at->value), kind) == 0)
            return at->node;
    return -1;
}

tine_transform tine_level_place(const tine_model *model, int32_t node, tine_transform place) {
    tine_transform in_model = tine_model_node_transform(model, node, NULL, 0);
    tine_affine outer = tine_affine_from(&place), inner = tine_affine_from(&in_model);
    tine_affine in_world = tine_affine_mul(&outer, &inner);
    return tine_affine_to_transform(&in_world);
}

static tine_level_node node_of(const tine_data *data, tine_ref level, int32_t index) {
    return (tine_level_node){data, TINE_DEF(data, tine_level, level), tine_level_model(data, level), .index = index};
}

static tine_node_role role_of(const tine_level_node *node) {
    tine_node_role role;
    TINE_ASSERT(tine_level_node_role(node, &role), "a level that code adds must pass tine_level_check");
    return role;
}

tine_shape tine_level_node_shape(const tine_level_node *node, tine_collider collider) {
    if (collider != TINE_COLLIDER_BOX) {
        tine_shape shape = (collider == TINE_COLLIDER_HULL ? tine_hull_shape : tine_mesh_shape)(node->level->model);
        shape.node = node->index;
        return shape;
    }
    const tine_model *model = node->model;
    int32_t count = 0;
    const tine_part *parts = tine_model_parts(model, node->index, &count);
    tine_bounds box = TINE_NO_BOUNDS;
    for (int32_t i = 0; i < count; i++)
        box = tine_bounds_join(box, TINE_SPAN(model, model->meshes, tine_mesh)[parts[i].mesh].bounds);
    tine_vec3 size = tine_vec3_sub(box.high, box.low);
    tine_shape shape = tine_box_shape(
        (tine_vec3){tine_max(size.x, thinnest_box), tine_max(size.y, thinnest_box), tine_max(size.z, thinnest_box)});
    shape.offset = tine_bounds_center(box);
    return shape;
}

static void put_in_place(tine_world *world, tine_entity entity, tine_transform place) {
    const tine_transform *own = TINE_GET(world, entity, tine_transform);
    if (own)
        place.scale =
            (tine_vec3){place.scale.x * own->scale.x, place.scale.y * own->scale.y, place.scale.z * own->scale.z};
    tine_add(world, entity, &tine_transform_type, &place);
}

static tine_entity spawn_node(tine_world *world, const tine_level_node *node, tine_transform place) {
    tine_node_role role = role_of(node);
    if (!role.prefab.id && role.collider == TINE_COLLIDER_NONE)
        return (tine_entity){0};
    tine_entity entity = role.prefab.id ? tine_spawn_prefab(world, role.prefab) : tine_spawn(world);
    put_in_place(world, entity, tine_level_place(node->model, node->index, place));
    if (!role.prefab.id) {
        tine_body *body = TINE_ADD(world, entity, tine_body);
        body->motion = TINE_STATIC;
        body->shape = tine_level_node_shape(node, role.collider);
    }
    return entity;
}

static void fill_entity(tine_world *world, const tine_level_node *node, tine_entity entity) {
    const tine_prefab *prefab = TINE_DEF(node->data, tine_prefab, role_of(node).prefab);
    for (int32_t i = 0; i < (prefab ? prefab->part_count : 1); i++) {
        const tine_type *component = prefab ? prefab->parts[i].type : &tine_body_type;
        void *value = tine_get(world, entity, component);
        if (value)
            tine_level_node_fill(node, component, value);
    }
}

const tine_entity *tine_spawn_level(tine_world *world, tine_ref level, tine_transform place) {
    tine_level_node node = node_of(tine_world_data(world), level, 0);
    int32_t count = (int32_t)node.model->nodes.count;
    tine_entity *spawned = tine_scratch(world, (size_t)count * sizeof *spawned);
    node.spawned = spawned;
    for (node.index = 0; node.index < count; node.index++) {
        tine_entity entity = spawned[node.index] = spawn_node(world, &node, place);
        if (entity.generation && !world->moulds[entity.index].ref.id)
            world->moulds[entity.index] = (tine_mould){level, node.index};
    }
    // Only now, since a field may name a later node.
    for (node.index = 0; node.index < count; node.index++)
        if (tine_alive(world, spawned[node.index]))
            fill_entity(world, &node, spawned[node.index]);
    return spawned;
}
