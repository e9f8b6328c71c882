// Brains: state machines in data, which walk, turn, shoot and strike by what their senses (senses.h) know.
//
// List TINE_BRAIN_TYPES in the rules, and run tine_run_brains before tine_run_melee and tine_run_navigation. A brain
// drives its entity's nav_agent and animator if it has them, and sets the agent's speed and turn rate. It takes at most
// one exit a tick.
//
// A state of the game's own is one that a system of the game looks for with tine_brain_in, and leaves by
// tine_brain_signal. docs/brains.md has the rules of each move and condition.
#ifndef TINE_BRAIN_H
#define TINE_BRAIN_H

#include "tine/guard.h"
#include "tine/melee.h"
#include "tine/senses.h"
#include "tine/weapon.h"

enum { TINE_MAX_BRAIN_STATES = 40, TINE_MAX_EXITS = 8, TINE_MAX_CONDITIONS = 4, TINE_MAX_BRAIN_NAME = 24 };
enum { TINE_MAX_SEQUENCES = 4, TINE_MAX_SEQUENCE_STATES = 12 };

typedef enum tine_condition {
    TINE_IF_SEEN,
    TINE_IF_UNSEEN,
    TINE_IF_ALERT,
    TINE_IF_CALM,
    TINE_IF_LEAD,
    TINE_IF_HURT,
    TINE_IF_STAGGERED,
    TINE_IF_ARRIVED,
    TINE_IF_BLOCKED,
    TINE_IF_ALLY_HURT,
    TINE_IF_ALLIES_WHOLE,
    TINE_IF_TURN,
} tine_condition;

// It is taken when all that it gives holds.
typedef struct tine_exit {
    tine_condition when[TINE_MAX_CONDITIONS];
    int32_t condition_count;
    float within, beyond; // of the target; 0 for any distance
    float after;          // seconds in the state
    float health_below;   // a share; 0 for any health
    char signal[TINE_MAX_BRAIN_NAME];
    bool once;                    // in a life; for a brain's `always` only
    char go[TINE_MAX_BRAIN_NAME]; // a state or a sequence
} tine_exit;

typedef enum tine_brain_move {
    TINE_MOVE_STAND,
    TINE_MOVE_WANDER,
    TINE_MOVE_CHASE,
    TINE_MOVE_INVESTIGATE,
    TINE_MOVE_HOME,
    TINE_MOVE_BACK_OFF,
    TINE_MOVE_STRAFE,
    TINE_MOVE_CHARGE,
    TINE_MOVE_TO_ALLY,
} tine_brain_move;

typedef enum tine_brain_face { TINE_FACE_TRAVEL, TINE_FACE_TARGET, TINE_FACE_ALLY, TINE_FACE_FIXED } tine_brain_face;

typedef struct tine_brain_state {
    char name[TINE_MAX_BRAIN_NAME], animation[32];
    char cue[32]; // a word for the view, such as the name of a sound

    tine_brain_move move;
    float pace, distance;
    tine_brain_face face;
    float lead;  // faces this far to the left of the target
    float sweep; // turns left at this rate while it faces `fixed`

    tine_ref weapon; // fired straight ahead, at the weapon's rate
    int32_t shots;
    tine_ref blast; // `reach` ahead, as the state begins
    float reach;
    tine_ref attack, chain; // of melee, made once. It stops turning as each blade comes down
    bool attacking;         // it takes up a turn: see the brain's `attackers`
    bool aims;              // turns its animation's `aim` joints to where it would shoot
    bool guards;            // raises its guard
    float heal;             // health a second for its patient, within `reach`

    float seconds, extra_seconds;
    char then[TINE_MAX_BRAIN_NAME];
    tine_exit exits[TINE_MAX_EXITS];
    int32_t exit_count;
    bool committed; // the brain's `always` waits until it is over
} tine_brain_state;

// An order of attacks. Going to it goes to its next state.
typedef struct tine_sequence {
    char name[TINE_MAX_BRAIN_NAME];
    char states[TINE_MAX_SEQUENCE_STATES][TINE_MAX_BRAIN_NAME];
    int32_t state_count;
    bool shuffled;
    int32_t every; // each so many turns are `special` instead; 0 for none
    char special[TINE_MAX_BRAIN_NAME];
} tine_sequence;

// The section "brains". It starts in its first state.
typedef struct tine_brain {
    float speed, turn_rate;
    float ally_range;
    int32_t attackers; // it has its `turn` while fewer others than this are attacking its target
    tine_brain_state states[TINE_MAX_BRAIN_STATES];
    int32_t state_count;
    tine_exit always[TINE_MAX_EXITS]; // tried before those of the state
    int32_t always_count;
    tine_sequence sequences[TINE_MAX_SEQUENCES];
    int32_t sequence_count;
    char dead[TINE_MAX_BRAIN_NAME]; // the state that death puts it in, for good
} tine_brain;

typedef struct tine_sequence_progress {
    int32_t turns;
    uint32_t used; // a bit for each state so far in this round
    int32_t last;
} tine_sequence_progress;

// The component "mind": a brain at work.
typedef struct tine_mind {
    tine_ref brain;
    char state[TINE_MAX_BRAIN_NAME]; // empty until its first tick
    int32_t state_index;             // only saves a search by name
    int32_t ticks, duration;         // in the state so far, and at least to be spent there
    tine_vec3 home;                  // where it stood on its first tick
    tine_entity patient;
    bool healing;
    int32_t side; // of a strafe: 1 or -1
    int32_t shots_fired;
    tine_cadence cadence;
    bool swung;        // the blade of its present attack has come down
    bool staggered;    // since its last tick
    float health_lost; // as of its last tick
    char signal[TINE_MAX_BRAIN_NAME];
    uint32_t taken_once;
    tine_sequence_progress sequences[TINE_MAX_SEQUENCES];
    int32_t sequence_count;
} tine_mind;

typedef struct tine_mind_event { // it has entered a state, which belongs to the data
    tine_entity entity;
    const tine_brain_state *state;
} tine_mind_event;

extern const tine_type tine_brain_type, tine_mind_type, tine_mind_event_type;
#define TINE_BRAIN_TYPES                                                                                               \
    TINE_SENSES_TYPES, TINE_WEAPON_TYPES, TINE_MELEE_TYPES, &tine_brain_type, &tine_mind_type, &tine_mind_event_type

void tine_run_brains(tine_world *world);

// NULL unless the entity has a mind that has had a tick.
const tine_brain_state *tine_brain_state_of(const tine_world *world, tine_entity entity);
bool tine_brain_in(const tine_world *world, tine_entity entity, const char *state);
// Holds for the exits of its next tick.
void tine_brain_signal(tine_world *world, tine_entity entity, const char *signal);
// Enters a state, or a sequence's next, at once. False, changing nothing, if there is none of that name.
bool tine_brain_go(tine_world *world, tine_entity entity, const char *name);

#endif
