#include "view/render/terrain/landscape.h"

#include <string.h>

#include "view/render/uploads.h"

static const tine_landscape_detail details[] = {
    [TINE_QUALITY_LOW] = {.range = 7, .facet_sight = 50, .plant_sight = 0.7f},
    [TINE_QUALITY_MEDIUM] = {.range = 10, .facet_sight = 80, .plant_sight = 0.85f, .casts = true},
    [TINE_QUALITY_HIGH] = {.range = 14, .facet_sight = 120, .plant_sight = 1, .casts = true},
};

static void upload_grid(tine_landscape *landscape) {
    enum { SIDE = TINE_CHUNK_CELLS + 1, CORNERS = 6 };
    static const uint16_t cell[CORNERS] = {0, SIDE + 1, 1, 0, SIDE, SIDE + 1};
    tine_vec2 vertices[SIDE * SIDE];
    uint16_t indices[TINE_CHUNK_CELLS * TINE_CHUNK_CELLS * CORNERS], *index = indices;
    for (int32_t z = 0; z < SIDE; z++) {
        for (int32_t x = 0; x < SIDE; x++) {
            vertices[z * SIDE + x] = (tine_vec2){(float)x, (float)z};
            for (int32_t corner = 0; x < SIDE - 1 && z < SIDE - 1 && corner < CORNERS; corner++)
                *index++ = (uint16_t)(z * SIDE + x + cell[corner]);
        }
    }
    glGenVertexArrays(1, &landscape->vertex_array);
    glBindVertexArray(landscape->vertex_array);
    tine_gl_fill_buffer(GL_ELEMENT_ARRAY_BUFFER, &landscape->indices, indices, sizeof indices, GL_STATIC_DRAW);
    tine_gl_fill_buffer(GL_ARRAY_BUFFER, &landscape->vertices, vertices, sizeof vertices, GL_STATIC_DRAW);
    tine_gl_attribute(0, 2, GL_FLOAT, sizeof(tine_vec2), 0);
    tine_gl_fill_buffer(GL_ARRAY_BUFFER, &landscape->instances, NULL, sizeof(tine_chunk), GL_STREAM_DRAW);
    tine_gl_attribute(1, 3, GL_FLOAT, sizeof(tine_chunk), 0);
    glVertexAttribDivisor(1, 1);
    glBindVertexArray(0);
}

// For the map that terrain.glsl describes, with an alpha from -1 to 1.
static tine_color color_of(const tine_terrain_material *material, float tone) {
    tine_color first = tine_ground_color(material, false), second = tine_ground_color(material, true);
    tone = material->bands > 0 ? 0.5f : material->cracks > 0 ? tine_lerp(0.7f, 1, tone) : tone;
    tine_color color = tine_color_mix(first, second, tone);
    if (material->bands > 0 && material->glow == 0)
        color.a = -tine_max(second.g - first.g, 0) / tine_max(second.g + first.g, 1e-4f);
    return color;
}

static void paint_sample(const tine_terrain_material *materials, const uint8_t *sample, uint8_t *pixel) {
    float tone = (float)sample[3] / 255;
    tine_color color =
        tine_color_mix(color_of(&materials[sample[2] & 15], tone), color_of(&materials[sample[2] >> 4], tone), 0.5f);
    const float channels[] = {color.r, color.g, color.b};
    for (size_t i = 0; i < 3; i++)
        pixel[i] = (uint8_t)(255 * sqrtf(tine_clamp(channels[i], 0, 1)) + 0.5f);
    pixel[3] = (uint8_t)(128.5f + 127 * color.a);
}

// A million samples have only a few thousand colours, so each is worked out once. No alpha is 0.
static void upload_colors(tine_landscape *landscape) {
    const tine_land *land = &landscape->land;
    size_t size = 4 * (size_t)land->side * (size_t)land->side;
    uint8_t *pixels = tine_alloc(size), (*known)[4] = tine_alloc(sizeof *known << 16);
    for (size_t at = 0; at < size; at += 4) {
        const uint8_t *sample = land->samples + at;
        uint8_t *pixel = known[sample[2] << 8 | sample[3]];
        if (!pixel[3])
            paint_sample(land->terrain->materials, sample, pixel);
        memcpy(pixels + at, pixel, sizeof *known);
    }
    tine_free(known);
    landscape->colors = tine_gl_texture(GL_RGBA8, land->side, land->side, GL_LINEAR);
    tine_upload_mipmapped(land->side, land->side, GL_RGBA, pixels);
    tine_free(pixels);
}

tine_landscape *tine_landscape_create(const tine_data *data, tine_ref terrain, tine_quality quality) {
    TINE_ASSERT((uint32_t)quality <= TINE_QUALITY_HIGH, "tine_landscape_create: no quality %d", quality);
    tine_landscape *landscape = tine_alloc(sizeof *landscape);
    *landscape = (tine_landscape){.data = data, .land = tine_land_at(data, terrain, (tine_vec3){0}), &details[quality]};
    int32_t side = landscape->land.side;
    glActiveTexture(GL_TEXTURE0);
    landscape->samples = tine_gl_texture(GL_RGBA8, side, side, GL_NEAREST);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, landscape->land.samples);
    upload_colors(landscape);
    upload_grid(landscape);
    landscape->cells = tine_alloc(TINE_KNOWN_CELLS * sizeof *landscape->cells);
    tine_measure_chunks(landscape);
    return landscape;
}

void tine_landscape_destroy(tine_landscape *landscape) {
    if (!landscape)
        return;
    for (int32_t i = 0; i < TINE_CHUNK_LEVELS; i++)
        tine_free(landscape->spans[i]);
    for (int32_t i = 0; i < TINE_CHUNK_GROUPS; i++)
        tine_buffer_free(&landscape->chunks[i]);
    tine_free(landscape->cells);
    tine_far_shade_free(&landscape->shade);
    glDeleteTextures(2, (GLuint[]){landscape->samples, landscape->colors});
    glDeleteBuffers(3, (GLuint[]){landscape->vertices, landscape->indices, landscape->instances});
    glDeleteVertexArrays(1, &landscape->vertex_array);
    tine_free(landscape);
}

// It moves in long steps, since each one makes the shadows of scenery be drawn again.
static tine_bounds casters_about(const tine_landscape *landscape, tine_vec3 center, tine_vec3 eye) {
    const float step = 128, reach = TINE_CASTER_SIGHT + step;
    float x = floorf(eye.x / step + 0.5f) * step, z = floorf(eye.z / step + 0.5f) * step;
    tine_vec2 span = landscape->spans[TINE_CHUNK_LEVELS - 1][0];
    return (tine_bounds){{x - reach, center.y + span.x, z - reach}, {x + reach, center.y + span.y, z + reach}};
}

void tine_draw_landscape(tine_draw_list *list, tine_landscape *landscape, tine_vec3 center, const tine_camera *camera,
                         float aspect) {
    TINE_ASSERT(landscape && !list->landscape, "tine_draw_landscape: a list holds one landscape, which is not NULL");
    list->landscape = landscape;
    list->landscape_center = center;
    if (landscape->detail->casts)
        list->casters = tine_bounds_join(list->casters, casters_about(landscape, center, camera->position));
    tine_land land = tine_listed_land(list);
    tine_draw_plants(list, landscape, &land, camera, aspect);
}
