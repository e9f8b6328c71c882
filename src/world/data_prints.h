// A hash of each section of a game's definitions, by which a replay can tell what has changed since it was made.
#ifndef TINE_WORLD_DATA_PRINTS_H
#define TINE_WORLD_DATA_PRINTS_H

#include "world/codec.h"

// For each section its name and its hash. `data` may be NULL.
void tine_put_data_prints(tine_buffer *out, const tine_data *data);

// Prints the names of the sections that `data` no longer has as they were, with commas between them.
void tine_print_changed_sections(tine_buffer *out, const tine_buffer *prints, const tine_data *data);

#endif
