#include "import/gltf.h"

#include <string.h>
#include <strings.h>

#include "import/model.h"

enum { GLB_HEADER = 12, CHUNK_HEADER = 8, MAX_BUFFER_BYTES = 256 << 20 };

typedef struct chunk {
    const uint8_t *bytes;
    size_t size;
} chunk;

// Takes the next chunk off the front of `rest`. It is empty if there is none, or if that is cut short.
static chunk take_chunk(chunk *rest) {
    uint32_t size = 0;
    if (rest->size < CHUNK_HEADER)
        return (chunk){rest->bytes, 0};
    memcpy(&size, rest->bytes, sizeof size);
    if (size > rest->size - CHUNK_HEADER)
        return (chunk){rest->bytes, 0};
    chunk taken = {rest->bytes + CHUNK_HEADER, size};
    *rest = (chunk){taken.bytes + size, rest->size - CHUNK_HEADER - size};
    return taken;
}

static void append_base64(tine_buffer *out, const char *text) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0, held = 0;
    for (const char *digit; *text && (digit = strchr(digits, *text)); text++) {
        bits = bits << 6 | (uint32_t)(digit - digits);
        held += 6;
        if (held >= 8) {
            held -= 8;
            *TINE_PUSH(out, uint8_t) = (uint8_t)(bits >> held);
        }
    }
}

static bool append_within_limit(tine_gltf *gltf, chunk more) {
    if (gltf->bytes.size + more.size > MAX_BUFFER_BYTES)
        return tine_fail(gltf->job->error, "%s: its buffers hold more than 256 MiB", gltf->job->path);
    tine_buffer_append(&gltf->bytes, more.bytes, more.size);
    return true;
}

static bool append_buffer(tine_gltf *gltf, const char *uri, chunk own) {
    const char *encoded = strncmp(uri, "data:", 5) == 0 ? strstr(uri, ";base64,") : NULL;
    tine_buffer file = {0};
    if (encoded)
        append_base64(&file, encoded + strlen(";base64,"));
    bool read = (encoded || !*uri || tine_model_read_beside(gltf->job, "buffer", uri, &file)) &&
                append_within_limit(gltf, *uri ? (chunk){file.bytes, file.size} : own);
    tine_buffer_free(&file);
    return read;
}

static bool join_buffers(tine_gltf *gltf, chunk own) {
    const tine_import_job *job = gltf->job;
    size_t i = 0;
    json_t *item = NULL;
    json_array_foreach(json_object_get(gltf->root, "buffers"), i, item) {
        size_t start = gltf->bytes.size;
        if (!append_buffer(gltf, tine_gltf_text(item, "uri"), own))
            return false;
        json_object_set_new(item, "start", json_integer((json_int_t)start));
        json_object_set_new(item, "byteLength", json_integer((json_int_t)(gltf->bytes.size - start)));
        tine_buffer_append(&gltf->bytes, NULL, -gltf->bytes.size % 4);
    }
    json_array_foreach(json_object_get(gltf->root, "bufferViews"), i, item) {
        const json_t *buffer = tine_gltf_item(gltf, "buffers", json_object_get(item, "buffer"));
        json_int_t offset = json_integer_value(json_object_get(item, "byteOffset"));
        json_int_t length = json_integer_value(json_object_get(item, "byteLength"));
        json_int_t room = json_integer_value(json_object_get(buffer, "byteLength"));
        if (offset < 0 || length < 0 || length > room - offset)
            return tine_fail(job->error, "%s: buffer view %zu reaches past the end of its buffer; is a file cut short?",
                             job->path, i);
        json_object_set_new(item, "buffer", json_integer(0));
        json_object_set_new(item, "byteOffset",
                            json_integer(offset + json_integer_value(json_object_get(buffer, "start"))));
    }
    return true;
}

static bool is_understood(const char *extension) {
    return strncmp(extension, "KHR_materials_", strlen("KHR_materials_")) == 0 ||
           strcmp(extension, "KHR_texture_transform") == 0 || strcmp(extension, "KHR_lights_punctual") == 0 ||
           strcmp(extension, "KHR_mesh_quantization") == 0;
}

static bool refuse(const tine_import_job *job, const char *extension) {
    return tine_fail(job->error, "%s: the glTF extension %.128s is not supported; export without it", job->path,
                     extension);
}

static bool check_extensions(const tine_gltf *gltf) {
    size_t i = 0;
    const json_t *item = NULL;
    json_array_foreach(json_object_get(gltf->root, "extensionsRequired"), i, item) {
        if (json_is_string(item) && !is_understood(json_string_value(item)))
            return refuse(gltf->job, json_string_value(item));
    }
    // A file need not require this one, yet without it only one of the instances would show.
    json_array_foreach(json_object_get(gltf->root, "nodes"), i, item) {
        if (tine_gltf_extension(item, "EXT_mesh_gpu_instancing"))
            return refuse(gltf->job, "EXT_mesh_gpu_instancing");
    }
    return true;
}

bool tine_gltf_open(tine_gltf *gltf, const tine_import_job *job) {
    *gltf = (tine_gltf){.job = job};
    chunk text = {job->contents->bytes, job->contents->size}, own = {text.bytes, 0};
    const char *ending = strrchr(job->path, '.');
    if (text.size >= GLB_HEADER && memcmp(text.bytes, "glTF", 4) == 0) {
        chunk rest = {text.bytes + GLB_HEADER, text.size - GLB_HEADER};
        text = take_chunk(&rest);
        own = take_chunk(&rest);
    } else if (!ending || (strcasecmp(ending, ".gltf") != 0 && strcasecmp(ending, ".glb") != 0)) {
        return true;
    }
    size_t mark = text.size >= 3 && memcmp(text.bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    json_error_t cause;
    gltf->root = json_loadb((const char *)text.bytes + mark, text.size - mark, JSON_DISABLE_EOF_CHECK, &cause);
    if (!gltf->root)
        return tine_fail(job->error, "%s: cannot read the model: line %d of its JSON: %s", job->path, cause.line,
                         cause.text);
    if (tine_gltf_text(json_object_get(gltf->root, "asset"), "version")[0] != '2')
        return tine_fail(job->error, "%s: cannot read the model: it is not glTF 2", job->path);
    return check_extensions(gltf) && tine_gltf_check_limits(gltf) && join_buffers(gltf, own);
}

void tine_gltf_close(tine_gltf *gltf) {
    json_decref(gltf->root);
    tine_buffer_free(&gltf->bytes);
}

json_t *tine_gltf_item(const tine_gltf *gltf, const char *list, const json_t *index) {
    return json_is_integer(index) ? json_array_get(json_object_get(gltf->root, list), (size_t)json_integer_value(index))
                                  : NULL;
}
