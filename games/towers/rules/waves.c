// The round of the match: build, fight, rest, scout, and build again.
#include "systems.h"

enum { MOST_KINDS_IN_A_WAVE = 3, POINTS_FOR_A_WAVE = 100, POINTS_FOR_A_LIFE = 100 };

static tine_ref promoted(const tine_world *world, tine_ref kind, float promotions, tine_random *random) {
    for (int32_t left = (int32_t)(promotions + tine_random_between(random, 0, 1)); left > 0; left--) {
        tine_ref tougher = TINE_LOOK_UP(world, enemy_kind, kind)->promotion;
        if (!tougher.id)
            break;
        kind = tougher;
    }
    return kind;
}

wave draw_wave(const tine_world *world, uint64_t seed, int32_t number) {
    const setup *tuning = TINE_SETUP(world, setup);
    tine_random random = {seed};
    wave group = {.count = tuning->group_size, .gap = tine_ticks(world, tuning->most_gap)};
    if (number <= tuning->opening_count) {
        for (int32_t i = 0; i < group.count; i++)
            group.enemies[i] = tuning->opening[number - 1];
    } else {
        group.gap = tine_ticks(world, tine_random_between(&random, tuning->least_gap, tuning->most_gap));
        // A few kinds, marching in squads, so that a wave has a character that the player can build against.
        tine_ref kinds[MOST_KINDS_IN_A_WAVE];
        for (int32_t i = 0; i < MOST_KINDS_IN_A_WAVE; i++)
            kinds[i] = tuning->roster[tine_random_below(&random, tuning->roster_count)];
        int32_t variety = 1 + tine_random_below(&random, MOST_KINDS_IN_A_WAVE);
        int32_t squad = 1 + tine_random_below(&random, 1 + group.count / 3);
        float promotions =
            tuning->first_promotions + tuning->promotion_rate * (float)(number - tuning->opening_count - 1);
        for (int32_t i = 0; i < group.count; i++)
            group.enemies[i] = promoted(world, kinds[i / squad % variety], promotions, &random);
    }
    if (number % tuning->boss_every == 0)
        group.enemies[group.count - 1] = tuning->bosses[(number / tuning->boss_every - 1) % tuning->boss_count];
    return group;
}

static void announce_wave(tine_world *world, uint64_t seed, float build_time) {
    match *it = TINE_STATE_OF(world, match);
    it->wave = draw_wave(world, seed, it->number);
    it->phase = BUILDING;
    it->timer = tine_ticks(world, build_time);
    it->spawned = it->wave_leaks = it->wave_pay = 0;
    it->wave_advance = 0;
    TINE_EMIT(world, happening, .what = WAVE_CHOSEN);
}

void begin_match(tine_world *world) {
    const setup *tuning = TINE_SETUP(world, setup);
    match *it = TINE_STATE_OF(world, match);
    it->money = tuning->money;
    it->lives = tuning->lives;
    it->toughness = map_of(world)->toughness;
    announce_wave(world, 0, tuning->first_build_time);
}

static void plan_next_wave(tine_world *world) {
    const setup *tuning = TINE_SETUP(world, setup);
    match *it = TINE_STATE_OF(world, match);
    it->number++;
    float gain = tine_random_between(tine_world_random(world), tuning->least_gain, tuning->most_gain);
    it->toughness = tine_min(it->toughness * (1 + gain), 1e20f);
    if (it->number <= tuning->opening_count) {
        announce_wave(world, 0, tuning->build_time);
        return;
    }
    it->phase = SCOUTING;
    tine_director_begin(world, tuning->candidates, tuning->severities[tuning->difficulty], tuning->choice_delay);
}

static bool anyone_walks(const tine_world *world) {
    TINE_EACH (world, tine_walker, walker, entity)
        if (TINE_GET(world, entity, tine_statuses)->speed > 0)
            return true;
    return false;
}

void run_waves(tine_world *world) {
    match *it = TINE_STATE_OF(world, match);
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    if (standing->outcome != TINE_RUNNING)
        return;
    if (it->phase != FIGHTING || anyone_walks(world))
        standing->progress_tick = tine_now(world);
    TINE_EACH_EVENT (world, tine_director_event, choice)
        announce_wave(world, choice->seed, TINE_SETUP(world, setup)->build_time);
    if (it->timer > 0 && --it->timer > 0)
        return;
    if (it->phase == BUILDING) {
        it->phase = FIGHTING;
        TINE_EACH (world, tower, built, entity)
            built->untried = 0;
        TINE_EMIT(world, happening, .what = WAVE_STARTED);
    }
    if (it->phase == FIGHTING && it->spawned < it->wave.count) {
        spawn_enemy(world, it->wave.enemies[it->spawned++], 0);
        it->timer = it->wave.gap;
    } else if (it->phase == RESTING) {
        plan_next_wave(world);
    }
}

void end_wave_or_match(tine_world *world) {
    match *it = TINE_STATE_OF(world, match);
    if (it->phase != FIGHTING)
        return;
    const setup *tuning = TINE_SETUP(world, setup);
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    if (it->lives == 0) {
        standing->outcome = TINE_LOST;
    } else if (it->spawned == it->wave.count && TINE_COUNT(world, enemy) == 0) {
        it->phase = RESTING;
        it->timer = tuning->fork_delay;
        earn(world, tuning->wave_bonus);
        standing->score += POINTS_FOR_A_WAVE * (1 + (int64_t)tuning->difficulty);
        TINE_EMIT(world, happening, .what = WAVE_CLEARED, .amount = tuning->wave_bonus);
        if (it->number == tuning->waves) {
            standing->outcome = TINE_WON;
            standing->score += POINTS_FOR_A_LIFE * (int64_t)it->lives;
        }
    }
}

static bool wave_is_over(const tine_world *fork) {
    const match *it = TINE_STATE_OF(fork, match);
    return it->phase == RESTING || it->lives == 0;
}

// Lives count first. Among waves that take none, the one that comes closest is the worst.
static void measure_wave(const tine_world *fork, tine_forecast *forecast) {
    const match *it = TINE_STATE_OF(fork, match);
    forecast->harm = (float)it->wave_leaks + it->wave_advance / 2;
    forecast->figures[FORECAST_LEAKS] = it->wave_leaks;
    forecast->figures[FORECAST_PAY] = it->wave_pay;
    forecast->figures[FORECAST_ADVANCE] = (int32_t)(100 * it->wave_advance);
    forecast->figure_count = 3;
}

const tine_judge wave_judge = {wave_is_over, measure_wave, .max_seconds = 1800};
