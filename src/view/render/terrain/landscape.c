#include "view/render/terrain/landscape.h"

#include "view/render/uploads.h"

static const tine_landscape_detail details[] = {
    [TINE_QUALITY_LOW] = {.range = 5, .facet_sight = 50, .plant_sight = 0.6f},
    [TINE_QUALITY_MEDIUM] = {.range = 8, .facet_sight = 80, .plant_sight = 0.8f},
    [TINE_QUALITY_HIGH] = {.range = 13, .facet_sight = 120, .plant_sight = 1},
};

enum { SRGB_STEPS = 4096 };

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

static float fraction_of(float x) {
    return x - (float)tine_floor_int(x);
}

// As terrain.glsl colours a triangle.
static tine_color color_of(const tine_terrain_material *material, float tone, float height) {
    if (material->bands > 0) {
        float phase = height / material->bands, ramp = fraction_of(phase * 0.31f) * 2 - 1;
        tone = fraction_of((float)tine_floor_int(phase + 1.6f * ramp * (1 - fabsf(ramp))) * 0.382f);
    }
    return tine_color_mix(tine_ground_color(material, false), tine_ground_color(material, true), tone);
}

static void upload_colors(tine_landscape *landscape) {
    const tine_land *land = &landscape->land;
    const tine_terrain_material *materials = land->terrain->materials;
    uint8_t encoded[SRGB_STEPS + 1];
    for (int32_t i = 0; i <= SRGB_STEPS; i++)
        encoded[i] = (uint8_t)(255 * tine_linear_to_srgb((float)i / SRGB_STEPS) + 0.5f);
    uint8_t *pixels = tine_alloc(4 * (size_t)land->side * (size_t)land->side), *pixel = pixels;
    for (int32_t z = 0; z < land->side; z++) {
        for (int32_t x = 0; x < land->side; x++, pixel += 4) {
            const uint8_t *sample = tine_land_sample(land, x, z);
            float tone = (float)sample[3] / 255;
            float height = (tine_sample_height(land, x, z) + tine_sample_height(land, x + 1, z + 1)) / 2;
            tine_color color = tine_color_mix(color_of(&materials[sample[2] & 15], tone, height),
                                              color_of(&materials[sample[2] >> 4], tone, height), 0.5f);
            const float channels[] = {color.r, color.g, color.b};
            for (int32_t i = 0; i < 3; i++)
                pixel[i] = encoded[(int32_t)(tine_clamp(channels[i], 0, 1) * SRGB_STEPS)];
            pixel[3] = (uint8_t)(color.a * 255);
        }
    }
    landscape->colors = tine_gl_texture(GL_SRGB8_ALPHA8, land->side, land->side, GL_LINEAR);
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
    list->casters = tine_bounds_join(list->casters, casters_about(landscape, center, camera->position));
    tine_land land = tine_listed_land(list);
    tine_draw_plants(list, landscape, &land, camera, aspect);
}
