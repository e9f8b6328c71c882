#include "outlook.h"

static bool has_wave_in_hand(const tine_world *world) {
    return TINE_STATE_OF(world, match)->phase <= FIGHTING && tine_outcome_of(world) == TINE_RUNNING;
}

static uint64_t basis_of(const tine_world *world) {
    const match *state = TINE_STATE_OF(world, match);
    uint64_t basis = tine_hash((int32_t[]){state->number, (int32_t)state->phase}, sizeof(int32_t[2]), 0);
    TINE_EACH (world, tower, it, entity)
        basis = tine_hash((int32_t[]){(int32_t)it->kind.id, it->x, it->y, it->level, (int32_t)it->targeting},
                          sizeof(int32_t[5]), basis);
    return basis;
}

static void note_fates(prophecy *draft, const tine_world *fork) {
    TINE_EACH_EVENT (fork, happening, event) {
        if (event->what != ENEMY_DEFEATED && event->what != ENEMY_LEAKED)
            continue;
        float reached = event->distance / tine_path_length(road_of(fork)) * STRETCHES;
        for (int32_t i = 0; i < STRETCHES && (float)i <= reached; i++)
            draft->passing[i]++;
        if (event->distance >= draft->furthest) {
            draft->furthest = event->distance;
            draft->champion = event->kind;
        }
    }
}

void outlook_follow(outlook *it, const tine_world *world, int32_t ticks) {
    if (!has_wave_in_hand(world))
        return;
    uint64_t basis = basis_of(world);
    if (basis != it->basis) {
        tine_world_destroy(it->fork);
        it->fork = tine_world_fork(world);
        it->basis = basis;
        it->draft = (prophecy){.wave = TINE_STATE_OF(world, match)->number};
    }
    for (; it->fork && ticks > 0; ticks--) {
        tine_world_tick(it->fork, NULL);
        note_fates(&it->draft, it->fork);
        if (!has_wave_in_hand(it->fork)) {
            it->latest = it->draft;
            it->latest.lives = TINE_STATE_OF(it->fork, match)->lives;
            tine_world_destroy(it->fork);
            it->fork = NULL;
        }
    }
}

void outlook_forget(outlook *it) {
    tine_world_destroy(it->fork);
    *it = (outlook){0};
}

const prophecy *outlook_on(const outlook *it, const tine_world *world) {
    return has_wave_in_hand(world) && it->latest.wave == TINE_STATE_OF(world, match)->number ? &it->latest : NULL;
}
