// Which file gives a value, and putting the changed one in its place.
#include "tine/write_back.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "asset/registry.h"
#include "import/yaml_edit.h"

typedef struct search {
    tine_arena arena;
    const char *folder;
    tine_yaml_change change;
    tine_written *written;
    tine_error *error;
    bool unreadable;
    int32_t fit; // of the best file so far: 1 for any, 2 with the first key, 3 with the definition
    const tine_yaml_node *root;
    tine_buffer text;
} search;

static bool add_step(search *it, const char *key, int32_t item) {
    if (it->change.step_count == TINE_MAX_DATA_DEPTH)
        return tine_fail(it->error, "keys nest at most %d deep", TINE_MAX_DATA_DEPTH);
    it->change.steps[it->change.step_count++] = (tine_yaml_step){key, item};
    return true;
}

static void take_value(search *it, const tine_data *data, const tine_field *field, const void *item) {
    tine_buffer spelt = {0};
    tine_data_spell(data, field, item, &spelt);
    char *text = tine_arena_print(&it->arena, "%s", (char *)spelt.bytes);
    tine_buffer_free(&spelt);
    if (field->storage < TINE_KIND_VEC2 || field->storage > TINE_KIND_QUAT)
        it->change.texts[it->change.text_count++] = text;
    else
        for (const char *number; (number = strsep(&text, "[], "));)
            if (number[0])
                it->change.texts[it->change.text_count++] = number;
}

static const char *next_word(char **key) {
    return *key ? strsep(key, ".") : "";
}

static bool read_fields(search *it, const tine_data *data, const tine_type *type, const void *value, char *key) {
    const tine_field *field = tine_type_require_field(type, next_word(&key), it->error);
    if (!field || !add_step(it, field->name, 0))
        return false;
    const char *digits = field->capacity ? next_word(&key) : "0";
    char *end = NULL;
    long index = strtol(digits, &end, 10);
    if (end == digits || *end || index < 0 || index >= tine_field_count(field, value))
        return tine_fail(it->error, "'%s' has no item '%s'", field->name, digits);
    if (field->capacity && !add_step(it, NULL, (int32_t)index))
        return false;
    const void *item = tine_field_item(field, value, (int32_t)index);
    if (field->storage == TINE_KIND_STRUCT)
        return read_fields(it, data, field->type, item, key);
    take_value(it, data, field, item);
    return !key || tine_fail(it->error, "'%s' has no parts", field->name);
}

static bool read_key(search *it, const tine_data *data, const char *whole) {
    char *key = tine_arena_print(&it->arena, "%s", whole);
    tine_nearest first = {.wrong = next_word(&key)};
    if (data->setup_type && tine_type_require_field(data->setup_type, first.wrong, NULL))
        return read_fields(it, data, data->setup_type, data->setup, tine_arena_print(&it->arena, "%s", whole));
    const tine_type *type = tine_data_section(data, first.wrong, &first);
    if (!type || type->role != TINE_DEFINITION)
        return tine_fail(it->error, "unknown key '%s'%s", first.wrong, first.hint);
    tine_ref ref = tine_data_require(data, type, next_word(&key), it->error);
    if (!ref.id)
        return false;
    it->change.in_section = add_step(it, type->name, 0) && add_step(it, tine_data_name(data, ref.id), 0);
    const void *value = tine_data_get(data, type, ref);
    if (type != &tine_prefab_type)
        return read_fields(it, data, type, value, key);
    const tine_prefab *prefab = value;
    const char *name = next_word(&key);
    for (const struct tine_prefab_part *part = prefab->parts; part < prefab->parts + prefab->part_count; part++)
        if (strcasecmp(part->type->name, name) == 0)
            return add_step(it, part->type->name, 0) && read_fields(it, data, part->type, part->value, key);
    return tine_fail(it->error, "the prefab has no component '%s'", name);
}

static bool any_extends(const tine_yaml_node *section, const char *name) {
    for (int32_t i = 0; section && section->kind == TINE_NODE_MAP && i < section->count; i++) {
        const tine_yaml_node *base = tine_yaml_find(section->items[2 * i + 1], "extends");
        if (base && strcasecmp(base->text, name) == 0)
            return true;
    }
    return false;
}

static void weigh_file(void *context, const char *relative) {
    search *it = context;
    if (!tine_is_yaml_file(relative))
        return;
    const char *path = tine_arena_print(&it->arena, "%s/%s", it->folder, relative);
    tine_buffer text = {0};
    bool read = tine_file_read(path, TINE_MAX_DATA_FILE, &text, it->error);
    const tine_yaml_node *root = read ? tine_yaml_parse(&it->arena, path, &text, it->error) : NULL;
    it->unreadable |= !root; // it may be the one that gives the value
    const tine_yaml_node *first = tine_yaml_find(root, it->change.steps[0].key);
    const char *name = it->change.in_section ? it->change.steps[1].key : NULL;
    int32_t fit = (root != NULL) + (first != NULL) + (name && tine_yaml_find(first, name));
    it->written->extended |= name && any_extends(first, name);
    if (fit > it->fit) {
        tine_buffer_free(&it->text);
        it->fit = fit;
        it->root = root;
        it->text = text;
    } else {
        tine_buffer_free(&text);
    }
}

// Through any link, and with the permissions that it had.
static bool replace_file(const char *path, const tine_buffer *text, tine_error *error) {
    char real[TINE_MAX_PATH];
    struct stat status;
    if (!realpath(path, real) || stat(real, &status) != 0)
        return tine_fail(error, "%s: cannot write: it is gone", path);
    if (!(status.st_mode & S_IWUSR))
        return tine_fail(error, "%s: cannot write: it is read-only", path);
    if (!tine_file_write(real, text->bytes, text->size, error))
        return false;
    chmod(real, status.st_mode & ALLPERMS);
    return true;
}

bool tine_data_write_back(const tine_data *data, const char *key, const char *folder, tine_written *written,
                          tine_error *error) {
    *written = (tine_written){0};
    search it = {.folder = folder, .written = written, .error = error};
    bool ok = read_key(&it, data, key) && tine_folder_walk(folder, weigh_file, &it, error) && !it.unreadable;
    if (ok && it.root) {
        snprintf(written->path, sizeof written->path, "%s", it.root->file);
        written->line = tine_yaml_edit(&it.text, it.root, &it.change, error);
        ok = written->line > 0 && replace_file(written->path, &it.text, error);
    } else if (ok) {
        ok = tine_fail(error, "%s: there is no .yaml file in this folder", folder);
    }
    tine_buffer_free(&it.text);
    tine_arena_free(&it.arena);
    return ok;
}
