// What the rules ask of an animator, and its list of playing states.
#include "anim/graph.h"

#include <string.h>

static const float largest_value = 1e6f;

tine_graph tine_graph_of(const tine_data *data, const tine_animator *animator) {
    const tine_animation *animation = TINE_DEF(data, tine_animation, animator->animation);
    TINE_ASSERT(animation && animation->state_count > 0, "animator.animation is null, or has no states");
    TINE_ASSERT(animation->layout, "animation '%s' was added without its model",
                tine_data_name(data, animator->animation.id));
    return (tine_graph){animation, tine_data_model(data, animation->model)};
}

tine_playing tine_take_playing(tine_animator *animator, int32_t index) {
    tine_playing taken = animator->playing[index];
    animator->playing_count--;
    memmove(&animator->playing[index], &animator->playing[index + 1],
            (size_t)(animator->playing_count - index) * sizeof taken);
    animator->playing[animator->playing_count] = (tine_playing){0};
    return taken;
}

// Other layers keep their current states.
static void drop_faintest(const tine_animation *animation, tine_animator *animator, int32_t entered_layer) {
    int32_t faintest = 0;
    float least = INFINITY;
    for (int32_t i = 0; i < animator->playing_count; i++) {
        int32_t layer = tine_layer_of(animation, &animator->playing[i]);
        if (animator->playing[i].weight < least &&
            (layer == entered_layer || i != tine_current_in(animation, animator, layer))) {
            least = animator->playing[i].weight;
            faintest = i;
        }
    }
    tine_playing dropped = tine_take_playing(animator, faintest);
    for (tine_playing *playing = animator->playing; playing < animator->playing + animator->playing_count; playing++)
        if (tine_layer_of(animation, playing) == tine_layer_of(animation, &dropped) && dropped.weight < 1)
            playing->weight = tine_min(playing->weight / (1 - dropped.weight), 1);
}

// One gait takes over from another on the same foot.
static void keep_step(const tine_animation_state *from, int64_t clock, const tine_animation_state *to,
                      tine_playing *entered) {
    if (!from->loop || !to->loop || from->follow_count == 0 || to->follow_count == 0)
        return;
    entered->clock = (int32_t)(clock * to->length / from->length % to->length);
    entered->begun = true;
}

// A loop that is still fading out comes back as it is, so that wavering between two states neither restarts nor piles
// up.
void tine_enter_state(const tine_animation *animation, tine_animator *animator, int32_t index, bool afresh,
                      float fade) {
    const tine_animation_state *state = &animation->states[index];
    int32_t current = tine_current_in(animation, animator, state->layer_index);
    float alone = current < 0 ? 1.0f : 0.0f;
    tine_playing entered = {.key = state->key, .state = index, .weight = alone, .weight_before = alone};
    if (current >= 0 && !afresh)
        keep_step(tine_state_of(animation, &animator->playing[current]), animator->playing[current].clock, state,
                  &entered);
    for (int32_t i = animator->playing_count - 1; i >= 0 && !afresh && state->loop; i--) {
        if (animator->playing[i].state == index) {
            entered = tine_take_playing(animator, i);
            break;
        }
    }
    if (animator->playing_count == TINE_MAX_PLAYING)
        drop_faintest(animation, animator, state->layer_index);
    entered.fade_left = (int32_t)tine_units_of((fade < 0 ? state->fade : fade) * (1 - entered.weight));
    animator->playing[animator->playing_count++] = entered;
}

// For a new animator, another animation, or a save from other data: states and parameters are found again by name.
static void find_by_name(const tine_animation *animation, tine_animator *animator) {
    for (int32_t i = animator->playing_count - 1; i >= 0; i--) {
        int32_t state = animation->state_count - 1;
        while (state >= 0 && animation->states[state].key != animator->playing[i].key)
            state--;
        if (state >= 0)
            animator->playing[i].state = state;
        else
            tine_take_playing(animator, i);
    }
    tine_parameter_value values[TINE_MAX_PARAMETERS] = {0};
    for (int32_t i = 0; i < animation->parameter_count; i++) {
        const tine_animation_parameter *it = &animation->parameters[i];
        values[i] = (tine_parameter_value){it->key, it->initial, it->initial, it->initial};
        for (int32_t j = 0; j < animator->parameter_count; j++)
            values[i] = animator->parameters[j].key == it->key ? animator->parameters[j] : values[i];
    }
    memcpy(animator->parameters, values, sizeof values);
    animator->parameter_count = animation->parameter_count;
}

void tine_take_up_layout(const tine_animation *animation, tine_animator *animator) {
    find_by_name(animation, animator);
    for (int32_t layer = 0; layer <= animation->layer_count; layer++)
        if (tine_current_in(animation, animator, layer) < 0)
            tine_enter_state(animation, animator, layer > 0 ? animation->layers[layer - 1].first_state : 0, true, 0);
    animator->layout = animation->layout;
}

const tine_animator *tine_animator_fitted(const tine_animation *animation, const tine_animator *animator,
                                          tine_animator *spare) {
    if (animator->layout == animation->layout)
        return animator;
    *spare = *animator;
    tine_take_up_layout(animation, spare);
    return spare;
}

// Layers are left unstarted until the first advance, so that a state asked for before it needs no fade.
static const tine_animation *open_animation(const tine_world *world, tine_animator *animator) {
    const tine_animation *animation = tine_graph_of(tine_world_data(world), animator).animation;
    if (animator->layout != animation->layout) {
        find_by_name(animation, animator);
        animator->layout = 0;
    }
    return animation;
}

static bool ask_for(tine_world *world, tine_entity entity, const char *name, bool afresh) {
    tine_animator *animator = TINE_GET(world, entity, tine_animator);
    if (!animator)
        return false;
    const tine_animation *animation = open_animation(world, animator);
    int32_t state = tine_animation_find_state(animation, name);
    if (state < 0)
        return false;
    int32_t layer = animation->states[state].layer_index, current = tine_current_in(animation, animator, layer);
    if (!afresh && current >= 0 && animator->playing[current].state == state)
        return true;
    for (int32_t i = 0; i < animator->playing_count; i++)
        if (tine_layer_of(animation, &animator->playing[i]) == layer)
            animator->playing[i].open_windows = 0;
    tine_enter_state(animation, animator, state, afresh, -1);
    return true;
}

bool tine_animate(tine_world *world, tine_entity entity, const char *state) {
    return ask_for(world, entity, state, false);
}

bool tine_animate_afresh(tine_world *world, tine_entity entity, const char *state) {
    return ask_for(world, entity, state, true);
}

bool tine_set_parameter(tine_world *world, tine_entity entity, const char *parameter, float value) {
    tine_animator *animator = TINE_GET(world, entity, tine_animator);
    int32_t index =
        animator && isfinite(value) ? tine_animation_find_parameter(open_animation(world, animator), parameter) : -1;
    if (index >= 0)
        animator->parameters[index].goal = tine_clamp(value, -largest_value, largest_value);
    return index >= 0;
}

void tine_aim_body(tine_world *world, tine_entity entity, tine_vec3 point) {
    tine_animator *animator = TINE_GET(world, entity, tine_animator);
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    if (!animator || !place)
        return;
    tine_vec3 local = tine_quat_rotate(tine_quat_inverse(place->rotation), tine_vec3_sub(point, place->position));
    local = (tine_vec3){local.x / place->scale.x, local.y / place->scale.y, local.z / place->scale.z};
    if (!isfinite(tine_vec3_length(local)))
        return;
    animator->aim_goal = local;
    animator->aim_asked = true;
}
