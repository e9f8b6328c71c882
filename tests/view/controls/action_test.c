#include "support/test.h"

#include "tine/controls.h"
#include "tine/file.h"
#include "tine/import.h"

static tine_data *load(const char *yaml, tine_error *error) {
    test_write("game/actions.yaml", yaml);
    const tine_type *types[] = {&tine_action_type, NULL};
    const char *folders[] = {test_path("engine"), test_path("game"), NULL};
    return tine_import_data(&(tine_data_source){.types = types, .folders = folders}, error);
}

// Only this file of the engine's, since the others hold other kinds of definition.
static int copy_engine_actions(void **state) {
    (void)state;
    tine_buffer text = {0};
    require(tine_file_read(TEST_SOURCE_FOLDER "/data/actions.yaml", 1 << 16, &text, NULL));
    test_write_bytes("engine/actions.yaml", text.bytes, text.size);
    tine_buffer_free(&text);
    return 0;
}

TEST(a_game_adds_its_actions_to_the_engines_which_both_devices_reach) {
    tine_error error = {0};
    tine_data *data = load("actions:\n  pick: {label: Pick, bindings: [1, y, wheel_up, pad_left_trigger]}\n", &error);
    assert_string_equal(error.message, "");
    tine_controls *controls = tine_controls_create(data, &(tine_controls_options){0}, NULL);
    require(controls);
    assert_int_equal(tine_action_binding(controls, "pick", TINE_DEVICE_KEYBOARD, 0), TINE_KEY_1);
    assert_int_equal(tine_action_binding(controls, "pick", TINE_DEVICE_KEYBOARD, 1), TINE_KEY_Y);
    assert_int_equal(tine_action_binding(controls, "pick", TINE_DEVICE_PAD, 0), TINE_PAD_LEFT_TRIGGER);

    const char *shared[] = {"menu_up", "menu_down", "menu_left", "menu_right", "menu_accept", "menu_back", "pause"};
    for (int32_t i = 0; i < TINE_LENGTH(shared); i++) {
        assert_int_not_equal(tine_action_binding(controls, shared[i], TINE_DEVICE_KEYBOARD, 0), TINE_NO_CONTROL);
        assert_int_not_equal(tine_action_binding(controls, shared[i], TINE_DEVICE_PAD, 0), TINE_NO_CONTROL);
    }
    tine_controls_destroy(controls);
    tine_data_destroy(data);
}

TEST(a_wrong_binding_is_placed_and_explained) {
    tine_error error = {0};
    assert_null(load("actions:\n  jump:\n    label: Jump\n    bindings: [w, pad_soth]\n", &error));
    assert_contains(error.message, "actions.yaml:4:19: ");
    assert_contains(error.message, "did you mean 'pad_south'?");

    error = (tine_error){0};
    assert_null(load("actions:\n  jump:\n    label: Jump\n    bindings: [w, w]\n", &error));
    assert_contains(error.message, "actions.yaml:4:19: ");
    assert_contains(error.message, "'w' is given twice");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_adds_its_actions_to_the_engines_which_both_devices_reach),
        cmocka_unit_test(a_wrong_binding_is_placed_and_explained),
    };
    return cmocka_run_group_tests(tests, copy_engine_actions, NULL);
}
