// From data back to the files that it came from, one value at a time.
//
// Only that value's own bytes change, or one key is added: comments, layout, line ends and a byte order mark stay. The
// file is replaced at once or not at all. Only a development program has this.
#ifndef TINE_WRITE_BACK_H
#define TINE_WRITE_BACK_H

#include "tine/data.h"
#include "tine/file.h"

// Appends an item as tine_data_parse reads it, with no more digits than it needs. Rotations are rounded to a thousandth
// of a degree, and colours to 8 bits.
void tine_data_spell(const tine_data *data, const tine_field *field, const void *item, tine_buffer *out);

typedef struct tine_written {
    char path[TINE_MAX_PATH];
    int32_t line;
    bool extended; // another definition of the folder extends this one, and so may have changed with it
} tine_written;

// Writes the value that `data` has under `key`, which is as for tine_data_set, into the file below `folder` that gives
// it. A value that came from a default, through `extends` or from an earlier folder is added to its definition.
// Refuses an item of a list that came in one of those ways, what an alias shares, a value with an anchor or tag, block
// text, and a file that is read-only or not UTF-8.
bool tine_data_write_back(const tine_data *data, const char *key, const char *folder, tine_written *written,
                          tine_error *error);

#endif
