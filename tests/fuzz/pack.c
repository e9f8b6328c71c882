// Edits of a pack's catalogue or of an asset once unpacked, and of the packed bytes.
#include <string.h>

#include "app/flavour.h"
#include "asset/checks.h"
#include "asset/registry.h"
#include "fuzz.h"
#include "view/audio/vorbis.h"
#include "world/envelope.h"
#include "world/pack/format.h"

enum { HEAD_OF_AN_ASSET = 4096, DECODED_SAMPLES = 1 << 15 };

typedef struct block {
    tine_buffer plain, packed;
    tine_kind kind;
    bool for_rules;
} block;

static tine_buffer blocks; // the catalogue, then the assets

static tine_data *read_pack(const char *path, tine_error *error) {
    tine_buffer types = tine_game_types(&GAME);
    tine_data *data = tine_pack_read(&(tine_pack_source){path, GAME.rules->name, GAME.rules->setup,
                                                         TINE_ITEMS(&types, const tine_type *), .rules_only = true},
                                     error);
    tine_buffer_free(&types);
    return data;
}

static void take_apart(void) {
    tine_error error = {0};
    tine_data *data = read_pack(seed_path("game.pack"), &error);
    TINE_ASSERT(data, "%s", error.message);
    tine_reader in = {0};
    tine_envelope_open(&in, TINE_STORED_PACK, GAME.rules->name, seed_path("game.pack"), NULL);
    block *catalogue = TINE_PUSH(&blocks, block);
    size_t size = (size_t)tine_take_number(&in, INT32_MAX);
    const uint8_t *runs = in.at;
    tine_take_block(&in, tine_buffer_append(&catalogue->plain, NULL, size), size);
    tine_buffer_append(&catalogue->packed, runs, (size_t)(in.at - runs));
    for (uint32_t id = 1; in.at < in.end; id++) {
        const tine_entry *entry = tine_data_entry(data, id);
        if (entry->type->role == TINE_DEFINITION)
            continue;
        block *asset = TINE_PUSH(&blocks, block);
        while (tine_asset_type(asset->kind) != entry->type)
            asset->kind++;
        asset->for_rules = entry->value;
        tine_buffer_append(&asset->plain, NULL, (size_t)tine_take_number(&in, INT32_MAX));
        runs = tine_take_bytes(&in, &size);
        tine_take_block(&(tine_reader){.at = runs, .end = runs + size}, asset->plain.bytes, asset->plain.size);
    }
    tine_reader_finish(&in, NULL, NULL);
    tine_data_destroy(data);
}

static void put_plain_run(tine_buffer *out, const tine_buffer *plain) {
    tine_put_count(out, plain->size);
    tine_buffer_append(out, NULL, 4); // no filter
    tine_put_bytes(out, plain);
}

// Assets that the rules do not read are left empty, as they would be skipped.
static tine_buffer put_together(const block *changed, const tine_buffer *contents) {
    tine_buffer pack = {0}, runs = {0};
    const block *all = TINE_ITEMS(&blocks, block);
    tine_envelope_begin(&pack, TINE_STORED_PACK, GAME.rules->name, NULL);
    tine_put_count(&pack, changed == all ? contents->size : all->plain.size);
    if (changed == all)
        put_plain_run(&pack, contents);
    else
        tine_buffer_append(&pack, all->packed.bytes, all->packed.size);
    for (const block *asset = all + 1; asset < all + TINE_ITEM_COUNT(&blocks, block); asset++, runs.size = 0) {
        const tine_buffer *plain = asset == changed ? contents : &asset->plain;
        if (asset->for_rules)
            put_plain_run(&runs, plain);
        tine_put_count(&pack, asset->for_rules ? plain->size : 0);
        tine_put_bytes(&pack, &runs);
    }
    tine_buffer_free(&runs);
    return pack;
}

// stb_vorbis leaks a little when it refuses a stream.
const char *__lsan_default_suppressions(void);  // NOLINT: the sanitizer's name
const char *__lsan_default_suppressions(void) { // NOLINT
    return "leak:libstb.so";
}

// As the reader and the player of sounds would.
static void try_asset(const tine_buffer *contents, tine_kind kind) {
    tine_sound *sound = memcpy(tine_alloc(contents->size), contents->bytes, contents->size);
    const char *fault = tine_asset_fault(&sound->asset, kind, contents->size);
    tell("%s\n", fault ? fault : "it passes");
    stb_vorbis *decoder =
        !fault && kind == TINE_KIND_SOUND && sound->encoding == TINE_SOUND_VORBIS
            ? stb_vorbis_open_memory(TINE_SPAN(sound, sound->bytes, uint8_t), (int)sound->bytes.count, NULL, NULL)
            : NULL;
    static int16_t samples[DECODED_SAMPLES];
    if (decoder && stb_vorbis_get_samples_short_interleaved(decoder, sound->channels, samples, DECODED_SAMPLES))
        stb_vorbis_seek_start(decoder);
    stb_vorbis_close(decoder);
    tine_free(sound);
}

// Most of an asset is pixels and vertices, and what describes them comes first.
static void edit_block(tine_buffer *contents, edit it, bool is_asset) {
    if (!is_asset || contents->size <= HEAD_OF_AN_ASSET || it.action < 64) {
        edit_bytes(contents, 0, it);
        return;
    }
    size_t size = it.action < 128 ? HEAD_OF_AN_ASSET / 16 : HEAD_OF_AN_ASSET;
    tine_buffer head = {0};
    tine_buffer_append(&head, contents->bytes, size);
    it.action %= 5;
    edit_bytes(&head, 0, it);
    memcpy(contents->bytes, head.bytes, size);
    tine_buffer_free(&head);
}

void fuzz_pack(const uint8_t *input, size_t size) {
    if (blocks.size == 0)
        take_apart();
    script todo = script_of(input, size);
    const block *all = TINE_ITEMS(&blocks, block), *changed = todo.seed % 8 ? all : NULL;
    if (todo.seed % 2 && todo.count > 0)
        changed += 1 + place_of(todo.edits[0]) / 7 % (uint32_t)(TINE_ITEM_COUNT(&blocks, block) - 1);
    tine_buffer contents = {0};
    if (changed)
        tine_buffer_append(&contents, changed->plain.bytes, changed->plain.size);
    tell("block %d, of kind %d\n", changed ? (int)(changed - all) : -1, changed ? (int)changed->kind : 0);
    for (size_t i = 0; i < todo.count; i++)
        edit_block(&contents, todo.edits[i], changed != all);
    if (changed && changed != all && !changed->for_rules) {
        try_asset(&contents, changed->kind);
    } else {
        tine_buffer pack = put_together(changed, &contents);
        for (size_t i = 0; !changed && i < todo.count; i++)
            edit_block(&pack, todo.edits[i], true);
        memcpy(pack.bytes, "TINEPACK", strlen("TINEPACK"));
        tine_error error = {0};
        exercise_data(read_pack(sealed_file(&pack), &error), &error);
    }
    tine_buffer_free(&contents);
}
