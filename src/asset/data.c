#include "asset/registry.h"

#include <string.h>
#include <strings.h>

// A transform comes with spawning.
static bool check_prefab(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_prefab *prefab = value;
    for (const struct tine_prefab_part *part = prefab->parts; part < prefab->parts + prefab->part_count; part++)
        for (const tine_type *const *need = part->type->needs; need && *need; need++)
            if (*need != &tine_transform_type && !tine_prefab_part(prefab, *need))
                return tine_complain(complaint, part->type->name, -1, "a prefab with '%s' needs '%s' too",
                                     part->type->name, (*need)->name);
    return true;
}

const tine_type tine_prefab_type = {.check = check_prefab,
                                    .name = "prefabs",
                                    .role = TINE_DEFINITION,
                                    .size = sizeof(tine_prefab),
                                    .alignment = _Alignof(tine_prefab)};

static const tine_type asset_types[] = {{.name = "models"}, {.name = "images"}, {.name = "sounds"}, {.name = "fonts"}};

const tine_type *tine_asset_type(tine_kind kind) {
    static const tine_type baked_navmeshes = {.name = "baked navmeshes"};
    if (kind == TINE_KIND_NAVMESH)
        return &baked_navmeshes;
    return kind >= TINE_KIND_MODEL && kind <= TINE_KIND_FONT ? &asset_types[kind - TINE_KIND_MODEL] : NULL;
}

bool tine_kind_is_handle(tine_kind kind) {
    return kind == TINE_KIND_REF || tine_asset_type(kind);
}

static uint32_t entry_count(const tine_data *data) {
    return (uint32_t)TINE_ITEM_COUNT(&data->entries, tine_entry);
}

const tine_entry *tine_data_entry(const tine_data *data, uint32_t id) {
    TINE_ASSERT(id - 1 < entry_count(data), "the handle %u is not of this data", id);
    return &TINE_ITEMS(&data->entries, tine_entry)[id - 1];
}

tine_data *tine_data_create(const tine_type *setup) {
    tine_data *data = tine_alloc(sizeof *data);
    data->setup_type = setup;
    if (setup) {
        tine_type_assert_complete(setup);
        data->setup = tine_arena_push(&data->arena, NULL, setup->size);
        tine_value_init(setup, data->setup);
    }
    return data;
}

void tine_data_follow(tine_data *data, const tine_data *earlier) {
    data->earlier = earlier;
    for (uint32_t id = 1; id <= entry_count(earlier); id++)
        ((tine_entry *)tine_buffer_append(&data->entries, tine_data_entry(earlier, id), sizeof(tine_entry)))->gone =
            true;
}

void tine_data_destroy(tine_data *data) {
    if (!data)
        return;
    tine_data_annex *shapes = data->cooked_shapes;
    if (shapes)
        shapes->destroy(shapes);
    for (uint32_t id = 1; id <= entry_count(data) && !data->borrows_assets; id++)
        if (tine_data_entry(data, id)->type->role != TINE_DEFINITION && !tine_data_entry(data, id)->gone)
            tine_free(tine_data_entry(data, id)->value);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&data->sections, tine_section); i++)
        tine_buffer_free(&TINE_ITEMS(&data->sections, tine_section)[i].refs);
    tine_buffer_free(&data->sections);
    tine_buffer_free(&data->entries);
    tine_buffer_free(&data->changes);
    tine_arena_free(&data->arena);
    tine_free(data->by_name);
    tine_free(data);
}

static uint32_t *name_slot(const tine_data *data, const tine_type *type, const char *name) {
    uint32_t hash = 2166136261u;
    for (const char *letter = name; *letter; letter++)
        hash = (hash ^ ((uint8_t)*letter | 0x20u)) * 16777619u; // the same for both cases of a letter
    // Two files may differ only in case, so paths match exactly.
    int (*compare)(const char *, const char *) = type->role == TINE_DEFINITION ? strcasecmp : strcmp;
    for (;; hash++) {
        uint32_t *slot = &data->by_name[hash & (data->by_name_capacity - 1)];
        const tine_entry *entry = *slot ? tine_data_entry(data, *slot) : NULL;
        if (!entry || (entry->type == type && compare(entry->name, name) == 0))
            return slot;
    }
}

static void index_name(tine_data *data, uint32_t id) {
    const tine_entry *entry = tine_data_entry(data, id);
    if (!entry->gone)
        *name_slot(data, entry->type, entry->name) = id;
}

static void make_room_for_names(tine_data *data) {
    if (entry_count(data) * 2 <= data->by_name_capacity)
        return;
    while (entry_count(data) * 2 > data->by_name_capacity)
        data->by_name_capacity = data->by_name_capacity ? data->by_name_capacity * 2 : 256;
    tine_free(data->by_name);
    data->by_name = tine_alloc(data->by_name_capacity * sizeof *data->by_name);
    for (uint32_t id = 1; id <= entry_count(data); id++)
        index_name(data, id);
}

static tine_section *section_of(const tine_data *data, const tine_type *type) {
    tine_section *sections = TINE_ITEMS(&data->sections, tine_section);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&data->sections, tine_section); i++)
        if (sections[i].type == type)
            return &sections[i];
    return NULL;
}

const tine_type *tine_data_section(const tine_data *data, const char *name, tine_nearest *nearest) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&data->sections, tine_section); i++) {
        const tine_type *type = TINE_ITEMS(&data->sections, tine_section)[i].type;
        if (strcasecmp(type->name, name) == 0)
            return type;
        if (nearest && type->role == TINE_DEFINITION)
            tine_nearest_offer(nearest, type->name);
    }
    return NULL;
}

// A game's types are at other addresses once its code is loaded again.
static tine_ref earlier_handle(const tine_data *earlier, const tine_type *type, const char *name) {
    return tine_data_find(earlier, section_of(earlier, type) ? type : tine_data_section(earlier, type->name, NULL),
                          name);
}

static tine_ref add_entry(tine_data *data, const tine_type *type, const char *name, void *value) {
    tine_section *section = section_of(data, type);
    if (!section) {
        tine_type_assert_complete(type);
        section = TINE_PUSH(&data->sections, tine_section);
        section->type = type;
    }
    tine_entry entry = {.type = type, .name = tine_arena_print(&data->arena, "%s", name), .value = value};
    tine_ref ref = data->earlier ? earlier_handle(data->earlier, type, name) : (tine_ref){0};
    if (!ref.id) {
        TINE_PUSH(&data->entries, tine_entry);
        ref.id = entry_count(data);
    }
    TINE_ITEMS(&data->entries, tine_entry)[ref.id - 1] = entry;
    *TINE_PUSH(&section->refs, tine_ref) = ref;
    make_room_for_names(data);
    index_name(data, ref.id);
    return ref;
}

tine_ref tine_data_add(tine_data *data, const tine_type *type, const char *name, const void *value) {
    TINE_ASSERT(type->role == TINE_DEFINITION, "tine_data_add: '%s' is not a definition", type->name);
    TINE_ASSERT(name[0] && strlen(name) < TINE_MAX_NAME, "tine_data_add: a name has 1 to %d bytes", TINE_MAX_NAME - 1);
    TINE_ASSERT(!tine_data_find(data, type, name).id, "tine_data_add: %s already has '%s'", type->name, name);
    void *stored = tine_arena_push(&data->arena, value, type->size);
    if (!value)
        tine_value_init(type, stored);
    tine_complaint complaint = {0};
    bool linked = !value || !type->link || type->link(stored, data, &complaint);
    TINE_ASSERT(linked, "tine_data_add: '%s': %s", name, complaint.cause);
    return add_entry(data, type, name, stored);
}

const void *tine_prefab_part(const tine_prefab *prefab, const tine_type *component) {
    for (int32_t i = 0; i < prefab->part_count; i++)
        if (prefab->parts[i].type == component)
            return prefab->parts[i].value;
    return NULL;
}

void *tine_data_add_part(tine_data *data, tine_ref prefab, const tine_type *component) {
    tine_prefab *whole = (tine_prefab *)TINE_DEF(data, tine_prefab, prefab);
    TINE_ASSERT(whole, "tine_data_add_part: the prefab is null");
    void *value = (void *)tine_prefab_part(whole, component);
    if (value)
        return value;
    TINE_ASSERT(whole->part_count < TINE_MAX_PREFAB_PARTS, "a prefab has at most %d components", TINE_MAX_PREFAB_PARTS);
    value = tine_arena_push(&data->arena, NULL, component->size);
    tine_value_init(component, value);
    whole->parts[whole->part_count++] = (struct tine_prefab_part){component, value};
    return value;
}

uint32_t tine_data_add_asset(tine_data *data, tine_kind kind, const char *path, void *asset) {
    const tine_type *type = tine_asset_type(kind);
    TINE_ASSERT(type && (!asset || ((tine_asset *)asset)->kind == kind), "tine_data_add_asset: %s: wrong kind", path);
    tine_ref ref = tine_data_find(data, type, path);
    if (!ref.id)
        return add_entry(data, type, path, asset).id;
    if (asset) {
        tine_entry *entry = (tine_entry *)tine_data_entry(data, ref.id);
        if (!data->borrows_assets)
            tine_free(entry->value);
        entry->value = asset;
    }
    return ref.id;
}

const void *tine_data_get(const tine_data *data, const tine_type *type, tine_ref ref) {
    if (!ref.id)
        return NULL;
    const tine_entry *entry = tine_data_entry(data, ref.id);
    TINE_ASSERT(entry->type == type, "'%s' is among the %s, not the %s", entry->name, entry->type->name, type->name);
    return entry->value;
}

bool tine_data_is(const tine_data *data, const tine_type *type, tine_ref ref) {
    return ref.id - 1 < entry_count(data) && tine_data_entry(data, ref.id)->type == type;
}

tine_ref tine_data_find(const tine_data *data, const tine_type *type, const char *name) {
    return (tine_ref){data->by_name ? *name_slot(data, type, name) : 0};
}

int32_t tine_data_count(const tine_data *data, const tine_type *type) {
    const tine_section *section = section_of(data, type);
    return section ? TINE_ITEM_COUNT(&section->refs, tine_ref) : 0;
}

tine_ref tine_data_at(const tine_data *data, const tine_type *type, int32_t index) {
    const tine_section *section = section_of(data, type);
    TINE_ASSERT(section && index >= 0 && index < TINE_ITEM_COUNT(&section->refs, tine_ref),
                "tine_data_at: %s has no entry %d", type->name, index);
    return TINE_ITEMS(&section->refs, tine_ref)[index];
}

const char *tine_data_name(const tine_data *data, uint32_t id) {
    return id ? tine_data_entry(data, id)->name : "";
}

const void *tine_data_setup(const tine_data *data) {
    return data->setup;
}

const tine_model *tine_data_model(const tine_data *data, tine_model_ref ref) {
    return tine_data_get(data, tine_asset_type(TINE_KIND_MODEL), (tine_ref){ref.id});
}

const tine_image *tine_data_image(const tine_data *data, tine_image_ref ref) {
    return tine_data_get(data, tine_asset_type(TINE_KIND_IMAGE), (tine_ref){ref.id});
}

const tine_sound *tine_data_sound(const tine_data *data, tine_sound_ref ref) {
    return tine_data_get(data, tine_asset_type(TINE_KIND_SOUND), (tine_ref){ref.id});
}

const tine_font *tine_data_font(const tine_data *data, tine_font_ref ref) {
    return tine_data_get(data, tine_asset_type(TINE_KIND_FONT), (tine_ref){ref.id});
}

bool tine_check_prefab(const tine_data *data, tine_ref prefab, const tine_type *const *components, const char *field,
                       tine_complaint *complaint) {
    for (; prefab.id && *components; components++)
        if (!tine_prefab_part(TINE_DEF(data, tine_prefab, prefab), *components))
            return tine_complain(complaint, field, -1, "the prefab '%s' needs a '%s'", tine_data_name(data, prefab.id),
                                 (*components)->name);
    return true;
}
