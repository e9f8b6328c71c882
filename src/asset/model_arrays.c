#include "asset/model_arrays.h"

#define ARRAY(buffer, span, T)                                                                                         \
    { offsetof(tine_model_arrays, buffer), offsetof(tine_model, span), sizeof(T) }

const tine_model_array tine_model_array_table[] = {
    ARRAY(textures, textures, tine_texture),
    ARRAY(nodes, nodes, tine_node),
    ARRAY(parts, parts, tine_part),
    ARRAY(geometry.meshes, meshes, tine_mesh),
    ARRAY(geometry.materials, materials, tine_material),
    ARRAY(geometry.vertices, vertices, tine_vertex),
    ARRAY(geometry.indices, indices, uint32_t),
    ARRAY(second_uvs, second_uvs, tine_vec2),
    ARRAY(lamps, lamps, tine_model_light),
    ARRAY(properties, properties, tine_property),
    ARRAY(text, text, char),
    ARRAY(required_extensions, required_extensions, char),
    ARRAY(missing_files, missing_files, char),
    ARRAY(influences, influences, tine_influence),
    ARRAY(joints, joints, tine_skin_joint),
    ARRAY(shifts, shifts, tine_morph_shift),
    ARRAY(clips, clips, tine_clip),
    ARRAY(weights, weights, float),
    ARRAY(moved_nodes, moved_nodes, int32_t),
    ARRAY(rest_frame, rest_frame, float),
    ARRAY(frames, frames, float),
    ARRAY(frame_times, frame_times, float),
    {0},
};

static tine_buffer *buffer_of(tine_model_arrays *arrays, const tine_model_array *array) {
    return (tine_buffer *)(void *)((char *)arrays + array->buffer);
}

static tine_bounds bounds_of(const tine_mesh_builder *geometry, const tine_mesh *mesh) {
    const tine_vertex *vertices = TINE_ITEMS(&geometry->vertices, tine_vertex);
    tine_bounds bounds = TINE_NO_BOUNDS;
    for (uint32_t i = 0; i < mesh->index_count + mesh->line_ends + mesh->points; i++) {
        tine_vec3 point = vertices[TINE_ITEMS(&geometry->indices, uint32_t)[mesh->first_index + i]].position;
        bounds = tine_bounds_join(bounds, (tine_bounds){point, point});
    }
    return bounds;
}

static tine_bounds bounds_at_rest(const tine_model *model) {
    tine_affine *nodes = tine_alloc(model->nodes.count * sizeof *nodes);
    tine_model_pose(model, &TINE_NO_MOVE, NULL, 0, nodes);
    tine_bounds bounds = tine_model_bounds(model, nodes, TINE_SPAN(model, model->weights, float));
    tine_free(nodes);
    return bounds;
}

tine_model *tine_model_arrays_finish(tine_model_arrays *arrays) {
    const tine_mesh_builder *geometry = &arrays->geometry;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&geometry->meshes, tine_mesh); i++) {
        tine_mesh *mesh = &TINE_ITEMS(&geometry->meshes, tine_mesh)[i];
        mesh->bounds = bounds_of(geometry, mesh);
    }
    tine_model header = {0};
    tine_buffer asset = {0};
    tine_asset_begin(&asset, sizeof header);
    tine_span pixels = tine_asset_append(&asset, arrays->pixels.bytes, arrays->pixels.size, 1);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&arrays->textures, tine_texture); i++)
        TINE_ITEMS(&arrays->textures, tine_texture)[i].pixels.offset += pixels.offset;
    for (const tine_model_array *array = tine_model_array_table; array->item_size; array++) {
        const tine_buffer *items = buffer_of(arrays, array);
        *(tine_span *)(void *)((char *)&header + array->span) =
            tine_asset_append(&asset, items->bytes, items->size / array->item_size, array->item_size);
    }
    tine_model_arrays_free(arrays);
    tine_model *model = tine_asset_finish(&asset, TINE_KIND_MODEL, &header, sizeof header);
    model->bounds = bounds_at_rest(model);
    return model;
}

void tine_model_arrays_free(tine_model_arrays *arrays) {
    tine_buffer_free(&arrays->pixels);
    for (const tine_model_array *array = tine_model_array_table; array->item_size; array++)
        tine_buffer_free(buffer_of(arrays, array));
}
