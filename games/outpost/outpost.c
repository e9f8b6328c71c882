// Outpost as the engine sees it.
#include "outpost.h"

#include <stdio.h>

#include "bots/bots.h"
#include "rules/rules.h"
#include "view/view.h"

static void report(const tine_world *world, tine_report *out) {
    const expedition *it = TINE_STATE_OF(world, expedition);
    int32_t minutes = (int32_t)(tine_now(world) / tine_ticks(world, 60));
    *out = (tine_report){.metrics = {{"stories", "Stories told", it->stories_told},
                                     {"places", NULL, it->places_reached},
                                     {"materials", "Materials", it->materials_found},
                                     {"gear", NULL, it->gear_built},
                                     {"defeated", "Machines", it->defeated},
                                     {"hoops", "Hoops flown", it->hoops},
                                     {"mishaps", "Mishaps", it->mishaps},
                                     {"minutes", "Minutes", minutes},
                                     {"farthest", NULL, (int32_t)it->farthest}}};
    out->place = tine_spot_of(world, hero_or_craft(world),
                              hero_or_craft(world).index == it->craft.index ? "In the craft" : "On foot");
    snprintf(out->summary, sizeof out->summary, "%d min, %s assists", minutes,
             tine_type_field(&setup_type, "assists")->choices[TINE_SETUP(world, setup)->assists]);
    bool lost = tine_outcome_of(world) == TINE_LOST;
    snprintf(out->message, sizeof out->message, "%s",
             lost ? "No rescues are left, and the expedition is called home."
                  : "The lights are on, the sky is clear, and the crew are coming home.");
    out->encore = lost ? "Fly on, unscored" : "Keep flying";
    out->encore_command.kind = ORDER_KEEP_FLYING;
}

const tine_game outpost_game = {
    .title = "Outpost",
    .tagline = "The island went quiet. Go and see why.",
    .folder = TINE_GAME_FOLDER,
    .rules = &outpost_rules,
    .report = report,
    .bots = (const tine_bot[]){{"idle", NULL}, {"novice", novice_think}, {"expert", expert_think}, {NULL, NULL}},
    .tick_limit = 30 * 60 * 60,
    .view = {.size = sizeof(view),
             .types = TINE_TYPES(TINE_COMBAT_LOOK_TYPES, &look_type, &tine_chase_type, &lesson_type, &flock_type,
                                 &staging_type),
             .styles = TINE_TYPES(&staging_type),
             .actions = TINE_CHOICES("journal", "map", "fly_forward", "fly_back", "slide_left", "slide_right",
                                     "turn_left", "turn_right", "climb", "sink"),
             .controls = {.actions = TINE_CHOICES("fire", "use", "scan", "lamp", "run", "crouch", "jump", "recall"),
                          .move = {"move_left", "move_right", "move_back", "move_forward"},
                          .look = {"look_left", "look_right", "look_down", "look_up"}},
             .open = view_open,
             .close = view_close,
             .begin = view_begin,
             .input = view_input,
             .react = view_react,
             .draw = view_draw,
             .hud = view_hud,
             .help = view_help,
             .choose = view_choose,
             .chosen = TINE_CHOICES("assists"),
             .kept = TINE_KEPT(TINE_KEEP(view, show), TINE_KEEP(view, clock), TINE_KEEP(view, gunfire),
                               TINE_KEEP(view, sight), TINE_KEEP(view, pointer), TINE_KEEP(view, stick),
                               TINE_KEEP(view, by_stick), TINE_KEEP(view, help_page))},
};
