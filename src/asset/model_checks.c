// What the renderer, the physics and the animation count on in a model.
#include <string.h>

#include "asset/checks.h"
#include "asset/model_arrays.h"

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration
#define EACH(T, item, span)                                                                                            \
    for (const T *item = TINE_SPAN(model, model->span, T), *item##_end = (item) + model->span.count;                   \
         (item) < item##_end; (item)++)
// NOLINTEND(bugprone-macro-parentheses)
#define ALL_FINITE(T, span) tine_all_finite(TINE_SPAN(model, model->span, T), model->span.count * sizeof(T))

// Meshes may share indices, so without a limit a small file could take hours to check or to draw.
enum { MAX_CORNERS = 1 << 27 };

static bool is_index(int32_t index, tine_span items) {
    return index >= 0 && (uint32_t)index < items.count;
}

static bool ends_in_zero(const tine_model *model, tine_span text) {
    return text.count == 0 || TINE_SPAN(model, text, char)[text.count - 1] == '\0';
}

static bool arrays_fit(const tine_model *model) {
    for (const tine_model_array *array = tine_model_array_table; array->item_size; array++)
        if (!tine_span_fits(model, *(const tine_span *)(const void *)((const char *)model + array->span),
                            array->item_size))
            return false;
    uint32_t vertices = model->vertices.count;
    return model->nodes.count > 0 && model->nodes.count <= TINE_MAX_NODES && vertices <= TINE_MAX_VERTICES &&
           (model->second_uvs.count == 0 || model->second_uvs.count == vertices) &&
           (model->influences.count == 0 || model->influences.count == vertices) && ends_in_zero(model, model->text) &&
           ends_in_zero(model, model->required_extensions) && ends_in_zero(model, model->missing_files);
}

static bool nodes_hold(const tine_model *model) {
    int32_t index = 0, last = 0;
    EACH(tine_node, node, nodes) {
        if (!memchr(node->name, 0, sizeof node->name) || node->parent < -1 || node->parent >= index++ ||
            !tine_all_finite(&node->rest, sizeof node->rest))
            return false;
    }
    EACH(tine_property, property, properties) {
        if (!is_index(property->node, model->nodes) || property->node < last || property->key >= model->text.count ||
            property->value >= model->text.count)
            return false;
        last = property->node;
    }
    EACH(tine_model_light, lamp, lamps) {
        if (!is_index(lamp->node, model->nodes) || (uint32_t)lamp->kind > TINE_LIGHT_DIRECTIONAL ||
            !tine_all_finite(lamp, sizeof *lamp)) // as floats, the node and the kind are tiny
            return false;
    }
    EACH(tine_skin_joint, joint, joints) {
        if (!is_index(joint->node, model->nodes) || !tine_all_finite(joint, sizeof *joint))
            return false;
    }
    return tine_all_finite(&model->bounds, sizeof model->bounds);
}

static bool materials_hold(const tine_model *model) {
    EACH(tine_texture, texture, textures) {
        if (!tine_pixels_fit(model, texture->pixels, texture->width, texture->height, 4) ||
            (uint32_t)texture->wrap_u > TINE_WRAP_MIRROR || (uint32_t)texture->wrap_v > TINE_WRAP_MIRROR)
            return false;
    }
    EACH(tine_material, material, materials) {
        if ((uint32_t)material->alpha_mode > TINE_ALPHA_BLEND || (uint32_t)material->shading > TINE_SHADING_WATER ||
            (uint32_t)material->double_sided > 1)
            return false;
        for (int32_t map = 0; map < TINE_MAP_COUNT; map++)
            if (material->maps[map] != -1 && !is_index(material->maps[map], model->textures))
                return false;
    }
    return true;
}

static uint64_t corners_of(const tine_mesh *mesh) {
    return (uint64_t)mesh->index_count + mesh->line_ends + mesh->points;
}

static bool corner_holds(const tine_model *model, const tine_mesh *mesh, uint32_t vertex) {
    if (vertex >= model->vertices.count || (mesh->morph_count && vertex - mesh->first_vertex >= mesh->vertex_count))
        return false;
    for (int32_t i = 0; mesh->joint_count && i < TINE_MAX_INFLUENCES; i++)
        if (TINE_SPAN(model, model->influences, tine_influence)[vertex].joints[i] >= mesh->joint_count)
            return false;
    return true;
}

static bool mesh_holds(const tine_model *model, const tine_mesh *mesh) {
    if (!tine_run_fits(mesh->first_index, corners_of(mesh), model->indices.count) || mesh->index_count % 3 ||
        mesh->line_ends % 2 || !is_index(mesh->material, model->materials) ||
        !tine_run_fits(mesh->first_vertex, mesh->vertex_count, model->vertices.count) ||
        !tine_run_fits(mesh->first_shift, (uint64_t)mesh->morph_count * mesh->vertex_count, model->shifts.count) ||
        !tine_run_fits(mesh->first_joint, mesh->joint_count, model->joints.count) ||
        (mesh->joint_count && !model->influences.count) || !isfinite(mesh->longest_shift) ||
        (corners_of(mesh) && !tine_all_finite(&mesh->bounds, sizeof mesh->bounds)))
        return false;
    const uint32_t *indices = TINE_SPAN(model, model->indices, uint32_t) + mesh->first_index;
    for (uint64_t i = 0; i < corners_of(mesh); i++)
        if (!corner_holds(model, mesh, indices[i]))
            return false;
    return true;
}

static bool meshes_hold(const tine_model *model) {
    uint64_t corners = 0;
    EACH(tine_mesh, mesh, meshes) {
        corners += corners_of(mesh);
        if (corners > MAX_CORNERS || !mesh_holds(model, mesh))
            return false;
    }
    int32_t last = 0;
    EACH(tine_part, part, parts) {
        if (!is_index(part->node, model->nodes) || part->node < last || !is_index(part->mesh, model->meshes) ||
            !tine_run_fits(part->first_weight, TINE_SPAN(model, model->meshes, tine_mesh)[part->mesh].morph_count,
                           model->weights.count))
            return false;
        last = part->node;
    }
    EACH(tine_vertex, vertex, vertices) {
        if (!tine_all_finite(&vertex->position, sizeof vertex->position))
            return false;
    }
    return ALL_FINITE(float, weights);
}

static uint64_t groups_of(uint32_t count) {
    return ((uint64_t)count + TINE_LANES - 1) / TINE_LANES;
}

static bool clips_hold(const tine_model *model) {
    uint64_t frame = groups_of(model->moved_nodes.count) * (sizeof(tine_node_lanes) / sizeof(float)) +
                     groups_of(model->weights.count) * TINE_LANES;
    if (model->rest_frame.count != frame || model->frames.count != frame * model->frame_times.count)
        return false;
    int32_t last = -1;
    EACH(int32_t, node, moved_nodes) {
        if (!is_index(*node, model->nodes) || *node <= last)
            return false;
        last = *node;
    }
    EACH(tine_clip, clip, clips) {
        if (!memchr(clip->name, 0, sizeof clip->name) || clip->frame_count == 0 || !isfinite(clip->duration) ||
            clip->duration < 0 || !isfinite(clip->first_key) ||
            !tine_run_fits(clip->first_frame, clip->frame_count, model->frame_times.count))
            return false;
    }
    return ALL_FINITE(float, rest_frame) && ALL_FINITE(float, frames) && ALL_FINITE(float, frame_times);
}

const char *tine_model_fault(const tine_model *model) {
    if (!arrays_fit(model))
        return "an array does not fit";
    if (!nodes_hold(model))
        return "a node is impossible";
    if (!materials_hold(model))
        return "a material is impossible";
    if (!meshes_hold(model))
        return "a mesh is impossible";
    return clips_hold(model) ? NULL : "a clip is impossible";
}
