#include "tine/animator.h"

#include <string.h>
#include <strings.h>

// A clip of one frame still takes this long, so that a ring of such states cannot spin within a step.
enum { SHORTEST_CLIP = TINE_CLOCK_SECOND / TINE_DEFAULT_TICK_RATE };

// An animation with its model.
typedef struct script {
    const tine_animation *animation;
    const tine_model *model;
} script;

static script script_of(const tine_data *data, const tine_animator *animator) {
    const tine_animation *animation = TINE_DEF(data, tine_animation, animator->animation);
    TINE_ASSERT(animation && animation->state_count > 0, "animator.animation is null, or has no states");
    const tine_model *model = tine_data_model(data, animation->model);
    TINE_ASSERT(model, "animation '%s' has no imported model", tine_data_name(data, animator->animation.id));
    return (script){animation, model};
}

static int64_t rounded(double units) {
    return units > 0 ? (int64_t)(units + 0.5) : 0;
}

static int64_t units_of(float seconds) {
    return rounded((double)seconds * TINE_CLOCK_SECOND);
}

static int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

// A save may come from data that had more states.
static const tine_animation_state *state_of(script from, const tine_playing *playing) {
    return &from.animation->states[playing->state < from.animation->state_count ? playing->state : 0];
}

static int32_t clip_of(script from, const tine_playing *playing) {
    const char *name = state_of(from, playing)->clip;
    if ((uint32_t)playing->clip < from.model->clips.count &&
        strcmp(TINE_SPAN(from.model, from.model->clips, tine_clip)[playing->clip].name, name) == 0)
        return playing->clip;
    int32_t clip = tine_model_find_clip(from.model, name, NULL);
    TINE_ASSERT(clip >= 0, "state '%s' names the clip '%s', which its model lacks", state_of(from, playing)->name,
                name);
    return clip;
}

static int64_t length_of(script from, int32_t clip) {
    int64_t length = units_of(TINE_SPAN(from.model, from.model->clips, tine_clip)[clip].duration);
    return length > SHORTEST_CLIP ? length : SHORTEST_CLIP;
}

static tine_playing take_out(tine_animator *animator, int32_t index) {
    tine_playing taken = animator->playing[index];
    animator->playing_count--;
    memmove(&animator->playing[index], &animator->playing[index + 1],
            (size_t)(animator->playing_count - index) * sizeof taken);
    animator->playing[animator->playing_count] = (tine_playing){0};
    return taken;
}

static void drop_faintest(tine_animator *animator) {
    int32_t faintest = 0;
    for (int32_t i = 1; i < animator->playing_count; i++)
        faintest = animator->playing[i].weight < animator->playing[faintest].weight ? i : faintest;
    float kept = 1 - take_out(animator, faintest).weight;
    for (int32_t i = 0; i < animator->playing_count; i++)
        animator->playing[i].weight = tine_min(animator->playing[i].weight / kept, 1);
}

// A loop that is still fading out comes back as it is, so that wavering between two states neither restarts nor piles
// up.
static void enter(script from, tine_animator *animator, int32_t state, bool afresh) {
    float alone = animator->playing_count == 0 ? 1.0f : 0.0f;
    tine_playing entered = {.state = state, .weight = alone, .weight_before = alone};
    for (int32_t i = animator->playing_count - 1; i >= 0 && !afresh && from.animation->states[state].loop; i--) {
        if (animator->playing[i].state == state) {
            entered = take_out(animator, i);
            break;
        }
    }
    if (animator->playing_count == TINE_MAX_PLAYING)
        drop_faintest(animator);
    entered.clip = clip_of(from, &entered);
    animator->playing[animator->playing_count++] = entered;
    animator->fade_left = units_of(from.animation->states[state].fade * (1 - entered.weight));
}

static bool ask_for(tine_world *world, tine_entity entity, const char *name, bool afresh) {
    tine_animator *animator = TINE_GET(world, entity, tine_animator);
    if (!animator)
        return false;
    script from = script_of(tine_world_data(world), animator);
    int32_t state = tine_animation_find_state(from.animation, name), count = animator->playing_count;
    if (state >= 0 && (afresh || count == 0 || animator->playing[count - 1].state != state)) {
        for (int32_t i = 0; i < count; i++)
            animator->playing[i].open_windows = 0;
        enter(from, animator, state, afresh);
    }
    return state >= 0;
}

bool tine_animate(tine_world *world, tine_entity entity, const char *state) {
    return ask_for(world, entity, state, false);
}

bool tine_animate_afresh(tine_world *world, tine_entity entity, const char *state) {
    return ask_for(world, entity, state, true);
}

// The others keep their proportions, so a fade that is interrupted goes on from exactly what shows.
static void fade(tine_animator *animator, int64_t time) {
    float kept = time < animator->fade_left ? (float)(animator->fade_left - time) / (float)animator->fade_left : 0;
    animator->fade_left -= lesser(time, animator->fade_left);
    float others = 0;
    for (int32_t i = 0; i < animator->playing_count - 1; i++)
        others += animator->playing[i].weight *= kept;
    animator->playing[animator->playing_count - 1].weight = tine_max(1 - others, 0);
}

// At the seam of a loop come the events of its end, and then those of its start.
static void pass_events(tine_world *world, tine_entity entity, const tine_animation_state *state,
                        const tine_playing *playing, int64_t step, int64_t length) {
    int64_t after = playing->begun ? playing->clock : -1;
    for (int64_t until = playing->clock + step; until >= 0; until -= length, after = -1) {
        for (const tine_timed_event *event = state->events; event < state->events + state->event_count; event++) {
            int64_t at = lesser(units_of(event->time), length);
            if (at > after && at <= until)
                TINE_EMIT(world, tine_animation_event, entity, state->name, event->name);
        }
        if (!state->loop && after < length && until >= length)
            TINE_EMIT(world, tine_animation_end, entity, state->name);
        if (!state->loop)
            return;
    }
}

static uint32_t windows_touched(const tine_animation_state *state, int64_t clock, int64_t step, int64_t length) {
    uint32_t touched = 0;
    for (int32_t i = 0; i < state->window_count; i++) {
        int64_t from = units_of(state->windows[i].from), to = lesser(units_of(state->windows[i].to), length);
        int64_t next_opening = clock < to ? from : state->loop ? from + length : INT64_MAX;
        touched |= (uint32_t)(next_opening < clock + (step > 0 ? step : 1)) << i;
    }
    return touched;
}

static double pace_of(const tine_animator *animator, const tine_animation_state *state) {
    return (double)animator->speed * state->rate;
}

static void move_clocks(tine_world *world, tine_entity entity, script from, tine_animator *animator, int64_t time) {
    for (int32_t i = 0; i < animator->playing_count; i++) {
        tine_playing *playing = &animator->playing[i];
        const tine_animation_state *state = state_of(from, playing);
        int64_t length = length_of(from, playing->clip), step = rounded((double)time * pace_of(animator, state));
        playing->clock = lesser(playing->clock, length);
        if (!state->loop)
            step = lesser(step, length - playing->clock);
        if (i == animator->playing_count - 1) {
            pass_events(world, entity, state, playing, step, length);
            playing->open_windows |= windows_touched(state, playing->clock, step, length);
        }
        playing->clock += step;
        if (state->loop && playing->clock >= length)
            playing->clock %= length;
        playing->step += step;
        playing->begun = true;
    }
}

static void begin_advance(script from, tine_animator *animator) {
    if (animator->playing_count == 0)
        enter(from, animator, 0, true);
    for (int32_t i = animator->playing_count - 2; i >= 0; i--)
        if (animator->playing[i].weight == 0)
            take_out(animator, i);
    for (tine_playing *playing = animator->playing; playing < animator->playing + animator->playing_count; playing++) {
        playing->clip = clip_of(from, playing);
        playing->weight_before = playing->weight;
        playing->step = 0;
        playing->open_windows = 0;
    }
}

static void advance(tine_world *world, tine_entity entity, tine_animator *animator, int64_t time) {
    script from = script_of(tine_world_data(world), animator);
    begin_advance(from, animator);
    while (time > 0) {
        const tine_playing *current = &animator->playing[animator->playing_count - 1];
        const tine_animation_state *state = state_of(from, current);
        int32_t next = state->loop || !state->then[0] ? -1 : tine_animation_find_state(from.animation, state->then);
        int64_t length = length_of(from, current->clip), spent = time;
        double pace = pace_of(animator, state);
        // What is left of the time at the end of a state goes to the next.
        if (next >= 0 && (double)time * pace > (double)(length - current->clock))
            spent = lesser(time, rounded(ceil((double)(length - current->clock) / pace)));
        fade(animator, spent);
        move_clocks(world, entity, from, animator, spent);
        time -= spent;
        if (next >= 0 && current->clock == length)
            enter(from, animator, next, false);
    }
}

void tine_animator_advance(tine_world *world, tine_entity entity, float seconds) {
    tine_animator *animator = TINE_GET(world, entity, tine_animator);
    if (animator)
        advance(world, entity, animator, units_of(seconds));
}

void tine_run_animators(tine_world *world) {
    // As a difference, so that no rate of ticks drifts.
    int64_t now = tine_now(world), rate = tine_tick_rate(world);
    int64_t time = (now + 1) * TINE_CLOCK_SECOND / rate - now * TINE_CLOCK_SECOND / rate;
    TINE_EACH (world, tine_animator, animator, entity)
        advance(world, entity, animator, time);
}

// Before its first advance an animator shows the start of its first state.
static const tine_playing unstarted = {.weight = 1, .weight_before = 1};

static const tine_playing *current_of(const tine_animator *animator) {
    return animator->playing_count > 0 ? &animator->playing[animator->playing_count - 1] : &unstarted;
}

const tine_animation_state *tine_animator_state(const tine_data *data, const tine_animator *animator) {
    return state_of(script_of(data, animator), current_of(animator));
}

float tine_animator_time(const tine_animator *animator) {
    return (float)((double)current_of(animator)->clock / TINE_CLOCK_SECOND);
}

bool tine_in_window(const tine_world *world, tine_entity entity, const char *window) {
    const tine_animator *animator = TINE_GET(world, entity, tine_animator);
    for (int32_t i = 0; animator && i < animator->playing_count; i++) {
        const tine_playing *playing = &animator->playing[i];
        const tine_animation_state *state = state_of(script_of(tine_world_data(world), animator), playing);
        for (int32_t j = 0; j < state->window_count; j++)
            if (playing->open_windows >> j & 1 && strcasecmp(state->windows[j].name, window) == 0)
                return true;
    }
    return false;
}

float tine_state_progress(const tine_world *world, tine_entity entity, const char *state) {
    const tine_animator *animator = TINE_GET(world, entity, tine_animator);
    if (!animator)
        return -1;
    script from = script_of(tine_world_data(world), animator);
    const tine_playing *current = current_of(animator);
    if (strcasecmp(state_of(from, current)->name, state) != 0)
        return -1;
    return (float)((double)current->clock / (double)length_of(from, clip_of(from, current)));
}

bool tine_state_playing(const tine_world *world, tine_entity entity, const char *state) {
    float progress = tine_state_progress(world, entity, state);
    return progress >= 0 && progress < 1;
}

static int32_t samples_of(script from, const tine_animator *animator, float blend, tine_clip_sample *out) {
    int32_t count = animator->playing_count > 0 ? animator->playing_count : 1;
    for (int32_t i = 0; i < count; i++) {
        const tine_playing *playing = animator->playing_count > 0 ? &animator->playing[i] : &unstarted;
        int32_t clip = clip_of(from, playing);
        int64_t clock = playing->clock - rounded((1 - (double)blend) * (double)playing->step);
        if (clock < 0)
            clock = (clock + 1) % length_of(from, clip) + length_of(from, clip) - 1;
        out[i] = (tine_clip_sample){clip, (float)((double)clock / TINE_CLOCK_SECOND),
                                    tine_lerp(playing->weight_before, playing->weight, blend)};
    }
    return count;
}

void tine_animator_posture(const tine_data *data, const tine_animator *animator, float blend, tine_posture *out) {
    script from = script_of(data, animator);
    tine_clip_sample samples[TINE_MAX_PLAYING];
    tine_posture_blend(out, from.model, samples, samples_of(from, animator, blend, samples));
}

tine_transform tine_animator_node(const tine_world *world, tine_entity entity, int32_t node) {
    const tine_animator *animator = TINE_GET(world, entity, tine_animator);
    const tine_transform *transform = TINE_GET(world, entity, tine_transform);
    TINE_ASSERT(animator && transform, "tine_animator_node: the entity needs an animator and a transform");
    script from = script_of(tine_world_data(world), animator);
    tine_clip_sample samples[TINE_MAX_PLAYING];
    tine_affine root = tine_affine_from(transform);
    tine_affine in_model = tine_blend_node(from.model, samples, samples_of(from, animator, 1, samples), node);
    tine_affine in_world = tine_affine_mul(&root, &in_model);
    return tine_affine_to_transform(&in_world);
}
