// One change to the text of a YAML file, which leaves all its other bytes alone.
#ifndef TINE_IMPORT_YAML_EDIT_H
#define TINE_IMPORT_YAML_EDIT_H

#include "import/yaml_tree.h"

typedef struct tine_yaml_step {
    const char *key; // of a map; NULL for an item of a list, which a lone value can stand for
    int32_t item;
} tine_yaml_step;

typedef struct tine_yaml_change {
    tine_yaml_step steps[TINE_MAX_DATA_DEPTH]; // from the root
    int32_t step_count;
    const char *texts[3]; // one, or the numbers of a vector
    int32_t text_count;
    bool in_section; // the second step names a definition
} tine_yaml_change;

// `root` was parsed from `text`. Keys that are missing on the way are added. Returns the line of the value, or else 0
// with `text` in any state.
int32_t tine_yaml_edit(tine_buffer *text, const tine_yaml_node *root, const tine_yaml_change *change,
                       tine_error *error);

#endif
