// One draw of a mesh: its shader, material and vertex state.
#include "view/render/renderer.h"
#include "view/render/uploads.h"

// Light and fog that are worked out at corners further apart than this, in metres, miss what happens between them.
static const float widest_vertex_lit_facet = 1.6f;

enum { FLUSH_TRIANGLES = 8192 };

static uint32_t features_of(const tine_material *material) {
    uint32_t features = material->alpha_mode == TINE_ALPHA_MASK ? TINE_MASKED : 0;
    for (int32_t map = 0; map < TINE_MAP_COUNT; map++)
        if (material->maps[map] >= 0)
            features |= map == TINE_MAP_BASE_COLOR ? TINE_BASE_MAP : TINE_BASE_MAP | TINE_ALL_MAPS;
    if (material->shading != TINE_SHADING_LIT)
        features |= material->shading == TINE_SHADING_WATER ? TINE_WATER : TINE_UNLIT;
    return features;
}

static void bind_maps(const tine_renderer *renderer, const tine_upload *upload, const tine_material *material,
                      uint32_t features) {
    GLuint count = features & TINE_ALL_MAPS ? TINE_MAP_COUNT : features & TINE_BASE_MAP ? 1 : 0;
    for (GLuint map = 0; map < count; map++) {
        GLuint neutral = map == TINE_MAP_NORMAL ? renderer->flat_normal : renderer->white;
        tine_bind_texture(map, material->maps[map] >= 0 ? upload->textures[material->maps[map]] : neutral);
    }
}

// A caster has its sun's matrix in `rows`.
static void draw(tine_renderer *renderer, const tine_batches *batches, const tine_batch_run *run, const float *rows) {
    const tine_upload *upload = tine_upload_model(renderer, run->model);
    const tine_material *material = tine_material_of(run->model, run->mesh);
    uint32_t features = features_of(material) | (run->blended ? TINE_BLENDED : 0);
    if (rows)
        features = TINE_CASTER | (features & TINE_MASKED ? features & (TINE_MASKED | TINE_BASE_MAP) : 0);
    else if (renderer->preset->vertex_lit && !(features & TINE_BASE_MAP) && !material->double_sided &&
             upload->facet_sizes[run->mesh] * run->scale <= widest_vertex_lit_facet)
        features |= TINE_VERTEX_LIT;

    tine_color base = material->base_color;
    tine_vec3 emissive = material->emissive;
    float options[7][4] = {
        {base.r, base.g, base.b, base.a},
        {emissive.x, emissive.y, emissive.z, material->alpha_cutoff},
        {material->metallic, material->roughness, material->normal_scale, material->occlusion_strength},
        {material->alpha_mode == TINE_ALPHA_BLEND},
    };
    for (int i = 0; rows && i < 12; i++)
        options[4 + i / 4][i % 4] = rows[i];
    glUniform4fv(tine_use_shader(renderer, TINE_SHADER_SURFACE, features), rows ? 7 : 4, (const float *)options);
    bind_maps(renderer, upload, material, features);

    if (material->double_sided)
        glDisable(GL_CULL_FACE);
    else
        glEnable(GL_CULL_FACE);
    glFrontFace(run->mirrored ? GL_CW : GL_CCW);
    glBindVertexArray(upload->vertex_array);
    // WebGL2 has no base instance, so the attributes move instead.
    glBindBuffer(GL_ARRAY_BUFFER, batches->buffer);
    for (GLuint i = 0; i < TINE_PLACEMENT_ATTRIBUTES; i++)
        tine_gl_attribute(TINE_FIRST_PLACEMENT_ATTRIBUTE + i, 4, GL_FLOAT, sizeof(tine_placement),
                          (size_t)run->first * sizeof(tine_placement) + i * sizeof(float[4]));
    const tine_mesh *mesh = tine_mesh_of(run->model, run->mesh);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)mesh->index_count, GL_UNSIGNED_INT,
                            (const void *)(mesh->first_index * sizeof(uint32_t)), run->count);
}

void tine_draw_run(tine_frame *frame, const tine_batches *batches, const tine_batch_run *run) {
    draw(frame->renderer, batches, run, NULL);
    frame->counts.draw_calls++;
    int32_t before = frame->counts.triangles;
    frame->counts.triangles += run->count * (int32_t)(tine_mesh_of(run->model, run->mesh)->index_count / 3);
    // A software device shades vertices on this thread, and its other threads have no pixels to fill until a flush.
    if (frame->renderer->software && frame->counts.triangles / FLUSH_TRIANGLES != before / FLUSH_TRIANGLES)
        glFlush();
}

void tine_draw_caster(tine_frame *frame, const tine_batches *batches, const tine_batch_run *run, const float *rows) {
    draw(frame->renderer, batches, run, rows);
    frame->counts.shadow_draw_calls++;
}
