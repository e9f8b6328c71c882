// Stories in data: steps with objectives, conditions, hints and rewards. Any number run at once.
//
// List TINE_STORY_TYPES in the rules, and set the atlas's `hero`. Run tine_run_discoveries and then tine_run_stories,
// after all that uses or hurts things and before what removes the dead. Deeds are counted from the first tick, whatever
// is asked at the time, and no count ever falls, so nothing done early can make a story impossible. Progress is kept by
// the names of stories and steps.
#ifndef TINE_STORY_H
#define TINE_STORY_H

#include "tine/discovery.h"
#include "tine/interact.h"

enum {
    TINE_MAX_STORIES = 32,
    TINE_MAX_STEPS = 12,
    TINE_MAX_STORY_CONDITIONS = 4,
    TINE_MAX_HINTS = 4,
    TINE_MAX_STEP_EFFECTS = 4
};
enum { TINE_MAX_STEP_NAME = 32, TINE_MAX_TALLIES = 512, TINE_MAX_OWED = TINE_MAX_TALLIES };

// The section "flags": a counter that the game or a step sets.
typedef struct tine_story_flag {
    char note[96];
} tine_story_flag;

// The section "things": what stories ask to have used or destroyed.
typedef struct tine_thing_kind {
    char note[96];
} tine_thing_kind;

// The component "thing". Each counts once.
typedef struct tine_thing {
    tine_ref is;
    bool used, destroyed;
} tine_thing;

typedef struct tine_story_condition { // names just one of these
    tine_ref reach, hold, use, destroy, flag, told;
    int32_t count;
} tine_story_condition;

typedef struct tine_hint {
    char text[192];
    float after; // seconds since the hint before, or since the step began
    bool solves; // the objective's place shows only from here on
} tine_hint;

typedef struct tine_step {
    char name[TINE_MAX_STEP_NAME], objective[96], journal[320];
    tine_ref place;
    tine_story_condition when[TINE_MAX_STORY_CONDITIONS];
    int32_t when_count;
    tine_hint hints[TINE_MAX_HINTS];
    int32_t hint_count;
    tine_stack gives[TINE_MAX_STEP_EFFECTS], takes[TINE_MAX_STEP_EFFECTS];
    tine_ref sets[TINE_MAX_STEP_EFFECTS], reveals[TINE_MAX_STEP_EFFECTS];
    int32_t give_count, take_count, set_count, reveal_count;
} tine_step;

// The section "stories".
typedef struct tine_story {
    char title[48], summary[320];
    tine_story_condition begins[TINE_MAX_STORY_CONDITIONS];
    int32_t begin_count;
    tine_step steps[TINE_MAX_STEPS];
    int32_t step_count;
} tine_story;

// How far a story that has begun has got.
typedef struct tine_thread {
    tine_ref story;
    char done[TINE_MAX_STEPS][TINE_MAX_STEP_NAME];
    int32_t done_count;
    char step[TINE_MAX_STEP_NAME]; // that the next two are of
    int32_t hints, waited_ticks;
    bool told;
} tine_thread;

typedef struct tine_tally {
    tine_ref subject;          // an item, a flag or a thing
    int32_t count, most, used; // of a thing, `most` is how many were destroyed
} tine_tally;

// The state "chronicle".
typedef struct tine_chronicle {
    tine_ref tracked; // its objective is shown, and only its hints come by themselves
    tine_thread threads[TINE_MAX_STORIES];
    tine_tally tallies[TINE_MAX_TALLIES];
    tine_stack owed[TINE_MAX_OWED]; // rewards that wait for room
    int32_t thread_count, tally_count, owed_count;
} tine_chronicle;

typedef enum tine_story_deed {
    TINE_STORY_BEGUN,
    TINE_STORY_STEP_DONE,
    TINE_STORY_HINT,
    TINE_STORY_TOLD
} tine_story_deed;

typedef struct tine_story_event {
    tine_ref story;
    tine_story_deed deed;
    int32_t step, hint;
} tine_story_event;

extern const tine_type tine_story_flag_type, tine_thing_kind_type, tine_thing_type, tine_story_type;
extern const tine_type tine_chronicle_type, tine_story_event_type;
#define TINE_STORY_TYPES                                                                                               \
    TINE_DISCOVERY_TYPES, TINE_INTERACT_TYPES, &tine_story_flag_type, &tine_thing_kind_type, &tine_thing_type,         \
        &tine_story_type, &tine_chronicle_type, &tine_story_event_type

void tine_run_stories(tine_world *world);

// A condition goes by the most that a flag has ever been.
int32_t tine_flag(const tine_world *world, tine_ref flag);
void tine_set_flag(tine_world *world, tine_ref flag, int32_t value);

const tine_thread *tine_thread_of(const tine_world *world, tine_ref story); // NULL until it begins
bool tine_step_is_done(const tine_thread *thread, const tine_step *step);
bool tine_story_is_told(const tine_world *world, tine_ref story);
bool tine_all_stories_told(const tine_world *world);

typedef struct tine_objective {
    tine_ref story;                        // null if there is nothing to do
    const tine_step *step;                 // NULL if the story has yet to begin
    const tine_story_condition *condition; // the first that is not met; NULL if that is only a matter of a tick
    int32_t have, need;                    // of that
    int32_t hints;                         // that have been given
    tine_entity thing;                     // the nearest that is still to be used or destroyed
    bool has_position;                     // of that thing, of the place to reach, or else of the step's place
    bool shown;                            // the player may see the position: no hint that solves it is still to come
    tine_vec3 position;
} tine_objective;

// What a story asks for now; for a null story, the tracked one. For one that has not begun, what would begin it.
tine_objective tine_objective_of(const tine_world *world, tine_ref ref);

// Kinds of tine_command, which name the story as `subject`.
enum { TINE_COMMAND_TRACK_STORY = 1010, TINE_COMMAND_ASK_HINT };

// Returns whether the command was one of those. What it names need not be sound.
bool tine_obey_story_command(tine_world *world, const tine_command *command);

#endif
