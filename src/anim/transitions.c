// Transitions: their conditions read from text, and tested.
#include "anim/graph.h"

#include <float.h>
#include <stdio.h>
#include <string.h>

static const struct comparison {
    const char *sign;
    bool has_low, has_high, negated;
} comparisons[] = {{">=", true, false, false}, {"<", true, false, true},  {"<=", false, true, false},
                   {">", false, true, true},   {"==", true, true, false}, {"!=", true, true, true}};

static bool link_condition(const tine_linker *linker, const char *text, tine_animation_condition *out) {
    static const tine_field number = {.name = "when", .storage = TINE_KIND_FLOAT, .size = sizeof(float)};
    bool inverse = strncmp(text, "not ", 4) == 0;
    char name[64] = "", sign[4] = "", digits[64] = "", extra[2];
    int found = sscanf(text + (inverse ? 4 : 0), " %63[^ <>=!] %3[<>=!] %63s %1s", name, sign, digits, extra);
    bool bare = found == 1 && strcmp(name, text + (inverse ? 4 : 0)) == 0;
    float value = 0;
    bool readable = bare || (found == 3 && tine_item_parse(&number, digits, &value, NULL));
    for (const struct comparison *it = comparisons; readable && it < comparisons + TINE_LENGTH(comparisons); it++) {
        if (strcmp(it->sign, bare ? "!=" : sign) != 0)
            continue;
        *out = (tine_animation_condition){-1, it->has_low ? value : -FLT_MAX, it->has_high ? value : FLT_MAX,
                                          it->negated != inverse};
        return tine_link_name(linker, "parameters", name, &out->parameter);
    }
    return TINE_REFUSE(linker, "'%s' is no condition; write 'NAME', 'not NAME', or such as 'NAME > 0.5'", text);
}

static bool link_transition(const tine_linker *linker, tine_animation_transition *it) {
    const tine_animation *animation = linker->animation;
    if (!tine_link_name(linker, "states", it->to, &it->target))
        return false;
    if (it->target < 0 || (it->when_count == 0 && it->after == 0))
        return TINE_REFUSE(linker, "a transition needs 'to', and 'when' or 'after'");
    uint64_t of_layer = 0;
    for (int32_t i = 0; i < animation->state_count; i++)
        if (i != it->target && animation->states[i].layer_index == animation->states[it->target].layer_index)
            of_layer |= (uint64_t)1 << i;
    it->sources = it->from_count > 0 ? 0 : of_layer;
    for (int32_t i = 0, source = 0; i < it->from_count; i++) {
        if (!tine_link_name(linker, "states", it->from[i], &source))
            return false;
        if (source < 0 || !(of_layer >> source & 1))
            return TINE_REFUSE(linker, "'%s' must be another state of the same layer as '%s'", it->from[i], it->to);
        it->sources |= (uint64_t)1 << source;
    }
    it->condition_count = it->when_count;
    for (int32_t i = 0; i < it->when_count; i++)
        if (!link_condition(linker, it->when[i], &it->conditions[i]))
            return false;
    return true;
}

bool tine_link_transitions(tine_linker *linker) {
    linker->field = "transitions";
    for (linker->item = 0; linker->item < linker->animation->transition_count; linker->item++)
        if (!link_transition(linker, &linker->animation->transitions[linker->item]))
            return false;
    return true;
}

static bool all_hold(const tine_animation_transition *transition, const tine_animator *animator) {
    for (int32_t i = 0; i < transition->condition_count; i++) {
        const tine_animation_condition *it = &transition->conditions[i];
        float value = animator->parameters[it->parameter].goal;
        if ((value >= it->low && value <= it->high) == it->negated)
            return false;
    }
    return true;
}

const tine_animation_transition *tine_due_transition(const tine_animation *animation, const tine_animator *animator,
                                                     const tine_playing *current) {
    for (int32_t i = 0; i < animation->transition_count; i++) {
        const tine_animation_transition *it = &animation->transitions[i];
        if (it->sources >> current->state & 1 && current->age >= tine_units_of(it->after) && all_hold(it, animator))
            return it;
    }
    return NULL;
}
