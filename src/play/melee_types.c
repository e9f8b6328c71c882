#include "tine/melee.h"

#include <strings.h>

static bool check_attack(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_attack *it = value;
    const tine_animation *animation = TINE_DEF(data, tine_animation, it->animation);
    if (!animation)
        return true;
    const char *name = tine_data_name(data, it->animation.id);
    int32_t index = tine_animation_find_state(animation, it->state);
    if (index < 0)
        return tine_complain(complaint, "state", -1, "the animation '%s' has no state '%s'", name, it->state);
    const tine_animation_state *state = &animation->states[index];
    if (state->loop)
        return tine_complain(complaint, "state", -1, "'%s' of '%s' loops, and an attack must end", it->state, name);
    for (int32_t i = 0; i < state->window_count; i++)
        if (strcasecmp(state->windows[i].name, "hit") == 0)
            return true;
    return tine_complain(complaint, "state", -1, "'%s' of '%s' has no window called 'hit'", it->state, name);
}

static const tine_field attack_fields[] = {
    TINE_FIELD(tine_attack, state, .help = "The animator state to play, whose window `hit` says when it hurts."),
    TINE_FIELD(tine_attack, animation, .type = &tine_animation_type, .help = "In which loading checks that state."),
    TINE_FIELD(tine_attack, wind_up, .initial = "0.3", .max = 60, .unit = "s",
               .help = "Without a state: until it hurts."),
    TINE_FIELD(tine_attack, active, .initial = "0.1", .min = 0.02, .max = 60, .unit = "s",
               .help = "Without a state: how long it hurts."),
    TINE_FIELD(tine_attack, recovery, .initial = "0.3", .max = 60, .unit = "s", .help = "Without a state: the rest."),
    TINE_FIELD(tine_attack, harm, .type = &tine_harm_type, .help = "What it does to each target."),
    TINE_FIELD(tine_attack, reach, .initial = "1.8", .min = 0.01, .max = 100, .unit = "m",
               .help = "From the attacker's axis to the target's surface."),
    TINE_FIELD(tine_attack, arc, .initial = "120", .min = 1, .max = 360, .unit = TINE_DEGREES,
               .help = "The whole angle that it covers; 360 for a spin."),
    TINE_FIELD(tine_attack, stamina, .max = 1e6, .help = "What it costs."),
    TINE_FIELD(tine_attack, lunge, .min = -100, .max = 100, .unit = "m",
               .help = "How far it carries the attacker forward."),
    TINE_FIELD(tine_attack, lunge_delay, .max = 60, .unit = "s", .help = "Before the lunge."),
    TINE_FIELD(tine_attack, lunge_seconds, .initial = "0.25", .min = 0.02, .max = 60, .unit = "s",
               .help = "Of the lunge."),
    TINE_FIELD(tine_attack, hit_stop, .max = 1, .unit = "s", .help = "A blow that lands holds both animators so long."),
    TINE_FIELD(tine_attack, mobile, .help = "Whether a mover may walk and jump meanwhile."),
    TINE_FIELD(tine_attack, steady, .help = "Whether blows fail to stagger the attacker meanwhile."),
};
const tine_type tine_attack_type =
    TINE_TYPE(tine_attack, TINE_DEFINITION, "attacks", attack_fields, .check = check_attack);

static bool check_chain(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_chain *it = value;
    for (int32_t i = 0; i < it->attack_count; i++)
        if (!it->attacks[i].id)
            return tine_complain(complaint, "attacks", i, "a chain has no gaps");
    return true;
}

static const tine_field chain_fields[] = {
    TINE_LIST(tine_chain, attacks, attack_count, .type = &tine_attack_type, .required = true, .help = "In order."),
    TINE_FIELD(tine_chain, pause, .initial = "0.5", .max = 600, .unit = "s",
               .help = "A longer wait after an attack starts the chain again."),
};
const tine_type tine_chain_type = TINE_TYPE(tine_chain, TINE_DEFINITION, "chains", chain_fields, .check = check_chain);

static bool check_melee(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_melee *it = value;
    if (it->stance == TINE_MELEE_SWINGING && !it->attack.id)
        return tine_complain(complaint, "stance", -1, "it starts ready or holstered");
    return true;
}

static const tine_field melee_fields[] = {
    TINE_FIELD(tine_melee, chain, .type = &tine_chain_type, .help = "Which presses walk through."),
    TINE_FIELD(tine_melee, height, .initial = "1", .min = -100, .max = 100, .unit = "m", .help = "Of the blade."),
    TINE_FIELD(tine_melee, early_press_seconds, .initial = "0.4", .max = 10, .unit = "s",
               .help = "A press this long before the next attack can start still counts."),
    TINE_FIELD(tine_melee, draw_seconds, .initial = "0.3", .max = 60, .unit = "s", .help = "To draw, or to holster."),
    TINE_FIELD(tine_melee, holster_after, .max = 1e4, .unit = "s", .help = "Without an attack; 0 for never."),
    TINE_FIELD(tine_melee, draw_state, .initial = "draw", .help = "The animator state for it, if it has it."),
    TINE_FIELD(tine_melee, holster_state, .initial = "holster", .help = "The animator state for it, if it has it."),
    TINE_FIELD(tine_melee, stance, .choices = TINE_CHOICES("ready", "holstered", "drawing", "holstering", "swinging"),
               .help = "What the blade is doing."),
    TINE_FIELD(tine_melee, press, .runtime = true, .help = "Whether it is asked to attack."),
    TINE_FIELD(tine_melee, ticks, .runtime = true, .help = "In this stance or swing."),
    TINE_FIELD(tine_melee, early_press_ticks, .runtime = true, .help = "For which a press still counts."),
    TINE_FIELD(tine_melee, attack, .type = &tine_attack_type, .runtime = true, .help = "Of this swing, or the last."),
    TINE_FIELD(tine_melee, animated, .runtime = true, .help = "Whether its state keeps the time."),
    TINE_FIELD(tine_melee, active, .runtime = true, .help = "Whether the blade hurt in the last tick."),
    TINE_FIELD(tine_melee, current_chain, .type = &tine_chain_type, .runtime = true, .help = "Of that swing."),
    TINE_FIELD(tine_melee, next_link, .runtime = true, .max = TINE_MAX_CHAIN, .help = "In that chain."),
    TINE_FIELD(tine_melee, unprompted, .runtime = true, .help = "Whether that chain runs without presses."),
    TINE_LIST(tine_melee, struck, struck_count, .runtime = true, .help = "What this swing has met."),
};

static bool melee_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                              tine_complaint *complaint) {
    (void)world, (void)owner;
    const tine_melee *it = value;
    return !it->unprompted || it->current_chain.id ||
           tine_complain(complaint, "unprompted", -1, "it goes on with no chain");
}

const tine_type tine_melee_type =
    TINE_TYPE(tine_melee, TINE_COMPONENT, "melee", melee_fields, .check = check_melee,
              .needs = TINE_TYPES(&tine_transform_type), .check_in_world = melee_makes_sense);

const tine_type tine_melee_event_type = TINE_EVENT_TYPE(tine_melee_event);
const tine_type tine_melee_hit_event_type = TINE_EVENT_TYPE(tine_melee_hit_event);
