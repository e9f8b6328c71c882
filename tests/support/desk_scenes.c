#include <string.h>

#include "support/desk.h"
#include "support/test.h"

static tine_choice show_title(desk *desk) {
    return tine_screen_title(desk->ui,
                             &(tine_title){"Towers", "Hold the road against a foe that plans ahead",
                                           "The saved game was damaged, so an older one was loaded.", true, false});
}

static tine_choice show_pause(desk *desk) {
    return tine_screen_pause(desk->ui);
}

static tine_choice show_confirm(desk *desk) {
    return tine_screen_confirm(desk->ui, "Start again?", "The game in progress will be lost, with 100%s of its towers.",
                               "Restart");
}

static tine_choice show_dialog(desk *desk) {
    tine_dialog dialog = {"New Game", 1160, 490, .primary = "Start"};
    tine_rect body = tine_dialog_begin(desk->ui, &dialog);
    int32_t level = 1;
    tine_ui_chooser(desk->ui, tine_rect_cut_top(&body, 56), "Difficulty", TINE_CHOICES("Easy", "Normal", "Hard"),
                    &level);
    return tine_dialog_end(desk->ui, &dialog);
}

static tine_choice show_settings(desk *desk) {
    return tine_screen_settings(desk->ui, &desk->settings);
}

static tine_choice show_victory(desk *desk) {
    tine_results results = {
        .won = true,
        .message = "The last wave broke against your walls, and the meadow is safe.",
        .score = 1234567,
        .figures = {{"Waves", "30"}, {"Lives left", "14"}, {"Foes defeated", "1,208"}, {"Time", "24:10"}},
        .name = desk->name,
        .place = 1,
        .extra = "Keep going",
    };
    return tine_screen_results(desk->ui, &results);
}

static tine_choice show_defeat(desk *desk) {
    return tine_screen_results(desk->ui, &(tine_results){.score = -950, .figures = {{"Waves", "7"}}});
}

static tine_choice show_scores(desk *desk) {
    const char *names[] = {"Maren", "Zoë", "Дмитрий", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW", "%s%n", "Ελένη", "漢字"};
    tine_scores scores = {0};
    for (int32_t i = 0; i < TINE_LENGTH(names); i++)
        tine_scores_insert(&scores, names[i], 98000 / (1 + i * i), "Wave 30, Meadow, hard");
    return tine_screen_scores(desk->ui, &scores, 1);
}

static tine_choice show_no_scores(desk *desk) {
    return tine_screen_scores(desk->ui, &(tine_scores){0}, -1);
}

const desk_scene desk_scenes[] = {
    {"title", show_title, {0}},
    {"pause", show_pause, {0}},
    {"confirm", show_confirm, {0}},
    {"dialog", show_dialog, {0}},
    {"sound", show_settings, {0}},
    {"picture", show_settings, {TINE_PAD_RIGHT}},
    {"comfort", show_settings, {TINE_PAD_RIGHT, TINE_PAD_RIGHT}},
    {"controls", show_settings, {TINE_PAD_LEFT}},
    {"rebinding", show_settings, {TINE_PAD_LEFT, TINE_PAD_DOWN, TINE_PAD_SOUTH}},
    {"victory", show_victory, {0}},
    {"keyboard", show_victory, {TINE_PAD_SOUTH}},
    {"defeat", show_defeat, {0}},
    {"scores", show_scores, {0}},
    {"no scores", show_no_scores, {0}},
    {0},
};

desk *desk_open_scene(const char *name) {
    const desk_scene *scene = desk_scenes;
    while (scene->name && strcmp(scene->name, name) != 0)
        scene++;
    require(scene->name);
    desk *opened = desk_open(scene->show, NULL);
    for (const tine_control *tap = scene->taps; *tap; tap++)
        desk_tap(opened, *tap);
    return opened;
}
