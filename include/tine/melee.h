// Melee: attacks and chains of them in data, and a blade that is drawn, swung and holstered.
//
// List TINE_MELEE_TYPES in the rules. Run tine_run_melee after tine_run_animators and after whatever steers, and before
// tine_run_movers. An attack hurts the bodies within its reach and arc, each once, and never through scenery.
//
// An attack that names an animator state hurts in that state's window `hit`, lets the next of a chain start in its
// window `next` if it has one, and ends with the state. Play no other state while tine_melee_is_busy, unless to cut the
// attack short. An attack without a state, or on an entity that lacks it, goes by its own three times.
#ifndef TINE_MELEE_H
#define TINE_MELEE_H

#include "tine/animator.h"
#include "tine/blow.h"

enum { TINE_MAX_CHAIN = 8, TINE_MAX_STRUCK = 32 };

// The section "attacks".
typedef struct tine_attack {
    char state[TINE_MAX_STATE_NAME];
    tine_ref animation; // in which loading checks that state; may be null
    float wind_up, active, recovery;
    tine_harm harm;
    float reach; // from the attacker's axis to the target's surface
    float arc;   // the whole angle, about the attacker's +Z
    float stamina;
    float lunge, lunge_delay, lunge_seconds;
    float hit_stop; // seconds for which a blow that lands holds both animators
    bool mobile;    // or else its mover's wish and jump are cleared
    bool steady;    // blows do not stagger it meanwhile
} tine_attack;

// The section "chains". After its last attack, or after a pause, a chain starts again from its first.
typedef struct tine_chain {
    tine_ref attacks[TINE_MAX_CHAIN];
    int32_t attack_count;
    float pause; // seconds from the end of an attack
} tine_chain;

typedef enum tine_melee_stance {
    TINE_MELEE_READY,
    TINE_MELEE_HOLSTERED,
    TINE_MELEE_DRAWING,
    TINE_MELEE_HOLSTERING,
    TINE_MELEE_SWINGING,
} tine_melee_stance;

// The component "melee".
typedef struct tine_melee {
    tine_ref chain; // which presses walk through
    float height;   // of the blade above the entity's position
    float early_press_seconds;
    float draw_seconds;  // and as long to holster
    float holster_after; // seconds without an attack; 0 for never
    char draw_state[TINE_MAX_STATE_NAME], holster_state[TINE_MAX_STATE_NAME];
    tine_melee_stance stance; // data may start it ready or holstered

    bool press; // asks for the chain's next attack, after drawing if need be. It lasts for one tick

    int32_t ticks; // in this stance or swing
    int32_t early_press_ticks;
    tine_ref attack;       // of this swing, or of the last
    bool animated, active; // whether its state keeps the time; whether it hurt in the last tick, as a trail shows
    tine_ref current_chain;
    int32_t next_link;
    bool unprompted; // the chain runs to its end without presses
    tine_entity struck[TINE_MAX_STRUCK];
    int32_t struck_count;
} tine_melee;

typedef enum tine_melee_deed {
    TINE_MELEE_DREW, // these two come as the move begins
    TINE_MELEE_PUT_AWAY,
    TINE_MELEE_WOUND_UP,  // an attack begins
    TINE_MELEE_SWUNG,     // its window opens
    TINE_MELEE_FINISHED,  // it is over, and no other follows at once
    TINE_MELEE_CANCELLED, // by a stagger, a stun, death or tine_cancel_attack
} tine_melee_deed;

typedef struct tine_melee_event {
    tine_entity entity;
    tine_melee_deed deed;
    tine_ref attack;
} tine_melee_event;

typedef struct tine_melee_hit_event {
    tine_entity attacker, target;
    tine_ref attack;
    tine_vec3 point, normal;
    tine_blow_result result;
} tine_melee_hit_event;

extern const tine_type tine_attack_type, tine_chain_type, tine_melee_type;
extern const tine_type tine_melee_event_type, tine_melee_hit_event_type;
#define TINE_MELEE_TYPES                                                                                               \
    TINE_BLOW_TYPES, &tine_attack_type, &tine_chain_type, &tine_melee_type, &tine_melee_event_type,                    \
        &tine_melee_hit_event_type

// For brains. Each starts at once, drawn or not, in place of any swing, and gives the entity a melee if it has none.
// False if it cannot act or is exhausted. A chain runs to its end by itself.
bool tine_start_attack(tine_world *world, tine_entity entity, tine_ref attack);
bool tine_start_chain(tine_world *world, tine_entity entity, tine_ref chain);
void tine_cancel_attack(tine_world *world, tine_entity entity);

// The attack that it is making, or NULL. There is no gap between those of a chain that runs by itself.
const tine_attack *tine_attack_of(const tine_world *world, tine_entity entity);
// Seconds until that attack hurts: 0 while it does, and infinite once it no longer will, or without one.
float tine_seconds_to_hit(const tine_world *world, tine_entity entity);
bool tine_melee_is_busy(const tine_world *world, tine_entity entity); // swinging, drawing or holstering

// Starts to draw a holstered blade, or to holster a ready one. False, changing nothing, if it is busy or cannot act.
bool tine_toggle_blade(tine_world *world, tine_entity entity);
// For the view: it changes place halfway through a draw or a holstering.
bool tine_blade_in_hand(const tine_world *world, const tine_melee *melee);

void tine_run_melee(tine_world *world);

#endif
