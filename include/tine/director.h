// The director: an opponent that plays each of its candidates in a fork of the world, ranks them, and picks one.
//
// A candidate is a seed, from which the game's rules make a wave, an ambush or a level. tine_director_begin draws the
// seeds, and the world is forked as that tick ends. A set number of ticks later a tine_director_event brings one seed:
// in each fork its own, and in the real world the one picked. The rules cannot tell the difference, so if the players
// touch nothing, the world goes on exactly as the chosen fork did.
//
// Forks run on the world's jobs, or in slices within tine_world_prepare. If they are late, the tick of the choice
// waits for them. A fork or save of a world that is deciding comes to the same choice.
//
// List TINE_DIRECTOR_TYPES in the rules, and TINE_DIRECTOR_EXTENSION(&judge) among their extensions.
#ifndef TINE_DIRECTOR_H
#define TINE_DIRECTOR_H

#include "tine/extension.h"

enum { TINE_MAX_CANDIDATES = 128, TINE_FORECAST_FIGURES = 4 };

typedef struct tine_forecast {
    uint64_t seed;
    float harm;                             // how badly the player fares; candidates are ranked by it
    int32_t figures[TINE_FORECAST_FIGURES]; // the game's own, such as lives lost
    int32_t figure_count;
} tine_forecast;

// Both are called on other threads, and may read only the fork.
typedef struct tine_judge {
    bool (*is_over)(const tine_world *fork); // asked after each tick from the choice on
    void (*measure)(const tine_world *fork, tine_forecast *forecast);
    float max_seconds; // a fork that is not over this long after its choice is measured as it stands
} tine_judge;

// The state "director".
typedef struct tine_director {
    bool deciding;
    int64_t choice_tick;
    float severity;
    // After a choice, mildest first, with ties in the order drawn. Rules must not read them: a fork has no ranking.
    tine_forecast candidates[TINE_MAX_CANDIDATES];
    int32_t candidate_count, chosen;
    bool rehearsal; // this world is one of the forks
} tine_director;

typedef struct tine_director_event {
    uint64_t seed;
} tine_director_event;

extern const tine_type tine_director_type, tine_director_event_type;
extern const tine_extension_type tine_director_extension;
#define TINE_DIRECTOR_TYPES &tine_director_type, &tine_director_event_type
#define TINE_DIRECTOR_EXTENSION(judge)                                                                                 \
    { &tine_director_extension, judge }

// `severity` picks the rank: 0 the mildest, 1 the worst. The choice comes `delay` ticks from now, 2 at least. The
// director must not be deciding already. In a rehearsal it forks no further, and takes the first seed drawn.
void tine_director_begin(tine_world *world, int32_t candidates, float severity, int32_t delay);

#endif
