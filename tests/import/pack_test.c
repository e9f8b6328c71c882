// Packs: what goes in comes out, and no file can make the reader, or a world on its data, go wrong.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "support/gltf.h"
#include "tine/figure.h"
#include "tine/file.h"
#include "tine/font.h"
#include "tine/import.h"
#include "tine/land.h"
#include "tine/navigation.h"
#include "tine/physics.h"
#include "tine/save.h"

enum { HEADER = 24, VERSION_AT = 8, SIZE_AT = 12, CHECKSUM_AT = 16 };

typedef struct sign {
    char words[32];
    int32_t mood, letters;
    float sizes[4];
    int32_t size_count;
    tine_image_ref picture;
    tine_font_ref font;
    tine_model_ref model;
    tine_ref next;
} sign;

static bool check_sign(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    return ((const sign *)value)->words[0] != '!' || tine_complain(complaint, "words", -1, "no shouting");
}

static bool link_sign(void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data, (void)complaint;
    ((sign *)value)->letters = (int32_t)strlen(((sign *)value)->words);
    return true;
}

static const tine_type sign_type;
static const tine_field sign_fields[] = {
    TINE_FIELD(sign, words, .help = "What it says."),
    TINE_FIELD(sign, mood, .choices = TINE_CHOICES("calm", "stern"), .help = "How."),
    TINE_FIELD(sign, letters, .runtime = true, .help = "Bytes in the words."),
    TINE_LIST(sign, sizes, size_count, .max = 100, .help = "Of its lines."),
    TINE_FIELD(sign, picture, .help = "Behind the words."),
    TINE_FIELD(sign, font, .help = "Of the words."),
    TINE_FIELD(sign, model, .for_rules = true, .help = "Its board."),
    TINE_FIELD(sign, next, .type = &sign_type, .help = "The one that it points to."),
};
static const tine_type sign_type =
    TINE_TYPE(sign, TINE_DEFINITION, "signs", sign_fields, .check = check_sign, .link = link_sign);

static void spawn_all(tine_world *world) {
    const tine_data *data = tine_world_data(world);
    for (int32_t i = 0; i < tine_data_count(data, &tine_prefab_type); i++)
        tine_spawn_prefab(world, tine_data_at(data, &tine_prefab_type, i));
}

static const tine_rules rules = {.name = "signs",
                                 .types =
                                     TINE_TYPES(&sign_type, &tine_terrain_type, TINE_PHYSICS_TYPES, TINE_NAV_TYPES),
                                 .start = spawn_all,
                                 .systems = TINE_SYSTEMS(tine_run_navigation, tine_step_physics),
                                 .extensions = {TINE_PHYSICS_EXTENSION, TINE_NAV_EXTENSION}};

#define SIGNS                                                                                                          \
    "signs:\n"                                                                                                         \
    "  west: {words: Ωest, mood: stern, sizes: [12.5, 30], picture: dots.png, model: board.gltf, next: east}\n"       \
    "  east: {words: East}\n"
#define LEVEL                                                                                                          \
    "terrains: {hill: {size: 16, materials: [{name: grass}], layers: [{size: 7, height: 2}]}}\n"                       \
    "navmeshes: {floor: {model: board.gltf}}\n"                                                                        \
    "prefabs:\n"                                                                                                       \
    "  floor: {transform: {}, nav_tile: {navmesh: floor}, body: {shape: {kind: mesh, model: board.gltf}}}\n"           \
    "  ball: {transform: {position: [0, 0.6, 0]}, body: {motion: dynamic, shape: {kind: sphere, radius: 0.5}}}\n"

static tine_error fault;

// A square of 4 m on one joint, which a clip lifts.
static void write_board(void) {
    gltf_document file = {0};
    GLTF_FLOATS(&file, "VEC3", -2, 0, -2, -2, 0, 2, 2, 0, 2, -2, 0, -2, 2, 0, 2, 2, 0, -2);
    gltf_add(&file, "VEC4", false, 1, (uint8_t[24]){0}, 24);
    GLTF_FLOATS(&file, "VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);
    GLTF_FLOATS(&file, "SCALAR", 0, 1);
    GLTF_FLOATS(&file, "VEC3", 0, 0, 0, 0, 1, 0);
    gltf_finish(&file, "board.gltf",
                "'nodes': [{'children': [1, 2]}, {'mesh': 0, 'skin': 0, 'extras': {'note': 'Ж'}}, {'name': 'joint'}],"
                "'skins': [{'joints': [2]}],"
                "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}}]}],"
                "'animations': [{'name': 'Lift', 'samplers': [{'input': 3, 'output': 4}],"
                "'channels': [{'sampler': 0, 'target': {'node': 2, 'path': 'translation'}}]}]");
}

static tine_data *import(const char *yaml) {
    write_board();
    gltf_write_image("dots.png", 0xff0000ff, 0x00ff00ff, 0x0000ffff, 0x10203040);
    test_write("data/signs.yaml", yaml);
    tine_data *data =
        tine_import_data(&(tine_data_source){.types = rules.types,
                                             .folders = TINE_CHOICES(test_path("data")),
                                             .asset_folders = TINE_CHOICES(test_path("."), TEST_SHARE_FOLDER),
                                             .importer = &(tine_importer){0}},
                         &fault);
    TINE_ASSERT(data, "%s", fault.message);
    return data;
}

static const char *write_pack(const tine_data *data, const tine_character_range *characters) {
    const char *path = test_path("signs.pack");
    require(tine_pack_write(data, &(tine_pack_target){path, "signs", characters, NULL}, NULL));
    return path;
}

static tine_data *read_pack(const char *path) {
    fault = (tine_error){0};
    return tine_pack_read(&(tine_pack_source){path, "signs", .types = rules.types}, &fault);
}

static tine_buffer pack_bytes(const char *yaml) {
    tine_data *data = import(yaml);
    tine_buffer bytes = {0};
    require(tine_file_read(write_pack(data, NULL), TINE_MAX_PACK, &bytes, NULL) && bytes.bytes);
    tine_data_destroy(data);
    return bytes;
}

static tine_data *read_bytes(const void *bytes, size_t size) {
    static const char *path;
    if (!path)
        path = test_path("changed.pack");
    remove(path); // writing over a file would wait for the disk
    FILE *file = fopen(path, "wb");
    require(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
    return read_pack(path);
}

static tine_data *read_resealed(tine_buffer *file) {
    uint32_t size = (uint32_t)file->size;
    uint64_t checksum = tine_hash(file->bytes + HEADER, size - HEADER, file->bytes[VERSION_AT]);
    memcpy(file->bytes + SIZE_AT, &size, sizeof size);
    memcpy(file->bytes + CHECKSUM_AT, &checksum, sizeof checksum);
    return read_bytes(file->bytes, size);
}

static const sign *sign_in(const tine_data *data, const char *name) {
    const sign *found = TINE_DEF(data, sign, tine_data_find(data, &sign_type, name));
    require(found);
    return found;
}

static uint64_t hash_after_ticks(const tine_data *data) {
    tine_world *world = tine_world_create(&(tine_world_def){&rules, data, .seed = 1});
    for (int32_t tick = 0; tick < 12; tick++)
        tine_world_tick(world, NULL);
    uint64_t hash = tine_world_hash(world);
    tine_world_destroy(world);
    return hash;
}

static void assert_signs(const tine_data *data) {
    require(data);
    const sign *west = sign_in(data, "west");
    assert_string_equal(west->words, "Ωest");
    assert_int_equal(west->mood, 1);
    assert_int_equal(west->letters, 5);
    assert_int_equal(west->size_count, 2);
    assert_near(west->sizes[0], 12.5, 0);
    assert_ptr_equal(TINE_DEF(data, sign, west->next), sign_in(data, "east"));
    const tine_image *picture = tine_data_image(data, west->picture);
    assert_memory_equal(TINE_SPAN(picture, picture->pixels, uint8_t) + 12, "\x10\x20\x30\x40", 4);
    const tine_model *board = tine_data_model(data, west->model);
    assert_at(board->bounds.high, 2, 0, 2);
    assert_int_equal(tine_model_find_clip(board, "Lift", NULL), 0);
}

static void assert_same_asset(const void *a, const void *b) {
    assert_memory_equal(a, b, ((const tine_asset *)a)->size);
}

TEST(a_pack_gives_the_data_assets_and_hashes_of_its_sources) {
    tine_data *source = import(SIGNS LEVEL), *packed = read_pack(write_pack(source, NULL));
    assert_signs(packed);
    tine_model_ref board = sign_in(source, "west")->model;
    assert_same_asset(tine_data_model(source, board), tine_data_model(packed, board));
    tine_ref floor = tine_data_at(source, &tine_nav_level_type, 0), hill = tine_data_at(source, &tine_terrain_type, 0);
    assert_same_asset(tine_data_navmesh(source, floor), tine_data_navmesh(packed, floor));
    assert_same_asset(tine_data_image(source, TINE_DEF(source, tine_terrain, hill)->baked),
                      tine_data_image(packed, TINE_DEF(packed, tine_terrain, hill)->baked));
    uint64_t hash = hash_after_ticks(source);
    assert_true(hash_after_ticks(packed) == hash);

    assert_true(tine_data_set(source, "prefabs.ball.body.shape.radius=0.2", NULL));
    assert_true(tine_data_set(packed, "prefabs.ball.body.shape.radius=0.2", NULL));
    assert_true(hash_after_ticks(packed) == hash_after_ticks(source) && hash_after_ticks(packed) != hash);
    tine_data_destroy(source);
    tine_data_destroy(packed);
}

TEST(a_pack_of_the_first_release_opens) {
    tine_data *data = read_pack(TEST_SOURCE_FOLDER "/tests/import/stored/signs.pack");
    assert_signs(data);
    tine_data_destroy(data);
}

TEST(a_run_without_a_window_unpacks_only_what_the_rules_read) {
    tine_data *source = import(SIGNS);
    tine_data *data = tine_pack_read(
        &(tine_pack_source){write_pack(source, NULL), "signs", .types = rules.types, .rules_only = true}, NULL);
    assert_null(tine_data_image(data, sign_in(data, "west")->picture));
    assert_non_null(tine_data_model(data, sign_in(data, "west")->model));
    tine_data_destroy(source);
    tine_data_destroy(data);
}

static uint8_t texel_of(const tine_font *font, uint32_t codepoint, float share) {
    const tine_glyph *glyph = tine_font_glyph(font, codepoint);
    require(glyph);
    long x = lrintf(tine_lerp(glyph->uv_low.x, glyph->uv_high.x, share) * (float)font->atlas_width);
    long y = lrintf(tine_lerp(glyph->uv_low.y, glyph->uv_high.y, share) * (float)font->atlas_height);
    return TINE_SPAN(font, font->atlas, uint8_t)[y * font->atlas_width + x];
}

TEST(fonts_keep_latin_1_the_listed_characters_and_those_of_the_data) {
    tine_data *source = import(SIGNS "  north: {font: fonts/Lato-Bold.ttf}\n");
    tine_data *packed = read_pack(write_pack(source, (const tine_character_range[]){{0x141, 0x142}, {0, 0}}));
    tine_font_ref ref = sign_in(source, "north")->font;
    const tine_font *whole = tine_data_font(source, ref), *subset = tine_data_font(packed, ref);
    const uint32_t kept[] = {'A', 0xe9, 0x2026, 0x141, 0x142, 0x3a9, 0x416};
    for (int32_t i = 0; i < TINE_LENGTH(kept); i++)
        for (int32_t step = 0; step < 7; step++)
            assert_int_equal(texel_of(subset, kept[i], (float)step / 7), texel_of(whole, kept[i], (float)step / 7));
    assert_non_null(tine_font_glyph(whole, 0x143));
    assert_null(tine_font_glyph(subset, 0x143));
    assert_near(tine_font_width(subset, "AVΩ To"), tine_font_width(whole, "AVΩ To"), 0);
    tine_data_destroy(source);
    tine_data_destroy(packed);
}

static void assert_refused_by(tine_pack_source source, const char *cause) {
    fault = (tine_error){0};
    assert_null(tine_pack_read(&source, &fault));
    assert_contains(fault.message, source.path);
    assert_contains(fault.message, cause);
}

TEST(another_game_other_rules_and_a_failed_check_are_named) {
    tine_data *data = import(SIGNS);
    const char *path = write_pack(data, NULL);
    assert_refused_by((tine_pack_source){path, "posts", .types = rules.types}, "belongs to 'signs', not to 'posts'");
    assert_refused_by((tine_pack_source){path, .game = "signs"}, "other rules: this program knows nothing of 'signs'");
    assert_refused_by((tine_pack_source){path, "signs", &tine_transform_type, .types = rules.types},
                      "the setup differs");

    tine_field fields[TINE_LENGTH(sign_fields)];
    tine_type changed = sign_type;
    changed.fields = memcpy(fields, sign_fields, sizeof fields);
    fields[1].choices = TINE_CHOICES("stern", "calm");
    fields[7].type = &changed;
    assert_refused_by((tine_pack_source){path, "signs", .types = TINE_TYPES(&changed)}, "other fields in 'signs'");

    tine_pack_source source = {path, "signs", .types = rules.types};
    ((sign *)sign_in(data, "east"))->words[0] = '!';
    write_pack(data, NULL);
    assert_refused_by(source, "signs.east: no shouting");
    ((sign *)sign_in(data, "west"))->sizes[1] = NAN;
    write_pack(data, NULL);
    assert_refused_by(source, "a value that 'sizes' of signs cannot hold");
    tine_data_destroy(data);
}

TEST(damage_truncation_and_a_newer_version_are_named) {
    tine_buffer file = pack_bytes(SIGNS);
    for (size_t at = 0; at < file.size; at++) {
        assert_null(read_bytes(file.bytes, at));
        assert_contains(fault.message, "damaged");
        file.bytes[at] ^= 0x10;
        assert_null(read_bytes(file.bytes, file.size));
        assert_contains(fault.message, "damaged");
        file.bytes[at] ^= 0x10;
    }
    file.bytes[VERSION_AT] = 2;
    assert_null(read_resealed(&file));
    assert_contains(fault.message, "format version 2, from a newer release");
    tine_buffer_free(&file);
}

static size_t take_count(const uint8_t **at) {
    size_t count = 0;
    for (int shift = 0;; shift += 7) {
        count |= (size_t)(**at & 127) << shift;
        if (*(*at)++ < 128)
            return count;
    }
}

static size_t put_count(tine_buffer *out, size_t count) {
    size_t rest = count;
    for (; rest >= 128; rest >>= 7)
        *TINE_PUSH(out, uint8_t) = (uint8_t)(rest | 128);
    *TINE_PUSH(out, uint8_t) = (uint8_t)rest;
    return count;
}

static void inflate_runs(tine_buffer *out, const uint8_t **at, size_t left) {
    for (size_t size; left > 0; left -= size) {
        size = put_count(out, take_count(at));
        for (int32_t filter = 0; filter < 4; filter++)
            put_count(out, take_count(at));
        size_t stored = take_count(at);
        put_count(out, size);
        uint8_t *bytes = tine_buffer_append(out, stored == size ? *at : NULL, size);
        z_stream stream = {.next_in = *at, .avail_in = (uInt)stored, .next_out = bytes, .avail_out = (uInt)size};
        require(inflateInit2(&stream, -MAX_WBITS) == Z_OK);
        require(stored == size || inflate(&stream, Z_FINISH) == Z_STREAM_END);
        inflateEnd(&stream);
        *at += stored;
    }
}

// The same pack with every run stored plainly, by docs/formats.md, so that a changed byte reaches what it holds.
static tine_buffer inflated(const tine_buffer *file) {
    require(file->bytes);
    const uint8_t *at = file->bytes + HEADER + sizeof "signs" + 1;
    tine_buffer out = {0}, runs = {0};
    tine_buffer_append(&out, file->bytes, (size_t)(at - file->bytes));
    inflate_runs(&out, &at, put_count(&out, take_count(&at)));
    while (at < file->bytes + file->size) {
        size_t size = put_count(&out, take_count(&at));
        take_count(&at);
        runs.size = 0;
        inflate_runs(&runs, &at, size);
        tine_buffer_append(&out, runs.bytes, put_count(&out, runs.size));
    }
    tine_buffer_free(&runs);
    return out;
}

static void use(const tine_data *data) {
    for (int32_t i = 0; i < tine_data_count(data, &sign_type); i++) {
        const tine_model *model = tine_data_model(data, TINE_DEF(data, sign, tine_data_at(data, &sign_type, i))->model);
        if (!model)
            continue;
        tine_affine *nodes = tine_alloc(model->nodes.count * sizeof *nodes);
        tine_model_pose(model, &TINE_NO_MOVE, NULL, 0, nodes);
        tine_model_bounds(model, nodes, TINE_SPAN(model, model->weights, float));
        tine_free(nodes);
    }
    hash_after_ticks(data);
}

// TINE_PACK_TRIES=1000000 makes this a long check.
TEST(a_pack_changed_past_its_checksum_is_refused_or_plays) {
    tine_buffer files[2] = {pack_bytes(SIGNS LEVEL)};
    files[1] = inflated(&files[0]);
    tine_data *whole = read_resealed(&files[1]);
    assert_signs(whole);
    tine_data_destroy(whole);

    const char *asked = getenv("TINE_PACK_TRIES");
    long tries = asked ? strtol(asked, NULL, 10) : 1500, refused = 0;
    tine_random random = tine_random_stream(7, 0);
    for (long attempt = 0; attempt < tries; attempt++) {
        tine_buffer *file = &files[attempt % 8 != 0];
        uint8_t *byte = file->bytes + HEADER + tine_random_below(&random, (int32_t)file->size - HEADER), was = *byte;
        const uint8_t wrong[] = {0, 0xff, 0x7f, (uint8_t)(was + 1), (uint8_t)tine_random_below(&random, 256)};
        *byte = wrong[attempt % TINE_LENGTH(wrong)];
        tine_data *data = read_resealed(file);
        *byte = was;
        assert_int_equal(fault.count, !data);
        refused += !data;
        if (data)
            use(data);
        tine_data_destroy(data);
    }
    assert_true(refused > tries / 10 && refused < tries);
    tine_buffer_free(&files[0]);
    tine_buffer_free(&files[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_gives_the_data_assets_and_hashes_of_its_sources),
        cmocka_unit_test(a_pack_of_the_first_release_opens),
        cmocka_unit_test(a_run_without_a_window_unpacks_only_what_the_rules_read),
        cmocka_unit_test(fonts_keep_latin_1_the_listed_characters_and_those_of_the_data),
        cmocka_unit_test(another_game_other_rules_and_a_failed_check_are_named),
        cmocka_unit_test(damage_truncation_and_a_newer_version_are_named),
        cmocka_unit_test(a_pack_changed_past_its_checksum_is_refused_or_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
