#include "tine/director.h"

#include <stdatomic.h>

#include "tine/save.h"

enum { TICKS_IN_A_SLICE = 64 };

static const tine_field forecast_fields[] = {
    TINE_FIELD(tine_forecast, seed, .help = "The candidate."),
    TINE_FIELD(tine_forecast, harm, .help = "How badly the player fared against it."),
    TINE_LIST(tine_forecast, figures, figure_count, .help = "The game's own measures."),
};
static const tine_type forecast_type = TINE_TYPE(tine_forecast, TINE_PLAIN, "forecast", forecast_fields);

static const tine_field director_fields[] = {
    TINE_FIELD(tine_director, deciding, .help = "Whether a choice is on its way."),
    TINE_FIELD(tine_director, choice_tick, .help = "When it comes."),
    TINE_FIELD(tine_director, severity, .max = 1,
               .help = "The rank wanted, from 0 for the mildest to 1 for the worst."),
    TINE_LIST(tine_director, candidates, candidate_count, .type = &forecast_type, .help = "Ranked, once it has come."),
    TINE_FIELD(tine_director, chosen, .help = "Its place among the candidates."),
    TINE_FIELD(tine_director, rehearsal, .help = "Whether this world is one of the director's forks."),
};

static bool director_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                                 tine_complaint *complaint) {
    (void)world, (void)owner;
    const tine_director *it = value;
    return !it->deciding || tine_check_index(it->chosen, it->candidate_count, "chosen", complaint);
}

const tine_type tine_director_type =
    TINE_TYPE(tine_director, TINE_STATE, "director", director_fields, .check_in_world = director_makes_sense);
const tine_type tine_director_event_type = TINE_EVENT_TYPE(tine_director_event);

// The forecasts follow from `base` alone, so the forks of a deciding world share one search.
typedef struct search {
    atomic_int holders;
    const tine_judge *judge;
    tine_world *base;
    tine_batch *batch;
    tine_world *rehearsals[TINE_MAX_CANDIDATES];
    tine_forecast forecasts[TINE_MAX_CANDIDATES];
} search;

static bool rehearse(void *context, int32_t index) {
    search *it = context;
    if (!it->rehearsals[index]) {
        it->rehearsals[index] = tine_world_fork(it->base);
        tine_director *own = TINE_STATE_OF(it->rehearsals[index], tine_director);
        own->rehearsal = true;
        own->chosen = index;
    }
    tine_world *fork = it->rehearsals[index];
    const tine_director *plan = TINE_STATE_OF(it->base, tine_director);
    int64_t limit = plan->choice_tick + tine_ticks(fork, it->judge->max_seconds);
    for (int32_t i = 0; i < TICKS_IN_A_SLICE; i++) {
        tine_world_tick(fork, NULL);
        if (tine_now(fork) > plan->choice_tick && (tine_now(fork) > limit || it->judge->is_over(fork))) {
            it->forecasts[index].seed = plan->candidates[index].seed;
            it->judge->measure(fork, &it->forecasts[index]);
            tine_world_destroy(fork);
            it->rehearsals[index] = NULL;
            return true;
        }
    }
    return false;
}

static search *start_search(tine_world *base, const tine_judge *judge) {
    TINE_ASSERT(judge && judge->is_over && judge->measure && judge->max_seconds > 0,
                "the director's tine_judge needs is_over, measure and max_seconds");
    search *it = tine_alloc(sizeof *it);
    atomic_init(&it->holders, 1);
    it->judge = judge;
    it->base = base;
    it->batch =
        tine_batch_start(tine_world_jobs(base), TINE_STATE_OF(base, tine_director)->candidate_count, rehearse, it);
    return it;
}

static void *share_search(void *state) {
    atomic_fetch_add(&((search *)state)->holders, 1);
    return state;
}

static void release_search(void *state) {
    search *it = state;
    if (atomic_fetch_sub(&it->holders, 1) > 1)
        return;
    tine_batch_destroy(it->batch);
    for (int32_t i = 0; i < TINE_MAX_CANDIDATES; i++)
        tine_world_destroy(it->rehearsals[i]);
    tine_world_destroy(it->base);
    tine_free(it);
}

static uint64_t hash_search(const void *state) {
    return tine_world_hash(((const search *)state)->base);
}

static void write_search(const void *state, tine_buffer *out) {
    tine_world_write(((const search *)state)->base, out);
}

static void *read_search(const tine_world *world, const void *judge, const void *bytes, size_t size,
                         tine_error *error) {
    tine_world *base = tine_world_read_inner(world, bytes, size, error);
    return base ? start_search(base, judge) : NULL;
}

static void rank(tine_director *director, const tine_forecast *forecasts) {
    for (int32_t i = 0; i < director->candidate_count; i++) {
        int32_t place = i;
        for (; place > 0 && director->candidates[place - 1].harm > forecasts[i].harm; place--)
            director->candidates[place] = director->candidates[place - 1];
        director->candidates[place] = forecasts[i];
    }
    director->chosen = (int32_t)(director->severity * (float)(director->candidate_count - 1) + 0.5f);
}

static void direct(tine_world *world, const void *judge, void **state) {
    tine_director *director = TINE_STATE_OF(world, tine_director);
    if (!director->deciding)
        return;
    if (!*state && !director->rehearsal)
        *state = start_search(tine_world_fork(world), judge);
    if (tine_now(world) < director->choice_tick)
        return;
    if (*state) {
        search *it = *state;
        tine_batch_finish(it->batch);
        rank(director, it->forecasts);
        release_search(it);
        *state = NULL;
    }
    director->deciding = false;
    TINE_EMIT(world, tine_director_event, director->candidates[director->chosen].seed);
}

static bool prepare_choice(const tine_world *world, void *state, double seconds) {
    tine_batch *batch = ((search *)state)->batch;
    bool due = tine_now(world) >= TINE_STATE_OF(world, tine_director)->choice_tick;
    if (due || !tine_world_jobs(world))
        tine_batch_help(batch, seconds);
    return !due || tine_batch_remaining(batch) == 0;
}

const tine_extension_type tine_director_extension = {
    .name = "director",
    .fork = share_search,
    .release = release_search,
    .hash = hash_search,
    .write = write_search,
    .read = read_search,
    .before_tick = direct,
    .prepare = prepare_choice,
};

void tine_director_begin(tine_world *world, int32_t candidates, float severity, int32_t delay) {
    tine_director *director = TINE_STATE_OF(world, tine_director);
    TINE_ASSERT(!director->deciding, "tine_director_begin: it is already deciding");
    TINE_ASSERT(candidates >= 1 && candidates <= TINE_MAX_CANDIDATES, "tine_director_begin: %d candidates", candidates);
    TINE_ASSERT(severity >= 0 && severity <= 1, "tine_director_begin: the severity is %g", (double)severity);
    TINE_ASSERT(delay >= 2, "tine_director_begin: the delay is %d", delay);
    *director = (tine_director){.deciding = true,
                                .choice_tick = tine_now(world) + delay,
                                .severity = severity,
                                .candidate_count = candidates,
                                .rehearsal = director->rehearsal};
    for (int32_t i = 0; i < candidates; i++)
        director->candidates[i].seed = tine_random_bits(tine_world_random(world));
}
