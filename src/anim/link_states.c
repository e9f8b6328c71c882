// Turns the names in an animation's states into places, and refuses those that name nothing.
#include "anim/graph.h"

#include <string.h>
#include <strings.h>

// A clip of one frame still takes this long, so that a ring of such states cannot spin within a step.
enum { SHORTEST_CLIP = TINE_CLOCK_SECOND / TINE_DEFAULT_TICK_RATE, LONGEST_SECONDS = 2000 };
// Designers copy a clip's length rounded.
static const float time_slack = 0.005f;
static const float slowest_gait = 0.02f; // m/s

static int32_t find_name(const char *first, size_t size, int32_t count, const char *name) {
    for (int32_t i = 0; i < count; i++, first += size)
        if ((first[0] | 0x20) == (name[0] | 0x20) && strcasecmp(first, name) == 0)
            return i;
    return -1;
}

int32_t tine_animation_find_state(const tine_animation *animation, const char *name) {
    return find_name((const char *)animation->states, sizeof *animation->states, animation->state_count, name);
}

int32_t tine_animation_find_parameter(const tine_animation *animation, const char *name) {
    return find_name((const char *)animation->parameters, sizeof *animation->parameters, animation->parameter_count,
                     name);
}

int32_t tine_animation_find_socket(const tine_animation *animation, const char *name) {
    return find_name((const char *)animation->sockets, sizeof *animation->sockets, animation->socket_count, name);
}

bool tine_link_name(const tine_linker *linker, const char *list, const char *name, int32_t *place) {
    const tine_field *field = tine_type_field(&tine_animation_type, list);
    int32_t count = tine_field_count(field, linker->animation);
    *place = name[0] ? find_name(tine_field_item(field, linker->animation, 0), field->size, count, name) : -1;
    if (*place >= 0 || !name[0])
        return true;
    tine_nearest nearest = {.wrong = name};
    for (int32_t i = 0; i < count; i++)
        tine_nearest_offer(&nearest, tine_field_item(field, linker->animation, i));
    return TINE_REFUSE(linker, "there is no %.*s '%s'%s", (int)strlen(list) - 1, list, name, nearest.hint);
}

static bool names_differ(tine_linker *linker, const char *list) {
    const tine_field *field = tine_type_field(&tine_animation_type, list);
    linker->field = list;
    for (linker->item = 0; linker->item < tine_field_count(field, linker->animation); linker->item++) {
        const char *name = tine_field_item(field, linker->animation, linker->item);
        if (find_name(tine_field_item(field, linker->animation, 0), field->size, linker->item, name) >= 0)
            return TINE_REFUSE(linker, "there is already a %.*s '%s'", (int)strlen(list) - 1, list, name);
    }
    return true;
}

bool tine_link_clip(const tine_linker *linker, const char *name, int32_t *clip) {
    tine_error cause = {0};
    *clip = name[0] ? tine_model_find_clip(linker->model, name, &cause) : -1;
    return cause.count == 0 || TINE_REFUSE(linker, "%s: %s", linker->path, cause.message);
}

static int32_t length_of(float seconds) {
    int64_t length = tine_units_of(seconds);
    return length > SHORTEST_CLIP ? (int32_t)length : SHORTEST_CLIP;
}

static bool link_part(const tine_linker *linker, const tine_animation_state *state, tine_blend_clip *part) {
    if (!tine_link_clip(linker, part->clip, &part->index))
        return false;
    float whole = part->index < 0 ? 0 : TINE_SPAN(linker->model, linker->model->clips, tine_clip)[part->index].duration;
    float end = part->to > 0 ? tine_min(part->to, whole) : whole, seconds = tine_max(end - part->from, 0);
    if (part->from > end + time_slack || part->to > whole + time_slack)
        return TINE_REFUSE(linker, "'from' and 'to' must be in order within clip '%s', which ends at %g s", part->clip,
                           whole);
    if (seconds > LONGEST_SECONDS)
        return TINE_REFUSE(linker, "clip '%s' takes %g s; play at most %d s of it", part->clip, seconds,
                           LONGEST_SECONDS);
    part->start = part->backward ? end : part->from;
    part->span = part->backward ? -seconds : seconds;
    part->length = length_of(seconds);
    tine_vec3 at = {part->at[0], part->at_count > 1 ? part->at[1] : 0, 0};
    float speed = part->ground_speed;
    if (speed == 0 && state->follow_count > 0 && !state->root_motion &&
        (part->at_count == 0 || tine_vec3_length(at) > 0))
        speed = tine_measure_ground_speed(linker, part);
    if (part->ground_speed == 0 && speed < slowest_gait)
        speed = tine_vec3_length(at);
    tine_vec3 stride = tine_vec3_length(at) > 0 ? tine_vec3_normalize(at) : (tine_vec3){1, 0, 0};
    part->stride = (tine_vec2){stride.x * speed * seconds, stride.y * speed * seconds};
    part->free = !part->in_phase || (state->follow_count > 0 && speed == 0);
    return true;
}

static bool link_times(const tine_linker *linker, tine_animation_state *state) {
    int32_t one_way = state->blend_count > 0 ? TINE_CLOCK_SECOND : state->own.length;
    state->length = (state->duration > 0 ? length_of(state->duration) : one_way) * (state->ping_pong ? 2 : 1);
    float end = (float)state->length / TINE_CLOCK_SECOND;
    bool as_clip = state->clip[0] && state->duration + state->from + state->to == 0 && !state->ping_pong;
    const char *kind = as_clip ? "clip" : "state", *name = as_clip ? state->clip : state->name;
    for (const tine_timed_event *event = state->events; event < state->events + state->event_count; event++)
        if (event->time > end + time_slack)
            return TINE_REFUSE(linker, "event '%s' is at %g s, but %s '%s' ends at %g s", event->name, event->time,
                               kind, name, end);
    for (const tine_timed_window *window = state->windows; window < state->windows + state->window_count; window++)
        if (window->from >= end)
            return TINE_REFUSE(linker, "window '%s' opens at %g s, but %s '%s' ends at %g s", window->name,
                               window->from, kind, name, end);
    return true;
}

static bool link_state(const tine_linker *linker, tine_animation_state *state) {
    state->own = (tine_blend_clip){.from = state->from,
                                   .to = state->to,
                                   .ground_speed = state->ground_speed,
                                   .backward = state->backward,
                                   .in_phase = true};
    memcpy(state->own.clip, state->clip, sizeof state->clip);
    bool linked =
        link_part(linker, state, &state->own) && tine_link_name(linker, "layers", state->layer, &state->layer_index) &&
        tine_link_name(linker, "states", state->then, &state->next) &&
        tine_link_name(linker, "parameters", state->by_count > 0 ? state->by[0] : "", &state->by_x) &&
        tine_link_name(linker, "parameters", state->by_count > 1 ? state->by[1] : "", &state->by_y) &&
        tine_link_name(linker, "parameters", state->follow_count > 0 ? state->follow[0] : "", &state->follow_x) &&
        tine_link_name(linker, "parameters", state->follow_count > 1 ? state->follow[1] : "", &state->follow_y);
    for (int32_t i = 0; linked && i < state->blend_count; i++)
        linked = link_part(linker, state, &state->blend[i]);
    if (!linked || !link_times(linker, state) || !tine_link_blend(linker, state))
        return false;
    state->layer_index++;
    if (state->next >= 0 && strcasecmp(linker->animation->states[state->next].layer, state->layer) != 0)
        return TINE_REFUSE(linker, "'%s' is in another layer", state->then);
    if (state->follow_count > 0 && state->blend_count == 0 && state->own.free)
        return TINE_REFUSE(linker,
                           "to follow a speed, give the clip's own as 'ground_speed', or 'feet' to measure it by");
    if (linker->item == 0 && state->layer_index > 0)
        return TINE_REFUSE(linker, "the first state must be one of the base layer");
    if (state->root_motion && linker->animation->root_node < 0 && state->distance == 0)
        return TINE_REFUSE(linker, "for root motion, name the joint that travels as the animation's 'root'");
    tine_link_root_motion(linker, state);
    return true;
}

static bool link_states(tine_linker *linker) {
    tine_animation *animation = linker->animation;
    linker->field = "states";
    for (linker->item = 0; linker->item < animation->state_count; linker->item++)
        if (!link_state(linker, &animation->states[linker->item]))
            return false;
    linker->field = "layers";
    for (linker->item = 0; linker->item < animation->layer_count; linker->item++) {
        tine_animation_layer *layer = &animation->layers[linker->item];
        layer->first_state = 0;
        for (int32_t i = animation->state_count - 1; i > 0; i--)
            layer->first_state = animation->states[i].layer_index == linker->item + 1 ? i : layer->first_state;
        if (layer->first_state == 0)
            return TINE_REFUSE(linker, "no state has 'layer: %s'", layer->name);
    }
    return true;
}

static uint32_t key_of(const char *name) {
    uint32_t key = 2166136261u;
    for (; *name; name++)
        key = (key ^ ((uint8_t)*name | 0x20u)) * 16777619u; // the same for both cases of a letter
    return key;
}

static void link_keys(tine_animation *animation) {
    uint32_t layout = 0;
    for (tine_animation_state *state = animation->states; state < animation->states + animation->state_count; state++) {
        state->key = key_of(state->name);
        layout = (layout ^ state->key) * 16777619u + (uint32_t)state->layer_index;
    }
    for (int32_t i = 0; i < animation->parameter_count; i++) {
        animation->parameters[i].key = key_of(animation->parameters[i].name);
        layout = (layout ^ animation->parameters[i].key) * 16777619u;
    }
    animation->layout = layout ? layout : 1; // a new animator has 0
}

bool tine_link_animation(void *value, const tine_data *data, tine_complaint *complaint) {
    tine_animation *animation = value;
    tine_linker linker = {animation,
                          tine_data_model(data, animation->model),
                          tine_data_name(data, animation->model.id),
                          complaint,
                          "model",
                          -1};
    animation->layout = 0;
    if (!linker.model)
        return true;
    if (linker.model->moved_nodes.count > TINE_MAX_MOVED_NODES || linker.model->weights.count > TINE_MAX_MOVED_NODES)
        return TINE_REFUSE(&linker, "%s: an animator moves at most %d nodes, and as many morph weights", linker.path,
                           TINE_MAX_MOVED_NODES);
    bool linked = names_differ(&linker, "states") && names_differ(&linker, "parameters") &&
                  names_differ(&linker, "layers") && names_differ(&linker, "sockets") && tine_link_joints(&linker) &&
                  link_states(&linker) && tine_link_transitions(&linker);
    if (linked)
        link_keys(animation);
    return linked;
}
