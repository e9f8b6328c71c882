// The table of levels, and their check: each node is filled in as spawning would, into spare memory.
#include "play/level_nodes.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "asset/registry.h"

static const char *const collider_names[] = {"none", "box", "hull", "mesh", NULL};

static const tine_field role_fields[] = {
    TINE_FIELD(tine_node_role, prefab, .type = &tine_prefab_type, .help = "What is spawned in its place."),
    TINE_FIELD(tine_node_role, marker, .help = "The kind of place that it marks, for the game to look up."),
    TINE_FIELD(tine_node_role, collider, .choices = collider_names, .help = "The shape that its meshes collide as."),
    TINE_FIELD(tine_node_role, hidden, .help = "Whether it and all below it are left out of the picture."),
    TINE_FIELD(tine_node_role, zones, .help = "The zones of the level from which it and all below it can be seen."),
};
const tine_type tine_node_role_type = TINE_TYPE(tine_node_role, TINE_PLAIN, "a level's node", role_fields);

static bool check_value(const tine_data *data, const tine_type *type, const void *value, tine_complaint *complaint) {
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++)
        for (int32_t i = 0; field->storage == TINE_KIND_STRUCT && !field->runtime && i < tine_field_count(field, value);
             i++)
            if (!check_value(data, field->type, tine_field_item(field, value, i), complaint))
                return false;
    return tine_data_check_value(data, type, value, complaint);
}

static void check_part(const tine_level_node *node, const struct tine_prefab_part *part) {
    void *value = memcpy(tine_alloc(part->type->size), part->value, part->type->size);
    tine_complaint complaint = {0};
    if (tine_level_node_fill(node, part->type, value) && !check_value(node->data, part->type, value, &complaint))
        tine_level_node_fail(node, part->type->name, complaint.cause);
    tine_free(value);
}

static void check_key(const tine_level_node *node, const char *key, const tine_prefab *prefab) {
    char head[TINE_MAX_NODE_NAME], cause[512];
    snprintf(head, sizeof head, "%.*s", (int)strcspn(key, "."), key);
    tine_nearest nearest = {.wrong = head};
    for (int32_t i = 0; i < TINE_LENGTH(role_fields); i++) {
        if (strcasecmp(key, role_fields[i].name) == 0)
            return;
        tine_nearest_offer(&nearest, role_fields[i].name);
    }
    for (int32_t i = 0; i < prefab->part_count; i++) {
        if (tine_key_within(key, prefab->parts[i].type))
            return;
        tine_nearest_offer(&nearest, prefab->parts[i].type->name);
    }
    snprintf(cause, sizeof cause, "neither a known property nor COMPONENT.FIELD of what the node spawns%s",
             nearest.hint);
    tine_level_node_fail(node, key, cause);
}

static void check_node(const tine_level_node *node) {
    tine_node_role role;
    if (!tine_level_node_role(node, &role))
        return;
    tine_body body;
    tine_prefab spawned = role.prefab.id ? *TINE_DEF(node->data, tine_prefab, role.prefab) : (tine_prefab){0};
    if (role.collider != TINE_COLLIDER_NONE && spawned.part_count == TINE_MAX_PREFAB_PARTS) {
        tine_level_node_fail(node, "collider", "its prefab has no room for one more component");
    } else if (role.collider != TINE_COLLIDER_NONE) {
        tine_value_init(&tine_body_type, &body);
        body.motion = TINE_STATIC;
        body.shape = tine_level_node_shape(node, role.collider);
        spawned.parts[spawned.part_count++] = (struct tine_prefab_part){&tine_body_type, &body};
    }
    tine_vec3 scale = tine_model_node_transform(node->model, node->index, NULL, 0).scale;
    if (tine_prefab_part(&spawned, &tine_body_type) && scale.x * scale.y * scale.z == 0)
        tine_level_node_fail(node, "scale", "a body cannot have a scale of 0; apply the scale in the editor");
    for (int32_t i = 0; i < spawned.part_count; i++)
        check_part(node, &spawned.parts[i]);
    int32_t count = 0;
    const tine_property *properties = tine_model_properties(node->model, node->index, &count);
    // A marker's other properties are the game's to read.
    for (int32_t i = 0; i < count && !role.marker[0]; i++)
        if (tine_model_text(node->model, properties[i].key)[0] != '_')
            check_key(node, tine_model_text(node->model, properties[i].key), &spawned);
}

bool tine_level_check(const tine_data *data, const tine_level *level, tine_error *error) {
    tine_error faults = {0};
    tine_level_node node = {data, level, tine_data_model(data, level->model), .error = &faults};
    for (; node.model && node.index < (int32_t)node.model->nodes.count; node.index++)
        check_node(&node);
    return faults.count == 0 || tine_error_add(error, &faults);
}

static bool check_level(const void *value, const tine_data *data, tine_complaint *complaint) {
    tine_error faults = {0};
    if (tine_level_check(data, value, &faults))
        return true;
    int first = (int)strcspn(faults.message, "\n");
    return faults.count == 1
               ? tine_complain(complaint, "model", -1, "%s", faults.message)
               : tine_complain(complaint, "model", -1, "%.*s (and %d more)", first, faults.message, faults.count - 1);
}

static const tine_field level_fields[] = {
    TINE_FIELD(tine_level, model, .required = true, .for_rules = true, .help = "A glTF file with custom properties."),
    TINE_FIELD(tine_level, collider, .choices = collider_names, .initial = "mesh",
               .help = "For meshes that name none."),
    TINE_FIELD(tine_level, light_scale, .initial = "0.000466", .max = 1000,
               .help =
                   "A light's intensity for each candela. The default is 1 / (683 pi), which suits Blender's watts."),
};
const tine_type tine_level_type = TINE_TYPE(tine_level, TINE_DEFINITION, "levels", level_fields, .check = check_level);
