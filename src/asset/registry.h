// The inside of a tine_data, for the engine code that fills it or walks all of it.
#ifndef TINE_ASSET_REGISTRY_H
#define TINE_ASSET_REGISTRY_H

#include "tine/data.h"

// A definition, or an asset (whose type is that of tine_asset_type). Its id is its place in `entries` plus one.
typedef struct tine_entry {
    const tine_type *type;
    const char *name;
    void *value;
    bool gone; // only earlier data has it: its handle still leads to it, but no name or list does
} tine_entry;

typedef struct tine_section {
    const tine_type *type;
    tine_buffer refs; // tine_ref
} tine_section;

// What a higher layer has made of the assets, and keeps for as long as they last. It heads that layer's own struct.
typedef struct tine_data_annex {
    void (*destroy)(struct tine_data_annex *annex);
} tine_data_annex;

struct tine_data {
    tine_arena arena;
    tine_buffer entries, sections;
    tine_buffer changes; // char *: what tine_data_set has done, in order
    uint32_t *by_name;   // open addressing: ids, or 0
    uint32_t by_name_capacity;
    const tine_type *setup_type;
    void *setup;
    const tine_data *earlier;
    bool borrows_assets; // so it frees none
    _Atomic(tine_data_annex *) cooked_shapes;
};

// Makes empty data give each name the handle that it has in `earlier`, which must outlive it.
void tine_data_follow(tine_data *data, const tine_data *earlier);

// The stand-in type under which assets of a kind are listed, or NULL if `kind` is no asset.
const tine_type *tine_asset_type(tine_kind kind);
bool tine_kind_is_handle(tine_kind kind); // to a definition or an asset
const tine_entry *tine_data_entry(const tine_data *data, uint32_t id);
// The type of that section name, among those that have entries.
const tine_type *tine_data_section(const tine_data *data, const char *name, tine_nearest *nearest);
// tine_data_find, with an error that offers the nearest name.
tine_ref tine_data_require(const tine_data *data, const tine_type *type, const char *name, tine_error *error);
// The field that data may set under `key`, in any letter case, with an error that offers the nearest.
const tine_field *tine_type_require_field(const tine_type *type, const char *key, tine_error *error);

// Each `const tine_type *` that data may hold, once. `types` ends in NULL; either may be NULL.
tine_buffer tine_gather_types(const tine_type *setup, const tine_type *const *types);

// Checks what parsing single items cannot: required fields, defaults out of range, and the type's own check and link,
// which writes to `value`. Nested structs are left to the caller. Without `data` those two are left out.
bool tine_data_check_value(const tine_data *data, const tine_type *type, const void *value, tine_complaint *complaint);
// Checks and links everything, as loading does, and stops at the first fault.
bool tine_data_check_all(tine_data *data, tine_error *error);
// Runs every type's check again: they may look at whatever they name, so a change can break any other definition.
bool tine_data_still_holds(const tine_data *data, tine_error *error);

#endif
