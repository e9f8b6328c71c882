// Moves animators on: their fades, clocks, events and windows.
#include "anim/graph.h"

// One advance of one animator.
typedef struct advancing {
    tine_world *world;
    tine_entity entity;
    tine_graph graph;
    tine_animator *animator;
} advancing;

static int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

float tine_ease(float value, float goal, float ease, float seconds) {
    return ease > 0 && fabsf(goal - value) > 1e-3f ? tine_damp(value, goal, 3 / ease, seconds) : goal;
}

tine_vec3 tine_ease_vec3(tine_vec3 value, tine_vec3 goal, float ease, float seconds) {
    return (tine_vec3){tine_ease(value.x, goal.x, ease, seconds), tine_ease(value.y, goal.y, ease, seconds),
                       tine_ease(value.z, goal.z, ease, seconds)};
}

// At the seam of a loop come the events of its end, and then those of its start.
static void pass_events(const advancing *it, const tine_animation_state *state, const tine_playing *playing,
                        int64_t step) {
    int64_t after = playing->begun ? playing->clock : -1, length = state->length;
    for (int64_t until = playing->clock + step; until >= 0; until -= length, after = -1) {
        for (const tine_timed_event *event = state->events; event < state->events + state->event_count; event++) {
            int64_t at = lesser(tine_units_of(event->time), length);
            if (at > after && at <= until)
                TINE_EMIT(it->world, tine_animation_event, it->entity, state->name, event->name);
        }
        if (!state->loop && after < length && until >= length)
            TINE_EMIT(it->world, tine_animation_end, it->entity, state->name);
        if (!state->loop)
            return;
    }
}

static uint32_t windows_touched(const tine_animation_state *state, int64_t clock, int64_t step) {
    uint32_t touched = 0;
    for (int32_t i = 0; i < state->window_count; i++) {
        int64_t from = tine_units_of(state->windows[i].from),
                to = lesser(tine_units_of(state->windows[i].to), state->length);
        int64_t next_opening = clock < to ? from : state->loop ? from + state->length : INT64_MAX;
        touched |= (uint32_t)(next_opening < clock + (step > 0 ? step : 1)) << i;
    }
    return touched;
}

static double rate_of(const tine_animator *animator, const tine_animation_state *state) {
    return animator->held_ticks > 0 ? 0 : (double)animator->speed * state->rate;
}

static void move_clock(const advancing *it, tine_playing *playing, bool current, int64_t time) {
    const tine_animation_state *state = tine_state_of(it->graph.animation, playing);
    double played = (double)time * rate_of(it->animator, state);
    int64_t step = tine_rounded_units(played * tine_state_tempo(state, it->animator)),
            age_step = tine_rounded_units(played);
    playing->clock = (int32_t)lesser(playing->clock, state->length);
    if (!state->loop)
        step = lesser(step, state->length - playing->clock);
    if (current) {
        pass_events(it, state, playing, step);
        playing->open_windows |= windows_touched(state, playing->clock, step);
        if (state->root_motion && (state->loop || playing->clock < state->length))
            tine_add_root_motion(it->graph, it->animator, playing, step, age_step);
    }
    int64_t clock = playing->clock + step;
    playing->clock = (int32_t)(state->loop && clock >= state->length ? clock % state->length : clock);
    playing->age += age_step;
    playing->step = (int32_t)lesser(playing->step + step, INT32_MAX);
    playing->age_step = (int32_t)lesser(playing->age_step + age_step, INT32_MAX);
    playing->begun = true;
}

// The others keep their proportions, so a fade that is interrupted goes on from exactly what shows.
static void play_layer(const advancing *it, int32_t layer, tine_playing *current, int64_t time) {
    float kept = time < current->fade_left ? (float)(current->fade_left - time) / (float)current->fade_left : 0;
    current->fade_left -= (int32_t)lesser(time, current->fade_left);
    float others = 0;
    for (tine_playing *playing = it->animator->playing; playing < current; playing++) {
        if (tine_layer_of(it->graph.animation, playing) == layer) {
            others += playing->weight *= kept;
            move_clock(it, playing, false, time);
        }
    }
    current->weight = tine_max(1 - others, 0);
    move_clock(it, current, true, time);
}

static void advance_layer(const advancing *it, int32_t layer, int64_t time) {
    const tine_animation *animation = it->graph.animation;
    tine_animator *animator = it->animator;
    int32_t index = tine_current_in(animation, animator, layer);
    if (index < 0)
        return;
    const tine_animation_transition *due =
        animation->transition_count ? tine_due_transition(animation, animator, &animator->playing[index]) : NULL;
    if (due) {
        tine_enter_state(animation, animator, due->target, false, due->fade);
        index = animator->playing_count - 1;
    }
    while (time > 0) {
        tine_playing *current = &animator->playing[index];
        const tine_animation_state *state = tine_state_of(animation, current);
        bool hands_over = !state->loop && state->next >= 0;
        int64_t spent = time;
        // What is left of the time at the end of a state goes to the next.
        if (hands_over) {
            double pace = rate_of(animator, state) * tine_state_tempo(state, animator),
                   left = state->length - current->clock;
            spent = (double)time * pace > left ? lesser(time, tine_rounded_units(ceil(left / pace))) : time;
        }
        play_layer(it, layer, current, spent);
        time -= spent;
        if (hands_over && current->clock == state->length) {
            tine_enter_state(animation, animator, state->next, false, -1);
            index = animator->playing_count - 1;
        }
    }
}

static void ease_aim(const tine_animation_aim *aim, tine_animator *animator, float seconds) {
    if (animator->aim_weight == 0)
        animator->aim_point = animator->aim_goal;
    animator->aim_point_before = animator->aim_point;
    animator->aim_weight_before = animator->aim_weight;
    animator->aim_point = tine_ease_vec3(animator->aim_point, animator->aim_goal, aim->ease, seconds);
    animator->aim_weight = tine_ease(animator->aim_weight, animator->aim_asked ? 1 : 0, aim->ease, seconds);
    animator->aim_asked = false;
}

static void advance(const advancing *it, int64_t time) {
    const tine_animation *animation = it->graph.animation;
    tine_animator *animator = it->animator;
    if (animator->layout != animation->layout)
        tine_take_up_layout(animation, animator);
    for (int32_t i = animator->playing_count - 1; i >= 0; i--) {
        tine_playing *playing = &animator->playing[i];
        playing->weight_before = playing->weight;
        playing->step = playing->age_step = 0;
        playing->open_windows = 0;
        if (playing->weight == 0 && i != tine_current_in(animation, animator, tine_layer_of(animation, playing)))
            tine_take_playing(animator, i);
    }
    float seconds = (float)time / TINE_CLOCK_SECOND;
    for (int32_t i = 0; i < animation->parameter_count; i++) {
        tine_parameter_value *parameter = &animator->parameters[i];
        parameter->before = parameter->value;
        parameter->value = tine_ease(parameter->value, parameter->goal, animation->parameters[i].ease, seconds);
    }
    if (animator->aim_asked || animator->aim_weight + animator->aim_weight_before > 0)
        ease_aim(&animation->aim, animator, seconds);
    animator->root_moves = false;
    animator->travel = (tine_vec3){0};
    animator->turn = 0;
    for (int32_t layer = 0; layer <= animation->layer_count; layer++)
        advance_layer(it, layer, time);
}

void tine_hold_animator(tine_world *world, tine_entity entity, int32_t ticks) {
    tine_animator *animator = TINE_GET(world, entity, tine_animator);
    if (animator && ticks > animator->held_ticks)
        animator->held_ticks = ticks;
}

void tine_animator_advance(tine_world *world, tine_entity entity, float seconds) {
    tine_animator *animator = TINE_GET(world, entity, tine_animator);
    if (animator)
        advance(&(advancing){world, entity, tine_graph_of(tine_world_data(world), animator), animator},
                tine_units_of(seconds));
}

void tine_run_animators(tine_world *world) {
    // As a difference, so that no rate of ticks drifts.
    int64_t rate = tine_tick_rate(world), now = tine_now(world) % rate;
    int64_t time = (now + 1) * TINE_CLOCK_SECOND / rate - now * TINE_CLOCK_SECOND / rate;
    advancing it = {.world = world};
    TINE_EACH (world, tine_animator, animator, entity) {
        if (!it.animator || it.animator->animation.id != animator->animation.id)
            it.graph = tine_graph_of(tine_world_data(world), animator);
        it.entity = entity;
        it.animator = animator;
        advance(&it, time);
        animator->held_ticks -= animator->held_ticks > 0;
    }
}
