#include "inspect.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include <tine/import.h>
#include <tine/rig.h>

static void print_text(const char *text) {
    putchar('"');
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at < ' ' || *at == '"' || *at == '\\')
            printf("\\u%04x", *at);
        else
            putchar(*at);
    }
    putchar('"');
}

// Each item ends in a zero. Prints nothing for none.
static void print_list(const char *key, const tine_buffer *items) {
    for (size_t at = 0; at < items->size; at += strlen((const char *)items->bytes + at) + 1) {
        printf(at ? ", " : ", \"%s\": [", key);
        print_text((const char *)items->bytes + at);
    }
    if (items->size > 0)
        putchar(']');
}

static void print_bounds(const char *key, tine_bounds box) {
    printf(", \"%s\": {\"min\": [%.9g, %.9g, %.9g], \"max\": [%.9g, %.9g, %.9g]}", key, box.low.x, box.low.y, box.low.z,
           box.high.x, box.high.y, box.high.z);
}

static void print_shape(const tine_model *model) {
    uint64_t triangles = 0, joints = 0;
    for (uint32_t i = 0; i < model->parts.count; i++)
        triangles +=
            TINE_SPAN(model, model->meshes, tine_mesh)[TINE_SPAN(model, model->parts, tine_part)[i].mesh].index_count /
            3;
    for (uint32_t i = 0; i < model->nodes.count; i++)
        joints += TINE_SPAN(model, model->nodes, tine_node)[i].is_joint != 0;
    printf(", \"triangles\": %" PRIu64 ", \"skinned\": %s, \"joints\": %" PRIu64, triangles, joints ? "true" : "false",
           joints);
    print_bounds("bounds", model->bounds);

    tine_affine *nodes = tine_alloc(model->nodes.count * sizeof *nodes);
    tine_model_pose(model, &TINE_NO_MOVE, NULL, 0, nodes);
    tine_bounds plain = tine_model_bounds(model, nodes, NULL);
    if (tine_vec3_distance(plain.low, model->bounds.low) + tine_vec3_distance(plain.high, model->bounds.high) > 0)
        print_bounds("bounds_without_morph", plain);
    tine_free(nodes);
}

static void print_clips(const tine_model *model) {
    printf(", \"animations\": [");
    for (uint32_t i = 0; i < model->clips.count; i++) {
        const tine_clip *clip = &TINE_SPAN(model, model->clips, tine_clip)[i];
        printf("%s{\"name\": ", i ? ", " : "");
        if (clip->name[0])
            print_text(clip->name);
        else
            printf("null");
        printf(", \"duration\": %.7g, \"first_key\": %.7g}", clip->duration, clip->first_key);
    }
    putchar(']');
}

static void print_lights(const tine_model *model) {
    static const char *const kinds[] = {
        [TINE_LIGHT_POINT] = "point", [TINE_LIGHT_SPOT] = "spot", [TINE_LIGHT_DIRECTIONAL] = "directional"};
    tine_buffer names = {0};
    for (uint32_t i = 0; i < model->lamps.count; i++) {
        const char *kind = kinds[TINE_SPAN(model, model->lamps, tine_model_light)[i].kind];
        tine_buffer_append(&names, kind, strlen(kind) + 1);
    }
    print_list("lights", &names);
    tine_buffer_free(&names);
}

static void print_notes(const tine_model *model, const char *key, tine_span notes) {
    print_list(key, &(tine_buffer){.bytes = (uint8_t *)TINE_SPAN(model, notes, uint8_t), .size = notes.count});
}

static void print_nodes(const tine_model *model) {
    printf(", \"nodes\": [");
    for (int32_t node = 0; node < (int32_t)model->nodes.count; node++) {
        const tine_node *shown = &TINE_SPAN(model, model->nodes, tine_node)[node];
        printf("%s{\"name\": ", node ? ", " : "");
        print_text(shown->name);
        printf(", \"parent\": %d", shown->parent);
        int32_t count = 0;
        const tine_property *properties = tine_model_properties(model, node, &count);
        for (int32_t i = 0; i < count; i++) {
            fputs(i ? ", " : ", \"properties\": {", stdout);
            print_text(tine_model_text(model, properties[i].key));
            printf(": ");
            print_text(tine_model_text(model, properties[i].value));
        }
        fputs(count ? "}}" : "}", stdout);
    }
    putchar(']');
}

static bool inspect_model(const char *path, tine_error *error) {
    tine_model *model = tine_import_model(&(tine_importer){0}, path, error);
    if (!model)
        return false;
    printf("{\"kind\": \"model\"");
    print_shape(model);
    print_clips(model);
    print_lights(model);
    print_notes(model, "extensions_required", model->required_extensions);
    print_notes(model, "missing_files", model->missing_files);
    printf(", \"vertices\": %u, \"textures\": %u, \"morph_weights\": %u", model->vertices.count, model->textures.count,
           model->weights.count);
    print_nodes(model);
    puts("}");
    tine_free(model);
    return true;
}

static bool inspect_sound(const char *path, tine_error *error) {
    tine_sound *sound = tine_import_sound(&(tine_importer){0}, path, error);
    if (!sound)
        return false;
    tine_sound_coding coding = tine_sound_coding_of(path);
    printf("{\"kind\": \"audio\", \"encoding\": \"%s\"", coding.name);
    if (coding.bits)
        printf(", \"bits\": %d", coding.bits);
    printf(", \"channels\": %d, \"sample_rate\": %d, \"frames\": %d, \"duration\": %.6f}\n", sound->channels,
           sound->sample_rate, sound->frames, (double)sound->frames / sound->sample_rate);
    tine_free(sound);
    return true;
}

static bool inspect(const tool_call *call, tine_error *error) {
    static const char *const sound_endings[] = {".wav", ".ogg", ".oga", ".opus", ".flac", ".mp3", ".aif", ".aiff"};
    const char *ending = strrchr(call->operand, '.');
    for (int32_t i = 0; ending && i < TINE_LENGTH(sound_endings); i++)
        if (strcasecmp(ending, sound_endings[i]) == 0)
            return inspect_sound(call->operand, error);
    return inspect_model(call->operand, error);
}

const tool_command inspect_command = {
    .name = "inspect",
    .operand = "FILE",
    .summary = "Prints one JSON object about a model or a sound, as it is imported.",
    .example = "tine inspect knight.glb",
    .run = inspect,
};
