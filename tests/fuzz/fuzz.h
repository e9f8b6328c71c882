// libFuzzer's targets for one game. TINE_FUZZ names the target, and TINE_FUZZ_SEEDS a folder of that game's real files.
//
// Such files are far too large to mutate blindly, so an input for `save`, `world`, `replay` or `pack` is a list of
// edits to one of them, which is then given a true checksum. Findings stay a few bytes long, and outlive changes of the
// rules. With TINE_FUZZ_TELL set, a target says what it edits and why a file is refused. TINE_FUZZ_SECONDS
// limits the CPU time, and TINE_FUZZ_TICKS says how long each world that loads is played.
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "tine/game.h"

extern const tine_game GAME;

typedef struct edit {
    uint8_t action, value, place[4];
} edit;

typedef struct script {
    uint8_t seed; // which file
    const edit *edits;
    size_t count;
} script;

script script_of(const uint8_t *input, size_t size);
uint32_t place_of(edit it);
float odd_float(uint8_t which, float was);
int64_t odd_whole(uint8_t which, int64_t was);
void splice_bytes(tine_buffer *bytes, size_t at, size_t cut, const void *new_bytes, size_t size);
// Changes, cuts or repeats some bytes, from `first` on.
void edit_bytes(tine_buffer *bytes, size_t first, edit it);

void tell(const char *format, ...) TINE_PRINTF(1);
const char *seed_path(const char *name); // valid until the next call
tine_buffer read_seed(const char *name);
// The folder `data` among the seeds has a copy of the game's files. A first line such as "#waves.yaml" says which of
// them an input replaces; any other input is one more file. The name is valid until the next call.
const char *replaced_file(const uint8_t *input, size_t size);
const char *sealed_file(tine_buffer *bytes); // frees them; there is one such file at a time
tine_data *fresh_data(const char *folder, tine_error *error);
const tine_world_def *usual_def(void);

// Each takes the world or data over; with NULL it tells the error.
void exercise_world(tine_world *world, const tine_error *error);
void exercise_data(tine_data *data, const tine_error *error);

void fuzz_save(const uint8_t *input, size_t size);  // any bytes of a save
void fuzz_world(const uint8_t *input, size_t size); // its fields, components and entities, and Jolt's block
void fuzz_replay(const uint8_t *input, size_t size);
void fuzz_pack(const uint8_t *input, size_t size);
void fuzz_data(const uint8_t *input, size_t size);         // the input is a YAML file
void fuzz_command_line(const uint8_t *input, size_t size); // the input has an argument on each line

#endif
