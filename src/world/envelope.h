// What every stored file is wrapped in: its kind, format version, size and checksum, its owner, and the changes that
// had been made to the data.
#ifndef TINE_WORLD_ENVELOPE_H
#define TINE_WORLD_ENVELOPE_H

#include "world/codec.h"

typedef enum tine_stored_kind {
    TINE_STORED_SAVE,
    TINE_STORED_REPLAY,
    TINE_STORED_RECORD,
    TINE_STORED_PACK,
    TINE_STORED_ANY // but a pack
} tine_stored_kind;

// Begin in an empty buffer, append the contents, and finish, which frees the buffer. `data` may be NULL.
void tine_envelope_begin(tine_buffer *out, tine_stored_kind kind, const char *owner, const tine_data *data);
bool tine_envelope_finish(tine_buffer *out, const char *path, tine_error *error);
void tine_envelope_seal(tine_buffer *out); // only completes the bytes; async-signal-safe

// Leaves `in` at the contents, which lie in its arena, or fails it. If `to_change` is given, the changes are made to
// it.
void tine_envelope_open(tine_reader *in, tine_stored_kind kind, const char *owner, const char *path,
                        tine_data *to_change);

#endif
