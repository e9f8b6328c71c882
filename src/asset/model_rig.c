#include "tine/rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int32_t tine_model_find_clip(const tine_model *model, const char *name, tine_error *error) {
    const tine_clip *clips = TINE_SPAN(model, model->clips, tine_clip);
    for (uint32_t i = 0; i < model->clips.count; i++)
        if (strcmp(clips[i].name, name) == 0)
            return (int32_t)i;
    char *end = NULL;
    unsigned long order = name[0] == '#' ? strtoul(name + 1, &end, 10) : 0;
    if (end && end > name + 1 && !*end && order < model->clips.count)
        return (int32_t)order;
    tine_nearest nearest = {.wrong = name};
    for (uint32_t i = 0; error && i < model->clips.count; i++) {
        char by_order[16];
        snprintf(by_order, sizeof by_order, "#%u", i);
        tine_nearest_offer(&nearest, clips[i].name[0] ? clips[i].name : by_order);
    }
    tine_fail(error, "there is no clip '%.96s'%s", name, model->clips.count ? nearest.hint : "; the model has none");
    return -1;
}

tine_vec3 tine_model_point(const tine_model *model, const tine_part *part, uint32_t vertex, const tine_affine *nodes,
                           const float *weights) {
    const tine_mesh *mesh = &TINE_SPAN(model, model->meshes, tine_mesh)[part->mesh];
    tine_vec3 point = TINE_SPAN(model, model->vertices, tine_vertex)[vertex].position;
    for (uint32_t target = 0; weights && target < mesh->morph_count; target++) {
        uint32_t shift = mesh->first_shift + target * mesh->vertex_count + vertex - mesh->first_vertex;
        point = tine_vec3_add(point, tine_vec3_scale(TINE_SPAN(model, model->shifts, tine_morph_shift)[shift].position,
                                                     weights[part->first_weight + target]));
    }
    if (mesh->joint_count == 0)
        return tine_affine_point(&nodes[part->node], point);
    const tine_influence *influence = &TINE_SPAN(model, model->influences, tine_influence)[vertex];
    tine_vec3 sum = {0};
    for (int32_t i = 0; i < TINE_MAX_INFLUENCES && influence->weights[i]; i++) {
        const tine_skin_joint *joint =
            &TINE_SPAN(model, model->joints, tine_skin_joint)[mesh->first_joint + influence->joints[i]];
        tine_vec3 moved = tine_affine_point(&nodes[joint->node], tine_affine_point(&joint->inverse_bind, point));
        sum = tine_vec3_add(sum, tine_vec3_scale(moved, (float)influence->weights[i] / UINT16_MAX));
    }
    return sum;
}

tine_bounds tine_model_bounds(const tine_model *model, const tine_affine *nodes, const float *weights) {
    tine_bounds bounds = model->parts.count > 0 ? TINE_NO_BOUNDS : (tine_bounds){0};
    for (uint32_t i = 0; i < model->parts.count; i++) {
        const tine_part *part = &TINE_SPAN(model, model->parts, tine_part)[i];
        const tine_mesh *mesh = &TINE_SPAN(model, model->meshes, tine_mesh)[part->mesh];
        const uint32_t *indices = TINE_SPAN(model, model->indices, uint32_t) + mesh->first_index;
        for (uint32_t j = 0; j < mesh->index_count + mesh->line_ends + mesh->points; j++) {
            tine_vec3 point = tine_model_point(model, part, indices[j], nodes, weights);
            bounds = tine_bounds_join(bounds, (tine_bounds){point, point});
        }
    }
    return bounds;
}
