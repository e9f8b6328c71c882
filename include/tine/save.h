// Saves, and small files of one struct such as settings.
//
// A file holds named fields under a checksum, and is written atomically. It still loads after fields, components or
// states are added (they get their defaults), removed, reordered, or renamed with `was`. With the same build and data a
// loaded world goes on bit for bit. A damaged file is refused, with its path and the cause. docs/formats.md has the
// bytes.
#ifndef TINE_SAVE_H
#define TINE_SAVE_H

#include "tine/world.h"

enum { TINE_MAX_STORED_FILE = 256 << 20 };

bool tine_save_write(const tine_world *world, const char *path, tine_error *error);
// Uses the rules, data and jobs of `def`; the seed and setup are the save's.
tine_world *tine_save_read(const tine_world_def *def, const char *path, tine_error *error);

// Saves and replays list the tine_data_set changes under which they were made. This makes them again.
bool tine_data_set_as_stored(tine_data *data, const tine_rules *rules, const char *path, tine_error *error);

// The world part of a save, in memory. A failure gives the cause alone.
void tine_world_write(const tine_world *world, tine_buffer *out);
tine_world *tine_world_read(const tine_world_def *def, const void *bytes, size_t size, tine_error *error);

// Whether a world makes sense to its rules; reading refuses one that does not. Each number is within its field's range
// or, without one, within a thousand million (a million for metres); rotations have a length of 1; `required`
// references are set; an entity field with a `type` names one that has that component, or else a dead one unless it is
// `required`; and each type's `needs` and `check_in_world` hold. A failure names the entity, field and cause.
bool tine_world_check(const tine_world *world, tine_error *error);
// For a `check_in_world`: complain about `field` unless the entity lives and has each component of a list that ends in
// NULL, or unless the index is from 0 to count - 1.
bool tine_check_parts(const tine_world *world, tine_entity entity, const tine_type *const *parts, const char *field,
                      tine_complaint *complaint);
// The other way: it has none of them.
bool tine_check_lacks(const tine_world *world, tine_entity entity, const tine_type *const *parts, const char *field,
                      tine_complaint *complaint);
// For an entity that the rules never do without, such as the hero: it has no `fleeting` component.
bool tine_check_lasts(const tine_world *world, tine_entity entity, const char *field, tine_complaint *complaint);
bool tine_check_index(int64_t index, int64_t count, const char *field, tine_complaint *complaint);

// `data` may be NULL if the struct holds no reference. A field that is out of its range gets its default. If reading
// fails, `value` is unchanged.
bool tine_record_write(const tine_type *type, const void *value, const tine_data *data, const char *path,
                       tine_error *error);
bool tine_record_read(const tine_type *type, void *value, const tine_data *data, const char *path, tine_error *error);

#endif
