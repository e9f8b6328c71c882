#include "import/model.h"

#include <assimp/GltfMaterial.h>
#include <assimp/cimport.h>
#include <stdlib.h>
#include <string.h>

#include "import/image.h"
#include "tine/file.h"

enum { GLTF_NEAREST = 9728, MAX_PIXEL_BYTES = 1 << 30 };

typedef struct texture_use {
    struct aiString name;
    tine_texture texture;
} texture_use;

typedef struct material_import {
    const tine_import_job *job;
    const struct aiScene *scene;
    tine_model_arrays *arrays;
    tine_buffer uses; // texture_use, one for each of the arrays' textures
    tine_arena text;
} material_import;

// glTF names a file by a URI, and files written on Windows use backslashes.
static void unescape(char *name) {
    char *out = name;
    for (const char *in = name; *in; in++) {
        if (*in == '%' && strspn(in + 1, "0123456789abcdefABCDEF") >= 2) {
            *out++ = (char)strtol((char[]){in[1], in[2], 0}, NULL, 16);
            in += 2;
        } else {
            *out++ = (char)(*in == '\\' ? '/' : *in);
        }
    }
    *out = 0;
}

static const char *locate(material_import *import, struct aiString name) {
    unescape(name.data);
    // An absolute path is one of the artist's machine: the file is expected beside the model.
    const char *last = strrchr(name.data, '/');
    const char *relative = last && (name.data[0] == '/' || name.data[1] == ':') ? last + 1 : name.data;
    const char *model = import->job->path, *slash = strrchr(model, '/');
    return tine_arena_print(&import->text, "%.*s%s", slash ? (int)(slash + 1 - model) : 0, model, relative);
}

static tine_image *load_image(material_import *import, const struct aiString *name) {
    const tine_import_job *job = import->job;
    const char *label = tine_arena_print(&import->text, "%s: texture '%s'", job->path, name->data);
    const struct aiTexture *embedded = aiGetEmbeddedTexture(import->scene, name->data);
    if (embedded && embedded->mHeight == 0)
        return tine_image_decode(embedded->pcData, embedded->mWidth, label, job->error);
    if (embedded) {
        tine_fail(job->error, "%s: embedded images must be files such as PNG or JPEG, not raw pixels", label);
        return NULL;
    }
    const char *path = locate(import, *name);
    tine_import_depends_on(job, path);
    tine_buffer contents = {0};
    tine_error cause = {0};
    tine_image *image = NULL;
    if (tine_file_read(path, TINE_MAX_ASSET_FILE, &contents, &cause))
        image = tine_image_decode(contents.bytes, contents.size, label, job->error);
    else
        tine_fail(job->error, "%s: %s", label, cause.message);
    tine_buffer_free(&contents);
    return image;
}

static bool add_texture(material_import *import, const texture_use *use, int32_t *index) {
    for (*index = 0; *index < TINE_ITEM_COUNT(&import->uses, texture_use); ++*index) {
        const texture_use *known = &TINE_ITEMS(&import->uses, texture_use)[*index];
        if (strcmp(known->name.data, use->name.data) == 0 &&
            memcmp(&known->texture, &use->texture, sizeof use->texture) == 0)
            return true;
    }
    tine_buffer *pixels = &import->arrays->pixels;
    if (pixels->size > MAX_PIXEL_BYTES)
        return tine_fail(import->job->error, "%s: its textures decode to more than 1 GiB", import->job->path);
    tine_image *image = load_image(import, &use->name);
    if (!image)
        return false;
    *TINE_PUSH(&import->uses, texture_use) = *use;
    tine_texture *texture = tine_buffer_append(&import->arrays->textures, &use->texture, sizeof *texture);
    texture->width = image->width;
    texture->height = image->height;
    texture->pixels = (tine_span){(uint32_t)pixels->size, image->pixels.count};
    tine_buffer_append(pixels, TINE_SPAN(image, image->pixels, uint8_t), image->pixels.count);
    tine_free(image);
    return true;
}

static float number(const struct aiMaterial *source, const char *key, unsigned type, unsigned index, float otherwise) {
    float value = 0;
    return aiGetMaterialFloat(source, key, type, index, &value) == aiReturn_SUCCESS ? value : otherwise;
}

static int integer(const struct aiMaterial *source, const char *key, unsigned type, unsigned index) {
    int value = 0;
    aiGetMaterialInteger(source, key, type, index, &value);
    return value;
}

static tine_wrap wrap_of(int mode) {
    return mode == aiTextureMapMode_Wrap     ? TINE_WRAP_REPEAT
           : mode == aiTextureMapMode_Mirror ? TINE_WRAP_MIRROR
                                             : TINE_WRAP_CLAMP;
}

static bool add_maps(material_import *import, const struct aiMaterial *source, tine_material *material) {
    static const enum aiTextureType types[TINE_MAP_COUNT] = {
        aiTextureType_DIFFUSE, aiTextureType_GLTF_METALLIC_ROUGHNESS, aiTextureType_NORMALS, aiTextureType_EMISSIVE,
        aiTextureType_LIGHTMAP};
    for (int32_t map = 0; map < TINE_MAP_COUNT; map++) {
        unsigned type = types[map];
        texture_use use = {.texture = {
                               .srgb = map == TINE_MAP_BASE_COLOR || map == TINE_MAP_EMISSIVE,
                               .nearest = integer(source, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(type, 0)) == GLTF_NEAREST,
                               .wrap_u = wrap_of(integer(source, AI_MATKEY_MAPPINGMODE_U(type, 0))),
                               .wrap_v = wrap_of(integer(source, AI_MATKEY_MAPPINGMODE_V(type, 0))),
                           }};
        if (aiGetMaterialString(source, AI_MATKEY_TEXTURE(type, 0), &use.name) == aiReturn_SUCCESS &&
            !add_texture(import, &use, &material->maps[map]))
            return false;
    }
    return true;
}

static tine_material factors_of(const struct aiMaterial *source) {
    tine_material material = tine_material_default();
    struct aiColor4D base = {1, 1, 1, 1}, emissive = {0};
    aiGetMaterialColor(source, AI_MATKEY_COLOR_DIFFUSE, &base);
    aiGetMaterialColor(source, AI_MATKEY_COLOR_EMISSIVE, &emissive);
    material.base_color = (tine_color){base.r, base.g, base.b, number(source, AI_MATKEY_OPACITY, base.a)};
    material.emissive = tine_vec3_scale((tine_vec3){emissive.r, emissive.g, emissive.b},
                                        number(source, AI_MATKEY_EMISSIVE_INTENSITY, 1));
    material.metallic = number(source, AI_MATKEY_METALLIC_FACTOR, 0);
    material.roughness = number(source, AI_MATKEY_ROUGHNESS_FACTOR, 1);
    material.normal_scale = number(source, AI_MATKEY_GLTF_TEXTURE_SCALE(aiTextureType_NORMALS, 0), 1);
    material.occlusion_strength = number(source, AI_MATKEY_GLTF_TEXTURE_STRENGTH(aiTextureType_LIGHTMAP, 0), 1);
    material.alpha_cutoff = number(source, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5f);
    material.double_sided = integer(source, AI_MATKEY_TWOSIDED) != 0;
    if (integer(source, AI_MATKEY_SHADING_MODEL) == aiShadingMode_Unlit)
        material.shading = TINE_SHADING_UNLIT;

    struct aiString mode = {0};
    bool stated = aiGetMaterialString(source, AI_MATKEY_GLTF_ALPHAMODE, &mode) == aiReturn_SUCCESS;
    if (strcmp(mode.data, "MASK") == 0)
        material.alpha_mode = TINE_ALPHA_MASK;
    else if (stated ? strcmp(mode.data, "BLEND") == 0 : material.base_color.a < 1)
        material.alpha_mode = TINE_ALPHA_BLEND;
    return material;
}

bool tine_model_add_materials(const tine_import_job *job, const struct aiScene *scene, tine_model_arrays *arrays) {
    material_import import = {.job = job, .scene = scene, .arrays = arrays};
    bool added = true;
    for (unsigned i = 0; added && i < scene->mNumMaterials; i++) {
        tine_material material = factors_of(scene->mMaterials[i]);
        added = add_maps(&import, scene->mMaterials[i], &material);
        *TINE_PUSH(&arrays->geometry.materials, tine_material) = material;
    }
    tine_buffer_free(&import.uses);
    tine_arena_free(&import.text);
    return added;
}
