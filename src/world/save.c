#include "tine/save.h"

#include <string.h>

#include "world/envelope.h"

bool tine_save_write(const tine_world *world, const char *path, tine_error *error) {
    tine_buffer out = {0};
    tine_envelope_begin(&out, TINE_STORED_SAVE, tine_world_rules(world)->name, tine_world_data(world));
    tine_world_write(world, &out);
    return tine_envelope_finish(&out, path, error);
}

tine_world *tine_save_read(const tine_world_def *def, const char *path, tine_error *error) {
    tine_reader in = {0};
    tine_envelope_open(&in, TINE_STORED_SAVE, def->rules->name, path, NULL);
    tine_error cause = {0};
    tine_world *world = tine_reader_ok(&in) ? tine_world_read(def, in.at, (size_t)(in.end - in.at), &cause) : NULL;
    if (!world)
        tine_reader_fail(&in, "%.400s", cause.message);
    in.at = in.end;
    tine_reader_finish(&in, path, error);
    return world;
}

bool tine_data_set_as_stored(tine_data *data, const tine_rules *rules, const char *path, tine_error *error) {
    tine_reader in = {0};
    tine_envelope_open(&in, TINE_STORED_ANY, rules->name, path, data);
    in.at = in.end;
    return tine_reader_finish(&in, path, error);
}

bool tine_record_write(const tine_type *type, const void *value, const tine_data *data, const char *path,
                       tine_error *error) {
    tine_type_assert_complete(type);
    tine_buffer out = {0};
    tine_envelope_begin(&out, TINE_STORED_RECORD, type->name, NULL);
    tine_put_layout(&out, type);
    tine_put_value(&out, data, type, value);
    return tine_envelope_finish(&out, path, error);
}

bool tine_record_read(const tine_type *type, void *value, const tine_data *data, const char *path, tine_error *error) {
    tine_reader in = {.data = data, .outliers = TINE_OUTLIER_GETS_DEFAULT};
    tine_envelope_open(&in, TINE_STORED_RECORD, type->name, path, NULL);
    void *loaded = tine_alloc(type->size);
    tine_value_init(type, loaded);
    tine_take_value(&in, tine_take_layout(&in, type), loaded);
    bool ok = tine_reader_finish(&in, path, error);
    if (ok)
        memcpy(value, loaded, type->size);
    tine_free(loaded);
    return ok;
}
