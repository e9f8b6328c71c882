#include "asset/model_arrays.h"

static tine_bounds bounds_of(const tine_mesh_builder *geometry, const tine_mesh *mesh, const tine_affine *placed) {
    const tine_vertex *vertices = TINE_ITEMS(&geometry->vertices, tine_vertex);
    tine_bounds bounds = TINE_NO_BOUNDS;
    for (uint32_t i = 0; i < mesh->index_count; i++) {
        tine_vec3 point = vertices[TINE_ITEMS(&geometry->indices, uint32_t)[mesh->first_index + i]].position;
        if (placed)
            point = tine_affine_point(placed, point);
        bounds = tine_bounds_join(bounds, (tine_bounds){point, point});
    }
    return bounds;
}

static tine_bounds bounds_at_rest(const tine_model_arrays *arrays) {
    const tine_node *nodes = TINE_ITEMS(&arrays->nodes, tine_node);
    int32_t node_count = TINE_ITEM_COUNT(&arrays->nodes, tine_node);
    tine_affine *placed = tine_alloc((size_t)node_count * sizeof *placed);
    for (int32_t i = 0; i < node_count; i++) {
        tine_affine local = tine_affine_from(&nodes[i].rest);
        placed[i] = nodes[i].parent < 0 ? local : tine_affine_mul(&placed[nodes[i].parent], &local);
    }
    tine_bounds bounds = arrays->parts.size > 0 ? TINE_NO_BOUNDS : (tine_bounds){0};
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&arrays->parts, tine_part); i++) {
        tine_part part = TINE_ITEMS(&arrays->parts, tine_part)[i];
        const tine_mesh *mesh = &TINE_ITEMS(&arrays->geometry.meshes, tine_mesh)[part.mesh];
        bounds = tine_bounds_join(bounds, bounds_of(&arrays->geometry, mesh, &placed[part.node]));
    }
    tine_free(placed);
    return bounds;
}

static tine_span append(tine_buffer *asset, const tine_buffer *items, size_t item_size) {
    return tine_asset_append(asset, items->bytes, items->size / item_size, item_size);
}

tine_model *tine_model_arrays_finish(tine_model_arrays *arrays) {
    const tine_mesh_builder *geometry = &arrays->geometry;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&geometry->meshes, tine_mesh); i++) {
        tine_mesh *mesh = &TINE_ITEMS(&geometry->meshes, tine_mesh)[i];
        mesh->bounds = bounds_of(geometry, mesh, NULL);
    }
    tine_model model = {.bounds = bounds_at_rest(arrays)};
    tine_buffer asset = {0};
    tine_asset_begin(&asset, sizeof model);
    tine_span pixels = append(&asset, &arrays->pixels, 1);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&arrays->textures, tine_texture); i++)
        TINE_ITEMS(&arrays->textures, tine_texture)[i].pixels.offset += pixels.offset;
    model.textures = append(&asset, &arrays->textures, sizeof(tine_texture));
    model.nodes = append(&asset, &arrays->nodes, sizeof(tine_node));
    model.parts = append(&asset, &arrays->parts, sizeof(tine_part));
    model.meshes = append(&asset, &geometry->meshes, sizeof(tine_mesh));
    model.materials = append(&asset, &geometry->materials, sizeof(tine_material));
    model.vertices = append(&asset, &geometry->vertices, sizeof(tine_vertex));
    model.indices = append(&asset, &geometry->indices, sizeof(uint32_t));
    tine_model_arrays_free(arrays);
    return tine_asset_finish(&asset, TINE_KIND_MODEL, &model, sizeof model);
}

void tine_model_arrays_free(tine_model_arrays *arrays) {
    tine_mesh_builder *geometry = &arrays->geometry;
    tine_buffer *buffers[] = {&geometry->vertices, &geometry->indices, &geometry->meshes, &geometry->materials,
                              &arrays->nodes,      &arrays->parts,     &arrays->textures, &arrays->pixels};
    for (int32_t i = 0; i < TINE_LENGTH(buffers); i++)
        tine_buffer_free(buffers[i]);
}
