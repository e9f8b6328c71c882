// Result lines, read from files and merged into sets. A set is one game, bot and settings, with each seed once.
#ifndef TINE_TOOL_RESULTS_H
#define TINE_TOOL_RESULTS_H

#include <tine/math.h>
#include <tine/memory.h>

enum { MAX_SETS = 26, MAX_FIGURES = 256 };
enum { FIGURE_SCORE, FIGURE_TICKS, FIRST_METRIC };

typedef enum outcome { STUCK, LOST, RUNNING, WON, OUTCOME_COUNT } outcome; // the most worth a look first
extern const char *const outcome_names[OUTCOME_COUNT];

// Its texts are NULL where the lines do not say.
typedef struct settings {
    const char *key; // equal for equal settings
    const char *game, *bot, *data, *pack, **changes;
    int32_t change_count;
    int64_t limit; // -1 for the game's own
} settings;

typedef struct figure {
    int32_t name; // its place in `figure_names`
    double value;
} figure;

typedef struct run {
    int64_t seed;
    outcome outcome;
    const figure *figures;
    const tine_vec2 *trail;
    int32_t figure_count, trail_count;
    tine_vec2 place;        // X and Z
    const char *place_name; // NULL without a place
    uint64_t digest;        // of its outcome, score, ticks and hash
    int32_t settings, file, line;
} run;

typedef struct result_set {
    const settings *settings;
    const char *file; // where that is what tells it from another set
    const run *runs;  // by seed
    int32_t count, outcomes[OUTCOME_COUNT];
    char letter;
} result_set;

typedef struct results {
    const char *const *files;
    int32_t file_count, repeats, set_count, figure_count;
    result_set sets[MAX_SETS]; // those of a game together, and otherwise in the order in which they were met
    const char *figure_names[MAX_FIGURES];
    tine_buffer runs, settings;
    tine_arena arena;
} results;

bool results_read(results *all, int32_t file, tine_error *error);
bool results_merge(results *all, bool by_file, tine_error *error);
int32_t results_of_game(const results *all, int32_t first); // how many sets from `first` on are of its game
void results_free(results *all);

#endif
