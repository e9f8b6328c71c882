// Reads a pack: the catalogue of names and values, then the assets, and last the types' own checks.
#include "tine/pack.h"

#include <stdlib.h>
#include <string.h>

#include "asset/checks.h"
#include "asset/registry.h"
#include "world/envelope.h"
#include "world/pack/format.h"

enum { MAX_CATALOGUE = 16 << 20, MAX_TYPES = 4096 };

typedef struct packed_asset {
    uint32_t id, size;
    tine_kind kind;
    const uint8_t *runs, *end;
    tine_asset *contents;
    const char *fault;
} packed_asset;

typedef struct unpacker {
    const tine_pack_source *source;
    tine_reader in;
    tine_data *data;
    tine_buffer types;  // const tine_type *, as the pack numbers them
    tine_buffer assets; // packed_asset
    tine_asset_uses uses;
    size_t room; // bytes that may still be unpacked
} unpacker;

static bool spend(unpacker *it, size_t size) {
    if (size > it->room)
        return tine_reader_fail(&it->in, "it unpacks to more than %d bytes", TINE_MAX_UNPACKED);
    it->room -= size;
    return true;
}

static void expect_fingerprint(tine_reader *in, const tine_type *type, const char *name) {
    uint64_t stored = 0;
    tine_take_raw(in, &stored, sizeof stored);
    if (!type || stored != tine_pack_fingerprint(type))
        tine_reader_fail(in, "it was made for other rules: this program %s '%.64s'; make the pack again",
                         type ? "has other fields in" : "knows nothing of", name);
}

static void take_types(unpacker *it) {
    tine_buffer known = tine_gather_types(it->source->setup, it->source->types);
    for (uint64_t left = tine_take_number(&it->in, MAX_TYPES); left > 0 && tine_reader_ok(&it->in); left--) {
        tine_role role = tine_take_number(&it->in, 1) ? TINE_COMPONENT : TINE_DEFINITION;
        const char *name = tine_take_text(&it->in);
        const tine_type *found = NULL;
        for (int32_t i = 0; i < TINE_ITEM_COUNT(&known, void *); i++) {
            const tine_type *type = TINE_ITEMS(&known, const tine_type *)[i];
            if (type->role == role && strcmp(type->name, name) == 0)
                found = type;
        }
        expect_fingerprint(&it->in, found, name);
        tine_buffer_append(&it->types, &found, sizeof(void *));
    }
    tine_buffer_free(&known);
}

static const tine_type *take_type(unpacker *it, tine_role role) {
    uint64_t index = tine_take_number(&it->in, MAX_TYPES);
    const tine_type *type =
        index < it->types.size / sizeof(void *) ? TINE_ITEMS(&it->types, const tine_type *)[index] : NULL;
    if (!type || type->role != role)
        tine_reader_fail(&it->in, "it names a type that it does not list");
    return tine_reader_ok(&it->in) && type && spend(it, type->size) ? type : NULL;
}

static void take_entry(unpacker *it) {
    tine_kind kind = (tine_kind)tine_take_number(&it->in, TINE_KIND_COUNT - 1);
    const tine_type *type = kind == TINE_KIND_REF ? take_type(it, TINE_DEFINITION) : tine_asset_type(kind);
    const char *name = tine_take_text(&it->in);
    // A baked asset's name is that of its definition, with a prefix.
    size_t limit = kind == TINE_KIND_REF ? TINE_MAX_NAME : 2 * TINE_MAX_NAME;
    if (!type || !name[0] || strlen(name) >= limit || tine_data_find(it->data, type, name).id)
        tine_reader_fail(&it->in, "it has a wrong or repeated name, '%.64s'", name);
    else if (kind == TINE_KIND_REF)
        tine_data_add(it->data, type, name, NULL);
    else
        *TINE_PUSH(&it->assets, packed_asset) =
            (packed_asset){tine_data_add_asset(it->data, kind, name, NULL), .kind = kind};
}

static void take_prefab(unpacker *it, tine_ref prefab) {
    for (uint64_t left = tine_take_number(&it->in, TINE_MAX_PREFAB_PARTS); left > 0; left--) {
        const tine_type *type = take_type(it, TINE_COMPONENT);
        if (type)
            tine_pack_take_value(&it->in, type, tine_data_add_part(it->data, prefab, type), &it->uses);
    }
}

static void take_catalogue(unpacker *it) {
    take_types(it);
    uint32_t count = (uint32_t)tine_take_number(&it->in, TINE_MAX_PACK_ENTRIES);
    for (uint32_t i = 0; i < count && tine_reader_ok(&it->in); i++)
        take_entry(it);
    it->uses.for_rules = tine_arena_push(&it->in.arena, NULL, count + 1);
    const tine_type *setup = it->source->setup;
    if (tine_take_number(&it->in, 1) != (setup != NULL))
        tine_reader_fail(&it->in, "it was made for other rules: the setup differs; make the pack again");
    if (setup) {
        expect_fingerprint(&it->in, setup, setup->name);
        tine_pack_take_value(&it->in, setup, it->data->setup, &it->uses);
    }
    for (uint32_t id = 1; id <= count && tine_reader_ok(&it->in); id++) {
        const tine_entry *entry = tine_data_entry(it->data, id);
        if (entry->type == &tine_prefab_type)
            take_prefab(it, (tine_ref){id});
        else if (entry->type->role == TINE_DEFINITION)
            tine_pack_take_value(&it->in, entry->type, entry->value, &it->uses);
    }
}

static void unpack_catalogue(unpacker *it) {
    tine_reader *in = &it->in;
    size_t size = (size_t)tine_take_number(in, MAX_CATALOGUE);
    uint8_t *bytes = tine_arena_push(&in->arena, NULL, size);
    if (!tine_take_block(in, bytes, size))
        return;
    const uint8_t *after = in->at, *end = in->end;
    in->at = bytes;
    in->end = bytes + size;
    take_catalogue(it);
    if (tine_reader_ok(in) && in->at == in->end) {
        in->at = after;
        in->end = end;
    } else {
        tine_reader_fail(in, "its contents are malformed");
    }
}

static bool unpack_asset(void *context, int32_t index) {
    const unpacker *it = context;
    packed_asset *asset = &TINE_ITEMS(&it->assets, packed_asset)[index];
    if (it->source->rules_only && !it->uses.for_rules[asset->id])
        return true;
    tine_reader runs = {.at = asset->runs, .end = asset->end};
    asset->contents = tine_alloc(asset->size);
    bool whole = tine_take_block(&runs, (uint8_t *)asset->contents, asset->size) && runs.at == runs.end;
    asset->fault = whole ? tine_asset_fault(asset->contents, asset->kind, asset->size) : "it does not unpack";
    return true;
}

static int by_content_id(const void *first, const void *second) {
    const tine_asset *a = ((const packed_asset *)first)->contents, *b = ((const packed_asset *)second)->contents;
    return !a || !b ? !a - !b : (a->id > b->id) - (a->id < b->id);
}

// The renderer and the physics take two assets of one id to be the same.
static void refuse_shared_ids(unpacker *it, packed_asset *assets, int32_t count) {
    if (count > 1)
        qsort(assets, (size_t)count, sizeof *assets, by_content_id);
    for (int32_t i = 1; i < count && assets[i].contents; i++) {
        const tine_asset *a = assets[i - 1].contents, *b = assets[i].contents;
        if (a->id == b->id && (a->size != b->size || memcmp(a, b, a->size) != 0))
            tine_reader_fail(&it->in, "'%.128s' has the id of another asset", tine_data_name(it->data, assets[i].id));
    }
}

static void take_assets(unpacker *it) {
    packed_asset *assets = TINE_ITEMS(&it->assets, packed_asset);
    int32_t count = TINE_ITEM_COUNT(&it->assets, packed_asset);
    for (int32_t i = 0; i < count; i++) {
        size_t stored_size = 0;
        assets[i].size = (uint32_t)tine_take_number(&it->in, TINE_MAX_UNPACKED);
        assets[i].runs = tine_take_bytes(&it->in, &stored_size);
        assets[i].end = assets[i].runs + stored_size;
        spend(it, assets[i].size);
    }
    if (!tine_reader_ok(&it->in))
        return;
    tine_jobs_run(it->source->jobs, count, unpack_asset, it);
    for (int32_t i = 0; i < count; i++) {
        const char *name = tine_data_name(it->data, assets[i].id);
        if (assets[i].fault) {
            tine_reader_fail(&it->in, "'%.128s' is damaged: %s", name, assets[i].fault);
            tine_free(assets[i].contents);
        } else {
            tine_data_add_asset(it->data, assets[i].kind, name, assets[i].contents);
        }
    }
    if (tine_reader_ok(&it->in))
        refuse_shared_ids(it, assets, count);
}

static void check_and_link(unpacker *it) {
    tine_error cause = {0};
    if (!tine_data_check_all(it->data, &cause))
        tine_reader_fail(&it->in, "%.480s", cause.message);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&it->uses.baked, tine_baked_handle) && tine_reader_ok(&it->in); i++) {
        const tine_baked_handle *baked = &TINE_ITEMS(&it->uses.baked, tine_baked_handle)[i];
        *baked->handle = baked->id;
        tine_complaint complaint = {0};
        if (baked->type->check && !baked->type->check(baked->value, it->data, &complaint))
            tine_reader_fail(&it->in, "%s: %s", baked->type->name, complaint.cause);
    }
}

tine_data *tine_pack_read(const tine_pack_source *source, tine_error *error) {
    unpacker it = {source, .data = tine_data_create(source->setup), .room = TINE_MAX_UNPACKED};
    it.in.data = it.data;
    tine_envelope_open(&it.in, TINE_STORED_PACK, source->game, source->path, NULL);
    unpack_catalogue(&it);
    if (tine_reader_ok(&it.in))
        take_assets(&it);
    if (tine_reader_ok(&it.in))
        check_and_link(&it);
    tine_buffer_free(&it.uses.baked);
    tine_buffer_free(&it.types);
    tine_buffer_free(&it.assets);
    if (tine_reader_finish(&it.in, source->path, error))
        return it.data;
    tine_data_destroy(it.data);
    return NULL;
}
