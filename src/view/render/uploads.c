#include "view/render/uploads.h"

#include <string.h>

#include "tine/font.h"
#include "view/render/renderer.h"

// The uploads are in order of id. Returns where this one is, or belongs.
static int32_t place_of(const tine_buffer *uploads, uint64_t id, bool *found) {
    int32_t count = TINE_ITEM_COUNT(uploads, tine_upload), low = 0;
    for (int32_t high = count; low < high;) {
        int32_t middle = (low + high) / 2;
        if (TINE_ITEMS(uploads, tine_upload)[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    *found = low < count && TINE_ITEMS(uploads, tine_upload)[low].id == id;
    return low;
}

static tine_upload *find_or_add(tine_renderer *renderer, const tine_asset *asset, uint32_t textures, bool *found) {
    tine_buffer *uploads = &renderer->uploads;
    int32_t place = place_of(uploads, asset->id, found), later = TINE_ITEM_COUNT(uploads, tine_upload) - place;
    if (*found)
        return &TINE_ITEMS(uploads, tine_upload)[place];
    tine_upload *upload = TINE_PUSH(uploads, tine_upload) - later;
    memmove(upload + 1, upload, (size_t)later * sizeof *upload);
    *upload = (tine_upload){
        .id = asset->id, .textures = tine_alloc(textures * sizeof(GLuint)), .texture_count = (int32_t)textures};
    return upload;
}

void tine_upload_mipmapped(int32_t width, int32_t height, GLenum layout, const void *pixels) {
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, layout, GL_UNSIGNED_BYTE, pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

GLuint tine_gl_image_texture(tine_renderer *renderer, const tine_image *image) {
    bool found = false;
    GLuint *texture = find_or_add(renderer, &image->asset, 1, &found)->textures;
    if (found)
        return *texture;
    const uint8_t *straight = TINE_SPAN(image, image->pixels, uint8_t);
    uint8_t *pixels = tine_alloc(image->pixels.count);
    for (uint32_t i = 0; i < image->pixels.count; i++)
        pixels[i] = i % 4 == 3 ? straight[i] : (uint8_t)((straight[i] * straight[i | 3] + 127) / 255);
    *texture = tine_gl_texture(GL_RGBA8, image->width, image->height, GL_LINEAR);
    tine_upload_mipmapped(image->width, image->height, GL_RGBA, pixels);
    tine_free(pixels);
    return *texture;
}

GLuint tine_gl_font_texture(tine_renderer *renderer, const tine_font *font) {
    bool found = false;
    GLuint *texture = find_or_add(renderer, &font->asset, 1, &found)->textures;
    if (!found) {
        *texture = tine_gl_texture(GL_R8, font->atlas_width, font->atlas_height, GL_LINEAR);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, font->atlas_width, font->atlas_height, GL_RED, GL_UNSIGNED_BYTE,
                        TINE_SPAN(font, font->atlas, uint8_t));
    }
    return *texture;
}

static GLuint upload_texture(const tine_model *model, const tine_texture *source) {
    static const GLint wraps[] = {
        [TINE_WRAP_REPEAT] = GL_REPEAT, [TINE_WRAP_CLAMP] = GL_CLAMP_TO_EDGE, [TINE_WRAP_MIRROR] = GL_MIRRORED_REPEAT};
    GLuint texture = tine_gl_texture(source->srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, source->width, source->height,
                                     source->nearest ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps[source->wrap_u]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps[source->wrap_v]);
    tine_upload_mipmapped(source->width, source->height, GL_RGBA, TINE_SPAN(model, source->pixels, uint8_t));
    return texture;
}

// Weighted by area, so that one large floor counts for more than the many small things on it.
static float facet_size(const tine_model *model, const tine_mesh *mesh) {
    const tine_vertex *vertices = TINE_SPAN(model, model->vertices, tine_vertex);
    const uint32_t *corners = TINE_SPAN(model, model->indices, uint32_t) + mesh->first_index;
    float weighted = 0, total = 0;
    for (uint32_t i = 0; i < mesh->index_count; i += 3) {
        tine_vec3 a = vertices[corners[i]].position;
        float double_area = tine_vec3_length(tine_vec3_cross(tine_vec3_sub(vertices[corners[i + 1]].position, a),
                                                             tine_vec3_sub(vertices[corners[i + 2]].position, a)));
        weighted += double_area * sqrtf(double_area);
        total += double_area;
    }
    return total > 0 ? weighted / total : 0;
}

static void upload_geometry(tine_upload *upload, const tine_model *model) {
    glGenVertexArrays(1, &upload->vertex_array);
    glBindVertexArray(upload->vertex_array);
    tine_gl_fill_buffer(GL_ELEMENT_ARRAY_BUFFER, &upload->indices, TINE_SPAN(model, model->indices, uint32_t),
                        model->indices.count * sizeof(uint32_t), GL_STATIC_DRAW);
    tine_gl_fill_buffer(GL_ARRAY_BUFFER, &upload->vertices, TINE_SPAN(model, model->vertices, tine_vertex),
                        model->vertices.count * sizeof(tine_vertex), GL_STATIC_DRAW);
    tine_gl_attribute(0, 3, GL_FLOAT, sizeof(tine_vertex), offsetof(tine_vertex, position));
    tine_gl_attribute(1, 3, GL_FLOAT, sizeof(tine_vertex), offsetof(tine_vertex, normal));
    tine_gl_attribute(2, 2, GL_FLOAT, sizeof(tine_vertex), offsetof(tine_vertex, uv));
    tine_gl_attribute(3, 4, GL_UNSIGNED_SHORT, sizeof(tine_vertex), offsetof(tine_vertex, color));
    for (GLuint i = 0; i < TINE_PLACEMENT_ATTRIBUTES; i++)
        glVertexAttribDivisor(TINE_FIRST_PLACEMENT_ATTRIBUTE + i, 1);
}

// What most models do not have. The vertex array is still bound.
static void upload_extras(tine_upload *upload, const tine_model *model) {
    if (model->second_uvs.count) {
        tine_gl_fill_buffer(GL_ARRAY_BUFFER, &upload->second_uvs, TINE_SPAN(model, model->second_uvs, tine_vec2),
                            model->second_uvs.count * sizeof(tine_vec2), GL_STATIC_DRAW);
        tine_gl_attribute(TINE_SECOND_UV_ATTRIBUTE, 2, GL_FLOAT, sizeof(tine_vec2), 0);
    }
    if (model->influences.count) {
        size_t size = sizeof(tine_influence);
        tine_gl_fill_buffer(GL_ARRAY_BUFFER, &upload->influences, TINE_SPAN(model, model->influences, tine_influence),
                            model->influences.count * size, GL_STATIC_DRAW);
        tine_gl_attribute(TINE_JOINTS_ATTRIBUTE, 4, GL_UNSIGNED_SHORT, size, offsetof(tine_influence, joints));
        tine_gl_attribute(TINE_WEIGHTS_ATTRIBUTE, 4, GL_UNSIGNED_SHORT, size, offsetof(tine_influence, weights));
        upload->one_joint = true;
        for (uint32_t i = 0; i < model->influences.count; i++) {
            const uint16_t *weights = TINE_SPAN(model, model->influences, tine_influence)[i].weights;
            upload->one_joint &= !(weights[1] | weights[2] | weights[3]);
        }
    }
    tine_buffer texels = {0};
    for (uint32_t i = 0; i < model->shifts.count; i++) {
        const tine_morph_shift *shift = &TINE_SPAN(model, model->shifts, tine_morph_shift)[i];
        memcpy(tine_buffer_append(&texels, NULL, sizeof(float[4])), &shift->position, sizeof shift->position);
        memcpy(tine_buffer_append(&texels, NULL, sizeof(float[4])), &shift->normal, sizeof shift->normal);
    }
    if (texels.size > 0)
        tine_gl_fill_table(&upload->shifts, &texels);
    tine_buffer_free(&texels);
}

const tine_upload *tine_upload_model(tine_renderer *renderer, const tine_model *model) {
    bool found = false;
    tine_upload *upload = find_or_add(renderer, &model->asset, model->textures.count, &found);
    if (found)
        return upload;
    upload_geometry(upload, model);
    upload_extras(upload, model);
    for (int32_t i = 0; i < upload->texture_count; i++)
        upload->textures[i] = upload_texture(model, &TINE_SPAN(model, model->textures, tine_texture)[i]);
    upload->facet_sizes = tine_alloc(model->meshes.count * sizeof(float));
    for (int32_t i = 0; i < (int32_t)model->meshes.count; i++)
        upload->facet_sizes[i] = facet_size(model, tine_mesh_of(model, i));
    return upload;
}

static void release(const tine_upload *upload) {
    glDeleteVertexArrays(1, &upload->vertex_array);
    glDeleteBuffers(4, (GLuint[]){upload->vertices, upload->indices, upload->second_uvs, upload->influences});
    glDeleteTextures(1, &upload->shifts);
    glDeleteTextures(upload->texture_count, upload->textures);
    tine_free(upload->textures);
    tine_free(upload->facet_sizes);
}

void tine_renderer_forget(tine_renderer *renderer, const tine_asset *asset) {
    bool found = false;
    int32_t place = place_of(&renderer->uploads, asset->id, &found);
    if (!found)
        return;
    tine_upload *upload = &TINE_ITEMS(&renderer->uploads, tine_upload)[place];
    release(upload);
    renderer->uploads.size -= sizeof *upload;
    memmove(upload, upload + 1, renderer->uploads.size - (size_t)place * sizeof *upload);
}

void tine_uploads_free(tine_renderer *renderer) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&renderer->uploads, tine_upload); i++)
        release(&TINE_ITEMS(&renderer->uploads, tine_upload)[i]);
    tine_buffer_free(&renderer->uploads);
}
