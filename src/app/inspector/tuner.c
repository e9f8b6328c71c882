// Changes to the data: made live by a swap, and kept over every reload until they are saved or taken back.
#include <stdio.h>
#include <string.h>

#include "app/inspector/inspector.h"
#include "tine/navmesh.h"
#include "tine/terrain.h"
#include "tine/write_back.h"

static const double least_rest = 0.1, rest_for_work = 2; // between the swaps of a drag, so that frames go on

static size_t key_length(const tine_tune *tune) {
    return strcspn(tune->assignment, "=");
}

const tine_tune *tine_tuner_find(const tine_tuner *tuner, const char *key) {
    size_t length = strlen(key);
    for (const tine_tune *tune = tuner->tunes; tune < tuner->tunes + tuner->count; tune++)
        if (strncmp(tune->assignment, key, length) == 0 && strchr(".=", tune->assignment[length]))
            return tune;
    return NULL;
}

bool tine_tuner_ask(tine_inspector *it, const tine_row *row, const char *text, tine_error *error) {
    tine_tuner *tuner = &it->tuner;
    const tine_tune *earlier = tine_tuner_find(tuner, row->key);
    if (!earlier && tuner->count == TINE_MAX_TUNES)
        return tine_fail(error, "At most %d values can wait to be saved.", TINE_MAX_TUNES);
    void *item = tine_alloc(row->field->size);
    bool ok = tine_data_parse(it->frame->data, row->field, text, item, error);
    if (ok) {
        snprintf(tuner->wanted.was, sizeof tuner->wanted.was, "%s",
                 earlier ? earlier->was : tine_inspector_spell(it, row->field, row->item));
        snprintf(tuner->wanted.assignment, sizeof tuner->wanted.assignment, "%s=%s", row->key,
                 tine_inspector_spell(it, row->field, item));
        tuner->has_wanted = true;
    }
    tine_free(item);
    return ok;
}

static void set_count(tine_tuner *tuner, int32_t count) {
    tuner->count = count;
    for (int32_t i = 0; i <= count; i++)
        tuner->assignments[i] = i < count ? tuner->tunes[i].assignment : NULL;
}

static void drop(tine_tuner *tuner, int32_t at) {
    memmove(tuner->tunes + at, tuner->tunes + at + 1, (size_t)(tuner->count - at - 1) * sizeof(tine_tune));
    set_count(tuner, tuner->count - 1);
}

static bool swap(tine_inspector *it, const char *assignment) {
    tine_sitting *sitting = it->live->sitting;
    tine_error error = {0};
    double began = tine_clock_seconds();
    it->live->edit_goes_on = it->drag_has_edited;
    bool ok = tine_live_swap(it->live, NULL, (const char *const[]){assignment, NULL}, &error);
    it->live->edit_goes_on = false;
    double took = tine_clock_seconds() - began;
    sitting->stage->clock += took; // the world does not hurry to make up for it
    it->tuner.rested_at = began + took + fmax(least_rest, took * rest_for_work);
    if (!ok)
        tine_inspector_say(it, TINE_INK_BAD, error.message);
    else if (sitting->game)
        sitting->profile.altered = true;
    return ok;
}

static void bring_in(tine_inspector *it) {
    tine_tuner *tuner = &it->tuner;
    const tine_tune *wanted = &tuner->wanted;
    tuner->has_wanted = false;
    if (!swap(it, wanted->assignment))
        return;
    it->drag_has_edited = it->drags;
    for (int32_t i = tuner->count - 1; i >= 0; i--)
        if (strncmp(tuner->tunes[i].assignment, wanted->assignment, key_length(wanted) + 1) == 0)
            drop(tuner, i);
    if (strcmp(wanted->assignment + key_length(wanted) + 1, wanted->was) != 0) {
        tuner->tunes[tuner->count] = *wanted;
        set_count(tuner, tuner->count + 1);
    }
}

static bool is_baked(const char *key) {
    tine_words section = tine_say("%.*s", (int)strcspn(key, "."), key);
    return strcmp(section.text, tine_nav_level_type.name) == 0 || strcmp(section.text, tine_terrain_type.name) == 0;
}

static bool find_folder(const tine_call *call, char folder[TINE_MAX_PATH], tine_error *error) {
    char installed[TINE_MAX_PATH];
    const char *own = tine_game_folder(call->game, installed);
    if (!call->options.data && !own)
        return tine_fail(error, "This game has no data folder to save in.");
    snprintf(folder, TINE_MAX_PATH, call->options.data ? "%s" : "%s/data",
             call->options.data ? call->options.data : own);
    return true;
}

// What is saved is in use already. So the files are loaded again only where more follows from them than the value.
static void save(tine_inspector *it) {
    tine_tuner *tuner = &it->tuner;
    const tine_call *call = it->live->sitting->call;
    char folder[TINE_MAX_PATH], key[sizeof tuner->wanted.assignment];
    tine_error error = {0};
    tine_written last = {0};
    int32_t saved = 0;
    bool has_folder = find_folder(call, folder, &error), reaches_further = false;
    for (int32_t i = 0; has_folder && i < tuner->count;) {
        tine_written written;
        snprintf(key, sizeof key, "%.*s", (int)key_length(&tuner->tunes[i]), tuner->tunes[i].assignment);
        if (!tine_data_write_back(call->def.data, key, folder, &written, &error)) {
            i++;
            continue;
        }
        tine_watcher_overlook(&it->live->watcher, written.path);
        tine_log("%s:%d: saved %s", written.path, written.line, tuner->tunes[i].assignment);
        reaches_further |= written.extended || is_baked(key);
        last = written;
        saved++;
        drop(tuner, i);
    }
    const char *file = saved ? last.path + strlen(folder) + 1 : "";
    if (error.count > 0)
        tine_inspector_say(it, TINE_INK_BAD, error.message);
    else if (saved == 1)
        tine_inspector_say(it, TINE_INK_GOOD, tine_say("Saved in %s, line %d", file, last.line).text);
    else
        tine_inspector_say(it, TINE_INK_GOOD, tine_say("Saved %d values", saved).text);
    if (reaches_further)
        swap(it, NULL);
}

static void revert(tine_inspector *it) {
    int32_t count = it->tuner.count;
    set_count(&it->tuner, 0);
    if (!swap(it, NULL))
        set_count(&it->tuner, count);
}

void tine_tuner_work(tine_inspector *it) {
    tine_tuner *tuner = &it->tuner;
    if (tuner->has_wanted && (!it->drags || tine_clock_seconds() >= tuner->rested_at))
        bring_in(it);
    if (tuner->save_asked)
        save(it);
    if (tuner->revert_asked)
        revert(it);
    tuner->save_asked = tuner->revert_asked = false;
}
