// A game's data: its named definitions, its prefabs, the assets that they name, and the setup of a new world.
//
// import.h loads it from YAML, or a program builds it with tine_data_add. It must not change while a world uses it:
// all forks share it. Handles stay valid for its whole life.
#ifndef TINE_DATA_H
#define TINE_DATA_H

#include "tine/asset.h"

enum { TINE_MAX_NAME = 256, TINE_MAX_PREFAB_PARTS = 32 };

typedef struct tine_data tine_data;

// The components that a new entity starts with. The section "prefabs".
typedef struct tine_prefab {
    int32_t part_count;
    struct tine_prefab_part {
        const tine_type *type;
        void *value;
    } parts[TINE_MAX_PREFAB_PARTS];
} tine_prefab;

extern const tine_type tine_prefab_type;

// `setup` describes the values at the top level of the data files, and may be NULL.
tine_data *tine_data_create(const tine_type *setup);
void tine_data_destroy(tine_data *data);

// Adds a definition under a new name: a copy of `value`, or the type's defaults where that is NULL.
tine_ref tine_data_add(tine_data *data, const tine_type *type, const char *name, const void *value);
// Returns a prefab's value of that component, which it adds with its defaults if the prefab has none.
void *tine_data_add_part(tine_data *data, tine_ref prefab, const tine_type *component);

// A definition of the struct T, or NULL for a null reference. A reference to another type asserts.
#define TINE_DEF(data, T, ref) ((const T *)tine_data_get(data, &T##_type, ref))
const void *tine_data_get(const tine_data *data, const tine_type *type, tine_ref ref);

bool tine_data_is(const tine_data *data, const tine_type *type, tine_ref ref); // false for null

// Names match in any letter case. Null if there is none.
tine_ref tine_data_find(const tine_data *data, const tine_type *type, const char *name);
#define TINE_DEF_NAMED(data, T, name) TINE_DEF(data, T, tine_data_find(data, &T##_type, name)) // or NULL
// The definitions of a type, in the order in which they were added.
int32_t tine_data_count(const tine_data *data, const tine_type *type);
tine_ref tine_data_at(const tine_data *data, const tine_type *type, int32_t index);
// Runs the next statement with `const T *item` and `tine_ref ref` for each of them.
#define TINE_EACH_DEF(data, T, item, ref)                                                                              \
    for (int32_t item##_at = 0, item##_end = tine_data_count(data, &T##_type); item##_end; item##_end = 0)             \
        for (tine_ref ref; item##_end; item##_end = 0)                                                                 \
            for (const T *(item) __attribute__((unused));                                                              \
                 item##_at < item##_end &&                                                                             \
                 ((ref) = tine_data_at(data, &T##_type, item##_at), (item) = TINE_DEF(data, T, ref), true);            \
                 item##_at++)
// The name of a definition or the path of an asset, from its handle's id. Empty for null.
const char *tine_data_name(const tine_data *data, uint32_t id);

const void *tine_data_setup(const tine_data *data);
const void *tine_prefab_part(const tine_prefab *prefab, const tine_type *component); // or NULL

// For a type's check: complains about `field` unless the prefab is null or has each component of a list that ends in
// NULL.
bool tine_check_prefab(const tine_data *data, tine_ref prefab, const tine_type *const *components, const char *field,
                       tine_complaint *complaint);

// Each is NULL for a null handle, and until the assets are imported; a run without a window imports only those
// whose field is marked `for_rules`.
const tine_model *tine_data_model(const tine_data *data, tine_model_ref ref);
const tine_image *tine_data_image(const tine_data *data, tine_image_ref ref);
const tine_sound *tine_data_sound(const tine_data *data, tine_sound_ref ref);
const tine_font *tine_data_font(const tine_data *data, tine_font_ref ref);

// Returns the id for a handle to the asset at `path`, which is added if it is new. Unless `asset` is NULL, the data
// takes it over as the contents.
uint32_t tine_data_add_asset(tine_data *data, tine_kind kind, const char *path, void *asset);

// tine_item_parse and tine_item_print, with references by name. "none" is the null reference.
bool tine_data_parse(const tine_data *data, const tine_field *field, const char *text, void *item, tine_error *error);
void tine_data_print(const tine_data *data, const tine_field *field, const void *item, tine_buffer *out);

// Appends, as Markdown, every key that data may give for these types and those that they name. `setup` may be NULL.
void tine_data_describe(const tine_type *setup, const tine_type *const *types, tine_buffer *out);

// Changes one value: "difficulty=hard" in the setup, "enemies.bat.speed=2" in a definition,
// "prefabs.bat.health.max=9" in a prefab, "waves.first.groups.0.count=5" in a list. On failure nothing changes.
bool tine_data_set(tine_data *data, const char *assignment, tine_error *error);

#endif
