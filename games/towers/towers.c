// Towers as the engine sees it.
#include "towers.h"

#include "bots/bots.h"
#include "view/hud/hud.h"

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
             .open = view_open,
             .close = view_close,
             .begin = view_begin,
             .react = view_react,
             .draw = view_draw,
             .hud = view_hud,
             .help = view_help,
             .choose = view_choose,
             .chosen = TINE_CHOICES("map", "difficulty"),
             .kept =
                 TINE_KEPT(TINE_KEEP(hud, lens), TINE_KEEP(hud, marks), TINE_KEEP(hud, steered), TINE_KEEP(hud, speed),
                           TINE_KEEP(hud, stopped), TINE_KEEP(hud, forecast_open), TINE_KEEP(hud, help_tab))},
};
