// Towers as the engine sees it.
#include "towers.h"

#include <stdio.h>

#include "bots/bots.h"
#include "view/hud/hud.h"

// The enemy that has come furthest. The one that ended a lost game has just left the road.
static tine_spot front_line(const tine_world *world, tine_outcome outcome) {
    float furthest = outcome == TINE_LOST ? tine_path_length(road_of(world)) : -1;
    TINE_EACH (world, tine_walker, walker, entity)
        furthest = tine_max(furthest, walker->distance);
    tine_spot front = {furthest >= 0, .position = tine_path_point(road_of(world), furthest)};
    snprintf(front.name, sizeof front.name, "Wave %d", TINE_STATE_OF(world, match)->number);
    return front;
}

// Names the commonest enemy of the last wave, and the tower that it fears most.
static void explain_defeat(const tine_world *world, tine_report *out) {
    const tine_data *data = tine_world_data(world);
    const wave *last = &TINE_STATE_OF(world, match)->wave;
    tine_ref culprit = {0}, cure = {0};
    for (int32_t i = 0, most = 0; i < last->count; i++) {
        int32_t alike = 0;
        for (int32_t j = 0; j < last->count; j++)
            alike += last->enemies[j].id == last->enemies[i].id;
        culprit = alike > most ? last->enemies[i] : culprit;
        most = alike > most ? alike : most;
    }
    float best = 1;
    for (int32_t i = 0; culprit.id && i < tine_data_count(data, &tower_kind_type); i++) {
        tine_ref kind = tine_data_at(data, &tower_kind_type, i);
        float factor =
            tine_element_factor(data, element_of_tower(data, kind), TINE_DEF(data, enemy_kind, culprit)->element);
        cure = factor > best ? kind : cure;
        best = tine_max(best, factor);
    }
    int32_t built = 0;
    TINE_EACH (world, tower, it, entity)
        built += it->kind.id == cure.id;
    if (!cure.id || TINE_COUNT(world, tower) == 0)
        snprintf(out->message, sizeof out->message, "The keep has fallen. Build towers beside the road to guard it.");
    else
        snprintf(out->message, sizeof out->message,
                 "The keep fell to a wave of %ss.\nThey fear the %s, and you had %d.",
                 look_of_enemy(data, culprit)->title, look_of_tower(data, cure)->title, built);
}

static void report(const tine_world *world, tine_report *out) {
    const match *it = TINE_STATE_OF(world, match);
    const setup *chosen = TINE_SETUP(world, setup);
    tine_outcome outcome = TINE_STATE_OF(world, tine_standing)->outcome;
    int32_t upgrades = 0;
    TINE_EACH (world, tower, built, entity)
        upgrades += built->level - 1;
    *out = (tine_report){.metrics = {{"wave", "Wave", it->number},
                                     {"lives", it->lives > 0 ? "Lives left" : NULL, it->lives},
                                     {"defeated", "Defeated", it->defeated},
                                     {"towers", "Towers", TINE_COUNT(world, tower)},
                                     {"upgrades", "Upgrades", upgrades},
                                     {"money", NULL, it->money}}};
    out->place = front_line(world, outcome);
    snprintf(out->summary, sizeof out->summary, "Wave %d, %s, %.32s", it->number,
             tine_type_field(&setup_type, "difficulty")->choices[chosen->difficulty],
             TINE_LOOK_UP(world, map_look, map_of(world)->look)->title);
    if (outcome == TINE_WON) {
        snprintf(out->message, sizeof out->message, "The keep has stood to the end of wave %d.", chosen->waves);
        out->encore = "Keep going";
        out->encore_command.kind = ORDER_KEEP_GOING;
    } else if (it->endless) {
        snprintf(out->message, sizeof out->message, "The keep has fallen at last, long after the war was won.");
    } else if (outcome == TINE_LOST) {
        explain_defeat(world, out);
    }
}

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
    .report = report,
    .bots = (const tine_bot[]){{"idle", NULL}, {"novice", novice_think}, {"expert", expert_think}, {NULL, NULL}},
    .title_tick = 9000,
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
