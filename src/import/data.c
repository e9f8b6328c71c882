// Loads data folders in three passes: declare every name, so that order never matters; fill each definition, after the
// one that it extends; check the finished values.
#include <string.h>
#include <strings.h>

#include "asset/registry.h"
#include "import/data_values.h"
#include "tine/file.h"
#include "tine/navmesh.h"
#include "tine/terrain.h"

enum { MAX_EXTENDS_DEPTH = 32 };

// What one folder says of a definition or of a value of the setup.
typedef struct layer {
    const tine_yaml_node *key, *value;
    int32_t folder;
    const struct layer *earlier;
} layer;

typedef struct draft {
    const layer *latest;
    enum { UNFILLED, FILLING, FILLED } progress;
    tine_ref base;   // that it extends
    bool checked[2]; // without the types' own checks, and with them
    bool faulty;
} draft;

typedef struct loader {
    tine_loading loading;
    tine_buffer types;   // const tine_type *
    tine_buffer drafts;  // by id - 1, up to the last definition; one that is not declared has no layer
    draft *setup_drafts; // by field
    const tine_yaml_node *first_root;
    int32_t folder;
} loader;

static const tine_type *const *types_of(const loader *in, int32_t *count) {
    *count = TINE_ITEM_COUNT(&in->types, void *);
    return TINE_ITEMS(&in->types, const tine_type *);
}

static const tine_type *find_type(const loader *in, tine_role role, tine_nearest *nearest) {
    int32_t count = 0;
    const tine_type *const *types = types_of(in, &count);
    for (int32_t i = 0; i < count; i++)
        if (types[i]->role == role && strcasecmp(types[i]->name, nearest->wrong) == 0)
            return types[i];
    for (int32_t i = 0; i < count; i++)
        if (types[i]->role == role)
            tine_nearest_offer(nearest, types[i]->name);
    return NULL;
}

static draft *draft_of(const loader *in, tine_ref ref) {
    return &TINE_ITEMS(&in->drafts, draft)[ref.id - 1];
}

static void add_layer(loader *in, draft *to, const tine_yaml_node *key, const tine_yaml_node *value) {
    if (to->latest && to->latest->folder == in->folder)
        tine_yaml_fail(in->loading.error, key, "'%s' is already given at %s:%d", key->text, to->latest->key->file,
                       to->latest->key->line);
    else
        to->latest = tine_arena_push(&in->loading.arena, &(layer){key, value, in->folder, to->latest}, sizeof(layer));
}

static void declare_definition(loader *in, const tine_type *type, const tine_yaml_node *key,
                               const tine_yaml_node *value) {
    if (!key->text[0] || strlen(key->text) >= TINE_MAX_NAME || strpbrk(key->text, ".=") ||
        strcasecmp(key->text, "none") == 0) {
        tine_yaml_fail(in->loading.error, key, "a name has 1 to %d bytes, no '.' or '=', and is not 'none'",
                       TINE_MAX_NAME - 1);
        return;
    }
    tine_ref ref = tine_data_find(in->loading.data, type, key->text);
    if (!ref.id) {
        ref = tine_data_add(in->loading.data, type, key->text, NULL);
        while ((uint32_t)TINE_ITEM_COUNT(&in->drafts, draft) < ref.id)
            TINE_PUSH(&in->drafts, draft);
    }
    add_layer(in, draft_of(in, ref), key, value);
}

static void declare_top_level(loader *in, const tine_yaml_node *key, const tine_yaml_node *value) {
    const tine_type *setup = in->loading.source->setup;
    tine_nearest nearest = {.wrong = key->text};
    const tine_type *type = find_type(in, TINE_DEFINITION, &nearest);
    const tine_field *field = setup ? tine_type_require_field(setup, key->text, NULL) : NULL;
    if (field) {
        add_layer(in, &in->setup_drafts[field - setup->fields], key, value);
    } else if (!type) {
        for (int32_t i = 0; setup && i < setup->field_count; i++)
            tine_nearest_offer(&nearest, setup->fields[i].name);
        tine_yaml_fail(in->loading.error, key, "unknown key '%.128s'%s", key->text, nearest.hint);
    } else if (value->kind != TINE_NODE_MAP) {
        tine_yaml_fail(in->loading.error, value, "'%s' needs a map from names to definitions", type->name);
    } else {
        for (int32_t i = 0; i < value->count; i++)
            declare_definition(in, type, value->items[2 * i], value->items[2 * i + 1]);
    }
}

static void declare_file(void *context, const char *relative) {
    loader *in = context;
    if (!tine_is_yaml_file(relative))
        return;
    const char *path = tine_arena_print(&in->loading.arena, "%s/%s", in->loading.source->folders[in->folder], relative);
    const tine_yaml_node *root = tine_yaml_read(&in->loading.arena, path, in->loading.error);
    if (!in->first_root)
        in->first_root = root;
    for (int32_t i = 0; root && i < root->count; i++)
        declare_top_level(in, root->items[2 * i], root->items[2 * i + 1]);
}

static bool declare_all(loader *in) {
    for (const char *const *folders = in->loading.source->folders; folders[in->folder]; in->folder++) {
        int32_t faults = in->loading.error->count;
        in->first_root = NULL;
        tine_folder_walk(folders[in->folder], declare_file, in, in->loading.error);
        if (!in->first_root && in->loading.error->count == faults)
            tine_fail(in->loading.error, "%s: there is no .yaml file in this folder", folders[in->folder]);
    }
    return in->loading.error->count == 0;
}

static void fill_prefab(loader *in, tine_ref ref, const tine_yaml_node *map) {
    for (int32_t i = 0; i < map->count; i++) {
        const tine_yaml_node *key = map->items[2 * i];
        if (strcasecmp(key->text, "extends") == 0)
            continue;
        tine_nearest nearest = {.wrong = key->text};
        const tine_type *component = find_type(in, TINE_COMPONENT, &nearest);
        const tine_prefab *prefab = TINE_DEF(in->loading.data, tine_prefab, ref);
        if (!component)
            tine_yaml_fail(in->loading.error, key, "unknown component '%.128s'%s", key->text, nearest.hint);
        else if (prefab->part_count == TINE_MAX_PREFAB_PARTS && !tine_prefab_part(prefab, component))
            tine_yaml_fail(in->loading.error, key, "a prefab has at most %d components", TINE_MAX_PREFAB_PARTS);
        else
            tine_load_struct(&in->loading, component, tine_data_add_part(in->loading.data, ref, component),
                             map->items[2 * i + 1], NULL);
    }
}

static void fill_definition(loader *in, tine_ref ref, int32_t depth);

static void inherit(loader *in, tine_ref ref, const tine_yaml_node *name, int32_t depth) {
    tine_data *data = in->loading.data;
    const tine_entry *entry = tine_data_entry(data, ref.id);
    const tine_type *type = entry->type;
    void *value = entry->value;
    tine_error cause = {0};
    tine_ref base = name->kind == TINE_NODE_TEXT ? tine_data_require(data, type, name->text, &cause) : (tine_ref){0};
    draft_of(in, ref)->base = base;
    if (!base.id) {
        tine_yaml_fail(in->loading.error, name, "%s", cause.count ? cause.message : "'extends' needs one name");
    } else if (draft_of(in, base)->progress == FILLING) {
        tine_yaml_fail(in->loading.error, name, "'%s' extends itself, by way of '%s'", entry->name, name->text);
    } else if (depth == MAX_EXTENDS_DEPTH) {
        tine_yaml_fail(in->loading.error, name, "definitions extend each other at most %d deep", MAX_EXTENDS_DEPTH);
    } else if (type == &tine_prefab_type) {
        fill_definition(in, base, depth + 1);
        const tine_prefab *from = TINE_DEF(data, tine_prefab, base);
        ((tine_prefab *)value)->part_count = 0;
        for (const struct tine_prefab_part *part = from->parts; part < from->parts + from->part_count; part++)
            memcpy(tine_data_add_part(data, ref, part->type), part->value, part->type->size);
    } else {
        fill_definition(in, base, depth + 1);
        memcpy(value, tine_data_get(data, type, base), type->size);
    }
}

static void fill_layer(loader *in, tine_ref ref, const layer *given, int32_t depth) {
    if (given->earlier)
        fill_layer(in, ref, given->earlier, depth);
    if (given->value->kind != TINE_NODE_MAP) {
        tine_yaml_fail(in->loading.error, given->value, "'%s' needs a map of 'key: value'", given->key->text);
        return;
    }
    const tine_yaml_node *base = tine_yaml_find(given->value, "extends");
    if (base)
        inherit(in, ref, base, depth);
    tine_entry entry = *tine_data_entry(in->loading.data, ref.id);
    if (entry.type == &tine_prefab_type)
        fill_prefab(in, ref, given->value);
    else
        tine_load_struct(&in->loading, entry.type, entry.value, given->value, "extends");
}

static void fill_definition(loader *in, tine_ref ref, int32_t depth) {
    draft *own = draft_of(in, ref);
    if (!own->latest || own->progress != UNFILLED || in->loading.error->count >= TINE_MAX_FAULTS)
        return;
    own->progress = FILLING;
    fill_layer(in, ref, own->latest, depth);
    own->progress = FILLED;
}

static void fill_setup_field(loader *in, const tine_field *field, const layer *given) {
    if (!given)
        return;
    fill_setup_field(in, field, given->earlier);
    tine_load_field(&in->loading, field, in->loading.data->setup, given->value);
}

static bool fill_all(loader *in) {
    const tine_type *setup = in->loading.source->setup;
    for (int32_t i = 0; setup && i < setup->field_count; i++)
        fill_setup_field(in, &setup->fields[i], in->setup_drafts[i].latest);
    for (int32_t id = 1; id <= TINE_ITEM_COUNT(&in->drafts, draft); id++)
        fill_definition(in, (tine_ref){(uint32_t)id}, 0);
    return in->loading.error->count == 0;
}

static void check_setup(loader *in, const tine_type *setup, bool with_rules) {
    // Its values may be spread over files, so gather them into one map.
    tine_yaml_node map = {.kind = TINE_NODE_MAP};
    map.items = tine_arena_push(&in->loading.arena, NULL, 2 * sizeof(void *) * (size_t)setup->field_count);
    for (int32_t i = 0; i < setup->field_count; i++) {
        const layer *given = in->setup_drafts[i].latest;
        if (given) {
            map.items[2 * map.count] = given->key;
            map.items[2 * map.count++ + 1] = given->value;
        }
    }
    tine_check_struct(&in->loading, setup, in->loading.data->setup, &map, map.count ? map.items[0] : in->first_root,
                      with_rules);
}

// One that extends a faulty definition is passed over, since it would mostly repeat that fault.
static bool check_definition(loader *in, tine_ref ref, bool with_rules) {
    draft *own = draft_of(in, ref);
    const layer *given = own->latest;
    if (!given || own->checked[with_rules])
        return !own->faulty;
    own->checked[with_rules] = true;
    own->faulty = own->base.id && !check_definition(in, own->base, with_rules);
    if (own->faulty)
        return false;
    int32_t faults_before = in->loading.error->count;
    const tine_entry *entry = tine_data_entry(in->loading.data, ref.id);
    tine_check_struct(&in->loading, entry->type, entry->value, given->value, given->key, with_rules);
    const tine_prefab *prefab = entry->value;
    for (int32_t i = 0; entry->type == &tine_prefab_type && i < prefab->part_count; i++) {
        const struct tine_prefab_part *part = &prefab->parts[i];
        const tine_yaml_node *node = tine_yaml_find(given->value, part->type->name);
        tine_check_struct(&in->loading, part->type, part->value, node, node ? node : given->key, with_rules);
    }
    own->faulty = in->loading.error->count > faults_before;
    return !own->faulty;
}

static bool check_all(loader *in, bool with_rules) {
    if (in->loading.source->setup)
        check_setup(in, in->loading.source->setup, with_rules);
    for (int32_t id = 1; id <= TINE_ITEM_COUNT(&in->drafts, draft); id++)
        check_definition(in, (tine_ref){(uint32_t)id}, with_rules);
    return in->loading.error->count == 0;
}

static bool bake_all(loader *in) {
    for (int32_t i = 0; i < tine_data_count(in->loading.data, &tine_nav_level_type); i++) {
        tine_ref level = tine_data_at(in->loading.data, &tine_nav_level_type, i);
        tine_bake_level(&in->loading, level, draft_of(in, level)->latest->key);
    }
    for (int32_t i = 0; i < tine_data_count(in->loading.data, &tine_terrain_type); i++) {
        tine_ref terrain = tine_data_at(in->loading.data, &tine_terrain_type, i);
        tine_import_terrain(&in->loading, terrain, draft_of(in, terrain)->latest->key);
    }
    return in->loading.error->count == 0;
}

tine_data *tine_import_data(const tine_data_source *source, tine_error *error) {
    TINE_ASSERT(source->folders && source->folders[0], "tine_import_data: `folders` is empty");
    tine_error faults = {0};
    loader in = {.loading = {.source = source, .data = tine_data_create(source->setup), .error = &faults}};
    in.loading.data->borrows_assets = source->importer && source->importer->shelf;
    if (source->importer && source->importer->earlier)
        tine_data_follow(in.loading.data, source->importer->earlier);
    in.types = tine_gather_types(source->setup, source->types);
    if (source->setup)
        in.setup_drafts = tine_arena_push(&in.loading.arena, NULL, sizeof(draft) * (size_t)source->setup->field_count);
    bool ok = declare_all(&in) && fill_all(&in) && check_all(&in, false) && check_all(&in, true) && bake_all(&in);
    tine_buffer_free(&in.types);
    tine_buffer_free(&in.drafts);
    tine_arena_free(&in.loading.arena);
    if (ok)
        return in.loading.data;
    tine_data_destroy(in.loading.data);
    tine_error_add(error, &faults);
    return NULL;
}
