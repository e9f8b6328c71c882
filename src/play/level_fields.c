// A node's custom properties into structs, by their field tables.
#include "play/level_nodes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "asset/registry.h"

static bool parse_link(const tine_level_node *node, const char *name, tine_entity *link, tine_error *error) {
    int32_t other = tine_model_find_node(node->model, name);
    if (other >= 0 && tine_model_property(node->model, other, "prefab")) {
        *link = node->spawned ? node->spawned[other] : (tine_entity){0};
        return true;
    }
    tine_nearest nearest = {.wrong = name};
    for (int32_t i = 0; i < (int32_t)node->model->nodes.count; i++)
        if (tine_model_property(node->model, i, "prefab"))
            tine_nearest_offer(&nearest, TINE_SPAN(node->model, node->model->nodes, tine_node)[i].name);
    return tine_fail(error, "there is no node '%.64s' with a prefab%s", name, nearest.hint);
}

static bool parse_linear_color(const tine_field *field, const char *text, tine_color *color, tine_error *error) {
    float parts[4] = {0, 0, 0, 1};
    int32_t count = 0;
    char *end = (char *)text;
    do
        parts[count++] = strtof(end + 1, &end);
    while (count < 4 && *end == ',');
    if (count < 3 || *end != ']' || !isfinite(parts[0] + parts[1] + parts[2] + parts[3]))
        return tine_fail(error, "'%s' needs a colour of three or four numbers, not '%.64s'", field->name, text);
    *color = (tine_color){parts[0], parts[1], parts[2], parts[3]};
    return true;
}

// Blender 3.4 has only 0 and 1 for false and true, and gives a colour as a list of numbers in linear light.
static bool parse_item(const tine_level_node *node, const tine_field *field, const char *text, void *item,
                       tine_error *error) {
    if (field->storage == TINE_KIND_ENTITY)
        return parse_link(node, text, item, error);
    if (field->storage == TINE_KIND_COLOR && text[0] == '[')
        return parse_linear_color(field, text, item, error);
    if (field->storage == TINE_KIND_BOOL && (strcmp(text, "0") == 0 || strcmp(text, "1") == 0))
        text = text[0] == '1' ? "true" : "false";
    return tine_data_parse(node->data, field, text, item, error);
}

// "a, b" or "[a, b]". A vector keeps its own brackets.
static bool parse_list(const tine_level_node *node, const tine_field *field, const char *text, void *value,
                       tine_error *error) {
    int32_t count = 0;
    for (text += text[0] == '['; *(text += strspn(text, ", ")) && *text != ']'; count++) {
        if (count == (int32_t)field->capacity)
            return tine_fail(error, "'%s' holds at most %u items", field->name, field->capacity);
        size_t length = *text == '[' ? strcspn(text, "]") + (strchr(text, ']') != NULL) : strcspn(text, ",]");
        char item[TINE_MAX_NAME];
        snprintf(item, sizeof item, "%.*s", (int)length, text);
        if (!parse_item(node, field, item, tine_field_item(field, value, count), error))
            return false;
        text += length;
    }
    tine_field_set_count(field, value, count);
    return true;
}

static bool set_field(const tine_level_node *node, const tine_type *type, void *value, const char *path,
                      const char *text, tine_error *error) {
    char name[TINE_MAX_NAME];
    size_t length = strcspn(path, ".");
    snprintf(name, sizeof name, "%.*s", (int)length, path);
    const char *rest = path + length + (path[length] == '.');
    const tine_field *field = tine_type_require_field(type, name, error);
    if (!field)
        return false;
    if (field->storage != TINE_KIND_STRUCT && *rest)
        return tine_fail(error, "'%s' has no parts", field->name);
    if (field->storage != TINE_KIND_STRUCT)
        return field->capacity ? parse_list(node, field, text, value, error)
                               : parse_item(node, field, text, tine_field_item(field, value, 0), error);
    char *end = (char *)rest;
    long index = field->capacity ? strtol(rest, &end, 10) : 0;
    if (field->capacity && (end == rest || *end != '.' || index < 0 || index >= tine_field_count(field, value)))
        return tine_fail(error, "'%s' is a list of %d; name an item by its number from 0, and then its field",
                         field->name, tine_field_count(field, value));
    return set_field(node, field->type, tine_field_item(field, value, (int32_t)index), field->capacity ? end + 1 : rest,
                     text, error);
}

const char *tine_key_within(const char *key, const tine_type *component) {
    size_t length = strlen(component->name);
    return strncasecmp(key, component->name, length) == 0 && key[length] == '.' ? key + length + 1 : NULL;
}

bool tine_level_node_fail(const tine_level_node *node, const char *key, const char *cause) {
    return tine_fail(node->error, "%s: node '%s': %.128s: %s", tine_data_name(node->data, node->level->model.id),
                     TINE_SPAN(node->model, node->model->nodes, tine_node)[node->index].name, key, cause);
}

// Runs again for the message, so that spawning, which cannot fail, fills in no error.
static bool set_or_report(const tine_level_node *node, const tine_type *type, void *value, const char *key,
                          const char *path, const char *text) {
    if (set_field(node, type, value, path, text, NULL))
        return true;
    tine_error cause = {0};
    set_field(node, type, value, path, text, &cause);
    return tine_level_node_fail(node, key, cause.message);
}

bool tine_level_node_fill(const tine_level_node *node, const tine_type *component, void *value) {
    int32_t count = 0;
    const tine_property *properties = tine_model_properties(node->model, node->index, &count);
    bool sound = true;
    for (int32_t i = 0; i < count; i++) {
        const char *key = tine_model_text(node->model, properties[i].key), *path = tine_key_within(key, component);
        if (path)
            sound &=
                set_or_report(node, component, value, key, path, tine_model_text(node->model, properties[i].value));
    }
    return sound;
}

static bool has_triangles(const tine_model *model, int32_t node) {
    int32_t count = 0;
    const tine_part *parts = tine_model_parts(model, node, &count);
    for (int32_t i = 0; i < count; i++)
        if (TINE_SPAN(model, model->meshes, tine_mesh)[parts[i].mesh].index_count > 0)
            return true;
    return false;
}

bool tine_level_node_role(const tine_level_node *node, tine_node_role *role) {
    bool can_collide = tine_level_keeps(node->model, node->index) && has_triangles(node->model, node->index),
         sound = true;
    *role = (tine_node_role){.collider = can_collide ? node->level->collider : TINE_COLLIDER_NONE};
    for (int32_t i = 0; i < tine_node_role_type.field_count; i++) {
        const char *key = tine_node_role_type.fields[i].name,
                   *text = tine_model_property(node->model, node->index, key);
        if (text)
            sound &= set_or_report(node, &tine_node_role_type, role, key, key, text);
    }
    if (role->collider != TINE_COLLIDER_NONE && !can_collide)
        return tine_level_node_fail(node, "collider", "it needs a mesh of its own, outside any prefab or marker");
    return sound;
}
