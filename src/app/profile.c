#include "app/profile.h"

#include <stdio.h>

#include "tine/system.h"

static const struct {
    const char *name, *contents;
} files[TINE_PROFILE_FILES] = {{"settings", "settings"},
                               {"scores", "high scores"},
                               {"continue.save", "saved game"},
                               {"career", "career"},
                               {"continue.edited", "mark of an edited game"},
                               {"continue.rewound", "saved game"}};

bool tine_profile_open(tine_profile *profile, const char *game, tine_error *error) {
    *profile = (tine_profile){0};
    char folder[TINE_MAX_PATH];
    if (!tine_user_folder(game, folder, error))
        return false;
    snprintf(profile->folder, sizeof profile->folder, "%s", folder);
    for (int i = 0; i < TINE_PROFILE_FILES; i++)
        snprintf(profile->paths[i], sizeof profile->paths[i], "%s/%s", folder, files[i].name);
    profile->rewound = tine_file_exists(profile->paths[TINE_REWOUND_FILE]);
    return true;
}

static void note_reading(tine_profile *profile, tine_profile_file file, const tine_error *error) {
    profile->unreadable[file] = error->count > 0;
    if (error->count == 0)
        return;
    tine_log("%s", error->message);
    snprintf(profile->notice, sizeof profile->notice,
             "Your %s could not be read: the file is damaged, or needs another version or other data. It is kept.",
             files[file].contents);
}

static void read_record(tine_profile *profile, tine_profile_file file, const tine_data *data, const tine_type *type,
                        void *value) {
    tine_error error = {0};
    if (tine_file_exists(profile->paths[file]))
        tine_record_read(type, value, data, profile->paths[file], &error);
    note_reading(profile, file, &error);
}

void tine_profile_read_settings(tine_profile *profile, tine_settings *settings) {
    tine_value_init(&tine_settings_type, settings);
    read_record(profile, TINE_SETTINGS_FILE, NULL, &tine_settings_type, settings);
}

void tine_profile_read_scores(tine_profile *profile, tine_scores *scores) {
    tine_value_init(&tine_scores_type, scores);
    read_record(profile, TINE_SCORES_FILE, NULL, &tine_scores_type, scores);
}

void tine_profile_read_career(tine_profile *profile, const tine_data *data, const tine_type *type, void *career) {
    read_record(profile, TINE_CAREER_FILE, data, type, career);
}

tine_world *tine_profile_read_save(tine_profile *profile, const tine_world_def *def) {
    tine_error error = {0};
    const char *path = profile->paths[TINE_SAVE_FILE];
    tine_world *world = tine_file_exists(path) ? tine_save_read(def, path, &error) : NULL;
    note_reading(profile, TINE_SAVE_FILE, &error);
    return world;
}

// `type` is NULL for the save, and for the mark of a rewound game, which is an empty file.
static bool write_file(tine_profile *profile, tine_profile_file file, const tine_data *data, const tine_type *type,
                       const void *value) {
    tine_error error = {0};
    const char *path = profile->paths[file];
    if (profile->unreadable[file] && (!tine_file_exists(path) || tine_file_set_aside(path, &error)))
        profile->unreadable[file] = false;
    bool ok = !profile->unreadable[file] && tine_folder_make(profile->folder, &error) &&
              (type                                            ? tine_record_write(type, value, data, path, &error)
               : file == TINE_REWOUND_FILE && profile->rewound ? tine_file_write(path, "", 0, &error)
               : value                                         ? tine_save_write(value, path, &error)
                                                               : tine_file_remove(path, &error));
    if (!ok) {
        tine_log("%s", error.message);
        snprintf(profile->notice, sizeof profile->notice, "Your %s could not be written to the disk.",
                 files[file].contents);
    }
    return ok;
}

bool tine_profile_write_settings(tine_profile *profile, const tine_settings *settings) {
    return write_file(profile, TINE_SETTINGS_FILE, NULL, &tine_settings_type, settings);
}

bool tine_profile_write_scores(tine_profile *profile, const tine_scores *scores) {
    return write_file(profile, TINE_SCORES_FILE, NULL, &tine_scores_type, scores);
}

bool tine_profile_write_career(tine_profile *profile, const tine_data *data, const tine_type *type,
                               const void *career) {
    return write_file(profile, TINE_CAREER_FILE, data, type, career);
}

bool tine_profile_write_rewound(tine_profile *profile, bool rewound) {
    bool changed = profile->rewound != rewound;
    profile->rewound = rewound;
    return !changed || write_file(profile, TINE_REWOUND_FILE, NULL, NULL, NULL);
}

bool tine_profile_write_save(tine_profile *profile, const tine_world *world) {
    return write_file(profile, TINE_SAVE_FILE, NULL, NULL, world);
}

bool tine_profile_is_edited(const tine_profile *profile) {
    return tine_file_exists(profile->paths[TINE_EDITED_FILE]);
}

void tine_profile_mark_edited(const tine_profile *profile, bool edited) {
    const char *path = profile->paths[TINE_EDITED_FILE];
    tine_error error = {0};
    if (edited != tine_profile_is_edited(profile) &&
        !(edited ? tine_file_write(path, "", 0, &error) : tine_file_remove(path, &error)))
        tine_log("%s", error.message);
}
