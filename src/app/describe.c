// `describe`: what a page or a shop would say of a game, as a line of JSON.
#include <stdio.h>

#include "app/commands.h"

static void print_text(const char *before, const char *text, tine_buffer *out) {
    tine_buffer_print(out, "%s", before);
    tine_print_json_text(text ? text : "", out);
}

static unsigned byte_of(float linear) {
    return (unsigned)(tine_linear_to_srgb(tine_clamp(linear, 0, 1)) * 255 + 0.5f);
}

static void print_theme(const tine_data *data, tine_buffer *out) {
    const tine_theme *theme = TINE_DEF(data, tine_theme, tine_data_find(data, &tine_theme_type, "default"));
    print_text(", \"heading_font\": ", tine_data_name(data, theme->heading_font.id), out);
    tine_buffer_print(out, ", \"panel_radius\": %g, \"colors\": {", (double)theme->panel_radius);
    const char *comma = "";
    for (const tine_field *field = tine_theme_type.fields; field < tine_theme_type.fields + tine_theme_type.field_count;
         field++) {
        if (tine_field_kind(field) != TINE_KIND_COLOR)
            continue;
        const tine_color *color = (const tine_color *)((const char *)theme + field->offset);
        tine_buffer_print(out, "%s\"%s\": \"#%02x%02x%02x\"", comma, field->name, byte_of(color->r), byte_of(color->g),
                          byte_of(color->b));
        comma = ", ";
    }
    tine_buffer_print(out, "}");
}

static void print_action(const tine_action *action, const tine_controls *controls, tine_buffer *out) {
    static const char *const devices[] = {"keyboard", "pad", "vr"};
    print_text("{\"label\": ", action->label, out);
    print_text(", \"context\": ", action->context, out);
    for (tine_device device = TINE_DEVICE_KEYBOARD; device <= TINE_DEVICE_VR; device++) {
        tine_buffer_print(out, ", \"%s\": [", devices[device]);
        for (int32_t i = 0, printed = 0; i < action->binding_count; i++)
            if (tine_control_device(action->bindings[i]) == device)
                print_text(printed++ ? ", " : "", tine_control_label(controls, 0, action->bindings[i]), out);
        tine_buffer_print(out, "]");
    }
    tine_buffer_print(out, "}");
}

bool tine_run_describe(const tine_call *call) {
    const tine_game *game = call->game;
    const tine_data *data = call->def.data;
    tine_controls *controls = tine_controls_create(data, &game->view.controls, call->error);
    if (!controls)
        return false;
    tine_buffer out = {0};
    print_text("{\"name\": ", game->rules->name, &out);
    print_text(", \"title\": ", game->title, &out);
    print_text(", \"tagline\": ", game->tagline, &out);
    tine_buffer_print(&out, ", \"headset\": %s", game->view.headset ? "true" : "false");
    print_theme(data, &out);
    tine_buffer_print(&out, ", \"actions\": [");
    for (int32_t i = 0; i < tine_data_count(data, &tine_action_type); i++) {
        tine_buffer_print(&out, "%s", i ? ", " : "");
        print_action(TINE_DEF(data, tine_action, tine_data_at(data, &tine_action_type, i)), controls, &out);
    }
    tine_buffer_print(&out, "]}\n");
    fwrite(out.bytes, 1, out.size, stdout);
    tine_buffer_free(&out);
    tine_controls_destroy(controls);
    return true;
}
