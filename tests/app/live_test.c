// Edits the files of a game while it plays in a real window.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/gltf.h"
#include "support/seat.h"
#include "tine/flourish.h"
#include "tine/level.h"
#include "tine/physics.h"
#include "tine/query.h"

typedef struct setup {
    int32_t bonus, difficulty, lives;
    tine_ref level;
} setup;

typedef struct runner {
    float speed, stamina;
    tine_ref friend;
} runner;

typedef struct memory {
    int32_t frames, forgotten;
} memory;

static const tine_field setup_fields[] = {
    TINE_FIELD(setup, bonus, .help = "Tuned."), TINE_FIELD(setup, difficulty, .help = "Chosen."),
    TINE_FIELD(setup, lives, .help = "Set."), TINE_FIELD(setup, level, .type = &tine_level_type)};
static const tine_type setup_type = TINE_TYPE(setup, TINE_STATE, "setup", setup_fields);
static const tine_field runner_fields[] = {TINE_FIELD(runner, speed, .help = "Tuned."),
                                           TINE_FIELD(runner, stamina, .help = "Spent."),
                                           TINE_FIELD(runner, friend, .type = &tine_prefab_type)};
static const tine_type runner_type = TINE_TYPE(runner, TINE_COMPONENT, "runner", runner_fields);

static tine_ref prefab_named(const tine_world *world, const char *name) {
    return tine_data_find(tine_world_data(world), &tine_prefab_type, name);
}

// The level stands at x = 100.
static void start(tine_world *world) {
    runner *hare = TINE_GET(world, tine_spawn_prefab(world, prefab_named(world, "hare")), runner);
    hare->stamina--;
    hare->friend = prefab_named(world, "twin");
    tine_spawn_prefab(world, prefab_named(world, "twin"));
    tine_spawn_level(world, TINE_SETUP(world, setup)->level, tine_transform_at((tine_vec3){100, 0, 0}));
}

static int32_t openings;
static memory last_drawn;

static void open_view(void *state, tine_frame *frame) {
    (void)state, (void)frame;
    openings++;
}

static void draw(void *state, tine_frame *frame) {
    (void)frame;
    memory *it = state;
    it->frames++;
    it->forgotten++;
    last_drawn = *it;
}

static const tine_rules rules = {.name = "edited",
                                 .setup = &setup_type,
                                 .types = TINE_TYPES(&runner_type, TINE_LEVEL_TYPES, TINE_PHYSICS_TYPES),
                                 .start = start,
                                 .systems = TINE_SYSTEMS(tine_step_physics),
                                 .extensions = {TINE_PHYSICS_EXTENSION}};
static tine_game game = {.title = "Edited",
                         .rules = &rules,
                         .view = {.size = sizeof(memory),
                                  .open = open_view,
                                  .draw = draw,
                                  .chosen = TINE_CHOICES("difficulty"),
                                  .kept = TINE_KEPT(TINE_KEEP(memory, frames))}};
static const tine_frame *frame;

static const char *const first_values = "bonus: 1\ndifficulty: 1\nlives: 1\nlevel: yard\n";
static const char *const twin = "prefabs:\n  twin:\n    runner: {speed: 5, stamina: 10}\n";

static void write_hare(const char *name, int speed) {
    test_write(name, tine_say("prefabs:\n  hare:\n    runner: {speed: %d, stamina: %d}\n", speed, 2 * speed).text);
}

static void write_level(const char *nodes) {
    rename(gltf_write("yard.gltf", (gltf_file){.nodes = nodes}), test_path("assets/yard.gltf"));
}

static const runner *runners(void) {
    return tine_rows_of(frame->world, &runner_type).items;
}

static bool shows(const char *part) {
    int32_t count = 0;
    const tine_ui_element *elements = tine_ui_elements(frame->ui, &count);
    for (int32_t i = 0; i < count; i++)
        if (strstr(elements[i].text, part))
            return true;
    return false;
}

static void expect_reloads(int32_t count) {
    static int32_t expected = 1;
    expected += count;
    SEAT_UNTIL(openings >= expected);
    seat_step(3);
    assert_int_equal(openings, expected);
}

static float floor_at(float x) {
    tine_contact hit;
    return tine_cast_ray(frame->world, (tine_vec3){x, 10, 0}, (tine_vec3){x, -10, 0}, (tine_filter){0}, &hit)
               ? hit.point.y
               : -10;
}

static int begin(void **state) {
    (void)state;
    game.folder = test_path(".");
    test_write("data/values.yaml", first_values);
    test_write("data/level.yaml", "levels:\n  yard: {model: yard.gltf}\n");
    test_write("data/twin.yaml", twin);
    write_hare("data/hare.yaml", 5);
    gltf_write_square(2);
    rename(test_path("square.bin"), test_path("assets/square.bin"));
    write_level("{\"mesh\": 0, \"translation\": [3, 1, 0], \"rotation\": [0, 1, 0, 0]}");
    setenv("XDG_DATA_HOME", test_path("home"), 1);
    frame = seat_start(
        &game, TINE_CHOICES("edited", "--size", "480x270", "--set", "lives=9", "--record", test_path("game.replay")));
    seat_key("Return");
    SEAT_UNTIL(frame->in_control && tine_now(frame->world) > 2);
    return 0;
}

TEST(a_save_by_rename_reloads_once_and_half_a_file_changes_nothing) {
    int64_t tick = tine_now(frame->world);
    int32_t frames = last_drawn.frames;
    write_hare("data/hare.yaml.tmp", 7);
    rename(test_path("data/hare.yaml.tmp"), test_path("data/hare.yaml"));
    expect_reloads(1);
    assert_near(runners()[0].speed, 7, 0);
    assert_near(runners()[0].stamina, 9, 0); // no longer the prefab's
    assert_near(runners()[1].speed, 5, 0);   // of a prefab that was the same
    assert_true(tine_now(frame->world) >= tick);
    assert_true(last_drawn.frames > frames && last_drawn.forgotten < last_drawn.frames - frames + 1);

    int errors = dup(STDERR_FILENO), log = open(test_path(".log"), O_WRONLY | O_CREAT, 0600);
    dup2(log, STDERR_FILENO);
    test_write("data/hare.yaml", "prefabs:\n  hare:\n    runner: {speed: 8, sta");
    SEAT_UNTIL(shows("data/hare.yaml:"));
    expect_reloads(0);
    dup2(errors, STDERR_FILENO);
    close(errors);
    close(log);
    shell("test $(grep -c data/hare.yaml: '%s') = 1", test_path(".log"));
    assert_near(runners()[0].speed, 7, 0);
    write_hare("data/hare.yaml", 6);
    expect_reloads(1);
    assert_false(shows("data/hare.yaml:"));
}

TEST(a_slow_save_is_waited_for) {
    FILE *file = fopen(test_path("data/hare.yaml"), "w");
    require(file);
    fputs("prefabs:\n  hare:\n    runner: {speed: 1", file);
    fflush(file);
    seat_step(1);
    bool complained = shows("hare.yaml");
    fputs("2}\n", file);
    fclose(file);
    assert_false(complained);
    expect_reloads(1);
    assert_near(runners()[0].speed, 12, 0);
}

TEST(the_files_of_editors_are_not_saves) {
    const char *names[] = {"data/.hare.yaml.swp", "data/hare.yaml~", "data/#hare.yaml#", "data/4913",
                           "assets/yard.blend1",  "assets/4913",     "data/notes.txt"};
    for (size_t i = 0; i < sizeof names / sizeof(void *); i++)
        test_write(names[i], "{");
    expect_reloads(0);
    rename(test_path("data/hare.yaml"), test_path("data/hare.yaml~"));
    write_hare("data/hare.yaml", 3);
    remove(test_path("data/hare.yaml~"));
    expect_reloads(1);
    assert_near(runners()[0].speed, 3, 0);
}

TEST(new_folders_are_watched_and_handles_stay) {
    tine_ref hare = prefab_named(frame->world, "hare");
    const tine_model *yard = tine_level_model(frame->data, TINE_SETUP(frame->world, setup)->level);
    test_write("data/a/b/fox.yaml", "prefabs:\n  fox: {}\n");
    expect_reloads(1);
    test_write("data/a/b/fox.yaml", "prefabs:\n  fox: {}\n  owl: {}\n");
    expect_reloads(1);
    assert_true(prefab_named(frame->world, "owl").id);
    shell("rm -r '%s'", test_path("data/a"));
    expect_reloads(1);
    assert_false(prefab_named(frame->world, "fox").id);
    assert_int_equal(prefab_named(frame->world, "hare").id, hare.id);
    assert_ptr_equal(tine_level_model(frame->data, TINE_SETUP(frame->world, setup)->level), yard);
}

TEST(the_setup_follows_but_for_choices_and_the_command_line) {
    test_write("data/values.yaml", "bonus: 2\ndifficulty: 2\nlives: 2\nlevel: yard\n");
    write_hare("data/hare.yaml", 4);
    expect_reloads(1);
    const setup *now = TINE_SETUP(frame->world, setup);
    assert_int_equal(now->bonus, 2);
    assert_int_equal(now->difficulty, 1);
    assert_int_equal(now->lives, 9);
}

TEST(a_definition_in_use_cannot_go) {
    remove(test_path("data/twin.yaml"));
    SEAT_UNTIL(shows("it needs 'twin' among the prefabs"));
    expect_reloads(0);
    test_write("data/twin.yaml", twin);
    expect_reloads(1);
}

TEST(an_edited_level_has_new_colliders) {
    assert_near(floor_at(103), 1, 1e-3);
    write_level("{\"children\": [1, 2]}, {\"mesh\": 0, \"translation\": [-3, 2, 0]}, {\"mesh\": 0}");
    expect_reloads(1);
    assert_near(floor_at(103), -10, 0);
    assert_near(floor_at(97), 2, 1e-3);
    assert_near(floor_at(98.5f), -10, 0);
    gltf_write_square(4); // a file that the level's own file names
    rename(test_path("square.bin"), test_path("assets/square.bin"));
    expect_reloads(1);
    assert_near(floor_at(101.5f), 0, 1e-3);
    assert_int_equal(TINE_COUNT(frame->world, tine_body), 2);
}

TEST(the_recording_plays_with_the_files_as_they_are_now) {
    int64_t tick = tine_now(frame->world);
    SEAT_UNTIL(tine_now(frame->world) > tick + 2);
    seat_key("Escape");
    seat_click_on("Save and quit to title");
    SEAT_UNTIL(frame->showing == TINE_SHOWING_TITLE);
    seat_click_on("Quit");
    assert_int_equal(seat_finish(), 0);
    assert_true(tine_file_exists(test_path("game.replay.before-edit-1")));
    assert_int_equal(
        tine_main(&game, 4, (char *[]){"edited", "sim", "--replay", (char *)test_path("game.replay"), NULL}), 0);
}

int main(int count, char **arguments) {
    need_display(count, arguments);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_by_rename_reloads_once_and_half_a_file_changes_nothing),
        cmocka_unit_test(a_slow_save_is_waited_for),
        cmocka_unit_test(the_files_of_editors_are_not_saves),
        cmocka_unit_test(new_folders_are_watched_and_handles_stay),
        cmocka_unit_test(the_setup_follows_but_for_choices_and_the_command_line),
        cmocka_unit_test(a_definition_in_use_cannot_go),
        cmocka_unit_test(an_edited_level_has_new_colliders),
        cmocka_unit_test(the_recording_plays_with_the_files_as_they_are_now),
    };
    return cmocka_run_group_tests(tests, begin, NULL);
}
