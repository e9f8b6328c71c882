#include "view.h"

#include <tine/game.h>
#include <tine/system.h>
#include <tine/window.h>

#include "view_stand.h"

static const float least_zoom = 0.2f, most_zoom = 50, steepest = 89 * TINE_DEGREE;

static const tine_game viewer_game = {.folder = TINE_GAME_FOLDER "/viewer", .rules = &(tine_rules){.name = "view"}};

typedef struct viewer {
    stand *shown;
    tine_controls *controls;
    tine_ui *ui;
    bool held;
} viewer;

static void orbit(const viewer *view, float seconds) {
    const tine_controls *controls = view->controls;
    stand *shown = view->shown;
    tine_vec2 push =
        tine_controls_direction(controls, 0, (tine_directions){"orbit_left", "orbit_right", "orbit_down", "orbit_up"});
    tine_pointer pointer = tine_controls_pointer(controls);
    bool dragging = tine_control_held(controls, TINE_MOUSE_LEFT) && !tine_ui_has_pointer(view->ui);
    float drag = dragging ? 0.4f * TINE_DEGREE : 0, turn = 120 * TINE_DEGREE * seconds;
    shown->yaw += push.x * turn - pointer.motion.x * drag;
    shown->pitch = tine_clamp(shown->pitch + push.y * turn + pointer.motion.y * drag, -steepest, steepest);
    float inward = tine_action_value(controls, 0, "zoom_in") - tine_action_value(controls, 0, "zoom_out");
    shown->zoom =
        tine_clamp(shown->zoom * tine_exp(1.5f * inward * seconds + 0.15f * pointer.wheel.y), least_zoom, most_zoom);
}

static void show_clip_bar(viewer *view, tine_rect bar, float seconds) {
    stand *shown = view->shown;
    tine_ui *ui = view->ui;
    int32_t count = (int32_t)shown->model->clips.count;
    int32_t step =
        -tine_ui_button(ui, tine_rect_cut_left(&bar, 170), &(tine_button){"Previous", .action = "previous_clip"});
    view->held ^= tine_ui_button(ui, tine_rect_cut_right(&bar, 190),
                                 &(tine_button){view->held ? "Play" : "Pause", .id = "hold", .action = "hold_clip"});
    tine_rect_cut_right(&bar, 12);
    step += tine_ui_button(ui, tine_rect_cut_right(&bar, 170), &(tine_button){"Next", .action = "next_clip"});
    // Rest, which is -1, takes its turn among the clips.
    if (step)
        stand_choose(shown, (shown->clip + 1 + step + count + 1) % (count + 1) - 1);
    char label[TINE_MAX_CLIP_NAME + 80] = "At rest";
    if (shown->clip >= 0) {
        const tine_clip *clip = &TINE_SPAN(shown->model, shown->model->clips, tine_clip)[shown->clip];
        if (!view->held && clip->duration > 0)
            shown->time = fmodf(shown->time + seconds, clip->duration);
        snprintf(label, sizeof label, "#%d  %s\n%.2f of %.2f s", shown->clip, clip->name, shown->time, clip->duration);
    }
    tine_paint_text(ui, bar, label, &(tine_text_style){20, .anchor = TINE_CENTER, .shadow = true});
}

static void show_hints(tine_ui *ui, tine_rect row) {
    static const char *const hints[][2] = {
        {"orbit_left", "Orbit, or drag"}, {"zoom_in", "Zoom in"}, {"zoom_out", "Zoom out"}, {"pause", "Close"}};
    for (int32_t i = 0; i < TINE_LENGTH(hints); i++)
        tine_rect_cut_left(&row, tine_ui_prompt(ui, row, hints[i][0], hints[i][1], TINE_LEFT).width + 28);
}

static void run_window(viewer *view, const tine_data *data, tine_window *window) {
    tine_renderer *renderer = tine_renderer_create(tine_graphics_is_software() ? TINE_QUALITY_LOW : TINE_QUALITY_HIGH);
    view->ui = tine_ui_create();
    double before = tine_clock_seconds();
    do {
        tine_sleep(before + 1.0 / 60 - tine_clock_seconds());
        float seconds = (float)(tine_clock_seconds() - before);
        before += seconds;
        tine_window_poll(window, view->controls, seconds);
        tine_window_size size = tine_window_pixels(window);
        tine_ui_begin(view->ui, &(tine_ui_frame){data, view->controls, size.width, size.height, .seconds = seconds});
        tine_ui_layer(view->ui, "viewer", TINE_UI_HUD);
        tine_rect screen = tine_rect_inset(tine_ui_screen(view->ui), 24, 20);
        show_hints(view->ui, tine_rect_cut_top(&screen, 28));
        if (view->shown->model->clips.count > 0)
            show_clip_bar(view, tine_rect_anchor(screen, TINE_BOTTOM, 940, 52), seconds);
        orbit(view, tine_min(seconds, 0.25f));
        tine_ui_end(view->ui);
        stand_render(view->shown, renderer, size.width, size.height);
        tine_ui_draw(view->ui, renderer);
        tine_window_present(window);
    } while (!tine_window_quit_requested(window) && !tine_action_pressed(view->controls, 0, "pause"));
    tine_ui_destroy(view->ui);
    tine_renderer_destroy(renderer);
}

static bool show_in_window(stand *shown, const char *title, bool held, tine_error *error) {
    if (!tine_display_exists())
        return tine_fail(error, "there is no display for a window; --shot PNG writes a picture without one");
    char cache[TINE_MAX_PATH];
    tine_importer importer = {.cache_folder = tine_cache_folder(cache, NULL) ? cache : NULL};
    tine_data *data = tine_game_data(&viewer_game, NULL, &importer, error);
    viewer view = {.shown = shown, .held = held};
    view.controls = data ? tine_controls_create(data, &(tine_controls_options){0}, error) : NULL;
    tine_window *window = view.controls ? tine_window_open(&(tine_window_options){.title = title}, error) : NULL;
    if (window) {
        run_window(&view, data, window);
        tine_window_close(window);
    }
    tine_controls_destroy(view.controls);
    tine_data_destroy(data);
    return error->count == 0;
}

static bool write_shot(stand *shown, const char *path, int32_t width, int32_t height, tine_error *error) {
    tine_window *window =
        tine_window_open(&(tine_window_options){.width = width, .height = height, .hidden = true}, error);
    if (!window)
        return false;
    tine_renderer *renderer = tine_renderer_create(TINE_QUALITY_MEDIUM);
    tine_window_size size = tine_window_pixels(window);
    stand_render(shown, renderer, size.width, size.height);
    tine_image *picture = tine_read_window(size.width, size.height);
    bool written = tine_image_write_png(picture, path, error);
    tine_free(picture);
    tine_renderer_destroy(renderer);
    tine_window_close(window);
    return written;
}

static bool show(const tool_call *call, const tine_model *model, tine_error *error) {
    const char *name = tool_text(call, "--clip"), *time = tool_text(call, "--time"), *shot = tool_text(call, "--shot");
    tine_error cause = {0};
    int32_t clip = name ? tine_model_find_clip(model, name, &cause) : (time || !shot) && model->clips.count ? 0 : -1;
    if (cause.count > 0)
        return tine_fail(error, "%s: %s", call->operand, cause.message);
    stand shown;
    stand_open(&shown, model);
    stand_choose(&shown, clip);
    shown.time = (float)tool_number(call, "--time");
    shown.yaw = (float)tool_number(call, "--yaw") * TINE_DEGREE;
    shown.pitch = (float)tool_number(call, "--pitch") * TINE_DEGREE;
    shown.zoom = (float)tool_number(call, "--zoom");
    bool done = shot ? write_shot(&shown, shot, (int32_t)tool_number(call, "--width"),
                                  (int32_t)tool_number(call, "--height"), error)
                     : show_in_window(&shown, call->operand, time != NULL, error);
    stand_close(&shown);
    return done;
}

static bool view_file(const tool_call *call, tine_error *error) {
    tine_model *model = tine_import_model(&(tine_importer){0}, call->operand, error);
    bool shown = model && show(call, model, error);
    tine_free(model);
    return shown;
}

const tool_command view_command = {
    .name = "view",
    .operand = "FILE",
    .summary = "Shows a model and its clips, in a window or as a picture.\n"
               "Drag, the arrows or a stick orbit. The wheel, Z and X or the triggers zoom. Q and E or the shoulder\n"
               "buttons choose the clip, and Space or the south button pauses it.",
    .example = "tine view knight.glb --clip Idle --time 0.5 --shot knight.png",
    .options =
        {
            {"--clip", "NAME", .help = "by its name, or by its order as '#0'"},
            {"--time", "S", "holds the clip, or the first one, at this time", TOOL_NUMBER, .max = 1e6},
            {"--yaw", "DEGREES", "where the camera stands, from +Z toward +X", TOOL_NUMBER, -360, 360, "25"},
            {"--pitch", "DEGREES", "and how far above the level", TOOL_NUMBER, -89, 89, "20"},
            {"--zoom", "N", "how much closer it comes", TOOL_NUMBER, 0.2, 50, "1"},
            {"--shot", "PNG", .help = "writes a picture instead of opening a window"},
            {"--width", "PIXELS", "of that picture", TOOL_WHOLE_NUMBER, 16, 4096, "1280"},
            {"--height", "PIXELS", "of that picture", TOOL_WHOLE_NUMBER, 16, 4096, "720"},
        },
    .run = view_file,
};
