// YAML nodes into structs, by their field tables. Each function reports all the faults that it finds, and goes on.
#ifndef TINE_IMPORT_DATA_VALUES_H
#define TINE_IMPORT_DATA_VALUES_H

#include "import/yaml_tree.h"
#include "tine/import.h"

// Each fault costs a search for the nearest name, so a file that is wrong throughout is not read to its end.
enum { TINE_MAX_FAULTS = 100 };

typedef struct tine_loading {
    const tine_data_source *source;
    tine_data *data;
    tine_arena arena;
    tine_error *error;
} tine_loading;

void tine_load_field(tine_loading *loading, const tine_field *field, void *value, const tine_yaml_node *node);
// Sets the fields that `map` gives and leaves the others. The key `skipped` is the caller's, and may be NULL.
void tine_load_struct(tine_loading *loading, const tine_type *type, void *value, const tine_yaml_node *map,
                      const char *skipped);
// Checks a finished value and the structs in it. `map` is what set it, if anything did, and `place` is where to report
// otherwise. Types' own checks run only `with_rules`, since they rely on all data being complete.
void tine_check_struct(tine_loading *loading, const tine_type *type, const void *value, const tine_yaml_node *map,
                       const tine_yaml_node *place, bool with_rules);
// Bakes a finished tine_nav_level, and reports at `place`.
void tine_bake_level(tine_loading *loading, tine_ref level, const tine_yaml_node *place);
// The same for a tine_terrain, which `place` defines.
void tine_import_terrain(tine_loading *loading, tine_ref terrain, const tine_yaml_node *place);

#endif
