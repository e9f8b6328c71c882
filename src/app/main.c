// From the command line to a command, with its data loaded.
#include <stdio.h>
#include <string.h>

#include "app/crash.h"
#include "app/flavour.h"
#include "tine/save.h"
#include "tine/system.h"

static void add_types(tine_buffer *all, const tine_type *const *types) {
    for (; types && *types; types++)
        tine_buffer_append(all, types, sizeof(void *));
}

tine_buffer tine_game_types(const tine_game *game) {
    tine_buffer types = {0};
    add_types(&types, TINE_TYPES(&tine_action_type, &tine_theme_type, &tine_cue_type, &tine_reverb_type,
                                 &tine_ducking_type, &tine_effect_type, &tine_decal_kind_type, &tine_environment_type));
    add_types(&types, game->rules->types);
    add_types(&types, game->view.types);
    tine_buffer_append(&types, NULL, sizeof(void *));
    return types;
}

static bool needs_assets(const tine_options *options) {
    return options->verb == TINE_PLAY || options->verb == TINE_REPLAY || options->verb == TINE_CHECK ||
           options->verb == TINE_PACK || options->shot;
}

tine_data *tine_game_pack(const tine_call *call, const char *path) {
    const tine_rules *rules = call->game->rules;
    tine_buffer types = tine_game_types(call->game);
    tine_data *data =
        tine_pack_read(&(tine_pack_source){path, rules->name, rules->setup, TINE_ITEMS(&types, const tine_type *),
                                           !needs_assets(&call->options), call->def.jobs},
                       call->error);
    tine_buffer_free(&types);
    return data;
}

static tine_data *load_data(const tine_call *call, const tine_flavour *flavour, tine_importer *importer) {
    char folder[TINE_MAX_PATH], path[TINE_MAX_PATH + TINE_MAX_NAME];
    if (call->options.pack)
        return tine_game_pack(call, call->options.pack);
    if (flavour->import) {
        importer->cache_folder = tine_cache_folder(folder, NULL) ? folder : NULL;
        importer->rules_only = !needs_assets(&call->options);
        tine_data *data = flavour->import(call->game, call->options.data, importer, call->error);
        importer->cache_folder = NULL;
        return data;
    }
    if (!tine_program_folder(folder, call->error))
        return NULL;
    snprintf(path, sizeof path, "%s/%s.pack", folder, call->game->rules->name);
    return tine_game_pack(call, path);
}

bool tine_check_needs_of_view(const tine_call *call) {
    const char *folder = call->options.data ? call->options.data : call->game->rules->name;
    for (const tine_type *const *type = call->game->view.styles; type && *type; type++)
        if (!tine_data_find(call->def.data, *type, "default").id)
            tine_fail(call->error, "%s: the data has no 'default' among its %s", folder, (*type)->name);
    for (const char *const *action = call->game->view.actions; action && *action; action++)
        if (!tine_data_find(call->def.data, &tine_action_type, *action).id)
            tine_fail(call->error, "%s: the data has no '%s' among its actions", folder, *action);
    tine_controls *controls = tine_controls_create(call->def.data, &call->game->view.controls, call->error);
    tine_controls_destroy(controls);
    return call->error->count == 0;
}

static bool run(const tine_call *call, const tine_flavour *flavour) {
    if (needs_assets(&call->options) && !tine_check_needs_of_view(call))
        return false;
    switch (call->options.verb) {
    case TINE_PLAY:
        if (tine_display_exists())
            return tine_run_play(call);
        return call->options.vr ? tine_fail(call->error,
                                            "%s: --vr needs a display for its window, and there is none. Without --vr "
                                            "a bot plays and screenshots are written.",
                                            call->game->rules->name)
                                : tine_run_tour(call);
    case TINE_SIM: return tine_run_sim(call);
    case TINE_PLAYTEST: return tine_run_playtest(call);
    case TINE_REPLAY: return call->options.video ? tine_run_video(call) : tine_run_replay(call);
    case TINE_VERIFY: return tine_run_verify(call);
    case TINE_DESCRIBE: return tine_run_describe(call);
    case TINE_PACK: return flavour->run_pack && flavour->run_pack(call);
    default: return true; // `check` has had its way once the data is loaded
    }
}

typedef struct guarded_run {
    const tine_call *call;
    const tine_flavour *flavour;
    bool ok;
} guarded_run;

static void run_guarded(void *context) {
    guarded_run *it = context;
    it->ok = run(it->call, it->flavour);
}

static int change_data_and_run(tine_call *call, const tine_flavour *flavour, tine_data *data, int argc, char **argv) {
    const tine_options *options = &call->options;
    const char *stored = options->load ? options->load : options->replay;
    if (stored && !tine_data_set_as_stored(data, call->game->rules, stored, call->error))
        return TINE_EXIT_FAILED;
    for (int32_t i = 0; i < options->set_count; i++) {
        tine_error cause = {0};
        if (!tine_data_set(data, options->sets[i], &cause)) {
            tine_fail(call->error, "%s: --set %s", call->game->rules->name, cause.message);
            return TINE_EXIT_WRONG_CALL;
        }
    }
    call->def.data = data;
    guarded_run guarded = {call, flavour, false};
    tine_crash_guard(call, argc, argv, run_guarded, &guarded);
    bool ok = guarded.ok;
    if (fflush(stdout) != 0 || ferror(stdout))
        ok = tine_fail(call->error, "%s: cannot write to standard output", call->game->rules->name);
    return ok ? TINE_EXIT_OK : TINE_EXIT_FAILED;
}

// It loads no data, since it is most needed when the data does not load.
static int print_reference(const tine_game *game) {
    tine_buffer types = tine_game_types(game), text = {0};
    tine_buffer_print(&text, "# The data of %s\n", game->title);
    tine_data_describe(game->rules->setup, TINE_ITEMS(&types, const tine_type *), &text);
    bool written = fwrite(text.bytes, 1, text.size, stdout) == text.size && fflush(stdout) == 0;
    tine_buffer_free(&types);
    tine_buffer_free(&text);
    if (!written)
        tine_log("%s: cannot write to standard output", game->rules->name);
    return written ? TINE_EXIT_OK : TINE_EXIT_FAILED;
}

int tine_run_game(const tine_game *game, const tine_flavour *flavour, int argc, char **argv) {
    TINE_ASSERT(game->title && game->rules, "tine_game needs a title and rules");
    tine_error error = {0};
    tine_call call = {.game = game, .error = &error, .attendant = flavour->attendant};
    int status = TINE_EXIT_FAILED;
    if (!tine_options_parse(game, !flavour->import, argc, argv, &call.options, &status))
        return status;
    if (call.options.verb == TINE_REFERENCE)
        return print_reference(game);
    call.def = (tine_world_def){game->rules, .seed = call.options.seed, .jobs = tine_jobs_create(call.options.jobs)};
    tine_importer importer = {.shelf = call.options.verb == TINE_PLAY ? flavour->shelf : NULL};
    tine_data *data = load_data(&call, flavour, &importer);
    status = data ? change_data_and_run(&call, flavour, data, argc, argv) : TINE_EXIT_FAILED;
    tine_jobs_destroy(call.def.jobs);
    tine_data_destroy(data);

    // The faults are what `check` is asked for, so there they are results.
    FILE *faults = call.options.verb == TINE_CHECK && status == TINE_EXIT_FAILED ? stdout : stderr;
    if (error.count > 0)
        fprintf(faults, "%s\n", error.message);
    if (error.count > 1)
        tine_log("%d faults", error.count);
    if (call.options.verb == TINE_CHECK && status == TINE_EXIT_OK)
        tine_log("%s: no faults; %d assets imported, %d from the cache", game->rules->name, importer.imported,
                 importer.cached);
    return status;
}
