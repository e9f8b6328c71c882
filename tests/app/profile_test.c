// The player's files under failing disks, kills and other copies of the game. TINE_KILLS sets the number of kills.
#include "support/test.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../../src/app/profile.h"
#include "support/garden.h"

enum { NOBODY = 65534, LOST_POWER = 77 };

// The mock storage: these three take the place of the C library's, and the call with a chosen number fails.
static struct {
    bool watching, loses_power;
    int32_t count, failing;
    char calls[64]; // w for a write, f for a flush, r for a rename
} disk;

static bool fails(char call) {
    if (!disk.watching || disk.count + 1 >= TINE_LENGTH(disk.calls))
        return false;
    disk.calls[disk.count++] = call;
    if (disk.count == disk.failing && disk.loses_power)
        _exit(LOST_POWER);
    errno = ENOSPC;
    return disk.count == disk.failing;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
ssize_t write(int descriptor, const void *bytes, size_t size) {
    size_t taken = disk.watching && size > 64 ? size * 7 / 8 : size; // so that some writes fail half way
    return fails('w') ? -1 : syscall(SYS_write, descriptor, bytes, taken);
}

int fsync(int descriptor) {
    return fails('f') ? -1 : (int)syscall(SYS_fsync, descriptor);
}

int rename(const char *from, const char *to) {
    return fails('r') ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

static const tine_world_def def = {.rules = &garden_rules};

static void move_home(const char *name) {
    setenv("XDG_DATA_HOME", test_path(name), 1);
}

static tine_profile open_profile(void) {
    tine_profile profile;
    require(tine_profile_open(&profile, "garden", NULL));
    return profile;
}

static const char *path_of(const char *name) {
    static char path[2 * TINE_MAX_PATH];
    snprintf(path, sizeof path, "%s/%s", open_profile().folder, name);
    return path;
}

static void count_file(void *count, const char *name) {
    (void)name;
    ++*(int32_t *)count;
}

static int32_t count_files(void) {
    int32_t count = 0;
    require(tine_folder_walk(open_profile().folder, count_file, &count, NULL));
    return count;
}

static bool save_garden(tine_profile *profile, uint64_t seed) {
    tine_world *world = garden_create(seed);
    bool saved = tine_profile_write_save(profile, world);
    tine_world_destroy(world);
    return saved;
}

// 0 for no game.
static uint64_t seed_in(tine_profile *profile, int32_t slot) {
    tine_world *world = tine_profile_read_slot(profile, &def, slot);
    uint64_t seed = world ? tine_world_seed(world) : 0;
    tine_world_destroy(world);
    return seed;
}

static void add_seed(const tine_world *ended, void *career) {
    ((garden *)career)->size += (int32_t)tine_world_seed(ended);
}

static bool count_game(tine_profile *profile, uint64_t seed, int32_t ticks) {
    tine_world *world = garden_create(seed);
    run_ticks(world, ticks);
    bool written =
        tine_profile_advance_career(profile, &(tine_ending){world, seed, &garden_type, add_seed}, &(garden){0});
    tine_world_destroy(world);
    return written;
}

static int32_t career_of(tine_profile *profile, bool altered) {
    garden career = {0};
    tine_profile_read_career(profile, altered, NULL, &garden_type, &career);
    return career.size;
}

static bool enter_score(tine_profile *profile, int64_t points) {
    return tine_profile_enter_score(profile, &(tine_score){.points = points, .game = (uint64_t)points},
                                    &(tine_scores){0}, &(int32_t){0});
}

typedef enum kind { SAVE, SETTINGS, SCORES, CAREER, KINDS } kind;

static const char *const names[KINDS] = {"continue.save", "settings", "scores", "career"};

// Each kind of file, as one number that goes from 1 to 2.
static bool keep(tine_profile *profile, kind which, int32_t number) {
    tine_settings settings = profile->settings;
    settings.look_speed = 1 + (float)number;
    switch (which) {
    case SAVE: return save_garden(profile, (uint64_t)number);
    case SETTINGS: return tine_profile_write_settings(profile, &settings);
    case SCORES: return enter_score(profile, number);
    default: return count_game(profile, (uint64_t)number, 0);
    }
}

static int32_t recall(tine_profile *profile, kind which) {
    tine_settings settings;
    tine_scores scores;
    switch (which) {
    case SAVE: return (int32_t)seed_in(profile, 0);
    case SETTINGS: tine_profile_read_settings(profile, &settings); return (int32_t)settings.look_speed - 1;
    case SCORES: tine_profile_read_scores(profile, false, &scores); return scores.count;
    default: return (career_of(profile, false) + 1) / 2;
    }
}

static tine_profile start_with_one(const char *test, kind which, int32_t round) {
    char home[64];
    snprintf(home, sizeof home, "%s-%d-%d", test, which, round);
    move_home(home);
    tine_profile profile = open_profile();
    recall(&profile, which);
    require(keep(&profile, which, 1));
    return profile;
}

static int status_of(pid_t child) {
    int status = 0;
    require(waitpid(child, &status, 0) == child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static bool keep_two_on_failing_disk(tine_profile *profile, kind which, int32_t failing, bool loses_power) {
    memset(&disk, 0, sizeof disk);
    disk.failing = failing;
    disk.loses_power = loses_power;
    disk.watching = true;
    bool kept = keep(profile, which, 2);
    disk.watching = false;
    return kept;
}

TEST(a_failure_or_power_cut_at_each_write_flush_and_rename_leaves_the_old_file_or_the_new) {
    for (kind which = 0; which < KINDS; which++) {
        tine_profile profile = start_with_one("trace", which, 0);
        assert_true(keep_two_on_failing_disk(&profile, which, 0, false));
        int32_t steps = disk.count, renamed = (int32_t)strspn(disk.calls, "w") + 2;
        assert_true(renamed > 3 && strncmp(disk.calls + renamed - 2, "frf", 3) == 0);
        for (int32_t step = 1; step <= steps; step++) {
            profile = start_with_one("failure", which, step);
            bool kept = keep_two_on_failing_disk(&profile, which, step, false);
            assert_int_equal(kept, step > renamed + 1); // the rest are the backup's
            assert_int_equal(kept, !strstr(profile.notice, "could not be written"));
            tine_profile later = open_profile();
            assert_int_equal(recall(&later, which), step > renamed ? 2 : 1);
            assert_true(keep(&profile, which, 2) && recall(&later, which) == 2);
            assert_true(!later.notice[0] && count_files() == 2);

            profile = start_with_one("cut", which, step);
            pid_t child = fork();
            if (child == 0)
                _exit(keep_two_on_failing_disk(&profile, which, step, true));
            assert_int_equal(status_of(child), LOST_POWER);
            later = open_profile();
            assert_true(recall(&later, which) == (step > renamed ? 2 : 1) && !later.notice[0]);
        }
    }
}

TEST(a_read_only_folder_is_read_and_each_failed_write_is_told) {
    for (kind which = 0; which < KINDS; which++) {
        tine_profile profile = start_with_one("read-only", which, 0);
        require(chmod(test_path("."), 0755) == 0 && chmod(profile.folder, 0555) == 0);
        pid_t child = fork();
        if (child == 0) {
            bool unprivileged = getuid() != 0 || setuid(NOBODY) == 0; // the superuser may write anywhere
            _exit(!(unprivileged && recall(&profile, which) == 1 && !keep(&profile, which, 2) &&
                    strstr(profile.notice, "could not be written") && recall(&profile, which) == 1));
        }
        assert_int_equal(status_of(child), 0);
        require(chmod(profile.folder, 0755) == 0);
    }
}

static void assert_holds(const char *path, const char *text) {
    tine_buffer bytes = {0};
    require(tine_file_read(path, 100, &bytes, NULL));
    assert_string_equal((const char *)bytes.bytes, text);
    tine_buffer_free(&bytes);
}

TEST(a_damaged_file_is_set_aside_and_the_last_good_one_is_offered) {
    for (kind which = 0; which < KINDS; which++) {
        start_with_one("damage", which, 0);
        for (int32_t round = 0; round < 2; round++) {
            require(tine_file_write(path_of(names[which]), round ? "again" : "first", 5, NULL));
            tine_profile profile = open_profile();
            assert_int_equal(recall(&profile, which), 1 + round);
            assert_contains(profile.notice, "the last good copy is in use");
            assert_holds(path_of(names[which]), round ? "again" : "first");
            assert_false(keep_two_on_failing_disk(&profile, which, 1, false) && round == 0);
            profile = open_profile();
            assert_int_equal(recall(&profile, which), 1 + round);
            assert_true(keep(&profile, which, 2));
        }
        char aside[64];
        snprintf(aside, sizeof aside, "%s.damaged", names[which]);
        assert_holds(path_of(aside), "first");
        snprintf(aside, sizeof aside, "%s.damaged-2", names[which]);
        assert_holds(path_of(which == CAREER ? names[which] : aside), "again"); // the career had nothing new
    }
}

TEST(two_copies_keep_a_save_each_and_neither_removes_the_other) {
    tine_profile first = start_with_one("copies", SAVE, 0), second = open_profile(), later = open_profile();
    assert_int_equal(seed_in(&second, 0), 1);
    for (uint64_t round = 1; round <= 3; round++)
        assert_true(save_garden(&first, 10 + round) && save_garden(&second, 20 + round));
    assert_true(seed_in(&later, 0) == 13 && seed_in(&later, 1) == 23 && count_files() == 4);
    assert_true(save_garden(&later, 24) && tine_profile_write_save(&second, NULL));
    assert_true(tine_profile_write_save(&first, NULL));
    tine_world *left = tine_profile_read_save(&first, &def);
    assert_true(left && tine_world_seed(left) == 24 && count_files() == 2);
    tine_world_destroy(left);
}

TEST(copies_that_run_at_once_lose_no_save_score_career_or_setting) {
    move_home("race");
    pid_t children[2];
    for (int32_t copy = 0; copy < 2; copy++) {
        tine_profile profile = open_profile();
        tine_settings settings;
        tine_profile_read_settings(&profile, &settings);
        *(copy ? &settings.seated : &settings.invert_look) = true;
        children[copy] = fork();
        bool ok = true;
        for (int32_t game = 1 + copy; children[copy] == 0 && game <= 10; game += 2)
            ok = ok && save_garden(&profile, (uint64_t)game) && enter_score(&profile, game) &&
                 count_game(&profile, (uint64_t)game, 0) && tine_profile_write_settings(&profile, &settings);
        if (children[copy] == 0)
            _exit(!ok);
    }
    assert_true(status_of(children[0]) == 0 && status_of(children[1]) == 0);
    tine_profile profile = open_profile();
    tine_settings settings;
    tine_profile_read_settings(&profile, &settings);
    assert_true(settings.seated && settings.invert_look && recall(&profile, SCORES) == 10);
    assert_true(career_of(&profile, false) == 55 && seed_in(&profile, 0) * seed_in(&profile, 1) == 90);
}

TEST(a_game_counts_once_in_the_career_even_if_it_ends_twice) {
    move_home("once");
    tine_profile profile = open_profile();
    assert_true(count_game(&profile, 1, 0) && count_game(&profile, 10, 0) && count_game(&profile, 1, 0));
    assert_true(count_game(&profile, 10, 5));
    assert_int_equal(career_of(&profile, false), 11);
}

TEST(a_game_with_altered_data_stays_marked_and_has_scores_and_a_career_apart) {
    tine_profile profile = start_with_one("altered", CAREER, 0), later = open_profile();
    assert_int_equal(career_of(&profile, true), 1);
    profile.altered = true;
    assert_true(save_garden(&profile, 7) && seed_in(&later, 0) == 7 && later.altered);
    assert_true(enter_score(&later, 500) && count_game(&later, 7, 0));
    tine_scores scores;
    tine_profile_read_scores(&later, true, &scores);
    assert_true(scores.altered && scores.count == 1 && career_of(&later, true) == 7);
    assert_true(recall(&later, SCORES) == 0 && career_of(&later, false) == 1);
    later.altered = false;
    assert_true(save_garden(&later, 8) && seed_in(&profile, 0) == 8 && !profile.altered);
}

// Each round ticks once, and writes that tick into a file of each kind.
static _Noreturn void save_until_killed(_Atomic int64_t *saved_tick, _Atomic bool *started) {
    tine_profile profile = open_profile();
    tine_settings settings;
    tine_profile_read_settings(&profile, &settings);
    tine_world *world = tine_profile_read_save(&profile, &def);
    for (*started = true; world;) {
        run_ticks(world, 1);
        if (!tine_profile_write_save(&profile, world))
            break;
        *saved_tick = tine_now(world);
        settings.seated = !settings.seated;
        if (!tine_profile_write_settings(&profile, &settings) || !enter_score(&profile, tine_now(world)) ||
            !count_game(&profile, 1, (int32_t)(tine_now(world) % 40)))
            break;
    }
    _exit(1);
}

static void count_part(void *count, const char *name) {
    *(int32_t *)count += strstr(name, ".part") != NULL;
}

TEST(a_kill_at_any_moment_leaves_whole_files_and_no_growing_litter) {
    const char *wanted = getenv("TINE_KILLS");
    int32_t kills = wanted ? (int32_t)strtol(wanted, NULL, 10) : 40, with_parts = 0;
    start_with_one("kills", SAVE, 0);
    struct {
        _Atomic int64_t saved_tick;
        _Atomic bool started;
    } *shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(shared != MAP_FAILED);
    tine_world *unbroken = garden_create(1);
    tine_random random = tine_random_stream(1, 0);
    for (int32_t round = 0; round < kills; round++) {
        shared->started = false;
        shared->saved_tick = tine_now(unbroken);
        pid_t child = fork();
        if (child == 0)
            save_until_killed(&shared->saved_tick, &shared->started);
        while (!shared->started)
            usleep(100);
        usleep((useconds_t)tine_random_below(&random, 1 << (8 + round % 8))); // disks differ widely in speed
        kill(child, SIGKILL);
        assert_int_equal(status_of(child), -SIGKILL);

        tine_profile profile = open_profile();
        tine_world *world = tine_profile_read_save(&profile, &def);
        require(world);
        assert_in_range(tine_now(world), (int64_t)shared->saved_tick, shared->saved_tick + 1);
        run_ticks(unbroken, (int32_t)(tine_now(world) - tine_now(unbroken)));
        assert_true(tine_world_hash(world) == tine_world_hash(unbroken));
        tine_world_destroy(world);
        for (kind which = SETTINGS; which < KINDS; which++)
            recall(&profile, which);
        assert_string_equal(profile.notice, "");
        assert_in_range(count_files(), 2, 4 * KINDS); // a file and its backup, and a part of each
        int32_t parts = 0;
        tine_folder_walk(profile.folder, count_part, &parts, NULL);
        with_parts += parts > 0;
    }
    print_message("%d kills in %lld saves; a file lay half written after %d of them, and %d files are left\n", kills,
                  (long long)tine_now(unbroken), with_parts, count_files());
    tine_world_destroy(unbroken);
    munmap(shared, sizeof *shared);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_or_power_cut_at_each_write_flush_and_rename_leaves_the_old_file_or_the_new),
        cmocka_unit_test(a_read_only_folder_is_read_and_each_failed_write_is_told),
        cmocka_unit_test(a_damaged_file_is_set_aside_and_the_last_good_one_is_offered),
        cmocka_unit_test(two_copies_keep_a_save_each_and_neither_removes_the_other),
        cmocka_unit_test(copies_that_run_at_once_lose_no_save_score_career_or_setting),
        cmocka_unit_test(a_game_counts_once_in_the_career_even_if_it_ends_twice),
        cmocka_unit_test(a_game_with_altered_data_stays_marked_and_has_scores_and_a_career_apart),
        cmocka_unit_test(a_kill_at_any_moment_leaves_whole_files_and_no_growing_litter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
