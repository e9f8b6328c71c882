#include "import/model.h"

#include <assimp/GltfMaterial.h>
#include <assimp/cimport.h>
#include <string.h>

#include "import/image.h"

enum { GLTF_NEAREST = 9728, MAX_PIXEL_BYTES = 1 << 30 };

typedef struct texture_use {
    struct aiString name;
    tine_texture texture;
    tine_buffer file;
} texture_use;

typedef struct material_import {
    const tine_import_job *job;
    const struct aiScene *scene;
    tine_model_arrays *arrays;
    tine_buffer uses; // texture_use, one for each of the arrays' textures
    size_t file_bytes, pixel_bytes;
    tine_arena text;
} material_import;

static bool read_image_file(const material_import *import, const struct aiString *name, tine_buffer *out) {
    const tine_import_job *job = import->job;
    const struct aiTexture *embedded = aiGetEmbeddedTexture(import->scene, name->data);
    if (!embedded)
        return tine_model_read_beside(job, "texture", name->data, out);
    if (embedded->mHeight != 0)
        return tine_fail(job->error,
                         "%s: texture '%s': embedded images must be files such as PNG or JPEG, not raw pixels",
                         job->path, name->data);
    tine_buffer_append(out, embedded->pcData, embedded->mWidth);
    return true;
}

static bool decode_texture(material_import *import, const texture_use *use, tine_texture *texture) {
    const char *label = tine_arena_print(&import->text, "%s: texture '%s'", import->job->path, use->name.data);
    tine_image *image = tine_image_decode(use->file.bytes, use->file.size, label, import->job->error);
    if (!image)
        return false;
    tine_buffer *pixels = &import->arrays->pixels;
    texture->width = image->width;
    texture->height = image->height;
    texture->pixels = (tine_span){(uint32_t)pixels->size, image->pixels.count};
    tine_buffer_append(pixels, TINE_SPAN(image, image->pixels, uint8_t), image->pixels.count);
    tine_free(image);
    return true;
}

static bool add_texture(material_import *import, const texture_use *use, int32_t *index) {
    for (*index = 0; *index < TINE_ITEM_COUNT(&import->uses, texture_use); ++*index) {
        const texture_use *known = &TINE_ITEMS(&import->uses, texture_use)[*index];
        if (strcmp(known->name.data, use->name.data) == 0 &&
            memcmp(&known->texture, &use->texture, sizeof use->texture) == 0)
            return true;
    }
    texture_use *added = tine_buffer_append(&import->uses, use, sizeof *use);
    tine_buffer_append(&import->arrays->textures, &use->texture, sizeof use->texture);
    if (!read_image_file(import, &use->name, &added->file))
        return false;
    import->file_bytes += added->file.size;
    import->pixel_bytes += tine_image_decoded_size(added->file.bytes, added->file.size);
    if (import->file_bytes > TINE_MAX_ASSET_FILE)
        return tine_fail(import->job->error, "%s: its textures' files hold more than 256 MiB", import->job->path);
    return import->pixel_bytes <= MAX_PIXEL_BYTES ||
           tine_fail(import->job->error, "%s: its textures decode to more than 1 GiB", import->job->path);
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

// Assimp restates glTF's transform about the middle of the image with V up, and this takes that back.
static tine_map_space space_of(const struct aiMaterial *source, unsigned type) {
    struct aiUVTransform given = {.mScaling = {1, 1}};
    aiGetMaterialFloatArray(source, AI_MATKEY_UVTRANSFORM(type, 0), (ai_real *)&given, &(unsigned){5});
    float sine = tine_sin(given.mRotation), cosine = tine_cos(given.mRotation);
    float wide = given.mScaling.x, high = given.mScaling.y;
    return (tine_map_space){
        .rows = {{cosine * wide, sine * high, given.mTranslation.x - wide / 2 * (sine - cosine + 1)},
                 {-sine * wide, cosine * high, given.mTranslation.y + high / 2 * (sine + cosine - 1) + (1 - high)}}};
}

static bool choose_uv_set(const tine_import_job *job, uint32_t set, tine_uv_sets *used, tine_map_space *space) {
    if (used->count == 0 || (used->count == 1 && used->sets[0] != set))
        used->sets[used->count++] = set;
    space->second_set = used->sets[0] != set;
    return used->sets[space->second_set] == set ||
           tine_fail(job->error, "%s: a material reads at most two sets of texture coordinates", job->path);
}

static bool add_maps(material_import *import, const struct aiMaterial *source, tine_material *material,
                     tine_uv_sets *used) {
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
        if (aiGetMaterialString(source, AI_MATKEY_TEXTURE(type, 0), &use.name) != aiReturn_SUCCESS)
            continue;
        material->map_spaces[map] = space_of(source, type);
        uint32_t set = (uint32_t)integer(source, AI_MATKEY_UVWSRC(type, 0));
        if (!choose_uv_set(import->job, set, used, &material->map_spaces[map]) ||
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
    // glTF's older kind of material leaves the newer factors at their defaults, which are those of a rough metal.
    float glossiness = number(source, AI_MATKEY_GLOSSINESS_FACTOR, -1);
    if (glossiness >= 0) {
        material.metallic = 0;
        material.roughness = 1 - glossiness;
    }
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
    // Glass is blended, as nothing here refracts. A fifth stays, so that it still shows.
    float transmission = number(source, AI_MATKEY_TRANSMISSION_FACTOR, 0) * (1 - material.metallic);
    if (transmission > 0) {
        material.alpha_mode = TINE_ALPHA_BLEND;
        material.base_color.a *= 1 - 0.8f * transmission;
    }
    return material;
}

bool tine_model_add_materials(tine_model_import *import) {
    const struct aiScene *scene = import->scene;
    material_import materials = {.job = import->job, .scene = scene, .arrays = &import->arrays};
    bool added = true;
    for (unsigned i = 0; added && i < scene->mNumMaterials; i++) {
        tine_material material = factors_of(scene->mMaterials[i]);
        added = add_maps(&materials, scene->mMaterials[i], &material, TINE_PUSH(&import->uv_sets, tine_uv_sets));
        *TINE_PUSH(&import->arrays.geometry.materials, tine_material) = material;
    }
    // Only now, so that a model past the limit is refused before anything is decoded.
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&materials.uses, texture_use); i++) {
        texture_use *use = &TINE_ITEMS(&materials.uses, texture_use)[i];
        added = added && decode_texture(&materials, use, &TINE_ITEMS(&import->arrays.textures, tine_texture)[i]);
        tine_buffer_free(&use->file);
    }
    tine_buffer_free(&materials.uses);
    tine_arena_free(&materials.text);
    return added;
}
