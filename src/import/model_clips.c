// Clips as the file has them: glTF's from its JSON, and those of other formats from Assimp.
#include "import/model.h"

#include <string.h>

static tine_clip *add_clip(tine_model_import *import, const char *name) {
    tine_clip *clip = TINE_PUSH(&import->arrays.clips, tine_clip);
    snprintf(clip->name, sizeof clip->name, "%.*s", TINE_MAX_CLIP_NAME - 1, name);
    return clip;
}

static uint32_t width_of(const tine_model_import *import, int32_t node, tine_track_target target) {
    return target == TINE_TRACK_WEIGHTS    ? TINE_ITEMS(&import->nodes, tine_source_node)[node].weight_count
           : target == TINE_TRACK_ROTATION ? 4
                                           : 3;
}

static bool refuse(const tine_model_import *import, const char *cause) {
    int32_t clip = TINE_ITEM_COUNT(&import->arrays.clips, tine_clip) - 1;
    return tine_fail(import->job->error, "%s: clip #%d '%s' %s", import->job->path, clip,
                     TINE_ITEMS(&import->arrays.clips, tine_clip)[clip].name, cause);
}

// Adds a track to the last clip, with copies of the keys.
static bool add_track(tine_model_import *import, tine_track track, const tine_buffer *times,
                      const tine_buffer *values) {
    track.clip = TINE_ITEM_COUNT(&import->arrays.clips, tine_clip) - 1;
    track.width = width_of(import, track.node, track.target);
    track.key_count = (uint32_t)TINE_ITEM_COUNT(times, float);
    if (track.width == 0 || track.key_count == 0)
        return true;
    if (values->size != times->size * track.width * (track.curve == TINE_KEYS_CUBIC ? 3 : 1))
        return refuse(import, "has more or fewer values than its keys need");
    track.times = tine_arena_push(&import->arena, times->bytes, times->size);
    track.values = tine_arena_push(&import->arena, values->bytes, values->size);
    for (uint32_t i = 0; i < track.key_count; i++)
        if (!isfinite(track.times[i]) || (i > 0 && track.times[i] < track.times[i - 1]))
            return refuse(import, "has keys whose times are out of order");
    for (int32_t i = 0; i < TINE_ITEM_COUNT(values, float); i++)
        if (!isfinite(track.values[i]))
            return refuse(import, "has a key that is not a number");
    *TINE_PUSH(&import->tracks, tine_track) = track;
    return true;
}

typedef struct keys {
    tine_buffer times, values;
} keys;

static int32_t place_among(const char *name, const char *const *names) {
    for (int32_t i = 0; names[i]; i++)
        if (strcmp(name, names[i]) == 0)
            return i;
    return -1;
}

static bool add_gltf_channel(tine_model_import *import, const json_t *clip, const json_t *channel, keys *read) {
    const json_t *target = json_object_get(channel, "target"), *node = json_object_get(target, "node");
    const json_t *sampler = json_array_get(json_object_get(clip, "samplers"),
                                           (size_t)json_integer_value(json_object_get(channel, "sampler")));
    int32_t path =
        place_among(tine_gltf_text(target, "path"), TINE_CHOICES("translation", "rotation", "scale", "weights"));
    int32_t curve =
        place_among(tine_gltf_text(sampler, "interpolation"), TINE_CHOICES("LINEAR", "STEP", "CUBICSPLINE"));
    char name[32];
    snprintf(name, sizeof name, "%lld", json_integer_value(node));
    int32_t moved = node ? tine_model_source_node(import, name) : -1;
    // It belongs to another scene, or to an extension.
    if (moved < 0 || path < 0)
        return true;
    tine_track track = {
        .node = moved, .target = (tine_track_target)path, .curve = (tine_interpolation)(curve < 0 ? 0 : curve)};
    return tine_gltf_read(&import->gltf, json_object_get(sampler, "input"), &read->times) &&
           tine_gltf_read(&import->gltf, json_object_get(sampler, "output"), &read->values) &&
           add_track(import, track, &read->times, &read->values);
}

static bool add_gltf_clips(tine_model_import *import, keys *read) {
    size_t i = 0, j = 0;
    const json_t *clip = NULL, *channel = NULL;
    json_array_foreach(json_object_get(import->gltf.root, "animations"), i, clip) {
        add_clip(import, tine_gltf_text(clip, "name"));
        json_array_foreach(json_object_get(clip, "channels"), j, channel) {
            if (!add_gltf_channel(import, clip, channel, read))
                return false;
        }
    }
    return true;
}

static float *add_key(keys *read, double seconds, uint32_t width) {
    *TINE_PUSH(&read->times, float) = (float)seconds;
    return tine_buffer_append(&read->values, NULL, width * sizeof(float));
}

static bool finish_track(tine_model_import *import, int32_t node, tine_track_target target, keys *read) {
    bool added = add_track(import, (tine_track){.node = node, .target = target}, &read->times, &read->values);
    read->times.size = read->values.size = 0;
    return added;
}

static void add_vector_keys(keys *read, const struct aiVectorKey *given, unsigned count, double rate) {
    for (const struct aiVectorKey *key = given; key < given + count; key++)
        memcpy(add_key(read, key->mTime / rate, 3), &key->mValue, sizeof(float[3]));
}

static bool add_node_channel(tine_model_import *import, const struct aiNodeAnim *channel, double rate, keys *read) {
    int32_t node = tine_model_source_node(import, channel->mNodeName.data);
    if (node < 0)
        return true;
    add_vector_keys(read, channel->mPositionKeys, channel->mNumPositionKeys, rate);
    if (!finish_track(import, node, TINE_TRACK_POSITION, read))
        return false;
    add_vector_keys(read, channel->mScalingKeys, channel->mNumScalingKeys, rate);
    if (!finish_track(import, node, TINE_TRACK_SCALE, read))
        return false;
    for (unsigned i = 0; i < channel->mNumRotationKeys; i++) {
        struct aiQuaternion turn = channel->mRotationKeys[i].mValue;
        memcpy(add_key(read, channel->mRotationKeys[i].mTime / rate, 4), (float[]){turn.x, turn.y, turn.z, turn.w},
               sizeof(float[4]));
    }
    return finish_track(import, node, TINE_TRACK_ROTATION, read);
}

// The channel's name is its node's, which for FBX has a star and a number after it. A key need not name every target.
static bool add_morph_channel(tine_model_import *import, const struct aiMeshMorphAnim *channel, double rate,
                              keys *read) {
    const char *name = channel->mName.data;
    int32_t node =
        tine_model_source_node(import, tine_arena_print(&import->arena, "%.*s", (int)strcspn(name, "*"), name));
    if (node < 0)
        return true;
    uint32_t width = width_of(import, node, TINE_TRACK_WEIGHTS);
    for (const struct aiMeshMorphKey *key = channel->mKeys; key < channel->mKeys + channel->mNumKeys; key++) {
        float *weights = add_key(read, key->mTime / rate, width);
        if (key > channel->mKeys)
            memcpy(weights, weights - width, width * sizeof *weights);
        for (unsigned i = 0; i < key->mNumValuesAndWeights; i++)
            if (key->mValues[i] < width)
                weights[key->mValues[i]] = (float)key->mWeights[i];
    }
    return finish_track(import, node, TINE_TRACK_WEIGHTS, read);
}

static bool add_assimp_clip(tine_model_import *import, const struct aiAnimation *source, keys *read) {
    double rate = source->mTicksPerSecond > 0 ? source->mTicksPerSecond : 25;
    add_clip(import, source->mName.data)->duration = (float)(source->mDuration / rate);
    for (unsigned i = 0; i < source->mNumChannels; i++)
        if (!add_node_channel(import, source->mChannels[i], rate, read))
            return false;
    for (unsigned i = 0; i < source->mNumMorphMeshChannels; i++)
        if (!add_morph_channel(import, source->mMorphMeshChannels[i], rate, read))
            return false;
    return true;
}

bool tine_model_add_clips(tine_model_import *import) {
    keys read = {0};
    bool added = add_gltf_clips(import, &read);
    for (unsigned i = 0; added && i < import->scene->mNumAnimations; i++)
        added = add_assimp_clip(import, import->scene->mAnimations[i], &read);
    tine_buffer_free(&read.times);
    tine_buffer_free(&read.values);
    return added;
}
