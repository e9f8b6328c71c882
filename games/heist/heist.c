// Heist as the engine sees it.
#include "heist.h"

#include <stdio.h>

#include "bots/bots.h"
#include "rules/rules.h"
#include "view/view.h"

static void tell_of_homecoming(const tine_world *world, tine_report *out) {
    const setup *chosen = TINE_SETUP(world, setup);
    setup next = *chosen;
    advance_career(world, &next.career);
    int32_t kinds = next.career.exhibit_count, all = next.hoard.artefact_count;
    tine_words museum = kinds >= all ? tine_say("The collection is complete")
                                     : tine_say("The museum now shows %d of the %d treasures", kinds, all);
    if (next.career.raids_won == next.expedition_count)
        snprintf(out->message, sizeof out->message, "You have raided every pyramid! %.60s.", museum.text);
    else
        snprintf(out->message, sizeof out->message, "Home in time! %.60s. Play again to raid %s.", museum.text,
                 expedition_of(&next)->title);
}

static void report(const tine_world *world, tine_report *out) {
    const raid *it = TINE_STATE_OF(world, raid);
    const setup *chosen = TINE_SETUP(world, setup);
    int32_t quota = quota_of(chosen), seconds_left = it->ticks_left / tine_tick_rate(world);
    *out = (tine_report){.metrics = {{"quota", "Quota", quota},
                                     {"artefacts", "Artefacts at the gate", it->haul_count},
                                     {"value_lost", "Lost to knocks", it->value_lost},
                                     {"seconds_left", "Seconds to spare", seconds_left},
                                     {"haul", NULL, it->haul},
                                     {"shattered", NULL, it->shattered},
                                     {"startles", NULL, it->startles}}};
    out->place = tine_spot_of(world, it->hero, expedition_of(chosen)->title);
    snprintf(out->summary, sizeof out->summary, "%.28s, %s", expedition_of(chosen)->title,
             tine_type_field(&setup_type, "difficulty")->choices[chosen->difficulty]);
    if (tine_outcome_of(world) == TINE_WON)
        tell_of_homecoming(world, out);
    else if (it->haul >= quota)
        snprintf(out->message, sizeof out->message, "Trapped, with the gate open! Next time, start back sooner.");
    else
        snprintf(out->message, sizeof out->message,
                 "Trapped, %d short of the quota. Go a few doors deeper, fill both hands, and follow the arrows home.",
                 quota - it->haul);
}

const tine_game heist_game = {
    .title = "Heist",
    .tagline = "Three minutes. Two hands. Everything breaks.",
    .folder = TINE_GAME_FOLDER,
    .rules = &heist_rules,
    .report = report,
    .bots = (const tine_bot[]){{"idle", NULL},
                               {"novice", novice_think},
                               {"newcomer", newcomer_think},
                               {"expert", expert_think},
                               {NULL, NULL}},
    .career = {"career", advance_career},
    .view = {.size = sizeof(view),
             .types =
                 TINE_TYPES(&tine_flourish_type, &tine_hands_style_type, &lesson_type, &portrait_type, &staging_type),
             .styles = TINE_TYPES(&tine_hands_style_type, &staging_type),
             .actions = TINE_CHOICES(TINE_HANDS_ACTIONS),
             .controls = {.move = {"move_left", "move_right", "move_back", "move_forward"}, .look = TINE_HANDS_LOOK},
             .headset = true,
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
             .kept = TINE_KEPT(TINE_KEEP(view, show.player), TINE_KEEP(view, show.studied),
                               TINE_KEEP(view, show.walked), TINE_KEEP(view, show.learned), TINE_KEEP(view, clock))},
};
