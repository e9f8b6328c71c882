// Files past a limit, and small ones that would unpack past one. Each is tried in a process with 1 GB of memory.
#include "support/gltf.h"

#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

#include "support/garden.h"
#include "tine/file.h"
#include "tine/import.h"
#include "tine/save.h"

enum { MIB = 1 << 20, MEMORY_CAP = 1000000000, RUNAWAY_SECONDS = 10 };

typedef enum kind { DATA, MODEL, IMAGE, SOUND, FONT, SAVE, REPLAY, RECORD, PACK } kind;

typedef struct scene {
    tine_model_ref model;
} scene;

static const tine_field scene_fields[] = {TINE_FIELD(scene, model, .for_rules = true)};
static const tine_type scene_type = TINE_TYPE(scene, TINE_PLAIN, "scene", scene_fields);

static tine_data *import_data(tine_importer *importer, tine_error *error) {
    return tine_import_data(&(tine_data_source){&scene_type, TINE_TYPES(&bug_type), TINE_CHOICES(test_path("data")),
                                                TINE_CHOICES(test_path("assets")), importer},
                            error);
}

static bool opens(kind which, const char *path, tine_error *error) {
    tine_importer importer = {0};
    const tine_world_def def = {.rules = &garden_rules};
    switch (which) {
    case DATA: return import_data(&importer, error);
    case MODEL: return tine_import_model(&importer, path, error);
    case IMAGE: return tine_import_image(&importer, path, error);
    case SOUND: return tine_import_sound(&importer, path, error);
    case FONT: return tine_import_font(&importer, path, error);
    case SAVE: return tine_save_read(&def, path, error);
    case REPLAY: return tine_replay_read(&def, path, error);
    case RECORD: return tine_record_read(&garden_type, &(garden){0}, NULL, path, error);
    default: return tine_pack_read(&(tine_pack_source){path, "garden", .types = TINE_TYPES(&bug_type)}, error);
    }
}

// The time is printed, and not held to its second, since machines differ.
static void assert_refused(kind which, const char *path, const char *cause) {
    pid_t child = fork();
    if (child == 0) {
        if (test_memory_in_use() > 0) // a sanitizer, which needs terabytes of addresses, has an allocator of its own
            setrlimit(RLIMIT_AS, &(struct rlimit){MEMORY_CAP, MEMORY_CAP});
        setrlimit(RLIMIT_CPU, &(struct rlimit){RUNAWAY_SECONDS, RUNAWAY_SECONDS});
        tine_error error = {0};
        bool refused = !opens(which, path, &error) && strstr(error.message, path) && strstr(error.message, cause);
        if (!refused)
            fprintf(stderr, "%s gave '%s', not '%s'\n", path, error.message, cause);
        _exit(!refused);
    }
    int status = 0;
    struct rusage used;
    require(wait4(child, &status, 0, &used) == child);
    print_message("%-16s %.2f s, %ld MiB\n", strrchr(path, '/') + 1,
                  (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                      (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) * 1e-6,
                  used.ru_maxrss >> 10);
    assert_int_equal(status, 0);
}

static const char *write_hollow(const char *name, off_t size) {
    const char *path = test_write(name, "");
    require(truncate(path, size) == 0);
    return path;
}

static const char *write_out(const char *name, tine_buffer *bytes) {
    const char *path = test_write_bytes(name, bytes->bytes, bytes->size);
    tine_buffer_free(bytes);
    return path;
}

static void repeat(tine_buffer *text, const char *part, int32_t times) {
    for (int32_t i = 0; i < times; i++)
        tine_buffer_append(text, part, strlen(part));
}

static void put_high_first(tine_buffer *out, uint32_t number) {
    tine_buffer_append(out, &(uint32_t){__builtin_bswap32(number)}, sizeof number);
}

TEST(a_file_one_byte_too_long_is_refused_unread) {
    assert_refused(DATA, write_hollow("data/game.yaml", 16 * MIB + 1), "the limit is 16777216");
    for (kind which = MODEL; which <= PACK; which++)
        assert_refused(which, write_hollow("long", 256 * MIB + 1), "the limit is 268435456");
    require(mkfifo(test_path("pipe"), 0600) == 0);
    assert_refused(SAVE, test_path("pipe"), "it is not a file");
}

TEST(data_that_nests_or_multiplies_is_refused) {
    tine_buffer text = {0};
    repeat(&text, "a: ", 1);
    repeat(&text, "[", 8 * MIB);
    assert_refused(DATA, write_out("data/game.yaml", &text), "nest at most 32 deep");
    repeat(&text, "a:\n", 1);
    repeat(&text, "- 1\n", 3 * MIB);
    assert_refused(DATA, write_out("data/game.yaml", &text), "at most 1048576 values");
}

static void put_chunk(tine_buffer *png, const char *name, const tine_buffer *contents) {
    put_high_first(png, (uint32_t)contents->size);
    size_t start = png->size;
    repeat(png, name, 1);
    tine_buffer_append(png, contents->bytes, contents->size);
    put_high_first(png, (uint32_t)crc32(0, png->bytes + start, (uInt)(png->size - start)));
}

// A grey PNG whose rows inflate to that many mebibytes of zeros, whatever its size.
static const char *write_png(const char *name, uint32_t width, uint32_t height, int32_t mebibytes) {
    tine_buffer png = {0}, part = {0};
    repeat(&png, "\x89PNG\r\n\x1a\n", 1);
    put_high_first(&part, width);
    put_high_first(&part, height);
    tine_buffer_append(&part, (uint8_t[]){8, 0, 0, 0, 0}, 5);
    put_chunk(&png, "IHDR", &part);
    uint8_t packed[4096], *zeros = tine_alloc(MIB);
    z_stream stream = {.next_in = zeros, .avail_in = MIB, .next_out = packed, .avail_out = sizeof packed};
    require(deflateInit(&stream, 9) == Z_OK && deflate(&stream, Z_FULL_FLUSH) == Z_OK);
    part.size = 0;
    tine_buffer_append(&part, packed, 2);
    for (int32_t i = 0; i < mebibytes; i++)
        tine_buffer_append(&part, packed + 2, stream.total_out - 2);
    tine_buffer_append(&part, (uint8_t[]){3, 0, 0, 0, 0, 0}, 6); // an empty last block, and room for a checksum
    put_chunk(&png, "IDAT", &part);
    part.size = 0;
    put_chunk(&png, "IEND", &part);
    deflateEnd(&stream);
    tine_free(zeros);
    tine_buffer_free(&part);
    return write_out(name, &png);
}

TEST(images_sounds_and_fonts_that_would_unpack_past_a_limit_are_refused) {
    assert_refused(IMAGE, write_png("wide.png", 8193, 8192, 65), "8193 by 8192 pixels");
    assert_refused(IMAGE, write_png("bomb.png", 16, 16, 2000), "unpacks to far more than its 16 by 16 pixels");
    // Only a header: 48 kHz, stereo, 16 bits, and 2^26 + 1 frames.
    const char flac[] =
        "fLaC\x80\0\0\x22\x10\0\x10\0\0\0\0\0\0\0\x0b\xb8\x02\xf0\x04\0\0\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";
    assert_refused(SOUND, test_write_bytes("long.flac", flac, sizeof flac - 1), "more than 67108864 frames");
    const char woff[44] = "wOFF\0\1\0\0\0\0\0\x2c\0\1\0\0\x7f\0\0\0";
    assert_refused(FONT, test_write_bytes("bomb.woff", woff, sizeof woff), "less than 64 MiB");
}

// `members` is its JSON after the version, with ' for ".
static const char *write_gltf(const char *name, tine_buffer *members) {
    tine_buffer text = {0};
    tine_buffer_print(&text, "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], %.*s}", (int)members->size,
                      members->bytes);
    for (size_t i = 0; i < text.size; i++)
        text.bytes[i] = text.bytes[i] == '\'' ? '"' : text.bytes[i];
    tine_buffer_free(members);
    return write_out(name, &text);
}

TEST(models_that_ask_for_too_much_are_refused) {
    static const char zeros[] =
        "'accessors': [{'componentType': 5126, 'type': 'VEC3', 'count': 16000000}], 'meshes': [";
    tine_buffer text = {0};
    repeat(&text, zeros, 1);
    repeat(&text, "{'primitives': [{'attributes': {'POSITION': 0}}]}, ", 2);
    repeat(&text, "{}]", 1);
    assert_refused(MODEL, write_gltf("vertices.gltf", &text), "at most 16777216 vertices");
    repeat(&text, zeros, 1);
    repeat(&text, "{'primitives': [{'attributes': {'POSITION': 0}, 'targets': [", 1);
    repeat(&text, "{'POSITION': 0}, ", 50);
    repeat(&text, "{}]}]}]", 1);
    assert_refused(MODEL, write_gltf("targets.gltf", &text), "at most 67108864 attributes");

    repeat(&text, "'nodes': [", 1);
    repeat(&text, "{}, ", TINE_MAX_NODES);
    repeat(&text, "{}]", 1);
    assert_refused(MODEL, write_gltf("nodes.gltf", &text), "at most 65536 nodes");
    repeat(&text, "'nodes': [", 1);
    for (int32_t i = 1; i < 60000; i++)
        tine_buffer_print(&text, "{'children': [%d]}, ", i);
    repeat(&text, "{}]", 1);
    assert_refused(MODEL, write_gltf("chain.gltf", &text), "nest more than 256 deep");
    repeat(&text, "'extras': ", 1);
    repeat(&text, "[", MIB);
    assert_refused(MODEL, write_gltf("brackets.gltf", &text), "maximum parsing depth");

    write_hollow("hollow.bin", 30 * MIB);
    repeat(&text, "'buffers': [", 1);
    repeat(&text, "{'uri': 'hollow.bin'}, ", 100);
    repeat(&text, "{}]", 1);
    assert_refused(MODEL, write_gltf("buffers.gltf", &text), "its buffers hold more than 256 MiB");

    for (int32_t i = 0; i < 5; i++) {
        char name[16];
        snprintf(name, sizeof name, "%d.png", i);
        write_png(name, 8192, 8192, 65);
        tine_buffer_print(&text, "newmtl m%d\nmap_Kd %s\n", i, name);
    }
    write_out("skins.mtl", &text);
    assert_refused(MODEL,
                   test_write("textures.obj", "mtllib skins.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m0\nf 1 2 3\n"),
                   "decode to more than 1 GiB");
}

TEST(models_of_other_formats_that_nest_without_end_are_refused) {
    tine_buffer text = {0};
    repeat(&text, "a: {\n", 200000);
    assert_refused(MODEL, write_out("deep.fbx", &text), "nests more than 1024 deep");
    repeat(&text, "<node>", 200000);
    assert_refused(MODEL, write_out("deep.dae", &text), "nests more than 1024 deep");
    tine_buffer_append(&text, "Kaydara FBX Binary  \0\x1a\0\xe8\x1c\0", 27);
    for (int32_t i = 0; i < 200000; i++) {
        tine_buffer_append(&text, (uint32_t[]){27 + 200000 * 14, 0, 0}, 12);
        repeat(&text, "\1a", 1);
    }
    assert_refused(MODEL, write_out("binary.fbx", &text), "nests more than 1024 deep");
}

// With a header whose checksum is right.
static const char *write_stored(const char *name, const char *magic, const void *contents, size_t size) {
    tine_buffer file = {0};
    repeat(&file, magic, 1);
    tine_buffer_append(&file, (uint32_t[]){1, (uint32_t)size + 32, 0, 0}, 16);
    tine_buffer_append(&file, "garden\0", 8);
    tine_buffer_append(&file, contents, size);
    memcpy(file.bytes + 16, &(uint64_t){tine_hash(file.bytes + 24, file.size - 24, 1)}, 8);
    return write_out(name, &file);
}

TEST(saves_replays_and_packs_that_announce_too_much_are_refused) {
    tine_buffer world = {0};
    repeat(&world, "\1\x85\x80\x80\2", 1); // for a replay: it starts from a world of this many bytes
    repeat(&world, "\x81\x80\x80\2", 1);   // 2^22 + 1
    repeat(&world, "\1", TINE_MAX_ENTITIES + 1);
    assert_refused(SAVE, write_stored("crowd.save", "TINESAVE", world.bytes + 5, world.size - 5), "4194304 entities");
    assert_refused(REPLAY, write_stored("crowd.replay", "TINEPLAY", world.bytes, world.size), "4194304 entities");
    world.size = 0;
    for (int32_t i = 0; i < 100000; i++)
        tine_buffer_append(&world, (uint8_t[]){1, 'a', 0, TINE_KIND_STRUCT, 0}, 5);
    assert_refused(RECORD, write_stored("nested", "TINEDATA", world.bytes, world.size), "malformed");
    tine_buffer_free(&world);
    // A catalogue of two images, which are to have 384 MiB each.
    const uint8_t pack[] = {
        9,   9, 0, 0,   0,   0,   9,   0, 2, TINE_KIND_IMAGE, 'a', 0, TINE_KIND_IMAGE, 'b', 0, 0, 128, 128, 128,
        192, 1, 0, 128, 128, 128, 192, 1, 0};
    assert_refused(PACK, write_stored("bomb.pack", "TINEPACK", pack, sizeof pack), "unpacks to more than 536870912");
}

static const char *fault_with_model(const char *name, tine_importer *importer) {
    static tine_error error;
    char text[TINE_MAX_PATH];
    snprintf(text, sizeof text, "model: '%s'\n", name);
    test_write("data/game.yaml", text);
    error = (tine_error){0};
    tine_data_destroy(import_data(importer, &error));
    return error.message;
}

static const char *write_textured(const char *texture) {
    char text[TINE_MAX_PATH];
    snprintf(text, sizeof text, "newmtl m\nmap_Kd %s\n", texture);
    test_write("assets/models/a.mtl", text);
    return test_write("assets/models/a.obj", "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf 1 2 3\n");
}

TEST(no_path_in_data_or_in_a_model_leads_out_of_the_assets_folder) {
    tine_importer importer = {.cache_folder = test_path("cache")};
    const char *outside = write_png("private.png", 2, 2, 1);
    write_png("assets/textures/own.png", 2, 2, 1);
    assert_contains(fault_with_model("..\\private.png", &importer), "leads out of the assets folder");
    assert_contains(fault_with_model(outside, &importer), "leads out of the assets folder");
    write_textured("../textures/own.png");
    assert_string_equal(fault_with_model("models/a.obj", &importer), "");
    const char *const ways_out[] = {"../../private.png", "..\\..\\private.png", "%2e%2e/.//..%2fprivate.png"};
    for (int32_t i = 0; i < TINE_LENGTH(ways_out); i++) {
        tine_model *alone =
            tine_import_model(&importer, write_textured(ways_out[i]), NULL); // and so it is in the cache
        assert_non_null(alone);
        tine_free(alone);
        assert_contains(fault_with_model("models/a.obj", &importer), "leads out of the assets folder");
    }
    write_textured(outside);
    assert_contains(fault_with_model("models/a.obj", &importer), "models/private.png: cannot open");

    tine_buffer text = {0};
    repeat(&text, "'buffers': [{'uri': '../private.png'}]", 1);
    write_gltf("assets/b.gltf", &text);
    assert_contains(fault_with_model("b.gltf", &importer), "buffer '../private.png' leads out of the assets folder");
    test_write("private.mtl", "newmtl m\nmap_Kd missing.png\n"); // which would be a fault if it were read
    test_write("assets/c.obj", "mtllib ../private.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl m\nf 1 2 3\n");
    assert_string_equal(fault_with_model("c.obj", &importer), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_one_byte_too_long_is_refused_unread),
        cmocka_unit_test(data_that_nests_or_multiplies_is_refused),
        cmocka_unit_test(images_sounds_and_fonts_that_would_unpack_past_a_limit_are_refused),
        cmocka_unit_test(models_that_ask_for_too_much_are_refused),
        cmocka_unit_test(models_of_other_formats_that_nest_without_end_are_refused),
        cmocka_unit_test(saves_replays_and_packs_that_announce_too_much_are_refused),
        cmocka_unit_test(no_path_in_data_or_in_a_model_leads_out_of_the_assets_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
