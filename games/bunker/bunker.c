// Bunker as the engine sees it.
#include "bunker.h"

#include <stdio.h>

#include "bots/bots.h"
#include "rules/rules.h"
#include "view/view.h"

static void explain_defeat(const tine_world *world, tine_report *out) {
    const char *room = layout_at(world, hero_cell(world))->title;
    const look *victor = look_of(world, TINE_GET(world, TINE_STATE_OF(world, run)->hero, tine_health)->killer);
    if (victor && victor->tip[0])
        snprintf(out->message, sizeof out->message, "The %s got you in the %s. %s", victor->title, room, victor->tip);
    else
        snprintf(out->message, sizeof out->message, "Knocked out in the %s. A dash goes through shots and blasts.",
                 room);
}

static void report(const tine_world *world, tine_report *out) {
    const run *it = TINE_STATE_OF(world, run);
    const setup *chosen = TINE_SETUP(world, setup);
    *out = (tine_report){.metrics = {{"rooms", "Rooms cleared", it->rooms_cleared},
                                     {"defeated", "Defeated", it->defeated},
                                     {"crates", "Crates broken", it->crates_broken},
                                     {"crowd", NULL, it->largest_crowd},
                                     {"chain", "Longest chain", it->longest_chain},
                                     {"health", NULL, tine_health_left(TINE_GET(world, it->hero, tine_health))}}};
    out->place = tine_spot_of(world, it->hero, layout_at(world, hero_cell(world))->title);
    out->place.position = tine_vec3_sub(out->place.position, tine_cell_center(world, (tine_cell){0, 0}));
    snprintf(out->summary, sizeof out->summary, "%d room%s, %s", it->rooms_cleared, it->rooms_cleared == 1 ? "" : "s",
             tine_type_field(&setup_type, "difficulty")->choices[chosen->difficulty]);
    if (tine_outcome_of(world) == TINE_WON) {
        snprintf(out->message, sizeof out->message, "This level is yours. The bunker goes on, and so can you.");
        out->encore = "Go deeper";
        out->encore_command.kind = ORDER_KEEP_GOING;
    } else {
        explain_defeat(world, out);
    }
}

const tine_game bunker_game = {
    .title = "Bunker",
    .tagline = "Every door leads deeper. Bring ammunition.",
    .folder = TINE_GAME_FOLDER,
    .rules = &bunker_rules,
    .report = report,
    .bots = (const tine_bot[]){{"idle", NULL}, {"novice", novice_think}, {"expert", expert_think}, {NULL, NULL}},
    .title_tick = 5560,
    .view = {.size = sizeof(view),
             .types = TINE_TYPES(TINE_COMBAT_LOOK_TYPES, &look_type, &sign_type, &staging_type, &lesson_type),
             .actions = TINE_CHOICES("aim_left", "aim_right", "aim_down", "aim_up", "map"),
             .controls = {.actions = TINE_CHOICES("fire", "dash", "next_weapon", "previous_weapon", "weapon_1",
                                                  "weapon_2", "weapon_3", "weapon_4", "weapon_5", "weapon_6"),
                          .move = {"move_left", "move_right", "move_down", "move_up"}},
             .open = view_open,
             .close = view_close,
             .begin = view_begin,
             .input = view_input,
             .react = view_react,
             .draw = view_draw,
             .hud = view_hud,
             .help = view_help,
             .choose = view_choose,
             .chosen = TINE_CHOICES("difficulty"),
             .kept = TINE_KEPT(TINE_KEEP(view, show), TINE_KEEP(view, aim), TINE_KEEP(view, gunfire),
                               TINE_KEEP(view, random), TINE_KEEP(view, clock), TINE_KEEP(view, help_page))},
};
