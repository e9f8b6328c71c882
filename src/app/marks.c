#include "app/marks.h"

#include <string.h>

#include "tine/director.h"

void tine_world_become(tine_world **to, const tine_world *from) {
    if (*to && tine_world_rules(*to) == tine_world_rules(from)) {
        tine_world_copy(*to, from);
        return;
    }
    tine_world_destroy(*to);
    *to = tine_world_fork(from);
}

void tine_marks_cut(tine_marks *marks, int64_t last_tick) {
    while (marks->count > 0 && tine_now(tine_mark_at(marks, marks->count - 1)) > last_tick)
        marks->count--;
}

static void retire_oldest(tine_marks *marks) {
    tine_world **worlds = TINE_ITEMS(&marks->worlds, tine_world *), *oldest = worlds[0];
    memmove(worlds, worlds + 1, (size_t)--marks->count * sizeof(void *));
    worlds[marks->count] = oldest;
}

void tine_marks_keep(tine_marks *marks, const tine_world *world) {
    tine_marks_cut(marks, tine_now(world) - 1);
    while (marks->span > 0 && marks->count > 1 &&
           tine_now(world) - tine_now(tine_mark_at(marks, 1)) >= tine_ticks(world, marks->span))
        retire_oldest(marks);
    if (marks->count == TINE_ITEM_COUNT(&marks->worlds, void *))
        tine_buffer_append(&marks->worlds, NULL, sizeof(void *));
    tine_world_become(&TINE_ITEMS(&marks->worlds, tine_world *)[marks->count++], world);
}

// Running through the director's choice would play all of its candidates again.
static bool follows_a_choice(const tine_world *world) {
    return tine_world_lists(world, &tine_choice_event_type) && TINE_COUNT(world, tine_choice_event) > 0;
}

void tine_marks_pass(tine_marks *marks, const tine_world *world) {
    int64_t since = marks->count ? tine_now(world) - tine_now(tine_mark_at(marks, marks->count - 1)) : INT64_MAX;
    if (since >= tine_ticks(world, marks->spacing) || (since > 0 && follows_a_choice(world)))
        tine_marks_keep(marks, world);
}

void tine_marks_approach(const tine_marks *marks, tine_world **world, int64_t tick) {
    int32_t nearest = marks->count - 1;
    while (nearest > 0 && tine_now(tine_mark_at(marks, nearest)) > tick)
        nearest--;
    const tine_world *mark = tine_mark_at(marks, nearest);
    if (!*world || tine_now(*world) > tick || tine_now(*world) < tine_now(mark))
        tine_world_become(world, mark);
}

void tine_marks_free(tine_marks *marks) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&marks->worlds, void *); i++)
        tine_world_destroy(TINE_ITEMS(&marks->worlds, tine_world *)[i]);
    tine_buffer_free(&marks->worlds);
    marks->count = 0;
}
