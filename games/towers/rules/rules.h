// The rules of Towers: its state, the orders that a player can give, and what the view and the bots may ask.
#ifndef TOWERS_RULES_H
#define TOWERS_RULES_H

#include <tine/cadence.h>
#include <tine/director.h>

#include "definitions.h"

typedef enum targeting { AIM_FIRST, AIM_STRONGEST, AIM_NEAREST, TARGETING_COUNT } targeting;

typedef struct tower {
    tine_ref kind;
    int32_t x, y, level;
    float damage, range;
    targeting targeting;
    tine_cadence cadence;
    tine_entity target; // the last that it fired at
    int32_t spent, shots, defeated;
    int32_t untried; // of what was spent, since the coming wave became known
} tower;

typedef struct enemy {
    tine_ref kind;
    int64_t born;
    bool wounded;
} enemy;

typedef struct wave {
    tine_ref enemies[MAX_GROUP];
    int32_t count;
    int32_t gap; // ticks
} wave;

typedef enum phase {
    BUILDING, // the coming wave is known, and the timer counts down to it
    FIGHTING, // the timer counts down to the next enemy
    RESTING,  // the timer counts down to the fork
    SCOUTING, // the director is deciding
} phase;

typedef struct match {
    phase phase;
    int32_t timer;
    int32_t number; // of the wave that is coming or under way, from 1
    wave wave;
    int32_t spawned;
    float toughness; // this wave's factor on health
    int32_t money, lives;
    bool endless;
    int32_t defeated;
    // Since the wave became known; the director's forecasts are of these.
    int32_t wave_leaks, wave_pay;
    float wave_advance; // the share of the road that its furthest enemy walked
} match;

// In tine_command.kind. All but the last two are about the cell (x, y).
typedef enum order {
    ORDER_BUILD = 1, // subject: the kind of tower
    ORDER_UPGRADE,
    ORDER_SELL,
    ORDER_AIM, // value: the targeting
    ORDER_CALL_WAVE,
    ORDER_KEEP_GOING,
} order;

typedef enum refusal { ALLOWED, ON_THE_ROAD, BLOCKED, TAKEN, TOO_DEAR } refusal;

typedef enum occasion {
    TOWER_BUILT,
    TOWER_UPGRADED,
    TOWER_SOLD,
    TOWER_FIRED, // amount: 1 for a critical shot
    ENEMY_ENTERED,
    ENEMY_DEFEATED,
    ENEMY_LEAKED,
    ABILITY_USED, // kind: the flourish
    WAVE_CHOSEN,
    WAVE_STARTED,
    WAVE_CLEARED,
} occasion;

// What the view shows and sounds, beside the kit's own events.
typedef struct happening {
    occasion what;
    tine_entity entity;
    tine_ref kind;
    tine_vec3 position;
    int32_t amount; // gold or lives
    float radius;
    float distance; // along the road, of an enemy that leaves it
} happening;

enum { FORECAST_LEAKS, FORECAST_PAY, FORECAST_ADVANCE };

extern const tine_type tower_type, enemy_type, match_type, happening_type;
extern const tine_rules towers_rules;

const map *map_of(const tine_world *world);
const tine_path *road_of(const tine_world *world);

tine_entity tower_at(const tine_world *world, int32_t x, int32_t y); // or null
refusal refusal_to_build(const tine_world *world, tine_ref kind, int32_t x, int32_t y);
int32_t build_price(const tine_world *world, tine_ref kind);
int32_t upgrade_price(const tine_world *world, const tower *it);
int32_t sale_price(const tine_world *world, const tower *it);
bool can_upgrade(const tine_world *world, const tower *it);
tower upgraded(const tine_world *world, tower it);
int32_t early_bonus(const tine_world *world); // for calling the wave now

int32_t waves_survived(const tine_world *world);
int32_t best_result(const career *it, const char *map, difficulty level); // in waves survived
void advance_career(const tine_world *ended, void *so_far);

// The group that a candidate's seed stands for, as wave `number`.
wave draw_wave(const tine_world *world, uint64_t seed, int32_t number);

#endif
