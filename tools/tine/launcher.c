#include "launcher.h"

#include <stdio.h>

#include <tine/game.h>
#include <tine/system.h>
#include <tine/window.h>

enum { MOST_COLUMNS = 3, CARD_GAP = 20, CARD_RIM = 7 };

typedef struct listing {
    char title[32], blurb[160];
    tine_image_ref cover;
} listing;

static const tine_field listing_fields[] = {
    TINE_FIELD(listing, title, .required = true, .help = "The game's name."),
    TINE_FIELD(listing, blurb, .help = "A sentence about it."),
    TINE_FIELD(listing, cover, .required = true, .help = "A 16:9 picture."),
};
static const tine_type listing_type = TINE_TYPE(listing, TINE_DEFINITION, "games", listing_fields);

static const tine_game shelf = {
    .folder = TINE_GAME_FOLDER, .rules = &(tine_rules){.name = "tine"}, .view.types = TINE_TYPES(&listing_type)};

static bool run_game(const tine_data *data, tine_ref game, const char *shots, tine_error *error) {
    char folder[TINE_MAX_PATH], program[TINE_MAX_PATH + TINE_MAX_NAME];
    if (!tine_program_folder(folder, error))
        return false;
    snprintf(program, sizeof program, "%s/%s", folder, tine_data_name(data, game.id));
    int32_t status = 0;
    return tine_program_run((const char *const[]){program, shots ? "--shots" : NULL, shots, NULL}, &status, error) &&
           (status == 0 || tine_fail(error, "%s ended with status %d", program, status));
}

static tine_touch show_card(tine_ui *ui, tine_rect rect, const listing *game) {
    const tine_theme *theme = tine_ui_theme(ui);
    tine_touch touch = tine_ui_area(ui, rect, &(tine_area){.id = game->title});
    tine_rect face = tine_rect_inset(tine_ui_card(ui, rect, touch, theme->panel, false), CARD_RIM, CARD_RIM);
    face = tine_rect_anchor(face, TINE_CENTER, face.height * 16 / 9, face.width * 9 / 16);
    tine_paint_image(ui, face, game->cover, TINE_WHITE);
    tine_paint_box(ui, tine_rect_anchor(face, TINE_BOTTOM, face.width, 90),
                   &(tine_box){tine_color_fade(theme->shade, 0), theme->shade, .gradient = TINE_GRADIENT_DOWN});
    tine_paint_text(ui, tine_rect_cut_bottom(&face, 50), game->title,
                    &(tine_text_style){34, theme->accent, .anchor = TINE_CENTER, .heading = true, .shadow = true});
    return touch;
}

// Cards keep the shape of a cover, and each row is centred.
static tine_rect card_in(tine_rect room, int32_t index, int32_t count) {
    int32_t rows = (count + MOST_COLUMNS - 1) / MOST_COLUMNS, columns = (count + rows - 1) / rows;
    int32_t row = index / columns, in_row = tine_clamp_int(count - row * columns, 1, columns);
    tine_rect cell = tine_rect_cell(room, columns, rows, row * columns, CARD_GAP);
    float width = tine_min(cell.width, (cell.height - 2 * CARD_RIM) * 16 / 9 + 2 * CARD_RIM);
    tine_rect strip =
        tine_rect_around((tine_vec2){tine_rect_center(room).x, tine_rect_center(cell).y},
                         (float)in_row * (width + CARD_GAP) - CARD_GAP, (width - 2 * CARD_RIM) * 9 / 16 + 2 * CARD_RIM);
    return tine_rect_cell(strip, in_row, 1, index % columns, CARD_GAP);
}

// Returns the game picked, or null.
static tine_ref show_shelf(tine_ui *ui, const tine_data *data, bool *leaving) {
    const tine_theme *theme = tine_ui_theme(ui);
    tine_rect screen = tine_ui_screen(ui);
    tine_paint_box(ui, tine_rect_inset(screen, -2, -2),
                   &(tine_box){theme->well, theme->shade, .gradient = TINE_GRADIENT_DOWN});
    tine_ui_layer(ui, "shelf", TINE_UI_MENU);
    screen = tine_rect_inset(screen, 40, 20);
    tine_paint_text(
        ui, tine_rect_cut_top(&screen, 84), "Tine",
        &(tine_text_style){72, theme->text, theme->accent, .anchor = TINE_CENTER, .heading = true, .bold = true});
    tine_paint_text(ui, tine_rect_cut_top(&screen, 50), "A game engine whose whole world can be forked",
                    &(tine_text_style){21, theme->text_dim, .anchor = TINE_TOP});
    tine_rect foot = tine_rect_cut_bottom(&screen, 66);
    tine_rect caption = tine_rect_cut_bottom(&screen, 52);

    int32_t count = tine_data_count(data, &listing_type);
    tine_ref picked = {0};
    const char *blurb = NULL;
    for (int32_t i = 0; i < count; i++) {
        tine_ref game = tine_data_at(data, &listing_type, i);
        tine_touch touch = show_card(ui, card_in(screen, i, count), TINE_DEF(data, listing, game));
        if (touch.activated)
            picked = game;
        if (touch.hovered || (touch.focused && !blurb))
            blurb = TINE_DEF(data, listing, game)->blurb;
    }
    if (blurb)
        tine_paint_text(ui, caption, blurb, &(tine_text_style){20, .anchor = TINE_CENTER, .wrap = true});
    tine_ui_prompt(ui, tine_rect_anchor(foot, TINE_RIGHT, 200, 28), "menu_accept", "Play", TINE_RIGHT);
    *leaving = tine_ui_button(ui, tine_rect_anchor(foot, TINE_BOTTOM, 180, 50),
                              &(tine_button){"Quit", .prompt = "menu_back"}) ||
               tine_ui_back(ui);
    return picked;
}

// The window is closed while a game runs, so that the game has the screen, the pads and the sound to itself.
static tine_ref pick_game(const tine_data *data, tine_error *error) {
    tine_controls *controls = tine_controls_create(data, &(tine_controls_options){0}, error);
    tine_window *window = controls ? tine_window_open(&(tine_window_options){.title = "Tine"}, error) : NULL;
    tine_renderer *renderer = window ? tine_renderer_create(TINE_QUALITY_LOW) : NULL;
    tine_ui *ui = tine_ui_create();
    tine_audio *audio = tine_audio_open(data);
    tine_ref picked = {0};
    double before = tine_clock_seconds();
    for (bool leaving = !window; !leaving && !picked.id;) {
        tine_sleep(before + 1.0 / 60 - tine_clock_seconds());
        float seconds = (float)(tine_clock_seconds() - before);
        before += seconds;
        tine_window_poll(window, controls, seconds);
        tine_window_size size = tine_window_pixels(window);
        tine_ui_begin(ui, &(tine_ui_frame){data, controls, size.width, size.height, .seconds = seconds});
        picked = show_shelf(ui, data, &leaving);
        leaving |= tine_window_quit_requested(window);
        tine_audio_play(audio, tine_ui_end(ui));
        tine_audio_update(audio, seconds);
        tine_ui_draw(ui, renderer);
        tine_window_present(window);
    }
    tine_audio_close(audio);
    tine_ui_destroy(ui);
    if (window) {
        tine_renderer_destroy(renderer);
        tine_window_close(window);
    }
    tine_controls_destroy(controls);
    return picked;
}

bool run_launcher(const char *shots, tine_error *error) {
    char cache[TINE_MAX_PATH];
    tine_importer importer = {.cache_folder = tine_cache_folder(cache, NULL) ? cache : NULL};
    tine_data *data = tine_game_data(&shelf, NULL, &importer, error);
    if (data && tine_display_exists()) {
        for (tine_ref game; (game = pick_game(data, error)).id && run_game(data, game, NULL, error);)
            continue;
    } else if (data) {
        for (int32_t i = 0; i < tine_data_count(data, &listing_type); i++)
            run_game(data, tine_data_at(data, &listing_type, i), shots, error);
    }
    tine_data_destroy(data);
    return error->count == 0;
}
