#include "tine/navmesh.h"

#include "asset/registry.h"

static const tine_field settings_fields[] = {
    TINE_FIELD(tine_bake_settings, radius, .initial = "0.35", .max = 100, .unit = "m",
               .help = "How far the mesh keeps from walls and drops."),
    TINE_FIELD(tine_bake_settings, height, .initial = "1.8", .min = 0.05, .max = 100, .unit = "m",
               .help = "The headroom needed."),
    TINE_FIELD(tine_bake_settings, step, .initial = "0.3", .max = 100, .unit = "m", .help = "The highest step."),
    TINE_FIELD(tine_bake_settings, slope, .initial = "45", .max = 89, .unit = TINE_DEGREES,
               .help = "The steepest ground."),
    TINE_FIELD(tine_bake_settings, cell, .initial = "0.125", .min = 0.01, .max = 10, .unit = "m",
               .help = "The width of the columns that the level is cut into."),
    TINE_FIELD(tine_bake_settings, cell_height, .initial = "0.05", .min = 0.005, .max = 10, .unit = "m",
               .help = "How finely heights are told apart."),
    TINE_FIELD(tine_bake_settings, scale, .initial = "1", .min = 1e-4, .max = 1e4,
               .help = "Metres in a unit of the model."),
    TINE_FIELD(tine_bake_settings, tile, .max = 1e4, .unit = "m",
               .help = "The X and Z size of a room centred on the origin, whose mesh must reach its neighbours'."),
};
const tine_type tine_bake_settings_type = TINE_TYPE(tine_bake_settings, TINE_PLAIN, "bake", settings_fields);

static const tine_field level_fields[] = {
    TINE_FIELD(tine_nav_level, model, .required = true, .help = "The floors, walls and fixed obstacles."),
    TINE_FIELD(tine_nav_level, bake, .type = &tine_bake_settings_type, .help = "Whom it is for, and how fine it is."),
    TINE_FIELD(tine_nav_level, baked, .runtime = true, .required = true, .help = "The result."),
};
const tine_type tine_nav_level_type = TINE_TYPE(tine_nav_level, TINE_DEFINITION, "navmeshes", level_fields);

tine_bake_settings tine_bake_settings_default(void) {
    tine_bake_settings settings;
    tine_value_init(&tine_bake_settings_type, &settings);
    return settings;
}

void tine_navmesh_add(tine_navmesh_builder *builder, const tine_vec3 *corners, int32_t count) {
    TINE_ASSERT(count >= 3 && count <= TINE_MAX_NAV_CORNERS, "tine_navmesh_add: `count` is %d", count);
    tine_navmesh_polygon *polygon = TINE_PUSH(&builder->polygons, tine_navmesh_polygon);
    polygon->corner_count = count;
    for (int32_t i = 0; i < count; i++) {
        tine_vec3 before = tine_vec3_sub(corners[i], corners[(i + count - 1) % count]);
        TINE_ASSERT(tine_vec3_cross(before, tine_vec3_sub(corners[(i + 1) % count], corners[i])).y >= 0,
                    "tine_navmesh_add: `corners` must be convex, and anticlockwise seen from above");
        polygon->corners[i] = (uint32_t)TINE_ITEM_COUNT(&builder->vertices, tine_vec3);
        *TINE_PUSH(&builder->vertices, tine_vec3) = corners[i];
    }
}

static tine_span hand_over(tine_buffer *asset, tine_buffer *items, size_t item_size) {
    tine_span span = tine_asset_append(asset, items->bytes, items->size / item_size, item_size);
    tine_buffer_free(items);
    return span;
}

tine_navmesh *tine_navmesh_finish(tine_navmesh_builder *builder, const tine_bake_settings *settings) {
    tine_buffer asset = {0};
    tine_navmesh navmesh = {.settings = *settings};
    tine_asset_begin(&asset, sizeof navmesh);
    navmesh.vertices = hand_over(&asset, &builder->vertices, sizeof(tine_vec3));
    navmesh.polygons = hand_over(&asset, &builder->polygons, sizeof(tine_navmesh_polygon));
    navmesh.triangles = hand_over(&asset, &builder->triangles, sizeof(tine_navmesh_triangle));
    return tine_asset_finish(&asset, TINE_KIND_NAVMESH, &navmesh, sizeof navmesh);
}

tine_ref tine_data_add_navmesh(tine_data *data, const char *name, tine_navmesh *navmesh) {
    tine_nav_level level = {.bake = navmesh->settings};
    level.baked.id = tine_data_add_asset(data, TINE_KIND_NAVMESH, name, navmesh);
    return tine_data_add(data, &tine_nav_level_type, name, &level);
}

const tine_navmesh *tine_data_navmesh(const tine_data *data, tine_ref level) {
    const tine_nav_level *found = TINE_DEF(data, tine_nav_level, level);
    return found ? tine_data_get(data, tine_asset_type(TINE_KIND_NAVMESH), (tine_ref){found->baked.id}) : NULL;
}
