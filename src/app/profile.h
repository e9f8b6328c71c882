// The player's files: settings, high scores, the career, and the game to continue.
//
// A file that cannot be read is left where it is until its name is needed again, and is then set aside, never replaced.
#ifndef TINE_APP_PROFILE_H
#define TINE_APP_PROFILE_H

#include "tine/file.h"
#include "tine/save.h"
#include "tine/scores.h"
#include "tine/settings.h"

typedef enum tine_profile_file {
    TINE_SETTINGS_FILE,
    TINE_SCORES_FILE,
    TINE_SAVE_FILE,
    TINE_CAREER_FILE,
    TINE_EDITED_FILE,
    TINE_REWOUND_FILE,
    TINE_PROFILE_FILES
} tine_profile_file;

typedef struct tine_profile {
    char folder[TINE_MAX_PATH], paths[TINE_PROFILE_FILES][TINE_MAX_PATH + 32];
    bool unreadable[TINE_PROFILE_FILES];
    bool rewound;     // the game to continue has gone back in time, and so earns no score and no career
    char notice[256]; // for the player, about the last file that failed; the full cause goes to the log
} tine_profile;

bool tine_profile_open(tine_profile *profile, const char *game, tine_error *error);

// Where a file is missing or unreadable these give the defaults, the career as it was, or no world.
void tine_profile_read_settings(tine_profile *profile, tine_settings *settings);
void tine_profile_read_scores(tine_profile *profile, tine_scores *scores);
void tine_profile_read_career(tine_profile *profile, const tine_data *data, const tine_type *type, void *career);
tine_world *tine_profile_read_save(tine_profile *profile, const tine_world_def *def);

bool tine_profile_write_settings(tine_profile *profile, const tine_settings *settings);
bool tine_profile_write_scores(tine_profile *profile, const tine_scores *scores);
bool tine_profile_write_career(tine_profile *profile, const tine_data *data, const tine_type *type, const void *career);
bool tine_profile_write_rewound(tine_profile *profile, bool rewound);
bool tine_profile_write_save(tine_profile *profile, const tine_world *world); // NULL once there is no game to continue

// Whether the game to continue has been changed by hand. An empty file beside its save says so.
bool tine_profile_is_edited(const tine_profile *profile);
void tine_profile_mark_edited(const tine_profile *profile, bool edited);

#endif
