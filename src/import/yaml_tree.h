// A YAML file as a tree in which every node knows its place.
#ifndef TINE_IMPORT_YAML_TREE_H
#define TINE_IMPORT_YAML_TREE_H

#include "tine/memory.h"

enum {
    TINE_MAX_DATA_FILE = 16 << 20,
    TINE_MAX_DATA_DEPTH = 32,
    TINE_MAX_DATA_NODES = 1 << 20,
    TINE_MAX_ANCHORS = 1024
};

typedef enum tine_yaml_kind { TINE_NODE_TEXT, TINE_NODE_LIST, TINE_NODE_MAP } tine_yaml_kind;

typedef struct tine_text_place {
    int32_t line, column; // from 1, in characters
} tine_text_place;

typedef struct tine_yaml_node {
    tine_yaml_kind kind;
    const char *file;
    int32_t line, column;
    const char *text; // empty unless it is text
    int32_t count;    // items of a list, or pairs of a map
    const struct tine_yaml_node *
        *items;     // of a map: key, value, key, value. Keys are text, and differ in more than case
    int32_t weight; // nodes below it with aliases written out, itself included

    // For editing the text.
    tine_text_place end, last_item_end; // just past each
    bool flow;                          // in brackets or braces
    bool aliased;
} tine_yaml_node;

bool tine_is_yaml_file(const char *path);

// The root is a map. Refuses duplicate keys, empty values, alias cycles, and files with no document or several.
const tine_yaml_node *tine_yaml_read(tine_arena *arena, const char *path, tine_error *error);
// The same for the contents of that file, which a terminator follows.
const tine_yaml_node *tine_yaml_parse(tine_arena *arena, const char *path, const tine_buffer *contents,
                                      tine_error *error);

// The value under a key in any letter case. NULL if there is none, or if `map` is NULL or no map.
const tine_yaml_node *tine_yaml_find(const tine_yaml_node *map, const char *key);

bool tine_yaml_fail(tine_error *error, const tine_yaml_node *node, const char *format, ...) TINE_PRINTF(3);

#endif
