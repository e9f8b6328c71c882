#include "anim/graph.h"

#include <strings.h>

// A layer's current state, as the next advance will find it.
static tine_playing current_of(const tine_animation *animation, const tine_animator *animator, int32_t layer) {
    tine_animator spare;
    animator = tine_animator_fitted(animation, animator, &spare);
    int32_t index = tine_current_in(animation, animator, layer);
    return index >= 0 ? animator->playing[index] : (tine_playing){0};
}

const tine_animation_state *tine_animator_state(const tine_data *data, const tine_animator *animator) {
    const tine_animation *animation = tine_graph_of(data, animator).animation;
    tine_playing current = current_of(animation, animator, 0);
    return tine_state_of(animation, &current);
}

float tine_animator_time(const tine_data *data, const tine_animator *animator) {
    return (float)((double)current_of(tine_graph_of(data, animator).animation, animator, 0).clock / TINE_CLOCK_SECOND);
}

bool tine_in_window(const tine_world *world, tine_entity entity, const char *window) {
    const tine_animator *animator = TINE_GET(world, entity, tine_animator);
    if (!animator)
        return false;
    const tine_animation *animation = tine_graph_of(tine_world_data(world), animator).animation;
    tine_animator spare;
    animator = tine_animator_fitted(animation, animator, &spare);
    for (const tine_playing *playing = animator->playing; playing < animator->playing + animator->playing_count;
         playing++) {
        const tine_animation_state *state = tine_state_of(animation, playing);
        for (int32_t i = 0; i < state->window_count; i++)
            if (playing->open_windows >> i & 1 && strcasecmp(state->windows[i].name, window) == 0)
                return true;
    }
    return false;
}

const tine_animation_state *tine_state_named(const tine_world *world, tine_entity entity, const char *state) {
    const tine_animator *animator = TINE_GET(world, entity, tine_animator);
    const tine_animation *animation = animator ? tine_graph_of(tine_world_data(world), animator).animation : NULL;
    int32_t index = animation ? tine_animation_find_state(animation, state) : -1;
    return index >= 0 ? &animation->states[index] : NULL;
}

// The share of the state that is behind it, or -1.
static double progress_of(const tine_world *world, tine_entity entity, const char *name) {
    const tine_animator *animator = TINE_GET(world, entity, tine_animator);
    const tine_animation *animation = animator ? tine_graph_of(tine_world_data(world), animator).animation : NULL;
    int32_t index = animation ? tine_animation_find_state(animation, name) : -1;
    if (index < 0)
        return -1;
    const tine_animation_state *state = &animation->states[index];
    tine_playing current = current_of(animation, animator, state->layer_index);
    return current.state != index ? -1 : current.clock < state->length ? (double)current.clock / state->length : 1;
}

float tine_state_progress(const tine_world *world, tine_entity entity, const char *state) {
    return (float)progress_of(world, entity, state);
}

bool tine_state_playing(const tine_world *world, tine_entity entity, const char *state) {
    double progress = progress_of(world, entity, state);
    return progress >= 0 && progress < 1;
}
