// The games to continue. A copy of the game writes over only the bytes that it last read or wrote itself.
#include <stdio.h>

#include "app/profile/files.h"

static const char contents[] = "saved game";

static tine_kept_file slot_file(const tine_profile *profile, int32_t slot, const char *ending) {
    char name[32];
    if (slot == 0)
        snprintf(name, sizeof name, "continue.%s", ending);
    else
        snprintf(name, sizeof name, "continue-%d.%s", slot + 1, ending);
    return tine_kept_file_of(profile, name, contents);
}

static bool has_mark(const tine_profile *profile, const char *mark) {
    tine_kept_file file = slot_file(profile, profile->slot, mark);
    return tine_file_exists(file.path);
}

static bool set_mark(const tine_profile *profile, const char *mark, bool set, tine_error *error) {
    tine_kept_file file = slot_file(profile, profile->slot, mark);
    return set ? tine_file_exists(file.path) || tine_file_write(file.path, "", 0, error)
               : tine_file_remove(file.path, error);
}

bool tine_profile_has_save(const tine_profile *profile, int32_t slot) {
    tine_kept_file file = slot_file(profile, slot, "save");
    return tine_kept_file_exists(&file);
}

typedef struct loading {
    const tine_world_def *def;
    tine_world *world;
} loading;

static bool load(void *context, const char *path, tine_error *error) {
    loading *it = context;
    it->world = tine_save_read(it->def, path, error);
    return it->world != NULL;
}

tine_world *tine_profile_read_slot(tine_profile *profile, const tine_world_def *def, int32_t slot) {
    tine_folder_lock lock = tine_folder_lock_take(profile->folder);
    tine_kept_file file = slot_file(profile, slot, "save");
    loading it = {.def = def};
    uint64_t hash = tine_kept_file_hash(&file);
    bool readable = tine_kept_file_read(profile, &file, load, &it);
    profile->unreadable[slot] = (struct tine_unreadable_save){readable ? 0 : hash, !it.world};
    if (it.world) {
        profile->slot = slot;
        profile->save_hash = hash;
        profile->rewound = has_mark(profile, "rewound");
        profile->altered = has_mark(profile, "altered");
    }
    tine_folder_lock_release(lock);
    return it.world;
}

tine_world *tine_profile_read_save(tine_profile *profile, const tine_world_def *def) {
    tine_world *world = NULL;
    for (int32_t slot = 0; slot < TINE_SAVE_SLOTS && !world; slot++)
        world = tine_profile_read_slot(profile, def, slot);
    return world;
}

static bool set_aside_unreadable(tine_profile *profile, tine_error *error) {
    for (int32_t slot = 0; slot < TINE_SAVE_SLOTS; slot++) {
        tine_kept_file file = slot_file(profile, slot, "save");
        struct tine_unreadable_save *save = &profile->unreadable[slot];
        if (save->hash && save->hash == tine_kept_file_hash(&file) &&
            (!tine_file_set_aside(file.path, error) ||
             (save->backup_too && tine_file_exists(file.backup) && !tine_file_set_aside(file.backup, error))))
            return false;
        save->hash = 0;
    }
    return true;
}

static bool owns_slot(const tine_profile *profile) {
    tine_kept_file file = slot_file(profile, profile->slot, "save");
    uint64_t hash = tine_kept_file_hash(&file);
    return hash == 0 || hash == profile->save_hash;
}

static bool take_free_slot(tine_profile *profile, tine_error *error) {
    for (int32_t slot = 0; slot < TINE_SAVE_SLOTS; slot++) {
        if (!tine_profile_has_save(profile, slot)) {
            profile->slot = slot;
            profile->save_hash = 0;
            return true;
        }
    }
    return tine_fail(error, "%s: it holds %d saved games already", profile->folder, TINE_SAVE_SLOTS);
}

// Marks go on before the save and come off after it, so that no kill leaves a game unmarked.
static void write_slot(tine_profile *profile, const tine_world *world, tine_error *error) {
    tine_kept_file file = slot_file(profile, profile->slot, "save");
    if ((profile->rewound && !set_mark(profile, "rewound", true, error)) ||
        (profile->altered && !set_mark(profile, "altered", true, error)))
        return;
    if (!tine_save_write(world, file.path, error)) {
        profile->save_hash = tine_kept_file_hash(&file); // only the last flush may have failed
        return;
    }
    profile->save_hash = tine_kept_file_back_up(&file);
    set_mark(profile, "rewound", profile->rewound, error);
    set_mark(profile, "altered", profile->altered, error);
}

static void clear_slot(const tine_profile *profile, tine_error *error) {
    tine_kept_file file = slot_file(profile, profile->slot, "save");
    if (tine_file_remove(file.backup, error) && tine_file_remove(file.path, error)) {
        set_mark(profile, "rewound", false, error);
        set_mark(profile, "altered", false, error);
    }
}

bool tine_profile_write_save(tine_profile *profile, const tine_world *world) {
    tine_error error = {0};
    tine_folder_lock lock = tine_profile_begin_change(profile, &error);
    if (error.count == 0 && set_aside_unreadable(profile, &error)) {
        if (world && (owns_slot(profile) || take_free_slot(profile, &error)))
            write_slot(profile, world, &error);
        else if (!world && owns_slot(profile))
            clear_slot(profile, &error);
    }
    return tine_profile_end_change(profile, lock, contents, &error);
}

bool tine_profile_write_rewound(tine_profile *profile, bool rewound) {
    tine_error error = {0};
    tine_folder_lock lock = tine_profile_begin_change(profile, &error);
    profile->rewound = rewound;
    if (rewound && error.count == 0 && owns_slot(profile))
        set_mark(profile, "rewound", true, &error);
    return tine_profile_end_change(profile, lock, contents, &error);
}
