// The tables of animations and animators, and the checks of animations against their models.
#include "tine/animator.h"

#include <strings.h>

// Designers copy a clip's length rounded.
static const float time_slack = 0.005f;

int32_t tine_animation_find_state(const tine_animation *animation, const char *name) {
    for (int32_t i = 0; i < animation->state_count; i++)
        if (strcasecmp(animation->states[i].name, name) == 0)
            return i;
    return -1;
}

static const tine_field event_fields[] = {
    TINE_FIELD(tine_timed_event, name, .required = true, .help = "What the rules and the view know it by."),
    TINE_FIELD(tine_timed_event, time, .max = 1e5, .unit = "s", .help = "Into the clip, whatever the rate."),
};
static const tine_type event_type = TINE_TYPE(tine_timed_event, TINE_PLAIN, "clip event", event_fields);

static bool check_window(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_timed_window *window = value;
    return window->to > window->from || tine_complain(complaint, "to", -1, "a window must end after it begins");
}

static const tine_field window_fields[] = {
    TINE_FIELD(tine_timed_window, name, .required = true, .help = "What the rules know it by."),
    TINE_FIELD(tine_timed_window, from, .max = 1e5, .unit = "s", .help = "When it opens, whatever the rate."),
    TINE_FIELD(tine_timed_window, to, .max = 1e5, .unit = "s", .help = "When it shuts."),
};
static const tine_type window_type =
    TINE_TYPE(tine_timed_window, TINE_PLAIN, "clip window", window_fields, .check = check_window);

static bool check_state(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_animation_state *state = value;
    for (int32_t i = 1; i < state->event_count; i++)
        if (state->events[i].time < state->events[i - 1].time)
            return tine_complain(complaint, "events", i, "list the events in the order of their times");
    return !state->loop || !state->then[0] ||
           tine_complain(complaint, "then", -1, "a state that loops has no end; give it 'loop: false'");
}

static const tine_field state_fields[] = {
    TINE_FIELD(tine_animation_state, name, .required = true, .help = "What the rules ask for."),
    TINE_FIELD(tine_animation_state, clip, .required = true, .help = "Its name in the model, or its order as \"#0\"."),
    TINE_FIELD(tine_animation_state, loop, .initial = "true", .help = "Whether it starts again at its end."),
    TINE_FIELD(tine_animation_state, rate, .initial = "1", .max = 100, .help = "Multiplies the speed of the clip."),
    TINE_FIELD(tine_animation_state, fade, .initial = "0.15", .max = 60, .unit = "s",
               .help = "How long it takes to come in."),
    TINE_FIELD(tine_animation_state, then, .help = "The state that follows at its end, if it does not loop."),
    TINE_LIST(tine_animation_state, events, event_count, .type = &event_type, .help = "In the order of their times."),
    TINE_LIST(tine_animation_state, windows, window_count, .type = &window_type,
              .help = "Stretches that the rules ask about."),
};
static const tine_type state_type =
    TINE_TYPE(tine_animation_state, TINE_PLAIN, "animation state", state_fields, .check = check_state);

static bool check_clip(const tine_data *data, const tine_animation *animation, int32_t index,
                       tine_complaint *complaint) {
    const tine_model *model = tine_data_model(data, animation->model);
    const tine_animation_state *state = &animation->states[index];
    const char *path = tine_data_name(data, animation->model.id);
    if (!model)
        return true;
    tine_error cause = {0};
    int32_t clip = tine_model_find_clip(model, state->clip, &cause);
    if (clip < 0)
        return tine_complain(complaint, "states", index, "%s: %s", path, cause.message);
    float duration = TINE_SPAN(model, model->clips, tine_clip)[clip].duration;
    for (const tine_timed_event *event = state->events; event < state->events + state->event_count; event++)
        if (event->time > duration + time_slack)
            return tine_complain(complaint, "states", index, "event '%s' is at %g s, but clip '%s' ends at %g s",
                                 event->name, event->time, state->clip, duration);
    for (const tine_timed_window *window = state->windows; window < state->windows + state->window_count; window++)
        if (window->from >= duration)
            return tine_complain(complaint, "states", index, "window '%s' opens at %g s, but clip '%s' ends at %g s",
                                 window->name, window->from, state->clip, duration);
    return true;
}

static bool check_animation(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_animation *animation = value;
    for (int32_t i = 0; i < animation->state_count; i++) {
        const tine_animation_state *state = &animation->states[i];
        if (tine_animation_find_state(animation, state->name) != i)
            return tine_complain(complaint, "states", i, "there is already a state '%s'", state->name);
        if (state->then[0] && tine_animation_find_state(animation, state->then) < 0) {
            tine_nearest nearest = {.wrong = state->then};
            for (int32_t j = 0; j < animation->state_count; j++)
                tine_nearest_offer(&nearest, animation->states[j].name);
            return tine_complain(complaint, "states", i, "there is no state '%s'%s", state->then, nearest.hint);
        }
        if (!check_clip(data, animation, i, complaint))
            return false;
    }
    return true;
}

static const tine_field animation_fields[] = {
    TINE_FIELD(tine_animation, model, .required = true, .for_rules = true, .help = "Holds the clips."),
    TINE_LIST(tine_animation, states, state_count, .type = &state_type, .required = true,
              .help = "It starts in the first."),
};
const tine_type tine_animation_type =
    TINE_TYPE(tine_animation, TINE_DEFINITION, "animations", animation_fields, .check = check_animation);

static const tine_field playing_fields[] = {
    TINE_FIELD(tine_playing, state, .max = TINE_MAX_STATES - 1, .help = "Its place among the animation's states."),
    TINE_FIELD(tine_playing, clip, .help = "Where its clip was last found in the model."),
    TINE_FIELD(tine_playing, clock, .max = 1e15, .help = "Into the clip, in 360,000ths of a second."),
    TINE_FIELD(tine_playing, step, .max = 1e15, .help = "How far the last advance took the clock."),
    TINE_FIELD(tine_playing, weight, .max = 1, .help = "Its share of the posture."),
    TINE_FIELD(tine_playing, weight_before, .max = 1, .help = "That share before the last advance."),
    TINE_FIELD(tine_playing, open_windows, .help = "A bit for each window that the last advance touched."),
    TINE_FIELD(tine_playing, begun, .help = "Whether the events at its very start have passed."),
};
static const tine_type playing_type = TINE_TYPE(tine_playing, TINE_PLAIN, "playing state", playing_fields);

static const tine_field animator_fields[] = {
    TINE_FIELD(tine_animator, animation, .type = &tine_animation_type, .required = true,
               .help = "Its model and states."),
    TINE_FIELD(tine_animator, speed, .initial = "1", .max = 100, .help = "Multiplies the rate of every state."),
    TINE_LIST(tine_animator, playing, playing_count, .type = &playing_type, .runtime = true,
              .help = "The current state last."),
    TINE_FIELD(tine_animator, fade_left, .runtime = true,
               .help = "Until only the current state shows, in clock units."),
};
const tine_type tine_animator_type = TINE_TYPE(tine_animator, TINE_COMPONENT, "animator", animator_fields);

const tine_type tine_animation_event_type = TINE_EVENT_TYPE(tine_animation_event);
const tine_type tine_animation_end_type = TINE_EVENT_TYPE(tine_animation_end);
