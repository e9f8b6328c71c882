// Towers as the engine sees it.
#include "towers.h"

#include "bots/bots.h"
#include "view/hud/hud.h"

static void open_view(void *state, tine_frame *frame) {
    hud_open(state, frame);
}

static void close_view(void *state, tine_frame *frame) {
    hud *it = state;
    outlook_forget(&it->outlook);
    scene_close(it->scene, frame);
}

static void begin(void *state, tine_frame *frame) {
    (void)frame;
    hud_begin(state);
}

static void react(void *state, tine_frame *frame) {
    (void)frame;
    hud_react(state);
}

static void draw(void *state, tine_frame *frame) {
    hud *it = state;
    lens_apply(&it->lens, frame);
    scene_draw(it->scene, frame, &it->marks, outlook_on(&it->outlook, frame->world));
}

static void show_hud(void *state, tine_frame *frame) {
    (void)frame;
    hud_show(state);
}

static void help(void *state, tine_frame *frame, tine_rect body) {
    (void)frame;
    hud_help(state, body);
}

static void choose(void *state, tine_frame *frame, tine_rect body, void *chosen) {
    (void)frame;
    hud_choose(state, body, chosen);
}

const tine_game towers_game = {
    .title = "Towers",
    .tagline = "Hold the keep against an enemy that sees the future.",
    .folder = TINE_GAME_FOLDER,
    .rules = &towers_rules,
    .report = report_on_match,
    .bots = (const tine_bot[]){{"idle", NULL}, {"novice", novice_think}, {"expert", expert_think}, {NULL, NULL}},
    .title_tick = 8500,
    .career = {"career", advance_career},
    .view = {.size = sizeof(hud),
             .types = TINE_TYPES(LOOK_TYPES, &hud_look_type, &lesson_type),
             .actions = TINE_CHOICES("select", "cancel", "cursor_up", "cursor_down", "cursor_left", "cursor_right",
                                     "next_tower", "previous_tower", "tower_1", "tower_2", "tower_3", "tower_4",
                                     "tower_5", "tower_6", "upgrade", "sell", "aim", "call_wave", "forecast", "speed",
                                     "hold", "zoom_in", "zoom_out", "zoom"),
             .controls = {.look = {"look_left", "look_right", "look_down", "look_up"}},
             .open = open_view,
             .close = close_view,
             .begin = begin,
             .react = react,
             .draw = draw,
             .hud = show_hud,
             .help = help,
             .choose = choose,
             .chosen = TINE_CHOICES("map", "difficulty"),
             .kept =
                 TINE_KEPT(TINE_KEEP(hud, lens), TINE_KEEP(hud, marks), TINE_KEEP(hud, steered), TINE_KEEP(hud, speed),
                           TINE_KEEP(hud, stopped), TINE_KEEP(hud, forecast_open), TINE_KEEP(hud, help_tab))},
};
