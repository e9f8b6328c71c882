// What a sitting writes to the player's folder: the game, its score and the settings.
#include "app/sitting.h"

#include <string.h>

#include "asset/registry.h"

void tine_sitting_toast_unless(tine_sitting *sitting, bool ok) {
    if (!ok)
        tine_ui_toast(sitting->stage->frame.ui, sitting->profile.notice);
}

bool tine_sitting_has_altered_data(const tine_sitting *sitting) {
    const tine_call *call = sitting->call;
    return call->options.data || call->options.pack || call->def.data != sitting->first_data ||
           call->def.data->changes.size > 0;
}

static bool write_save(tine_sitting *sitting) {
    sitting->profile.altered |= tine_sitting_has_altered_data(sitting);
    sitting->unsaved = !tine_profile_write_save(&sitting->profile, sitting->game);
    return !sitting->unsaved;
}

void tine_sitting_save_game(tine_sitting *sitting) {
    sitting->since_save = 0;
    if (sitting->game)
        tine_sitting_toast_unless(sitting, write_save(sitting));
}

void tine_sitting_save_settings(tine_sitting *sitting) {
    if (sitting->settings_changed)
        tine_sitting_toast_unless(sitting, tine_profile_write_settings(&sitting->profile, &sitting->stage->settings));
    sitting->settings_changed = false;
}

static uint64_t identity_of(const tine_world *game) {
    const tine_type *setup = tine_world_rules(game)->setup;
    return tine_hash(setup ? tine_rows_of(game, setup).items : "", setup ? setup->size : 0, tine_world_seed(game));
}

// The score goes in as soon as the game ends, and again once it has its name, so that leaving early loses neither.
void tine_sitting_enter_score(tine_sitting *sitting) {
    if (sitting->profile.rewound)
        return;
    tine_score score = {.points = TINE_STATE_OF(sitting->game, tine_standing)->score,
                        .game = identity_of(sitting->game)};
    memcpy(score.name, sitting->name, sizeof score.name);
    memcpy(score.detail, tine_report_on(sitting->call->game, sitting->game).summary, sizeof score.detail);
    tine_sitting_toast_unless(sitting, tine_sitting_advance_career(sitting, score.game));
    tine_sitting_toast_unless(
        sitting, tine_profile_enter_score(&sitting->profile, &score, &sitting->scores, &sitting->newest_score));
    memcpy(sitting->name, score.name, sizeof sitting->name);
}

void tine_sitting_drop_game(tine_sitting *sitting) {
    sitting->game_is_over = true;
    tine_sitting_toast_unless(sitting, tine_profile_write_save(&sitting->profile, NULL));
}

bool tine_sitting_keep_everything(tine_sitting *sitting) {
    tine_sitting_save_settings(sitting);
    if (sitting->scene != TINE_SCENE_GAME)
        return !sitting->game || !sitting->unsaved || write_save(sitting);
    if (!tine_is_running(sitting->game))
        tine_sitting_enter_score(sitting);
    return sitting->game_is_over || write_save(sitting);
}
