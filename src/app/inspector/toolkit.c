// The toolkit's life and its frame.
#include "app/inspector/toolkit.h"

#include <stdio.h>

#include "app/develop/develop.h"
#include "tine/font.h"
#include "tine/system.h"
#include "view/controls/relay.h"

static const char typeface[] = "fonts/Lato-Bold.ttf";

static tine_data *data_with(tine_font *font) {
    tine_data *data = tine_data_create(NULL);
    tine_theme theme;
    tine_value_init(&tine_theme_type, &theme);
    theme.heading_font.id = theme.body_font.id = tine_data_add_asset(data, TINE_KIND_FONT, typeface, font);
    theme.text = tine_rgb(TINE_INK_TEXT);
    theme.well = tine_rgb(TINE_INK_WELL);
    theme.shade = tine_rgb(0);
    tine_data_add(data, &tine_theme_type, "default", &theme);
    // A canvas reads these. Here they are bound to nothing.
    const char *const actions[] = {"menu_up", "menu_down", "menu_left", "menu_right", "menu_accept", "menu_back"};
    for (int32_t i = 0; i < (int32_t)(sizeof actions / sizeof(void *)); i++)
        tine_data_add(data, &tine_action_type, actions[i], NULL);
    return data;
}

bool tine_toolkit_open(tine_toolkit *kit, tine_error *error) {
    char share[TINE_MAX_PATH], cache[TINE_MAX_PATH], path[TINE_MAX_PATH + sizeof typeface + 1];
    if (!tine_require_share_folder(share, error))
        return false;
    snprintf(path, sizeof path, "%s/%s", share, typeface);
    tine_importer importer = {.cache_folder = tine_cache_folder(cache, NULL) ? cache : NULL};
    tine_font *font = tine_import_font(&importer, path, error);
    if (font)
        *kit = (tine_toolkit){data_with(font), font, .ui = tine_ui_create()};
    return font != NULL;
}

void tine_toolkit_close(tine_toolkit *kit) {
    tine_ui_destroy(kit->ui);
    tine_controls_destroy(kit->controls);
    tine_data_destroy(kit->data);
}

void tine_toolkit_take_over(tine_toolkit *kit, tine_controls *games) {
    tine_controls_destroy(kit->controls);
    kit->controls = tine_controls_create(kit->data, &(tine_controls_options){0}, NULL);
    tine_device_event where = {TINE_POINTER_MOVED, .position = tine_controls_pointer(games).position};
    tine_controls_add(kit->controls, (tine_device_events){&where, 1});
    tine_controls_relay(kit->controls, games, true);
    kit->typing = 0;
}

void tine_toolkit_begin(tine_toolkit *kit, const tine_frame *frame) {
    tine_ui_begin(kit->ui, &(tine_ui_frame){kit->data, kit->controls, (int32_t)frame->viewport.x,
                                            (int32_t)frame->viewport.y, .seconds = frame->seconds});
    tine_ui_layer(kit->ui, "inspector", TINE_UI_HUD);
    kit->keeps_keys = kit->typing_seen = false;
}

void tine_toolkit_end(tine_toolkit *kit, tine_controls *games) {
    tine_ui_end(kit->ui);
    if (!kit->typing_seen)
        kit->typing = 0;
    tine_controls_set_mode(kit->controls,
                           (tine_controls_mode){.typing = kit->typing || tine_controls_get_mode(games).typing});
    tine_controls_relay(kit->controls, games, !kit->typing && !kit->keeps_keys);
}

tine_vec2 tine_tool_pointer(const tine_toolkit *kit) {
    tine_vec2 pixel = tine_controls_pointer(kit->controls).position;
    return (tine_vec2){pixel.x / tine_ui_scale(kit->ui), pixel.y / tine_ui_scale(kit->ui)};
}
