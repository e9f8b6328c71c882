// A change by hand to a component or state. It is tried on a fork before the world gets it.
#include <stdlib.h>
#include <string.h>

#include "app/crash.h"
#include "app/inspector/inspector.h"
#include "world/storage.h"

typedef struct edit {
    const tine_world *world;
    tine_subject subject;
    void *changed; // a copy of the subject's value
    size_t offset; // of the item in it
} edit;

static void *value_in(const tine_world *world, tine_subject subject) {
    return subject.type->role == TINE_COMPONENT ? tine_get(world, subject.entity, subject.type)
                                                : tine_rows_of(world, subject.type).items;
}

static bool parse(const tine_world *world, const tine_field *field, const char *text, void *item, tine_error *error) {
    if (field->storage != TINE_KIND_ENTITY)
        return tine_data_parse(world->data, field, text, item, error);
    uint32_t slot = (uint32_t)strtoul(text, NULL, 10);
    *(tine_entity *)item = strcmp(text, "none") == 0 ? (tine_entity){0} : (tine_entity){slot, world->generations[slot]};
    return true;
}

// By the checks of the structs that the item at `offset` lies in.
static bool holds(const tine_data *data, const tine_type *type, const char *value, size_t offset,
                  tine_complaint *complaint) {
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++) {
        size_t within = offset - field->offset, items = field->capacity ? field->capacity : 1;
        if (field->storage == TINE_KIND_STRUCT && offset >= field->offset && within < items * field->size &&
            !holds(data, field->type, value + offset - within % field->size, within % field->size, complaint))
            return false;
    }
    return !type->check || type->check(value, data, complaint);
}

// Checks are written for data, so the rules may have made a value that fails one. That is not held against an edit.
static bool try_out(void *context, tine_error *error) {
    const edit *it = context;
    const tine_type *type = it->subject.type;
    tine_complaint before = {0}, after = {0};
    holds(it->world->data, type, it->subject.value, it->offset, &before);
    if (!holds(it->world->data, type, it->changed, it->offset, &after) && strcmp(before.cause, after.cause) != 0)
        return tine_fail(error, "%s", after.cause);
    tine_world *fork = tine_world_fork(it->world);
    memcpy(value_in(fork, it->subject), it->changed, type->size);
    tine_world_tick(fork, NULL);
    tine_world_destroy(fork);
    return true;
}

static void change_game(tine_inspector *it, const edit *change) {
    tine_live *live = it->live;
    tine_sitting *sitting = live->sitting;
    for (int32_t i = 0; tine_live_tools[i]; i++)
        if (tine_live_tools[i]->before_edit)
            tine_live_tools[i]->before_edit(live->tool_states[i]);
    live->edit_goes_on = it->drag_has_edited;
    bool was_recording = tine_live_end_recording(live, sitting->game);
    live->edit_goes_on = false;
    it->drag_has_edited = it->drags;
    memcpy(value_in(sitting->game, change->subject), change->changed, change->subject.type->size);
    if (was_recording)
        sitting->recording = tine_replay_create(sitting->game);
    tine_crash_forget();
    sitting->profile.altered = true;
    for (int32_t i = 0; tine_live_tools[i]; i++)
        if (tine_live_tools[i]->after_edit)
            tine_live_tools[i]->after_edit(live->tool_states[i]);
}

bool tine_edit_world(tine_inspector *it, const tine_row *row, const char *text, tine_error *error) {
    const tine_sitting *sitting = it->live->sitting;
    const tine_world *world = it->frame->world;
    if (world != sitting->game && world != sitting->backdrop)
        return tine_fail(error, "Only a game that is under way can be edited.");
    if (tine_now(world) == 0)
        return tine_fail(error, "Let the game run for a tick first: a replay of a new game holds only its seed.");
    tine_subject subject = row->subject;
    edit change = {world, subject, memcpy(tine_alloc(subject.type->size), subject.value, subject.type->size),
                   (size_t)((const char *)row->item - (const char *)subject.value)};
    bool ok = parse(world, row->field, text, (char *)change.changed + change.offset, error) &&
              tine_live_try(try_out, &change, error);
    if (ok && world == sitting->game)
        change_game(it, &change);
    else if (ok)
        memcpy(value_in(world, subject), change.changed, subject.type->size);
    tine_free(change.changed);
    return ok;
}
