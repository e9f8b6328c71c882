#include "app/timeline/rerun.h"

#include "tine/physics.h"
#include "world/storage.h"

enum { TICKS_A_FOOTPRINT = 3, TICKS_A_COMPARISON = 30, MOST_PATHS = 4096 };
static const float least_step = 0.01f; // metres

tine_vec3 tine_origin_of(const tine_world *world) {
    if (!tine_world_lists(world, &tine_physics_type))
        return (tine_vec3){0};
    const tine_physics *physics = TINE_STATE_OF(world, tine_physics);
    return (tine_vec3){(float)physics->origin_x, (float)physics->origin_y, (float)physics->origin_z};
}

static bool is_of(const tine_paths *paths, tine_entity entity, tine_ref prefab) {
    return tine_same(paths->entity, entity) && paths->prefab.id == prefab.id;
}

static tine_paths *paths_of(tine_rerun *it, tine_run_side side, tine_entity entity, tine_ref prefab) {
    tine_buffer *slots = &it->paths_of_slot[side];
    if ((entity.index + 1) * sizeof(int32_t) > slots->size)
        tine_buffer_append(slots, NULL, (entity.index + 1) * sizeof(int32_t) - slots->size);
    int32_t *place = &TINE_ITEMS(slots, int32_t)[entity.index], count = TINE_ITEM_COUNT(&it->paths, tine_paths);
    const tine_paths *all = TINE_ITEMS(&it->paths, tine_paths);
    if (all && (!*place || !is_of(&all[*place - 1], entity, prefab)))
        for (*place = count; *place && !is_of(&all[*place - 1], entity, prefab);)
            --*place;
    if (!*place && count < MOST_PATHS) {
        *TINE_PUSH(&it->paths, tine_paths) = (tine_paths){entity, prefab, .last_seen = {-1, -1}};
        *place = count + 1;
    }
    return *place ? &TINE_ITEMS(&it->paths, tine_paths)[*place - 1] : NULL;
}

static tine_vec3 last_place(const tine_buffer *footprints) {
    return TINE_ITEMS(footprints, tine_footprint)[TINE_ITEM_COUNT(footprints, tine_footprint) - 1].position;
}

static void note_places(tine_rerun *it, tine_run_side side, const tine_world *world) {
    tine_vec3 origin = tine_origin_of(world);
    TINE_EACH (world, tine_transform, transform, entity) {
        tine_paths *paths = paths_of(it, side, entity, world->moulds[entity.index].ref);
        if (!paths)
            continue;
        tine_footprint here = {tine_now(world), tine_vec3_add(transform->position, origin)};
        tine_buffer *footprints = &paths->footprints[side];
        if (footprints->size == 0 || tine_vec3_distance(last_place(footprints), here.position) > least_step)
            *TINE_PUSH(footprints, tine_footprint) = here;
        paths->last_seen[side] = here.tick;
        if (paths->last_seen[!side] == here.tick)
            paths->gap = tine_max(paths->gap, tine_vec3_distance(last_place(&paths->footprints[!side]), here.position));
    }
}

// The old world is first carried to the new edition. So a tuned value or a new field is no difference, but its effects
// are.
static bool differs_at(tine_rerun *it, int64_t tick, tine_buffer *out) {
    const tine_world *before = tine_history_at(it->before, tick);
    const tine_world *after = tick == tine_now(it->world) ? it->world : tine_history_at(it->after, tick);
    if (before->data == after->data)
        return tine_world_diff(before, after, out);
    tine_world *carried = tine_live_carry(before, it->edition, NULL);
    if (!carried && out)
        tine_buffer_print(out, "the old world holds something that the new files lack");
    bool differs = !carried || tine_world_diff(carried, after, out);
    tine_world_destroy(carried);
    return differs;
}

static void look_for_parting(tine_rerun *it) {
    int64_t differing = tine_now(it->world);
    if (!differs_at(it, differing, NULL)) {
        it->agreed = differing;
        return;
    }
    while (differing - it->agreed > 1) {
        int64_t middle = (it->agreed + differing) / 2;
        *(differs_at(it, middle, NULL) ? &differing : &it->agreed) = middle;
    }
    differs_at(it, differing, &it->parting);
    it->parted = differing;
}

bool tine_rerun_is_done(const tine_rerun *rerun) {
    return rerun->error.count > 0 || tine_now(rerun->world) >= rerun->end;
}

static void compare(tine_rerun *it) {
    int64_t now = tine_now(it->world);
    if ((now - it->start) % TICKS_A_FOOTPRINT == 0 || now == it->end) {
        note_places(it, TINE_BEFORE, tine_history_at(it->before, now));
        note_places(it, TINE_AFTER, it->world);
    }
    if (it->parted < 0 && ((now - it->start) % TICKS_A_COMPARISON == 0 || now == it->end))
        look_for_parting(it);
}

typedef struct spell_of_work {
    tine_rerun *rerun;
    double until;
} spell_of_work;

static bool work(void *context, tine_error *error) {
    (void)error;
    const spell_of_work *spell = context;
    tine_rerun *it = spell->rerun;
    while (tine_now(it->world) < it->end && tine_clock_seconds() < spell->until &&
           tine_world_prepare(it->world, spell->until - tine_clock_seconds())) {
        if (tine_now(it->world) == it->start)
            compare(it);
        tine_input inputs[TINE_MAX_PLAYERS];
        tine_history_inputs(it->before, tine_now(it->world), inputs);
        tine_history_note(it->after, it->world, inputs);
        tine_world_tick(it->world, inputs);
        if (TINE_STATE_OF(it->world, tine_standing)->outcome != TINE_RUNNING)
            it->end = tine_now(it->world);
        compare(it);
    }
    return true;
}

void tine_rerun_work(tine_rerun *rerun, double seconds) {
    if (tine_rerun_is_done(rerun) ||
        tine_live_try(work, &(spell_of_work){rerun, tine_clock_seconds() + seconds}, &rerun->error))
        return;
    rerun->end = tine_now(rerun->world); // so that nobody scrubs into the tick that crashed
    tine_log("In tick %lld of the rerun: %s", (long long)rerun->end, rerun->error.message);
}

tine_rerun *tine_rerun_begin(tine_history *history, const tine_world *world, const tine_call *edition) {
    int64_t start = tine_now(world), limit = start + tine_ticks(world, TINE_RERUN_SECONDS);
    tine_rerun *it = tine_alloc(sizeof *it);
    *it = (tine_rerun){edition,
                       history,
                       tine_history_create(TINE_RERUN_SECONDS + 1),
                       tine_world_fork(world),
                       start,
                       tine_history_end(history) < limit ? tine_history_end(history) : limit,
                       .agreed = start - 1,
                       .parted = -1};
    tine_history_note_change(it->after, world);
    return it;
}

void tine_rerun_destroy(tine_rerun *rerun) {
    if (!rerun)
        return;
    for (int32_t side = 0; side < TINE_SIDES; side++) {
        for (int32_t i = 0; i < TINE_ITEM_COUNT(&rerun->paths, tine_paths); i++)
            tine_buffer_free(&TINE_ITEMS(&rerun->paths, tine_paths)[i].footprints[side]);
        tine_buffer_free(&rerun->paths_of_slot[side]);
    }
    tine_buffer_free(&rerun->paths);
    tine_buffer_free(&rerun->parting);
    tine_history_destroy(rerun->after);
    tine_world_destroy(rerun->world);
    tine_free(rerun);
}
