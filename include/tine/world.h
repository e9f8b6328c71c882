// The world: all that can affect a later tick, and nothing else.
//
// It holds entities with their components, one value of each state type, and the events of the last tick. A tick runs
// the rules' systems in order, on the players' input records. Because a world holds no pointers and shares only
// immutable data, it can be forked, hashed, compared and saved (save.h) between any two ticks.
//
// While a system runs, what it adds can be read and written at once, but joins loops only when the system returns;
// what it removes or destroys stays until then. So pointers to components hold for the whole of a system. Outside a
// tick, such changes happen at once, and may move components. One thread uses a world at a time; any number may read
// it.
#ifndef TINE_WORLD_H
#define TINE_WORLD_H

#include "tine/data.h"
#include "tine/input.h"
#include "tine/jobs.h"

enum { TINE_MAX_ENTITIES = 1 << 22, TINE_MAX_TYPES = 250, TINE_MAX_EXTENSIONS = 8, TINE_DEFAULT_TICK_RATE = 60 };

typedef struct tine_world tine_world;
typedef void tine_system(tine_world *world);

typedef struct tine_extension { // state that field tables cannot describe: see extension.h
    const struct tine_extension_type *type;
    const void *config;
} tine_extension;

// What a game is, as far as the simulation goes. It outlives its worlds. Every list ends in NULL.
typedef struct tine_rules {
    const char *name;              // written into saves and replays
    const tine_type *setup;        // the choices that a world starts with, such as map and difficulty; may be NULL
    const tine_type *const *types; // components, states, events and definitions; the transform is always there
    tine_system *start;            // fills a new world; may be NULL
    tine_system *const *systems;
    tine_extension extensions[TINE_MAX_EXTENSIONS];
    int32_t tick_rate; // 0 for 60 a second
    int32_t players;   // 0 for 1
} tine_rules;

#define TINE_TYPES(...)                                                                                                \
    (const tine_type *const[]) {                                                                                       \
        __VA_ARGS__, NULL                                                                                              \
    }
#define TINE_SYSTEMS(...)                                                                                              \
    (tine_system *const[]) {                                                                                           \
        __VA_ARGS__, NULL                                                                                              \
    }

typedef struct tine_world_def {
    const tine_rules *rules;
    const tine_data *data; // may be NULL where the rules use none
    uint64_t seed;
    const void *setup; // NULL for that of the data
    tine_jobs *jobs;   // NULL for no other threads; results are the same either way
} tine_world_def;

tine_world *tine_world_create(const tine_world_def *def);
void tine_world_destroy(tine_world *world);

// `inputs` has one record a player; NULL is nobody touching anything.
void tine_world_tick(tine_world *world, const tine_input *inputs);
// For a start, or any system, whose later parts must find what its earlier parts have added: runs each as a system of
// its own. The list ends in NULL, as TINE_SYSTEMS makes it. Components may move, so hold no pointer to one.
void tine_stages_run(tine_world *world, tine_system *const *stages);
// Whether the next tick can run without waiting for work in the background, such as the director's. Where no thread
// does that work, or it is late, this spends up to about `seconds` on it. Only a caller that must not stall needs it.
bool tine_world_prepare(tine_world *world, double seconds);

// An exact, independent copy, for the cost of copying the live state. It starts with no events.
tine_world *tine_world_fork(const tine_world *world);
// The same, into a world of the same rules, whose memory it reuses.
void tine_world_copy(tine_world *to, const tine_world *from);
// Equal for equal worlds on every platform, whatever the order of the data files.
uint64_t tine_world_hash(const tine_world *world);
// Whether two worlds of the same rules and data differ. If so, appends where they first do to `out`, unless that is
// NULL: "entity 7.1, health.lost: 3 against 4".
bool tine_world_diff(const tine_world *a, const tine_world *b, tine_buffer *out);

const tine_rules *tine_world_rules(const tine_world *world);
bool tine_world_lists(const tine_world *world, const tine_type *type); // whether it has that component, state or event
const tine_data *tine_world_data(const tine_world *world);
tine_jobs *tine_world_jobs(const tine_world *world);
uint64_t tine_world_seed(const tine_world *world);
int32_t tine_world_players(const tine_world *world);
const tine_input *tine_world_input(const tine_world *world, int32_t player); // for systems
tine_random *tine_world_random(tine_world *world);
void *tine_scratch(tine_world *world, size_t size); // zeroed memory that lasts until the next tick

// Time. `now` counts the ticks that are complete, so the first tick's systems see 0.
int64_t tine_now(const tine_world *world);
int32_t tine_tick_rate(const tine_world *world);
float tine_tick_seconds(const tine_world *world);
int32_t tine_ticks(const tine_world *world, float seconds); // to the nearest

// How the game stands. The world goes on ticking after an outcome; whoever steps it decides when to stop.
typedef enum tine_outcome { TINE_RUNNING, TINE_WON, TINE_LOST } tine_outcome;

typedef struct tine_standing {
    tine_outcome outcome;
    int64_t score;
    int64_t progress_tick; // when the player last moved or got further; a bot run is stuck 60 s after it
} tine_standing;

extern const tine_type tine_standing_type; // a state that every world has
tine_outcome tine_outcome_of(const tine_world *world);

// Entities. A handle of a destroyed entity never comes back to life.
tine_entity tine_spawn(tine_world *world);
tine_entity tine_spawn_prefab(tine_world *world, tine_ref prefab);
// The same, at the position and rotation of `place` if it has a transform. It keeps its own scale.
tine_entity tine_spawn_placed(tine_world *world, tine_ref prefab, tine_transform place);
void tine_destroy(tine_world *world, tine_entity entity); // harmless if it is dead or null
bool tine_alive(const tine_world *world, tine_entity entity);
tine_vec3 tine_position_of(const tine_world *world, tine_entity entity); // it must have a transform

static inline bool tine_same(tine_entity a, tine_entity b) {
    return a.index == b.index && a.generation == b.generation;
}

// The macros take the name of a struct T with a table T_type, and give a const pointer for a const world.
#define TINE_AS(world, T, pointer)                                                                                     \
    _Generic((world), const tine_world * : (const T *)(pointer), tine_world * : (T *)(pointer))

#define TINE_GET(world, entity, T) TINE_AS(world, T, tine_get(world, entity, &T##_type)) // NULL if dead or without one
#define TINE_ADD(world, entity, T) ((T *)tine_add(world, entity, &T##_type, NULL))
#define TINE_STATE_OF(world, T) TINE_AS(world, T, tine_rows_of(world, &T##_type).items)
#define TINE_SETUP(world, T) ((const T *)tine_rows_of(world, &T##_type).items)
#define TINE_LOOK_UP(world, T, ref) TINE_DEF(tine_world_data(world), T, ref)
#define TINE_COUNT(world, T) (tine_rows_of(world, &T##_type).count)
#define TINE_EMIT(world, T, ...) tine_emit(world, &T##_type, &(T){__VA_ARGS__})

// Runs the next statement with `T *item` and `tine_entity entity` for each component of a type.
#define TINE_EACH(world, T, item, entity)                                                                              \
    for (tine_rows item##_rows = tine_rows_of(world, &T##_type); item##_rows.count; item##_rows.count = 0)             \
        for (tine_entity entity __attribute__((unused)); item##_rows.count; item##_rows.count = 0)                     \
            for (__typeof__(TINE_AS(world, T, NULL))(item) = item##_rows.items;                                        \
                 item##_rows.count-- > 0 && ((entity) = *item##_rows.entities++, true); (item)++)

// Runs the next statement with `const T *event` for each event of a type so far in this tick, or of the last tick.
#define TINE_EACH_EVENT(world, T, event)                                                                               \
    for (tine_rows event##_rows = tine_rows_of(world, &T##_type); event##_rows.count; event##_rows.count = 0)          \
        for (const T *(event) = event##_rows.items; event##_rows.count-- > 0; (event)++)

// All values of a type, packed. The order follows from the world's history alone.
typedef struct tine_rows {
    void *items;
    const tine_entity *entities; // of components
    int32_t count;
} tine_rows;

tine_rows tine_rows_of(const tine_world *world, const tine_type *type); // asserts that the rules list the type
void *tine_get(const tine_world *world, tine_entity entity, const tine_type *type); // NULL too if they do not
// Gives a living entity a copy of `value`, or the defaults for NULL, in place of any that it has.
void *tine_add(tine_world *world, tine_entity entity, const tine_type *type, const void *value)
    __attribute__((returns_nonnull));
void tine_remove(tine_world *world, tine_entity entity, const tine_type *type);
void tine_emit(tine_world *world, const tine_type *type, const void *event);

// Adds `offset` to every field of a component or state that is marked `in_world`, as a transform's position is. With
// physics, call tine_shift_origin instead.
void tine_shift_points(tine_world *world, tine_vec3 offset);

#endif
