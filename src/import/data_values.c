#include "import/data_values.h"

#include <string.h>
#include <strings.h>

#include "asset/registry.h"
#include "tine/bake.h"
#include "tine/file.h"

static const char *const node_names[] = {"one value", "a list", "a map of 'key: value'"};

static bool expect(tine_loading *loading, const char *name, const tine_yaml_node *node, tine_yaml_kind kind) {
    return node->kind == kind || tine_yaml_fail(loading->error, node, "'%s' needs %s, not %s", name, node_names[kind],
                                                node_names[node->kind]);
}

static void *import_asset(tine_importer *importer, tine_kind kind, const char *path, tine_error *error) {
    switch (kind) {
    case TINE_KIND_MODEL: return tine_import_model(importer, path, error);
    case TINE_KIND_IMAGE: return tine_import_image(importer, path, error);
    case TINE_KIND_SOUND: return tine_import_sound(importer, path, error);
    default: return tine_import_font(importer, path, error);
    }
}

static void offer_path(void *nearest, const char *relative) {
    tine_nearest_offer(nearest, relative);
}

static const char *locate_asset(tine_loading *loading, const char *name, const char **folder, tine_error *cause) {
    if (name[0] == '/' || strstr(tine_arena_print(&loading->arena, "/%s/", name), "/../")) {
        tine_fail(cause, "'%.128s' leads out of the assets folder", name);
        return NULL;
    }
    if (strlen(name) >= TINE_MAX_NAME) {
        tine_fail(cause, "an asset's path has at most %d bytes", TINE_MAX_NAME - 1);
        return NULL;
    }
    const char *const *folders = loading->source->asset_folders;
    for (int32_t i = 0; folders && folders[i]; i++) {
        const char *path = tine_arena_print(&loading->arena, "%s/%s", folders[i], name);
        if (tine_file_exists(path)) {
            *folder = folders[i];
            return path;
        }
    }
    tine_nearest nearest = {.wrong = name};
    for (int32_t i = 0; folders && folders[i]; i++)
        tine_folder_walk(folders[i], offer_path, &nearest, NULL);
    tine_fail(cause, "there is no asset '%s'%s", name, nearest.hint);
    return NULL;
}

static bool load_asset(tine_loading *loading, const tine_field *field, const char *text, uint32_t *id,
                       tine_error *cause) {
    tine_kind kind = field->storage;
    tine_importer *importer =
        loading->source->importer ? loading->source->importer : &(tine_importer){.rules_only = true};
    char *name = tine_arena_print(&loading->arena, "%s", text);
    for (char *backslash; (backslash = strchr(name, '\\'));)
        *backslash = '/';
    *id = tine_data_find(loading->data, tine_asset_type(kind), name).id;
    bool wanted = field->for_rules || !importer->rules_only;
    bool left_out_earlier = *id && importer->rules_only && !tine_data_entry(loading->data, *id)->value;
    if (*id && !(wanted && left_out_earlier))
        return true;
    const char *path = locate_asset(loading, name, &importer->fence, cause);
    if (!path)
        return false;
    void *asset = wanted ? import_asset(importer, kind, path, cause) : NULL;
    importer->fence = NULL;
    *id = tine_data_add_asset(loading->data, kind, name, asset);
    return cause->count == 0;
}

void tine_bake_level(tine_loading *loading, tine_ref level, const tine_yaml_node *place) {
    tine_nav_level *it = (tine_nav_level *)TINE_DEF(loading->data, tine_nav_level, level);
    tine_error cause = {0};
    tine_importer uncached = {.rules_only = true},
                  *importer = loading->source->importer ? loading->source->importer : &uncached;
    const char *path = locate_asset(loading, tine_data_name(loading->data, it->model.id), &importer->fence, &cause);
    tine_navmesh *navmesh = path ? tine_import_navmesh(importer, path, &it->bake, &cause) : NULL;
    importer->fence = NULL;
    if (navmesh)
        it->baked.id =
            tine_data_add_asset(loading->data, TINE_KIND_NAVMESH, tine_data_name(loading->data, level.id), navmesh);
    else
        tine_yaml_fail(loading->error, place, "%s", cause.message);
}

// A vector is a YAML list, which the field's parser takes as one piece of text.
static const char *item_text(tine_loading *loading, const tine_field *field, const tine_yaml_node *node) {
    bool is_vector = field->storage >= TINE_KIND_VEC2 && field->storage <= TINE_KIND_QUAT;
    if (!is_vector || node->kind != TINE_NODE_LIST)
        return expect(loading, field->name, node, TINE_NODE_TEXT) ? node->text : NULL;
    const char *text = "";
    for (int32_t i = 0; i < node->count && i < 8; i++) {
        if (!expect(loading, field->name, node->items[i], TINE_NODE_TEXT))
            return NULL;
        text = tine_arena_print(&loading->arena, "%s%s%s", text, i ? ", " : "", node->items[i]->text);
    }
    return tine_arena_print(&loading->arena, "[%s]", text);
}

static void load_item(tine_loading *loading, const tine_field *field, void *item, const tine_yaml_node *node) {
    if (field->storage == TINE_KIND_STRUCT) {
        if (expect(loading, field->name, node, TINE_NODE_MAP))
            tine_load_struct(loading, field->type, item, node, NULL);
        return;
    }
    const char *text = item_text(loading, field, node);
    if (!text)
        return;
    tine_error cause; // not zeroed whole, which for each value of a large file would cost more than reading it
    cause.count = 0;
    cause.message[0] = '\0';
    bool names_asset = tine_asset_type(field->storage) && strcasecmp(text, "none") != 0;
    if (!(names_asset ? load_asset(loading, field, text, item, &cause)
                      : tine_data_parse(loading->data, field, text, item, &cause)))
        tine_yaml_fail(loading->error, node, "%s", cause.message);
}

void tine_load_field(tine_loading *loading, const tine_field *field, void *value, const tine_yaml_node *node) {
    if (loading->error->count >= TINE_MAX_FAULTS)
        return;
    if (!field->capacity) {
        load_item(loading, field, tine_field_item(field, value, 0), node);
        return;
    }
    // A lone value stands for a list of one.
    const tine_yaml_node *const *items = node->kind == TINE_NODE_LIST ? node->items : &node;
    int32_t count = node->kind == TINE_NODE_LIST ? node->count : 1;
    if (count > (int32_t)field->capacity) {
        tine_yaml_fail(loading->error, items[field->capacity], "'%s' holds at most %u items, and this list has %d",
                       field->name, field->capacity, count);
        return;
    }
    tine_field_set_count(field, value, count);
    for (int32_t i = 0; i < count; i++) {
        tine_item_init(field, tine_field_item(field, value, i));
        load_item(loading, field, tine_field_item(field, value, i), items[i]);
    }
}

void tine_load_struct(tine_loading *loading, const tine_type *type, void *value, const tine_yaml_node *map,
                      const char *skipped) {
    if (!expect(loading, type->name, map, TINE_NODE_MAP))
        return;
    for (int32_t i = 0; i < map->count; i++) {
        const tine_yaml_node *key = map->items[2 * i];
        if (skipped && strcasecmp(key->text, skipped) == 0)
            continue;
        const tine_field *field = tine_type_require_field(type, key->text, NULL);
        if (field) {
            tine_load_field(loading, field, value, map->items[2 * i + 1]);
        } else if (strcmp(key->text, "<<") == 0) {
            tine_yaml_fail(loading->error, key, "YAML's merge key is not read; write 'extends: NAME' in a definition");
        } else {
            tine_error cause = {0};
            tine_type_require_field(type, key->text, &cause);
            tine_yaml_fail(loading->error, key, "%s", cause.message);
        }
    }
}

static const tine_yaml_node *item_node(const tine_yaml_node *node, int32_t index) {
    return node && node->kind == TINE_NODE_LIST && index >= 0 && index < node->count ? node->items[index] : node;
}

void tine_check_struct(tine_loading *loading, const tine_type *type, const void *value, const tine_yaml_node *map,
                       const tine_yaml_node *place, bool with_rules) {
    for (int32_t row = 0; row < type->field_count; row++) {
        const tine_field *field = &type->fields[row];
        if (field->storage != TINE_KIND_STRUCT || field->runtime)
            continue;
        for (int32_t i = 0; i < tine_field_count(field, value); i++) {
            const tine_yaml_node *node = item_node(tine_yaml_find(map, field->name), i);
            tine_check_struct(loading, field->type, tine_field_item(field, value, i), node, node ? node : place,
                              with_rules);
        }
    }
    tine_complaint complaint = {0};
    if (tine_data_check_value(with_rules ? loading->data : NULL, type, value, &complaint))
        return;
    const tine_yaml_node *node =
        complaint.field ? item_node(tine_yaml_find(map, complaint.field), complaint.item) : NULL;
    tine_yaml_fail(loading->error, node ? node : place, "%s", complaint.cause);
}
