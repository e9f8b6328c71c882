#include "app/marks.h"

#include <string.h>

#include "tine/director.h"
#include "tine/save.h"
#include "world/storage.h"

void tine_marks_cut(tine_marks *marks, int64_t last_tick) {
    while (marks->count > 0 && tine_mark_at(marks, marks->count - 1)->tick > last_tick)
        marks->count--;
}

static void retire_oldest(tine_marks *marks) {
    tine_mark *list = TINE_ITEMS(&marks->list, tine_mark), oldest = list[0];
    memmove(list, list + 1, (size_t)--marks->count * sizeof *list);
    list[marks->count] = oldest;
}

void tine_marks_add(tine_marks *marks, const tine_mark *mark, int32_t tick_rate) {
    tine_marks_cut(marks, mark->tick - 1);
    while (marks->span > 0 && marks->count > 1 &&
           (float)(mark->tick - tine_mark_at(marks, 1)->tick) >= marks->span * (float)tick_rate)
        retire_oldest(marks);
    if (marks->count == TINE_ITEM_COUNT(&marks->list, tine_mark))
        tine_buffer_append(&marks->list, NULL, sizeof *mark);
    tine_mark *kept = &TINE_ITEMS(&marks->list, tine_mark)[marks->count++];
    size_t size = mark->bytes.size, room = size + size / 8; // a buffer's own doubling would waste too much
    if (kept->bytes.capacity < size)
        kept->bytes = (tine_buffer){tine_resize(kept->bytes.bytes, room), .capacity = room};
    *kept = (tine_mark){mark->tick, mark->def, {kept->bytes.bytes, size, kept->bytes.capacity}};
    memcpy(kept->bytes.bytes, mark->bytes.bytes, size);
}

void tine_marks_keep(tine_marks *marks, const tine_world *world) {
    marks->scratch.size = 0;
    tine_world_write(world, &marks->scratch);
    tine_mark mark = {tine_now(world), {world->rules, world->data, .jobs = world->jobs}, marks->scratch};
    tine_marks_add(marks, &mark, tine_tick_rate(world));
}

// Running through the director's choice would play all of its candidates again.
static bool follows_a_choice(const tine_world *world) {
    return tine_world_lists(world, &tine_director_event_type) && TINE_COUNT(world, tine_director_event) > 0;
}

void tine_marks_pass(tine_marks *marks, const tine_world *world) {
    int64_t since = marks->count ? tine_now(world) - tine_mark_at(marks, marks->count - 1)->tick : INT64_MAX;
    if (since >= tine_ticks(world, marks->spacing) || (since > 0 && follows_a_choice(world)))
        tine_marks_keep(marks, world);
}

tine_world *tine_marks_approach(const tine_marks *marks, const tine_world *world, int64_t tick) {
    const tine_mark *mark = tine_mark_at(marks, marks->count - 1);
    while (mark > tine_mark_at(marks, 0) && mark->tick > tick)
        mark--;
    if (world && tine_now(world) <= tick && tine_now(world) >= mark->tick)
        return NULL;
    tine_error cause = {0};
    tine_world *read = tine_world_read_own(&mark->def, mark->bytes.bytes, mark->bytes.size, &cause);
    TINE_ASSERT(read, "the world of tick %lld cannot be saved and loaded: %s", (long long)mark->tick, cause.message);
    return read;
}

void tine_marks_free(tine_marks *marks) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&marks->list, tine_mark); i++)
        tine_buffer_free(&TINE_ITEMS(&marks->list, tine_mark)[i].bytes);
    tine_buffer_free(&marks->list);
    tine_buffer_free(&marks->scratch);
}
