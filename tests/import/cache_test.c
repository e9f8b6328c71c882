#include "support/gltf.h"

#include <stdio.h>

#include "tine/file.h"
#include "tine/import.h"
#include "tine/model.h"

// Imports the model, asserts whether that converted it, and returns its id.
static uint64_t import_expecting(const char *path, bool converted) {
    tine_importer importer = {.cache_folder = test_path("cache")};
    tine_model *model = tine_import_model(&importer, path, NULL);
    require(model);
    assert_int_equal(importer.imported, converted);
    assert_int_equal(importer.cached, !converted);
    uint64_t id = model->asset.id;
    tine_free(model);
    return id;
}

static const char *write_textured(const char *name) {
    gltf_write_square(2);
    gltf_write_image("map.png", 1, 2, 3, 4);
    return gltf_write(name, (gltf_file){.material = "'emissiveTexture': {'index': 0}", .image = "map.png"});
}

TEST(a_second_import_converts_nothing_even_after_the_same_bytes_are_written) {
    uint64_t first = import_expecting(write_textured("same.gltf"), true);
    assert_int_equal(import_expecting(write_textured("same.gltf"), false), first);

    tine_importer importer = {.cache_folder = test_path("cache")};
    for (int i = 0; i < 2; i++)
        tine_free(tine_import_image(&importer, test_path("map.png"), NULL));
    assert_true(importer.imported == 1 && importer.cached == 1);
}

TEST(a_changed_buffer_or_texture_is_imported_again) {
    const char *path = write_textured("changing.gltf");
    uint64_t first = import_expecting(path, true);
    gltf_write_square(3);
    uint64_t larger = import_expecting(path, true);
    gltf_write_image("map.png", 1, 2, 3, 5);
    uint64_t repainted = import_expecting(path, true);
    assert_true(first != larger && larger != repainted);
    import_expecting(path, false);

    remove(test_path("map.png"));
    assert_null(tine_import_model(&(tine_importer){.cache_folder = test_path("cache")}, path, NULL));
}

TEST(a_material_library_that_appears_is_noticed) {
    const char *path = test_write("a.obj", "mtllib a.mtl\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    uint64_t plain = import_expecting(path, true);
    import_expecting(path, false);
    test_write("a.mtl", "newmtl red\nKd 1 0 0\n");
    assert_int_not_equal(import_expecting(path, true), plain);
}

static void damage(void *folder, const char *name) {
    char path[TINE_MAX_PATH];
    snprintf(path, sizeof path, "%s/%s", (const char *)folder, name);
    tine_buffer entry = {0};
    require(tine_file_read(path, 1 << 20, &entry, NULL));
    entry.bytes[entry.size / 2] ^= 1;
    require(tine_file_write(path, entry.bytes, entry.size, NULL));
    tine_buffer_free(&entry);
}

TEST(a_damaged_entry_is_replaced) {
    const char *path = write_textured("damaged.gltf"), *folder = test_path("cache");
    uint64_t first = import_expecting(path, true);
    require(tine_folder_walk(folder, damage, (void *)folder, NULL));
    assert_int_equal(import_expecting(path, true), first);
    import_expecting(path, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_import_converts_nothing_even_after_the_same_bytes_are_written),
        cmocka_unit_test(a_changed_buffer_or_texture_is_imported_again),
        cmocka_unit_test(a_material_library_that_appears_is_noticed),
        cmocka_unit_test(a_damaged_entry_is_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
