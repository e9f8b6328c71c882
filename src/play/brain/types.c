#include "play/brain/thinker.h"

#define SECONDS .max = 1e5, .unit = "s"
#define METRES .max = 1000, .unit = "m"

static bool check_exit(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_exit *it = value;
    return it->within == 0 || it->beyond < it->within ||
           tine_complain(complaint, "beyond", -1, "nothing is beyond %g m and within %g m", (double)it->beyond,
                         (double)it->within);
}

static const tine_field exit_fields[] = {
    TINE_LIST(tine_exit, when, condition_count,
              .choices = TINE_CHOICES("seen", "unseen", "alert", "calm", "lead", "hurt", "staggered", "arrived",
                                      "blocked", "ally_hurt", "allies_whole", "turn"),
              .help = "What must all hold."),
    TINE_FIELD(tine_exit, within, METRES, .help = "The target is no farther; 0 for any distance."),
    TINE_FIELD(tine_exit, beyond, METRES, .help = "The target is no nearer."),
    TINE_FIELD(tine_exit, after, SECONDS, .help = "It has been in the state this long."),
    TINE_FIELD(tine_exit, health_below, .max = 1, .help = "It has less than this share of its health; 0 for any."),
    TINE_FIELD(tine_exit, signal, .help = "The game has just sent this."),
    TINE_FIELD(tine_exit, once, .help = "Under 'always': taken once in a life."),
    TINE_FIELD(tine_exit, go, .required = true, .help = "A state or a sequence."),
};
static const tine_type exit_type = TINE_TYPE(tine_exit, TINE_PLAIN, "exit", exit_fields, .check = check_exit);

static bool check_state(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_brain_state *it = value;
    for (int32_t i = 0; i < it->exit_count; i++)
        if (it->exits[i].once)
            return tine_complain(complaint, "exits", i, "'once' works only under the brain's 'always'");
    bool needs_distance =
        it->move == TINE_MOVE_WANDER || it->move == TINE_MOVE_BACK_OFF || it->move == TINE_MOVE_CHARGE;
    if (needs_distance && it->distance == 0)
        return tine_complain(complaint, "move", -1, "this move needs a 'distance'");
    if (it->attack.id && it->chain.id)
        return tine_complain(complaint, "chain", -1, "give an 'attack' or a 'chain', not both");
    if (it->sweep != 0 && it->face != TINE_FACE_FIXED)
        return tine_complain(complaint, "sweep", -1, "'sweep' needs 'face: fixed'");
    return it->heal == 0 || it->reach > 0 || tine_complain(complaint, "heal", -1, "'heal' needs a 'reach'");
}

static const tine_field state_fields[] = {
    TINE_FIELD(tine_brain_state, name, .required = true, .help = "What exits go to."),
    TINE_FIELD(tine_brain_state, animation, .help = "The animator's state to play, if it has one of that name."),
    TINE_FIELD(tine_brain_state, cue, .help = "A word for the view, such as the name of a sound."),
    TINE_FIELD(tine_brain_state, move,
               .choices = TINE_CHOICES("stand", "wander", "chase", "investigate", "home", "back_off", "strafe",
                                       "charge", "to_ally"),
               .help = "Where it walks."),
    TINE_FIELD(tine_brain_state, pace, .initial = "1", .max = 100, .help = "Multiplies the brain's speed."),
    TINE_FIELD(tine_brain_state, distance, METRES, .help = "That the move keeps, covers or stays within."),
    TINE_FIELD(tine_brain_state, face, .choices = TINE_CHOICES("travel", "target", "ally", "fixed"),
               .help = "Which way it turns."),
    TINE_FIELD(tine_brain_state, lead, .min = -180, .max = 180, .unit = TINE_DEGREES,
               .help = "It faces this far to the left of its target."),
    TINE_FIELD(tine_brain_state, sweep, .min = -3600, .max = 3600, .unit = "deg/s", .help = "Its turn to the left."),
    TINE_FIELD(tine_brain_state, weapon, .type = &tine_weapon_type, .help = "Fired straight ahead."),
    TINE_FIELD(tine_brain_state, shots, .initial = "1", .min = 1, .max = 10000, .help = "At the weapon's rate."),
    TINE_FIELD(tine_brain_state, blast, .type = &tine_blast_type, .help = "Goes off as the state begins."),
    TINE_FIELD(tine_brain_state, reach, METRES, .help = "How far ahead the blast is, or how far healing carries."),
    TINE_FIELD(tine_brain_state, attack, .type = &tine_attack_type, .help = "Made as the state begins."),
    TINE_FIELD(tine_brain_state, chain, .type = &tine_chain_type, .help = "Made to its end, as the state begins."),
    TINE_FIELD(tine_brain_state, attacking, .help = "Whether it takes up a turn, which others may wait for."),
    TINE_FIELD(tine_brain_state, aims, .help = "Whether its upper body turns to where it would shoot."),
    TINE_FIELD(tine_brain_state, guards, .help = "Whether it holds up its guard."),
    TINE_FIELD(tine_brain_state, heal, .max = 1e6, .unit = "health/s", .help = "For the ally with the least health."),
    TINE_FIELD(tine_brain_state, seconds, SECONDS, .help = "It lasts at least this long."),
    TINE_FIELD(tine_brain_state, extra_seconds, SECONDS, .help = "And up to this much longer, by chance."),
    TINE_FIELD(tine_brain_state, then, .help = "The state or sequence that follows its end."),
    TINE_LIST(tine_brain_state, exits, exit_count, .type = &exit_type, .help = "Tried in order on each tick."),
    TINE_FIELD(tine_brain_state, committed, .help = "The brain's 'always' waits until it is over."),
};
static const tine_type state_type =
    TINE_TYPE(tine_brain_state, TINE_PLAIN, "state", state_fields, .check = check_state);

static bool check_sequence(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_sequence *it = value;
    return (it->every > 0) == (it->special[0] != '\0') ||
           tine_complain(complaint, it->every ? "every" : "special", -1, "'every' and 'special' go together");
}

static const tine_field sequence_fields[] = {
    TINE_FIELD(tine_sequence, name, .required = true, .help = "What exits go to."),
    TINE_LIST(tine_sequence, states, state_count, .required = true, .help = "Each has one turn in a round."),
    TINE_FIELD(tine_sequence, shuffled, .help = "Each round is in a new order."),
    TINE_FIELD(tine_sequence, every, .max = 1000, .help = "Each so many turns are 'special' instead."),
    TINE_FIELD(tine_sequence, special, .help = "A state."),
};
static const tine_type sequence_type =
    TINE_TYPE(tine_sequence, TINE_PLAIN, "sequence", sequence_fields, .check = check_sequence);

typedef struct naming {
    const tine_brain *brain;
    tine_complaint *complaint;
    const char *field;
    int32_t item;
} naming;

static bool names_something(naming where, const char *name, bool or_sequence) {
    const tine_brain *brain = where.brain;
    if (!name[0] || tine_brain_find_state(brain, name) >= 0 ||
        (or_sequence && tine_brain_find_sequence(brain, name) >= 0))
        return true;
    tine_nearest nearest = {.wrong = name};
    for (int32_t i = 0; i < brain->state_count; i++)
        tine_nearest_offer(&nearest, brain->states[i].name);
    for (int32_t i = 0; i < brain->sequence_count && or_sequence; i++)
        tine_nearest_offer(&nearest, brain->sequences[i].name);
    return tine_complain(where.complaint, where.field, where.item, "this brain has no state%s '%s'%s",
                         or_sequence ? " or sequence" : "", name, nearest.hint);
}

static bool state_fits(naming where) {
    const tine_brain_state *state = &where.brain->states[where.item];
    if (tine_brain_find_state(where.brain, state->name) != where.item)
        return tine_complain(where.complaint, where.field, where.item, "two states are named '%s'", state->name);
    if ((state->heal > 0 || state->move == TINE_MOVE_TO_ALLY) && where.brain->ally_range == 0)
        return tine_complain(where.complaint, where.field, where.item, "the brain needs an 'ally_range' for '%s'",
                             state->name);
    bool ok = names_something(where, state->then, true);
    for (int32_t i = 0; i < state->exit_count && ok; i++)
        ok = names_something(where, state->exits[i].go, true);
    return ok;
}

static bool sequence_fits(naming where) {
    const tine_sequence *sequence = &where.brain->sequences[where.item];
    if (tine_brain_find_sequence(where.brain, sequence->name) != where.item ||
        tine_brain_find_state(where.brain, sequence->name) >= 0)
        return tine_complain(where.complaint, where.field, where.item, "'%s' also names a state or another sequence",
                             sequence->name);
    bool ok = names_something(where, sequence->special, false);
    for (int32_t i = 0; i < sequence->state_count && ok; i++)
        ok = sequence->states[i][0] ? names_something(where, sequence->states[i], false)
                                    : tine_complain(where.complaint, where.field, where.item, "a state has no name");
    return ok;
}

static bool check_brain(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_brain *it = value;
    bool ok = names_something((naming){it, complaint, "dead", -1}, it->dead, false);
    for (int32_t i = 0; i < it->state_count && ok; i++)
        ok = state_fits((naming){it, complaint, "states", i});
    for (int32_t i = 0; i < it->sequence_count && ok; i++)
        ok = sequence_fits((naming){it, complaint, "sequences", i});
    for (int32_t i = 0; i < it->always_count && ok; i++)
        ok = names_something((naming){it, complaint, "always", i}, it->always[i].go, true);
    return ok;
}

static const tine_field brain_fields[] = {
    TINE_FIELD(tine_brain, speed, .initial = "3", .max = 100, .unit = "m/s", .help = "At a pace of 1."),
    TINE_FIELD(tine_brain, turn_rate, .initial = "540", .min = 1, .max = 36000, .unit = "deg/s", .help = "At most."),
    TINE_FIELD(tine_brain, ally_range, METRES, .help = "Within this it looks for hurt allies."),
    TINE_FIELD(tine_brain, attackers, .initial = "2", .min = 1, .max = 10000,
               .help = "It has its turn while fewer others than this are attacking its target."),
    TINE_LIST(tine_brain, states, state_count, .type = &state_type, .required = true,
              .help = "It starts in the first."),
    TINE_LIST(tine_brain, always, always_count, .type = &exit_type, .help = "Exits of every state, tried first."),
    TINE_LIST(tine_brain, sequences, sequence_count, .type = &sequence_type, .help = "Orders of attacks."),
    TINE_FIELD(tine_brain, dead, .help = "The state that death puts it in, for good."),
};
const tine_type tine_brain_type = TINE_TYPE(tine_brain, TINE_DEFINITION, "brains", brain_fields, .check = check_brain);

static const tine_field progress_fields[] = {
    TINE_FIELD(tine_sequence_progress, turns, .help = "Taken so far."),
    TINE_FIELD(tine_sequence_progress, used, .help = "A bit for each state so far in this round."),
    TINE_FIELD(tine_sequence_progress, last, .help = "The state of the last ordinary turn."),
};
static const tine_type progress_type = TINE_TYPE(tine_sequence_progress, TINE_PLAIN, "progress", progress_fields);

static const tine_field mind_fields[] = {
    TINE_FIELD(tine_mind, brain, .type = &tine_brain_type, .required = true, .help = "How it behaves."),
    TINE_FIELD(tine_mind, state, .runtime = true, .help = "Which it is in."),
    TINE_FIELD(tine_mind, state_index, .runtime = true, .help = "That state's place in the brain."),
    TINE_FIELD(tine_mind, ticks, .runtime = true, .help = "In that state so far."),
    TINE_FIELD(tine_mind, duration, .unit = "ticks", .runtime = true, .help = "The least that it stays there."),
    TINE_FIELD(tine_mind, home, .unit = "m", .in_world = true, .runtime = true, .help = "Where it started."),
    TINE_FIELD(tine_mind, patient, .runtime = true, .help = "The hurt ally with the least health."),
    TINE_FIELD(tine_mind, healing, .runtime = true, .help = "Whether it is healing that ally."),
    TINE_FIELD(tine_mind, side, .runtime = true, .help = "That it strafes to."),
    TINE_FIELD(tine_mind, shots_fired, .runtime = true, .help = "In this state."),
    TINE_FIELD(tine_mind, cadence, .type = &tine_cadence_type, .runtime = true, .help = "Time to its next shot."),
    TINE_FIELD(tine_mind, swung, .runtime = true, .help = "Whether the blade of its attack has come down."),
    TINE_FIELD(tine_mind, staggered, .runtime = true, .help = "Whether it has been unable to act since its last tick."),
    TINE_FIELD(tine_mind, health_lost, .runtime = true, .help = "As of its last tick."),
    TINE_FIELD(tine_mind, signal, .runtime = true, .help = "From the game, for its next tick."),
    TINE_FIELD(tine_mind, taken_once, .runtime = true, .help = "A bit for each exit that is used up."),
    TINE_LIST(tine_mind, sequences, sequence_count, .type = &progress_type, .runtime = true, .help = "Their turns."),
};
const tine_type tine_mind_type =
    TINE_TYPE(tine_mind, TINE_COMPONENT, "mind", mind_fields, .needs = TINE_TYPES(&tine_transform_type));
const tine_type tine_mind_event_type = TINE_EVENT_TYPE(tine_mind_event);
