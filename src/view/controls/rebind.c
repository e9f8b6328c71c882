// Changing bindings without leaving an action out of reach, and keeping the changes.
#include "view/controls/state.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static int32_t place_of(const binding_list *list, tine_control control) {
    for (int32_t i = 0; i < list->count; i++)
        if (list->items[i] == control)
            return i;
    return -1;
}

static bool has(const binding_list *list, tine_control control) {
    return place_of(list, control) >= 0;
}

static tine_control in_slot(const binding_list *list, tine_device device, int32_t slot) {
    for (int32_t i = 0; i < list->count; i++)
        if (tine_control_device(list->items[i]) == device && slot-- == 0)
            return list->items[i];
    return TINE_NO_CONTROL;
}

static bool reaches(const binding_list *list, tine_device device) {
    return in_slot(list, device, 0) != TINE_NO_CONTROL;
}

static void add(binding_list *list, tine_control control) {
    if (control != TINE_NO_CONTROL && list->count < TINE_MAX_BINDINGS && !has(list, control))
        list->items[list->count++] = control;
}

static void take_out(binding_list *list, tine_control control) {
    binding_list rest = {0};
    for (int32_t i = 0; i < list->count; i++)
        if (list->items[i] != control)
            add(&rest, list->items[i]);
    *list = rest;
}

static bool in_use_together(const action_entry *a, const action_entry *b) {
    if (strcasecmp(a->context, b->context) == 0)
        return true;
    if (strcasecmp(a->context, "menu") == 0 || strcasecmp(b->context, "menu") == 0)
        return false;
    return strcasecmp(a->context, "game") == 0 || strcasecmp(b->context, "game") == 0;
}

// Whether `other` stands in the way of giving `control` to `action`. Sharing that the data itself sets up is meant.
static bool conflicts(const tine_controls *controls, const binding_list *lists, int32_t action, int32_t other,
                      tine_control control) {
    const action_entry *a = &controls->actions[action], *b = &controls->actions[other];
    return other != action && has(&lists[other], control) && in_use_together(a, b) &&
           !(has(&a->defaults, control) && has(&b->defaults, control));
}

static bool can_receive(const tine_controls *controls, const binding_list *lists, int32_t action,
                        tine_control control) {
    for (int32_t other = 0; other < controls->action_count; other++)
        if (conflicts(controls, lists, action, other, control))
            return false;
    return control != TINE_NO_CONTROL && !has(&lists[action], control);
}

static tine_rebind bind_in(const tine_controls *controls, binding_list *lists, int32_t action, int32_t slot,
                           tine_control control) {
    tine_device device = tine_control_device(control);
    binding_list *own = &lists[action];
    tine_control replaced = in_slot(own, device, slot);
    tine_rebind outcome = {.status = TINE_REBIND_BOUND, .control = control};
    int32_t place = place_of(own, replaced), old_place = place_of(own, control);
    if (place >= 0)
        own->items[place] = control;
    if (old_place >= 0) {
        if (place >= 0)
            own->items[old_place] = replaced;
        return outcome;
    }
    add(own, control);
    if (!has(own, control))
        return (tine_rebind){TINE_REBIND_REFUSED, control, controls->actions[action].ref};

    for (int32_t other = 0; other < controls->action_count; other++) {
        if (!conflicts(controls, lists, action, other, control))
            continue;
        outcome.other = controls->actions[other].ref;
        if (can_receive(controls, lists, other, replaced)) {
            lists[other].items[place_of(&lists[other], control)] = replaced;
            outcome.status = TINE_REBIND_SWAPPED;
            continue;
        }
        take_out(&lists[other], control);
        if (!reaches(&lists[other], device))
            return (tine_rebind){TINE_REBIND_REFUSED, control, outcome.other};
        outcome.status = TINE_REBIND_TAKEN;
    }
    return outcome;
}

// A control that is down while the bindings change must not fire its new action.
static void mute_what_is_down(tine_controls *controls) {
    for (int32_t key = 0; key < TINE_LENGTH(controls->keyboard); key++)
        controls->keyboard[key].muted = controls->keyboard[key].down;
    for (int32_t i = 0; i < TINE_LENGTH(controls->vr); i++)
        controls->vr[i].muted = controls->vr[i].down;
    for (int32_t seat = 0; seat < TINE_MAX_PLAYERS; seat++) {
        control_state *states = controls->seats[seat].controls;
        for (int32_t i = 0; i < TINE_LENGTH(controls->seats[seat].controls); i++)
            states[i].muted = states[i].down;
    }
    tine_controls_refresh(controls);
}

static tine_rebind bind(tine_controls *controls, int32_t action, int32_t slot, tine_control control) {
    binding_list trial[TINE_MAX_DEFINED_ACTIONS] = {0};
    for (int32_t i = 0; i < controls->action_count; i++)
        trial[i] = controls->actions[i].bindings;
    tine_rebind outcome = bind_in(controls, trial, action, slot, control);
    if (outcome.status == TINE_REBIND_REFUSED)
        return outcome;
    for (int32_t i = 0; i < controls->action_count; i++)
        controls->actions[i].bindings = trial[i];
    mute_what_is_down(controls);
    return outcome;
}

tine_control tine_action_binding(const tine_controls *controls, const char *action, tine_device device, int32_t slot) {
    return in_slot(&controls->actions[tine_controls_index(controls, action)].bindings, device, slot);
}

tine_rebind tine_action_bind(tine_controls *controls, const char *action, int32_t slot, tine_control control) {
    TINE_ASSERT(control != TINE_NO_CONTROL && control < TINE_CONTROL_COUNT, "there is no control %u", control);
    return bind(controls, tine_controls_index(controls, action), slot, control);
}

bool tine_action_unbind(tine_controls *controls, const char *action, tine_device device, int32_t slot) {
    binding_list *list = &controls->actions[tine_controls_index(controls, action)].bindings;
    tine_control control = in_slot(list, device, slot);
    if (control == TINE_NO_CONTROL || in_slot(list, device, 1) == TINE_NO_CONTROL)
        return false;
    take_out(list, control);
    mute_what_is_down(controls);
    return true;
}

void tine_controls_reset_bindings(tine_controls *controls) {
    for (int32_t i = 0; i < controls->action_count; i++)
        controls->actions[i].bindings = controls->actions[i].defaults;
    mute_what_is_down(controls);
}

void tine_controls_listen(tine_controls *controls, const char *action, tine_device device, int32_t slot) {
    controls->listening.action = tine_controls_index(controls, action);
    controls->listening.device = device;
    controls->listening.slot = slot;
    controls->rebind = (tine_rebind){.status = TINE_REBIND_LISTENING};
    mute_what_is_down(controls);
}

void tine_controls_cancel_listening(tine_controls *controls) {
    if (controls->rebind.status == TINE_REBIND_LISTENING)
        controls->rebind.status = TINE_REBIND_CANCELLED;
}

void tine_controls_hear(tine_controls *controls, tine_control control) {
    int32_t action = controls->listening.action;
    bool means_cancel = (control == TINE_KEY_ESCAPE || control == TINE_PAD_START || control == TINE_VR_MENU) &&
                        !has(&controls->actions[action].defaults, control);
    if (means_cancel || tine_control_device(control) != controls->listening.device)
        tine_controls_cancel_listening(controls);
    else
        controls->rebind = bind(controls, action, controls->listening.slot, control);
}

tine_rebind tine_controls_rebind(const tine_controls *controls) {
    return controls->rebind;
}

static const tine_field user_binding_fields[] = {
    TINE_FIELD(tine_user_binding, action, .help = "The action's name."),
    TINE_LIST(tine_user_binding, controls, control_count, .help = "The names of all its controls."),
};
static const tine_type user_binding_type = TINE_TYPE(tine_user_binding, TINE_PLAIN, "binding", user_binding_fields);

static const tine_field user_bindings_fields[] = {
    TINE_LIST(tine_user_bindings, changed, changed_count, .type = &user_binding_type,
              .help = "The actions whose bindings differ from their defaults."),
};
const tine_type tine_user_bindings_type = TINE_TYPE(tine_user_bindings, TINE_PLAIN, "bindings", user_bindings_fields);

// The order between devices means nothing.
static bool same_bindings(const binding_list *a, const binding_list *b) {
    for (int32_t slot = 0; slot < TINE_MAX_BINDINGS; slot++)
        for (tine_device device = TINE_DEVICE_KEYBOARD; device <= TINE_DEVICE_VR; device++)
            if (in_slot(a, device, slot) != in_slot(b, device, slot))
                return false;
    return true;
}

void tine_controls_get_bindings(const tine_controls *controls, tine_user_bindings *out) {
    memset(out, 0, sizeof *out);
    for (int32_t i = 0; i < controls->action_count; i++) {
        const action_entry *action = &controls->actions[i];
        if (same_bindings(&action->bindings, &action->defaults))
            continue;
        tine_user_binding *saved = &out->changed[out->changed_count++];
        memcpy(saved->action, action->name, sizeof saved->action);
        saved->control_count = action->bindings.count;
        for (int32_t place = 0; place < saved->control_count; place++)
            snprintf(saved->controls[place], sizeof saved->controls[place], "%s",
                     tine_control_names[action->bindings.items[place]]);
    }
}

static binding_list read_saved(const tine_user_binding *saved, const binding_list *defaults) {
    binding_list named = {0};
    for (int32_t i = 0; i < saved->control_count && i < TINE_MAX_BINDINGS; i++)
        for (tine_control control = TINE_KEY_A; control < TINE_CONTROL_COUNT; control++)
            if (strncasecmp(saved->controls[i], tine_control_names[control], sizeof saved->controls[i]) == 0)
                add(&named, control);
    binding_list list = named;
    for (int32_t i = 0; i < defaults->count; i++)
        if (!reaches(&named, tine_control_device(defaults->items[i])))
            add(&list, defaults->items[i]);
    return list;
}

void tine_controls_set_bindings(tine_controls *controls, const tine_user_bindings *bindings) {
    tine_controls_reset_bindings(controls);
    for (int32_t i = 0; i < bindings->changed_count && i < TINE_MAX_DEFINED_ACTIONS; i++) {
        int32_t index = tine_controls_find(controls, bindings->changed[i].action);
        if (index != NO_ACTION)
            controls->actions[index].bindings = read_saved(&bindings->changed[i], &controls->actions[index].defaults);
    }
}
