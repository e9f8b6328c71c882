#include "support/desk.h"

#include <string.h>
#include <unistd.h>

#include "support/test.h"
#include "tine/font.h"
#include "tine/import.h"

enum { PAD = 1 };

// Only these two files, so that the engine's other data does not matter here.
static tine_data *load_data(const tine_type *const *types, const char *more_folder) {
    const char *theme = test_path("desk/interface.yaml"), *actions = test_path("desk/actions.yaml");
    if (access(theme, F_OK) != 0)
        require(!symlink(TEST_SOURCE_FOLDER "/data/interface.yaml", theme) &&
                !symlink(TEST_SOURCE_FOLDER "/data/actions.yaml", actions));
    tine_data_source source = {
        .types = types,
        .folders = (const char *const[]){test_path("desk"), more_folder, NULL},
        .asset_folders = (const char *const[]){TEST_SHARE_FOLDER "/assets", TEST_SHARE_FOLDER, NULL},
        .importer = &(tine_importer){.cache_folder = TEST_BUILD_FOLDER "/tests/cache/desk"},
    };
    tine_error error = {0};
    tine_data *data = tine_import_data(&source, &error);
    assert_string_equal(error.message, "");
    return data;
}

desk *desk_open(tine_choice (*show)(desk *desk), void *subject) {
    desk *opened = tine_alloc(sizeof *opened);
    const tine_type *types[] = {&tine_theme_type, &tine_action_type, NULL};
    *opened =
        (desk){load_data(types, NULL), .ui = tine_ui_create(), 1280, 720, .show = show, .subject = subject, .cue = ""};
    opened->controls = tine_controls_create(opened->data, &(tine_controls_options){0}, NULL);
    tine_value_init(&tine_settings_type, &opened->settings);
    desk_frame(opened, &(tine_device_event){TINE_PAD_PLUGGED, .pad = PAD});
    desk_wait(opened, 0.3f);
    return opened;
}

void desk_reload(desk *desk, const tine_type *const *types, const char *yaml) {
    test_write("desk-more/more.yaml", yaml);
    tine_data_destroy(desk->data);
    desk->data = load_data(types, test_path("desk-more"));
}

void desk_close(desk *desk) {
    tine_ui_destroy(desk->ui);
    tine_controls_destroy(desk->controls);
    tine_data_destroy(desk->data);
    tine_free(desk);
}

void desk_frame(desk *desk, const tine_device_event *event) {
    float seconds = 1.0f / 60;
    tine_controls_update(desk->controls, (tine_device_events){event, event != NULL}, seconds);
    tine_ui_begin(desk->ui, &(tine_ui_frame){desk->data, desk->controls, desk->width, desk->height, seconds,
                                             .text_size = desk->settings.text_size, .finger_size = desk->finger_size});
    tine_choice choice = desk->show(desk);
    tine_ref cue = tine_ui_end(desk->ui);
    if (choice)
        desk->choice = choice;
    if (cue.id)
        desk->cue = tine_data_name(desk->data, cue.id);
}

void desk_wait(desk *desk, float seconds) {
    for (long frames = lroundf(seconds * 60); frames > 0; frames--)
        desk_frame(desk, NULL);
}

void desk_hold(desk *desk, tine_control control, bool down) {
    desk_frame(desk, &(tine_device_event){TINE_CONTROL_MOVED, control, down, .pad = PAD});
}

void desk_tap(desk *desk, tine_control control) {
    desk_hold(desk, control, true);
    desk_hold(desk, control, false);
    desk_frame(desk, NULL);
}

void desk_type(desk *desk, const char *text) {
    for (const char *start = text; tine_utf8_next(&text); start = text) {
        tine_device_event event = {.kind = TINE_TEXT_TYPED};
        memcpy(event.character, start, (size_t)(text - start));
        desk_frame(desk, &event);
    }
}

void desk_point(desk *desk, tine_vec2 units) {
    float scale = tine_ui_scale(desk->ui);
    desk_frame(desk, &(tine_device_event){TINE_POINTER_MOVED, .position = {units.x * scale, units.y * scale},
                                          .motion = {10, 0}});
}

void desk_click(desk *desk, const char *id) {
    desk_point(desk, tine_rect_center(desk_rect(desk, id)));
    desk_tap(desk, TINE_MOUSE_LEFT);
}

const tine_ui_element *find_element(const tine_ui *ui, const char *text, bool is_text) {
    int32_t count = 0;
    const tine_ui_element *elements = tine_ui_elements(ui, &count);
    while (count-- > 0)
        if ((elements[count].text_size > 0) == is_text && strcmp(elements[count].text, text) == 0)
            return &elements[count];
    return NULL;
}

const tine_ui_element *desk_widget(const desk *desk, const char *id) {
    return find_element(desk->ui, id, false);
}

const tine_ui_element *desk_text(const desk *desk, const char *text) {
    return find_element(desk->ui, text, true);
}

tine_rect desk_rect(const desk *desk, const char *id) {
    const tine_ui_element *widget = desk_widget(desk, id);
    require(widget);
    return widget->rect;
}

const char *desk_focus(const desk *desk) {
    int32_t count = 0;
    const tine_ui_element *elements = tine_ui_elements(desk->ui, &count);
    while (count-- > 0)
        if (elements[count].focused)
            return elements[count].text;
    return "";
}

bool is_within(tine_rect inner, tine_rect outer) {
    tine_rect kept = tine_rect_keep_in(inner, tine_rect_inset(outer, -0.01f, -0.01f));
    return kept.x == inner.x && kept.y == inner.y && kept.width == inner.width && kept.height == inner.height;
}

void assert_all_fits(const desk *desk) {
    int32_t count = 0;
    const tine_ui_element *elements = tine_ui_elements(desk->ui, &count), *widget = NULL;
    for (const tine_ui_element *element = elements; element < elements + count; element++) {
        if (element->visible.width <= 0)
            continue;
        // Only the list of actions may hide anything, and only above and below.
        assert_near(element->visible.width, element->rect.width, 0.01);
        assert_true(is_within(element->rect, tine_ui_screen(desk->ui)));
        if (element->text_size == 0) {
            widget = element;
            continue;
        }
        assert_true(element->text_size >= 5);
        bool is_its_label = widget == element - 1 && tine_rect_contains(widget->rect, tine_rect_center(element->rect));
        assert_true(!is_its_label || is_within(element->rect, widget->rect));
    }
}
