// Terrains from text.
#ifndef TESTS_SUPPORT_TERRAIN_H
#define TESTS_SUPPORT_TERRAIN_H

#include "support/test.h"
#include "tine/import.h"
#include "tine/land.h"

// Ground with cliffs, lakes and hills, 256 m square.
#define ROUGH_GROUND                                                                                                   \
    "size: 256, layers: [{size: 70, height: 25, warp: 10}, {kind: ridges, size: 90, height: 20}, "                     \
    "{kind: terraces, height: 9, cover: 0.5, patch: 80}]"

// `fields` are those of the terrain "test", in YAML's flow style. Its assets are in the scratch folder.
static inline tine_data *terrain_import(const char *fields, tine_importer *importer, tine_error *error) {
    tine_buffer text = {0};
    tine_buffer_print(&text, "terrains:\n  test: {%s}\n", fields);
    test_write("data/terrain.yaml", (const char *)text.bytes);
    tine_buffer_free(&text);
    return tine_import_data(&(tine_data_source){.types = (const tine_type *[]){&tine_terrain_type, NULL},
                                                .folders = TINE_CHOICES(test_path("data")),
                                                .asset_folders = TINE_CHOICES(test_path(".")),
                                                .importer = importer},
                            error);
}

static inline tine_data *terrain_data(const char *fields) {
    tine_error error = {0};
    tine_data *data = terrain_import(fields, NULL, &error);
    TINE_ASSERT(data, "%s", error.message);
    return data;
}

static inline tine_ref terrain_in(const tine_data *data) {
    return tine_data_find(data, &tine_terrain_type, "test");
}

static inline tine_land land_in(const tine_data *data) {
    return tine_land_at(data, terrain_in(data), (tine_vec3){0, 0, 0});
}

static inline tine_vec3 point_within(tine_random *random, float reach, float low, float high) {
    tine_vec3 point;
    point.x = tine_random_between(random, -reach, reach);
    point.y = tine_random_between(random, low, high);
    point.z = tine_random_between(random, -reach, reach);
    return point;
}

#endif
