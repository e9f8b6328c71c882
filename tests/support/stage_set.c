#include "support/stage_set.h"

#include "tine/import.h"

tine_data *set_load(const tine_rules *rules, const char *yaml, tine_error *error) {
    test_write("set/set.yaml", yaml);
    return tine_import_data(&(tine_data_source){.types = rules->types,
                                                .folders = TINE_CHOICES(test_path("set")),
                                                .asset_folders = TINE_CHOICES(test_path("."))},
                            error);
}

tine_world *set_create(const tine_rules *rules, const char *yaml) {
    tine_error error = {0};
    tine_data *data = set_load(rules, yaml, &error);
    if (!data)
        fail_msg("%s", error.message);
    return tine_world_create(&(tine_world_def){rules, data, .seed = 1});
}

void assert_set_refuses(const tine_rules *rules, const char *yaml, const char *part_of_message) {
    tine_error error = {0};
    assert_null(set_load(rules, yaml, &error));
    assert_contains(error.message, "set.yaml");
    assert_contains(error.message, part_of_message);
}
