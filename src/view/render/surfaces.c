// One draw of a mesh: its shader, material and vertex state.
#include <string.h>

#include "view/render/renderer.h"
#include "view/render/uploads.h"

// The widest triangles, in metres, whose corners say enough of walls and of fog.
static const float widest_for_walls = 0.2f, widest_for_fog = 8;

enum { FLUSH_TRIANGLES = 8192 };

// The rows of `options` in surface.glsl.
enum { CASTER_OPTIONS = 4, MORPH_OPTIONS = 8, MAP_OPTIONS, OPTION_COUNT = MAP_OPTIONS + 2 * TINE_MAP_COUNT };

static uint32_t features_of(const tine_material *material) {
    uint32_t features = material->alpha_mode == TINE_ALPHA_MASK ? TINE_MASKED : 0;
    for (int32_t map = 0; map < TINE_MAP_COUNT; map++)
        if (material->maps[map] >= 0)
            features |= map == TINE_MAP_BASE_COLOR ? TINE_BASE_MAP : TINE_BASE_MAP | TINE_ALL_MAPS;
    if (material->shading != TINE_SHADING_LIT)
        features |= material->shading == TINE_SHADING_WATER ? TINE_WATER : TINE_UNLIT;
    return features;
}

static uint32_t deformations_of(const tine_upload *upload, const tine_mesh *mesh) {
    uint32_t skin = upload->one_joint ? TINE_SKINNED | TINE_ONE_JOINT : TINE_SKINNED;
    return (mesh->joint_count ? skin : 0) | (mesh->morph_count ? TINE_MORPHED : 0);
}

static void bind_maps(const tine_renderer *renderer, const tine_upload *upload, const tine_material *material,
                      uint32_t features) {
    GLuint count = features & TINE_ALL_MAPS ? TINE_MAP_COUNT : features & TINE_BASE_MAP ? 1 : 0;
    for (GLuint map = 0; map < count; map++) {
        GLuint neutral = map == TINE_MAP_NORMAL ? renderer->flat_normal : renderer->white;
        tine_bind_texture(map, material->maps[map] >= 0 ? upload->textures[material->maps[map]] : neutral);
    }
}

static bool is_near_a_lamp(const tine_draw_list *list, tine_bounds bounds, bool only_walled) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&list->lights, tine_light); i++) {
        const tine_light *light = &TINE_ITEMS(&list->lights, tine_light)[i];
        if ((!only_walled || light->casts_shadow || tine_light_has_room(light)) &&
            tine_bounds_gap(bounds, light->position) < light->range)
            return true;
    }
    return false;
}

bool tine_is_near_a_lamp(const tine_draw_list *list, tine_bounds bounds) {
    return is_near_a_lamp(list, bounds, false);
}

bool tine_is_walled(const tine_draw_list *list, tine_bounds bounds) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&list->shelters, tine_placed_shelter); i++)
        if (tine_bounds_meet(TINE_ITEMS(&list->shelters, tine_placed_shelter)[i].bounds, bounds))
            return true;
    return is_near_a_lamp(list, bounds, true);
}

// Lamps make no difference for water, which fills much of the picture, and shows little of their light.
static bool suits_vertex_light(const tine_render_frame *frame, const tine_batch_run *run, uint32_t features) {
    if (!frame->renderer->preset.vertex_lit || features & TINE_BASE_MAP)
        return false;
    float facet = tine_upload_model(frame->renderer, run->model)->facet_sizes[run->mesh] * run->scale;
    if (features & TINE_WALLED && !(features & TINE_WATER))
        return facet <= widest_for_walls;
    return facet <= frame->view.environment->lamp_facet ||
           (facet <= widest_for_fog && (features & TINE_WATER || !tine_is_near_a_lamp(frame->list, run->bounds)));
}

typedef enum side { FRONT, BACK, BOTH } side;

// A caster has its projection in `rows`.
static void use_shader(tine_renderer *renderer, const tine_batch_run *run, uint32_t features, side shown,
                       const float *rows) {
    const tine_mesh *mesh = tine_mesh_of(run->model, run->mesh);
    const tine_material *material = tine_material_of(run->model, run->mesh);
    tine_color base = material->base_color;
    tine_vec3 emissive = material->emissive;
    float options[OPTION_COUNT][4] = {
        {base.r, base.g, base.b, base.a},
        {emissive.x, emissive.y, emissive.z, material->alpha_cutoff},
        {material->metallic, material->roughness, material->normal_scale, material->occlusion_strength},
        {(float)(material->alpha_mode == TINE_ALPHA_BLEND), shown == BACK ? -1 : 1, (float)(shown == BOTH),
         (float)run->blended},
        [MORPH_OPTIONS] = {(float)mesh->joint_count, (float)mesh->morph_count, (float)mesh->vertex_count,
                           (float)mesh->first_shift - (float)mesh->first_vertex},
    };
    if (rows)
        memcpy(options + CASTER_OPTIONS, rows, sizeof(tine_projection));
    for (int32_t row = 0; features & TINE_BASE_MAP && row < 2 * TINE_MAP_COUNT; row++) {
        const tine_map_space *space = &material->map_spaces[row / 2];
        memcpy(options[MAP_OPTIONS + row], space->rows[row % 2], sizeof space->rows[0]);
        options[MAP_OPTIONS + row][3] = (float)space->second_set;
    }
    GLsizei used = features & (TINE_BASE_MAP | TINE_MORPHED) ? OPTION_COUNT : rows ? MORPH_OPTIONS : CASTER_OPTIONS;
    glUniform4fv(tine_use_shader(renderer, TINE_SHADER_SURFACE, features), used, (const float *)options);
}

static void draw_indices(GLenum mode, uint32_t first, uint32_t count, int32_t instances) {
    if (count > 0)
        glDrawElementsInstanced(mode, (GLsizei)count, GL_UNSIGNED_INT, (const void *)(first * sizeof(uint32_t)),
                                instances);
}

static void draw(tine_renderer *renderer, const tine_batches *batches, const tine_batch_run *run, uint32_t features,
                 side shown, const float *rows) {
    const tine_upload *upload = tine_upload_model(renderer, run->model);
    const tine_mesh *mesh = tine_mesh_of(run->model, run->mesh);
    use_shader(renderer, run, features | deformations_of(upload, mesh), shown, rows);
    bind_maps(renderer, upload, tine_material_of(run->model, run->mesh), features);
    if (mesh->joint_count || mesh->morph_count) {
        tine_bind_texture(TINE_UNIT_DEFORMATIONS, batches->deformation_table);
        tine_bind_texture(TINE_UNIT_SHIFTS, upload->shifts);
    }

    if (shown == BOTH)
        glDisable(GL_CULL_FACE);
    else
        glEnable(GL_CULL_FACE);
    glFrontFace(run->mirrored != (shown == BACK) ? GL_CW : GL_CCW);
    glBindVertexArray(upload->vertex_array);
    // WebGL2 has no base instance, so the attributes move instead.
    glBindBuffer(GL_ARRAY_BUFFER, batches->buffer);
    for (GLuint i = 0; i < TINE_PLACEMENT_ATTRIBUTES; i++)
        tine_gl_attribute(TINE_FIRST_PLACEMENT_ATTRIBUTE + i, 4, GL_FLOAT, sizeof(tine_placement),
                          (size_t)run->first * sizeof(tine_placement) + i * sizeof(float[4]));
    if (features & TINE_STROKES) {
        draw_indices(GL_LINES, mesh->first_index + mesh->index_count, mesh->line_ends, run->count);
        draw_indices(GL_POINTS, mesh->first_index + mesh->index_count + mesh->line_ends, mesh->points, run->count);
    } else {
        draw_indices(GL_TRIANGLES, mesh->first_index, mesh->index_count, run->count);
    }
}

void tine_draw_run(tine_render_frame *frame, const tine_batches *batches, const tine_batch_run *run) {
    const tine_material *material = tine_material_of(run->model, run->mesh);
    uint32_t features = features_of(material);
    features |= tine_is_walled(frame->list, run->bounds) ? TINE_WALLED : 0;
    const tine_mesh *mesh = tine_mesh_of(run->model, run->mesh);
    if (mesh->line_ends || mesh->points) {
        draw(frame->renderer, batches, run, features | TINE_STROKES | TINE_UNLIT, BOTH, NULL);
        frame->counts.draw_calls++;
    }
    if (mesh->index_count == 0)
        return;
    features |= suits_vertex_light(frame, run, features) ? TINE_VERTEX_LIT : 0;
    if (frame->view.environment->shadow_distance == 0)
        features |= TINE_UNSHADOWED;
    // A vertex cannot tell which side is seen, and glass needs its far side drawn first.
    bool side_by_side = material->double_sided && (features & TINE_VERTEX_LIT || run->blended);
    if (side_by_side)
        draw(frame->renderer, batches, run, features, BACK, NULL);
    draw(frame->renderer, batches, run, features, material->double_sided && !side_by_side ? BOTH : FRONT, NULL);
    frame->counts.draw_calls += side_by_side ? 2 : 1;

    int32_t before = frame->counts.triangles;
    frame->counts.triangles += run->count * (int32_t)(mesh->index_count / 3);
    // A software device shades vertices on this thread, and its other threads have no pixels to fill until a flush.
    if (frame->renderer->software && frame->counts.triangles / FLUSH_TRIANGLES != before / FLUSH_TRIANGLES)
        glFlush();
}

uint32_t tine_surface_kind(tine_renderer *renderer, const tine_model *model, int32_t index, float lamp_facet) {
    const tine_upload *upload = tine_upload_model(renderer, model);
    const tine_mesh *mesh = tine_mesh_of(model, index);
    const tine_material *material = tine_material_of(model, index);
    float facet = upload->facet_sizes[index];
    uint32_t features =
        features_of(material) | deformations_of(upload, mesh) | (mesh->line_ends || mesh->points ? TINE_STROKES : 0);
    return features << 3 | (uint32_t)(facet > widest_for_walls) << 2 | (uint32_t)(facet > lamp_facet) << 1 |
           (uint32_t)(material->alpha_mode == TINE_ALPHA_BLEND);
}

void tine_draw_depth_first(tine_render_frame *frame, const tine_batches *batches, const tine_batch_run *run) {
    const tine_material *material = tine_material_of(run->model, run->mesh);
    uint32_t features = features_of(material) | TINE_WALLED;
    if (features & (TINE_MASKED | TINE_WATER) || tine_mesh_of(run->model, run->mesh)->joint_count ||
        !tine_is_walled(frame->list, run->bounds) || suits_vertex_light(frame, run, features))
        return;
    draw(frame->renderer, batches, run, TINE_DEPTH_ONLY, material->double_sided ? BOTH : FRONT, NULL);
    frame->counts.draw_calls++;
}

void tine_draw_caster(tine_render_frame *frame, const tine_batches *batches, const tine_batch_run *run,
                      const float *rows) {
    const tine_material *material = tine_material_of(run->model, run->mesh);
    uint32_t mask = material->alpha_mode == TINE_ALPHA_MASK ? features_of(material) & (TINE_MASKED | TINE_BASE_MAP) : 0;
    draw(frame->renderer, batches, run, TINE_CASTER | mask, material->double_sided ? BOTH : FRONT, rows);
    frame->counts.shadow_draw_calls++;
}
