#include "world/envelope.h"

#include <string.h>

#include "asset/registry.h"
#include "tine/file.h"
#include "tine/pack.h"
#include "tine/save.h"

typedef struct header {
    char magic[8];
    uint32_t version, size; // `size` is of the whole file
    uint64_t checksum;      // of all that follows the header, seeded with the version
} header;

static const struct {
    const char *magic, *name;
    uint32_t version;
    size_t limit;
} kinds[] = {
    {"TINESAVE", "a save", 1, TINE_MAX_STORED_FILE},   {"TINEPLAY", "a replay", 2, TINE_MAX_STORED_FILE},
    {"TINEDATA", "a record", 1, TINE_MAX_STORED_FILE}, {"TINEPACK", "a pack", 1, TINE_MAX_PACK},
    {"", "a save or replay", 0, TINE_MAX_STORED_FILE},
};

static tine_stored_kind kind_of(const header *head) {
    tine_stored_kind kind = 0;
    while (kind < TINE_STORED_ANY && strncmp(head->magic, kinds[kind].magic, sizeof head->magic) != 0)
        kind++;
    return kind;
}

void tine_envelope_begin(tine_buffer *out, tine_stored_kind kind, const char *owner, const tine_data *data) {
    memcpy(TINE_PUSH(out, header)->magic, kinds[kind].magic, sizeof((header *)0)->magic);
    tine_put_text(out, owner);
    int32_t count = data ? TINE_ITEM_COUNT(&data->changes, char *) : 0;
    tine_put_count(out, (uint64_t)count);
    for (int32_t i = 0; i < count; i++)
        tine_put_text(out, TINE_ITEMS(&data->changes, char *)[i]);
}

static uint64_t checksum_of(const tine_buffer *file) {
    return tine_hash(file->bytes + sizeof(header), file->size - sizeof(header), TINE_ITEMS(file, header)->version);
}

void tine_envelope_seal(tine_buffer *out) {
    header *head = TINE_ITEMS(out, header);
    head->version = kinds[kind_of(head)].version;
    head->size = (uint32_t)out->size;
    head->checksum = checksum_of(out);
}

bool tine_envelope_finish(tine_buffer *out, const char *path, tine_error *error) {
    size_t limit = kinds[kind_of(TINE_ITEMS(out, header))].limit;
    tine_envelope_seal(out);
    bool ok = out->size <= limit ? tine_file_write(path, out->bytes, out->size, error)
                                 : tine_fail(error, "%s: it would have more than %zu bytes", path, limit);
    tine_buffer_free(out);
    return ok;
}

static bool check_header(tine_reader *in, const tine_buffer *file, tine_stored_kind wanted) {
    const header *head = TINE_ITEMS(file, header);
    tine_stored_kind kind = kind_of(head);
    if (kind == TINE_STORED_ANY)
        return tine_reader_fail(in, "the file is not %s, or its start is damaged", kinds[wanted].name);
    if (kind != wanted && (wanted != TINE_STORED_ANY || kind == TINE_STORED_PACK))
        return tine_reader_fail(in, "the file is %s, not %s", kinds[kind].name, kinds[wanted].name);
    if (file->size < sizeof *head || file->size < head->size)
        return tine_reader_fail(in, "the file is damaged: it ends early, after %zu bytes", file->size);
    if (file->size != head->size || head->checksum != checksum_of(file))
        return tine_reader_fail(in, "the file is damaged: its checksum does not match");
    if (head->version > kinds[kind].version)
        return tine_reader_fail(in, "the file has format version %u, from a newer release; this one reads up to %u",
                                head->version, kinds[kind].version);
    return true;
}

void tine_envelope_open(tine_reader *in, tine_stored_kind kind, const char *owner, const char *path,
                        tine_data *to_change) {
    tine_buffer file = {0};
    tine_error cause = {0};
    if (!tine_file_read(path, kinds[kind].limit, &file, &cause)) {
        const char *past_path = strncmp(cause.message, path, strlen(path)) == 0 ? cause.message + strlen(path) + 2 : "";
        tine_reader_fail(in, "%s", *past_path ? past_path : "cannot read the file");
    } else if (check_header(in, &file, kind)) {
        in->at = tine_arena_push(&in->arena, file.bytes + sizeof(header), file.size - sizeof(header));
        in->end = in->at + file.size - sizeof(header);
    }
    tine_buffer_free(&file);
    const char *stored_owner = tine_take_text(in);
    if (strcmp(stored_owner, owner) != 0)
        tine_reader_fail(in, "the file belongs to '%.64s', not to '%s'", stored_owner, owner);
    for (int32_t left = tine_take_count(in); left > 0; left--) {
        const char *change = tine_take_text(in);
        if (to_change && tine_reader_ok(in) && !tine_data_set(to_change, change, &cause))
            tine_reader_fail(in, "it was made with --set %.400s", cause.message);
    }
}
