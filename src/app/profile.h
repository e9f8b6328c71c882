// The player's files: settings, high scores, the career, and the games to continue (docs/reliability.md).
//
// Each is written twice, and NAME.backup is read if NAME cannot be. A file that cannot be read is left where it is
// until its name is needed again, and is then set aside, never replaced. Other copies of the game may use the folder at
// any time, so a record is read again for each change, and a save that another copy has written is left to that copy.
#ifndef TINE_APP_PROFILE_H
#define TINE_APP_PROFILE_H

#include "tine/file.h"
#include "tine/save.h"
#include "tine/scores.h"
#include "tine/settings.h"

enum { TINE_SAVE_SLOTS = 32 };

typedef struct tine_profile {
    char folder[TINE_MAX_PATH];
    tine_settings settings; // as last read or written here, to tell what the player has changed since
    int32_t slot;           // of the game to continue
    uint64_t save_hash;     // of that file as last read or written here; 0 if there was none
    struct tine_unreadable_save {
        uint64_t hash; // 0 for a save that could be read
        bool backup_too;
    } unreadable[TINE_SAVE_SLOTS];

    // Of the game to continue, and kept with its save.
    bool rewound; // it has gone back in time, and so earns no score and no career
    bool altered; // it has been played with other than the game's own data, and so has scores and a career apart

    char notice[256]; // for the player, about the last file that failed; the full cause goes to the log
} tine_profile;

bool tine_profile_open(tine_profile *profile, const char *game, tine_error *error);

// Where a file is missing or unreadable these give the defaults, or the career as it was.
void tine_profile_read_settings(tine_profile *profile, tine_settings *settings);
void tine_profile_read_scores(tine_profile *profile, bool altered, tine_scores *scores);
void tine_profile_read_career(tine_profile *profile, bool altered, const tine_data *data, const tine_type *type,
                              void *career);

bool tine_profile_write_settings(tine_profile *profile, const tine_settings *settings); // those that were changed

// Enters a game's score in place of any earlier one of that game, whose name it takes if it has none. Leaves the table
// in `scores`, and the row or -1 in `place`.
bool tine_profile_enter_score(tine_profile *profile, tine_score *score, tine_scores *scores, int32_t *place);

typedef struct tine_ending {
    const tine_world *world;
    uint64_t game; // the same for each ending of one game
    const tine_type *career;
    void (*advance)(const tine_world *ended, void *career);
} tine_ending;

// Counts an ending once, however often it is told. The first career grows from `career`, which gets the result.
bool tine_profile_advance_career(tine_profile *profile, const tine_ending *ending, void *career);

// There is more than one save only after copies of the game have run at once.
bool tine_profile_has_save(const tine_profile *profile, int32_t slot);
tine_world *tine_profile_read_save(tine_profile *profile, const tine_world_def *def); // the first that opens, or NULL
// Makes that slot's game the one to continue, unless it does not open.
tine_world *tine_profile_read_slot(tine_profile *profile, const tine_world_def *def, int32_t slot);
bool tine_profile_write_rewound(tine_profile *profile, bool rewound);
bool tine_profile_write_save(tine_profile *profile, const tine_world *world); // NULL once there is no game to continue

#endif
