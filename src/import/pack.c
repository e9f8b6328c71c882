// Writes a pack, in the order in which src/world/pack/read.c takes it.
#include "asset/registry.h"
#include "import/font_subset.h"
#include "import/pack_blocks.h"
#include "world/envelope.h"
#include "world/pack/format.h"

typedef struct packed_asset {
    const tine_asset *asset;
    tine_buffer runs;
    uint32_t size;
} packed_asset;

typedef struct packer {
    const tine_data *data;
    tine_buffer types;  // const tine_type *, in the order of first use
    tine_buffer assets; // packed_asset
    bool *characters;
} packer;

static void put_type(packer *it, tine_buffer *out, const tine_type *type) {
    int32_t index = 0, count = TINE_ITEM_COUNT(&it->types, void *);
    while (index < count && TINE_ITEMS(&it->types, const tine_type *)[index] != type)
        index++;
    if (index == count)
        tine_buffer_append(&it->types, &type, sizeof(void *));
    tine_put_count(out, (uint64_t)index);
}

static void put_fingerprint(tine_buffer *out, const tine_type *type) {
    uint64_t fingerprint = tine_pack_fingerprint(type);
    tine_buffer_append(out, &fingerprint, sizeof fingerprint);
}

static void put_name(packer *it, tine_buffer *out, const tine_entry *entry) {
    if (entry->type->role == TINE_DEFINITION) {
        tine_put_count(out, TINE_KIND_REF);
        put_type(it, out, entry->type);
    } else {
        const tine_asset *asset = entry->value;
        TINE_ASSERT(asset, "tine_pack_write: '%s' was not imported", entry->name);
        tine_put_count(out, asset->kind);
        TINE_PUSH(&it->assets, packed_asset)->asset = asset;
    }
    tine_put_text(out, entry->name);
}

static void put_prefab(packer *it, tine_buffer *out, const tine_prefab *prefab) {
    tine_put_count(out, (uint64_t)prefab->part_count);
    for (const struct tine_prefab_part *part = prefab->parts; part < prefab->parts + prefab->part_count; part++) {
        put_type(it, out, part->type);
        tine_pack_put_value(out, part->type, part->value);
    }
}

static void put_entries(packer *it, tine_buffer *out) {
    const tine_data *data = it->data;
    uint32_t count = (uint32_t)TINE_ITEM_COUNT(&data->entries, tine_entry);
    tine_put_count(out, count);
    for (uint32_t id = 1; id <= count; id++)
        put_name(it, out, tine_data_entry(data, id));
    tine_put_count(out, data->setup_type != NULL);
    if (data->setup_type) {
        put_fingerprint(out, data->setup_type);
        tine_pack_put_value(out, data->setup_type, data->setup);
    }
    for (uint32_t id = 1; id <= count; id++) {
        const tine_entry *entry = tine_data_entry(data, id);
        if (entry->type == &tine_prefab_type)
            put_prefab(it, out, entry->value);
        else if (entry->type->role == TINE_DEFINITION)
            tine_pack_put_value(out, entry->type, entry->value);
    }
}

static void put_catalogue(packer *it, tine_buffer *out) {
    tine_buffer entries = {0}, catalogue = {0};
    put_entries(it, &entries);
    tine_put_count(&catalogue, it->types.size / sizeof(void *));
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&it->types, void *); i++) {
        const tine_type *type = TINE_ITEMS(&it->types, const tine_type *)[i];
        tine_put_count(&catalogue, type->role == TINE_COMPONENT);
        tine_put_text(&catalogue, type->name);
        put_fingerprint(&catalogue, type);
    }
    tine_buffer_append(&catalogue, entries.bytes, entries.size);
    tine_put_count(out, catalogue.size);
    tine_put_plain_runs(out, catalogue.bytes, catalogue.size);
    tine_buffer_free(&entries);
    tine_buffer_free(&catalogue);
}

static bool compress_asset(void *context, int32_t index) {
    const packer *it = context;
    packed_asset *packed = &TINE_ITEMS(&it->assets, packed_asset)[index];
    tine_font *subset = packed->asset->kind == TINE_KIND_FONT
                            ? tine_font_subset((const tine_font *)packed->asset, it->characters)
                            : NULL;
    const tine_asset *asset = subset ? &subset->asset : packed->asset;
    packed->size = asset->size;
    tine_put_asset_runs(&packed->runs, asset);
    tine_free(subset);
    return true;
}

bool tine_pack_write(const tine_data *data, const tine_pack_target *target, tine_error *error) {
    packer it = {data, .characters = tine_characters_of(data, target->characters)};
    tine_buffer file = {0};
    tine_envelope_begin(&file, TINE_STORED_PACK, target->game, NULL);
    put_catalogue(&it, &file);
    tine_jobs_run(target->jobs, TINE_ITEM_COUNT(&it.assets, packed_asset), compress_asset, &it);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&it.assets, packed_asset); i++) {
        packed_asset *packed = &TINE_ITEMS(&it.assets, packed_asset)[i];
        tine_put_count(&file, packed->size);
        tine_put_bytes(&file, &packed->runs);
        tine_buffer_free(&packed->runs);
    }
    tine_buffer_free(&it.types);
    tine_buffer_free(&it.assets);
    tine_free(it.characters);
    return tine_envelope_finish(&file, target->path, error);
}
