// The draws of a landscape's ground and water.
#include "view/render/terrain/landscape.h"

enum { CHUNK_INDICES = 6 * TINE_CHUNK_CELLS * TINE_CHUNK_CELLS };

// `options` of terrain.glsl.
typedef struct options {
    tine_vec3 corner;
    float spacing;
    tine_vec2 eye, morph_span;
    float lowest, height_range, last_sample, first_range;
    float water_level, clarity, facet_sight, mottle;
    float shade_scale, shade_offset, ground_casts, far_bands;
    tine_affine caster;
    tine_color shallow, deep, foam;                    // the first's alpha is the faceting
    tine_color palette[TINE_MAX_TERRAIN_MATERIALS][2]; // the first's alpha is its glow, and the second's its pattern
} options;

// Strata a metre, or below 0 plates a metre.
static float pattern_of(const tine_terrain_material *material) {
    return material->bands > 0 ? 1 / material->bands : material->cracks > 0 ? -1 / material->cracks : 0;
}

static options options_of(const tine_render_frame *frame) {
    const tine_landscape *landscape = frame->list->landscape;
    tine_land land = tine_listed_land(frame->list);
    const tine_terrain *terrain = land.terrain;
    float shade_side = tine_max((float)landscape->shade.side, 1);
    options it = {.corner = tine_land_corner(&land),
                  .spacing = terrain->spacing,
                  .eye = tine_grid_place(&land, frame->uniforms.eye),
                  .morph_span = tine_morph_span(landscape->detail),
                  .lowest = terrain->lowest,
                  .height_range = terrain->highest - terrain->lowest,
                  .last_sample = (float)(land.side - 1),
                  .first_range = landscape->detail->range * TINE_CHUNK_CELLS,
                  .water_level = terrain->water.level,
                  .clarity = terrain->water.clarity,
                  .facet_sight = landscape->detail->facet_sight,
                  .mottle = terrain->mottle,
                  .shade_scale = 1 / (shade_side * tine_max((float)landscape->shade.step, 1)),
                  .shade_offset = 0.5f / shade_side,
                  .ground_casts = landscape->detail->casts,
                  .shallow = terrain->water.shallow,
                  .deep = terrain->water.deep,
                  .foam = terrain->water.foam};
    it.shallow.a = terrain->faceting;
    for (int32_t i = 0; i < terrain->material_count; i++) {
        const tine_terrain_material *material = &terrain->materials[i];
        it.palette[i][0] = tine_ground_color(material, false);
        it.palette[i][1] = tine_ground_color(material, true);
        it.palette[i][1].a = pattern_of(material);
        it.far_bands = it.far_bands > 0 ? it.far_bands : tine_max(it.palette[i][1].a, 0);
    }
    return it;
}

// Returns how many chunks it drew.
static int32_t draw_group(const tine_render_frame *frame, int32_t group, uint32_t features, const options *given) {
    tine_landscape *landscape = frame->list->landscape;
    const tine_buffer *chunks = &landscape->chunks[group];
    if (chunks->size == 0)
        return 0;
    glUniform4fv(tine_use_shader(frame->renderer, TINE_SHADER_TERRAIN, features), sizeof *given / sizeof(float[4]),
                 (const float *)given);
    tine_bind_texture(0, landscape->samples);
    tine_bind_texture(1, landscape->colors);
    tine_bind_texture(2, landscape->shade.texture);
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CCW);
    glBindVertexArray(landscape->vertex_array);
    tine_gl_fill_buffer(GL_ARRAY_BUFFER, &landscape->instances, chunks->bytes, chunks->size, GL_STREAM_DRAW);
    glDrawElementsInstanced(GL_TRIANGLES, CHUNK_INDICES, GL_UNSIGNED_SHORT, NULL, TINE_ITEM_COUNT(chunks, tine_chunk));
    return TINE_ITEM_COUNT(chunks, tine_chunk);
}

static uint32_t features_of(const tine_render_frame *frame, int32_t group, uint32_t walled) {
    return (group & TINE_CHUNK_WATER ? TINE_WATER : 0) | (group & TINE_CHUNK_FAR ? 0 : TINE_FACETS) |
           (group & TINE_CHUNK_LAMPLIT ? TINE_LAMPLIT | walled : 0) |
           (frame->renderer->preset.vertex_lit ? TINE_VERTEX_LIT : 0);
}

// A chunk of no size in the first frame has the shaders compiled then, and not in mid-flight.
static void rehearse_group(const tine_render_frame *frame, int32_t group, const options *given) {
    const tine_renderer *renderer = frame->renderer;
    if (group & TINE_CHUNK_LAMPLIT && renderer->rehearsed_for != renderer->programs_freed)
        return;
    *TINE_PUSH(&frame->list->landscape->chunks[group], tine_chunk) = (tine_chunk){0};
    draw_group(frame, group, features_of(frame, group, 0), given);
    if (renderer->expects_walls)
        draw_group(frame, group, features_of(frame, group, TINE_WALLED), given);
}

void tine_draw_ground(tine_render_frame *frame) {
    tine_landscape *landscape = frame->list->landscape;
    if (!landscape)
        return;
    tine_far_shade_follow(&landscape->shade, &landscape->land, frame->uniforms.toward_sun);
    tine_choose_chunks(frame, &frame->frustum, INFINITY, false);
    options given = options_of(frame);
    uint32_t walled = tine_is_walled(frame->list, tine_bounds_around(frame->uniforms.eye, INFINITY)) ? TINE_WALLED : 0;
    for (int32_t group = 0; group < TINE_CHUNK_GROUPS; group++) {
        // Far off, depth cannot tell shallow water from its bed. The water wins, and leaves out the land by itself.
        if (group == TINE_CHUNK_WATER) {
            glEnable(GL_POLYGON_OFFSET_FILL);
            glPolygonOffset(0, -4);
        }
        if (landscape->compiled_for != frame->renderer->programs_freed)
            rehearse_group(frame, group, &given);
        int32_t count = draw_group(frame, group, features_of(frame, group, walled), &given);
        frame->counts.instances += count;
        frame->counts.triangles += count * CHUNK_INDICES / 3;
        frame->counts.draw_calls += count > 0;
        if (count > 0 && frame->renderer->software)
            glFlush();
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    landscape->compiled_for = frame->renderer->programs_freed;
}

void tine_draw_ground_caster(tine_render_frame *frame, const tine_frustum *frustum, const tine_affine *to_clip) {
    if (!frame->list->landscape || !frame->list->landscape->detail->casts)
        return;
    tine_choose_chunks(frame, frustum, TINE_CASTER_SIGHT, true);
    options given = options_of(frame);
    given.caster = *to_clip;
    frame->counts.shadow_draw_calls += draw_group(frame, 0, TINE_CASTER, &given) > 0;
}
