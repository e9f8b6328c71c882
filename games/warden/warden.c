// Warden as the engine sees it.
#include "warden.h"

#include <stdio.h>

#include "bots/bots.h"
#include "rules/rules.h"
#include "view/view.h"

static void report(const tine_world *world, tine_report *out) {
    const quest *it = TINE_STATE_OF(world, quest);
    const setup *chosen = TINE_SETUP(world, setup);
    *out = (tine_report){.metrics = {{"encounters", "Encounters won", it->encounters_won},
                                     {"defeated", "Defeated", it->defeated},
                                     {"chests", "Chests opened", it->deeds[DEED_LOOT]},
                                     {"knock_outs", "Knocked out", it->knock_outs},
                                     {"falls", NULL, it->falls},
                                     {"harm", NULL, floorf(it->harm_taken)}}};
    bool won = tine_outcome_of(world) == TINE_WON;
    out->place = tine_spot_of(world, it->hero, area_now(world)->title);
    snprintf(out->summary, sizeof out->summary, "%.24s, %s", won ? "Victory" : area_now(world)->title,
             tine_type_field(&setup_type, "difficulty")->choices[chosen->difficulty]);
    snprintf(out->message, sizeof out->message, "%s",
             won ? "The Hollow King sleeps for good, and the keep has a warden again."
                 : "The keep holds, for now. A late block is a parry, and hidden chests hold better gear.");
}

const tine_game warden_game = {
    .title = "Warden",
    .tagline = "The keep has a king. It needs a warden.",
    .folder = TINE_GAME_FOLDER,
    .rules = &warden_rules,
    .report = report,
    .bots = (const tine_bot[]){{"idle", NULL}, {"novice", novice_think}, {"expert", expert_think}, {NULL, NULL}},
    .view = {.size = sizeof(view),
             .types = TINE_TYPES(TINE_COMBAT_LOOK_TYPES, &look_type, &staging_type, &tine_camera_rig_type),
             .actions = TINE_CHOICES("inventory", "explain"),
             .controls = {.actions = TINE_CHOICES(WARDEN_ACTIONS),
                          .move = {"move_left", "move_right", "move_down", "move_up"},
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
             .chosen = TINE_CHOICES("difficulty"),
             .kept = TINE_KEPT(TINE_KEEP(view, show), TINE_KEEP(view, gunfire), TINE_KEEP(view, clock),
                               TINE_KEEP(view, explaining), TINE_KEEP(view, help_page))},
};
