#include "asset/model_arrays.h"

void tine_mesh_material(tine_mesh_builder *builder, const tine_material *material) {
    for (int32_t map = 0; map < TINE_MAP_COUNT; map++)
        TINE_ASSERT(material->maps[map] == -1, "tine_mesh_material: maps must be -1; start from tine_material_default");
    *TINE_PUSH(&builder->meshes, tine_mesh) =
        (tine_mesh){.first_index = (uint32_t)TINE_ITEM_COUNT(&builder->indices, uint32_t),
                    .material = TINE_ITEM_COUNT(&builder->materials, tine_material)};
    *TINE_PUSH(&builder->materials, tine_material) = *material;
}

static uint16_t packed(float share) {
    return (uint16_t)(tine_clamp(share, 0, 1) * UINT16_MAX + 0.5f);
}

tine_vertex tine_vertex_of(tine_vec3 position, tine_vec3 normal, tine_color color) {
    return (tine_vertex){
        position, normal, {0, 0}, {packed(color.r), packed(color.g), packed(color.b), packed(color.a)}};
}

uint32_t tine_mesh_vertex(tine_mesh_builder *builder, tine_vec3 position, tine_vec3 normal, tine_color color) {
    int32_t index = TINE_ITEM_COUNT(&builder->vertices, tine_vertex);
    TINE_ASSERT(index < TINE_MAX_VERTICES, "tine_mesh_vertex: a model has at most %d vertices", TINE_MAX_VERTICES);
    *TINE_PUSH(&builder->vertices, tine_vertex) = tine_vertex_of(position, normal, color);
    return (uint32_t)index;
}

void tine_mesh_join(tine_mesh_builder *builder, uint32_t a, uint32_t b, uint32_t c) {
    uint32_t count = (uint32_t)TINE_ITEM_COUNT(&builder->vertices, tine_vertex);
    TINE_ASSERT(a < count && b < count && c < count, "tine_mesh_join: there are only %u vertices", count);
    if (builder->meshes.size == 0) {
        tine_material plain = tine_material_default();
        tine_mesh_material(builder, &plain);
    }
    tine_buffer_append(&builder->indices, (uint32_t[]){a, b, c}, 3 * sizeof(uint32_t));
    TINE_ITEMS(&builder->meshes, tine_mesh)[TINE_ITEM_COUNT(&builder->meshes, tine_mesh) - 1].index_count += 3;
}

static void add_face(tine_mesh_builder *builder, const tine_vec3 *corners, uint32_t count, tine_color color) {
    // For a quad these are its diagonals, which give a fair normal even where it is not quite flat.
    tine_vec3 normal = tine_vec3_normalize(
        tine_vec3_cross(tine_vec3_sub(corners[2], corners[0]), tine_vec3_sub(corners[3 % count], corners[1])));
    uint32_t first = tine_mesh_vertex(builder, corners[0], normal, color);
    for (uint32_t i = 1; i < count; i++)
        tine_mesh_vertex(builder, corners[i], normal, color);
    for (uint32_t i = 2; i < count; i++)
        tine_mesh_join(builder, first, first + i - 1, first + i);
}

void tine_mesh_triangle(tine_mesh_builder *builder, tine_vec3 a, tine_vec3 b, tine_vec3 c, tine_color color) {
    add_face(builder, (tine_vec3[]){a, b, c}, 3, color);
}

void tine_mesh_quad(tine_mesh_builder *builder, tine_vec3 a, tine_vec3 b, tine_vec3 c, tine_vec3 d, tine_color color) {
    add_face(builder, (tine_vec3[]){a, b, c, d}, 4, color);
}

void tine_mesh_box(tine_mesh_builder *builder, tine_bounds box, tine_color color) {
    static const uint8_t faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                        {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    for (int face = 0; face < 6; face++) {
        tine_vec3 corners[4];
        for (int i = 0; i < 4; i++) {
            int bits = faces[face][i];
            corners[i] = (tine_vec3){bits & 1 ? box.high.x : box.low.x, bits & 2 ? box.high.y : box.low.y,
                                     bits & 4 ? box.high.z : box.low.z};
        }
        add_face(builder, corners, 4, color);
    }
}

tine_model *tine_mesh_finish(tine_mesh_builder *builder) {
    tine_model_arrays arrays = {.geometry = *builder};
    *builder = (tine_mesh_builder){0};
    *TINE_PUSH(&arrays.nodes, tine_node) = (tine_node){.parent = -1, .rest = tine_transform_at((tine_vec3){0})};
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&arrays.geometry.meshes, tine_mesh); i++)
        if (TINE_ITEMS(&arrays.geometry.meshes, tine_mesh)[i].index_count > 0)
            *TINE_PUSH(&arrays.parts, tine_part) = (tine_part){.mesh = i};
    return tine_model_arrays_finish(&arrays);
}
