// Goes back in time in a real window, in a game whose walker moves by its speed in each tick that Right is down.
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "support/seat.h"
#include "tine/flourish.h"
#include "tine/history.h"
#include "tine/inspector.h"

enum { MOST_TICKS = 1 << 16 };

typedef struct setup {
    float speed;
} setup;

static const tine_field setup_fields[] = {TINE_FIELD(setup, speed, .initial = "1", .help = "In a tick.")};
static const tine_type setup_type = TINE_TYPE(setup, TINE_STATE, "setup", setup_fields);

static void start(tine_world *world) {
    TINE_ADD(world, tine_spawn(world), tine_transform);
}

static float place_in(const tine_world *world) {
    return TINE_STATE_OF(world, tine_transform)->position.x;
}

static void walk(tine_world *world) {
    tine_vec2 move = tine_world_input(world, 0)->move;
    TINE_STATE_OF(world, tine_transform)->position.x += move.x * TINE_SETUP(world, setup)->speed;
    if (move.y < 0)
        *TINE_STATE_OF(world, tine_standing) = (tine_standing){TINE_WON, 100, 0};
}

static float lived[MOST_TICKS];
static int32_t reactions;

static void react(void *state, tine_frame *frame) {
    (void)state;
    lived[tine_now(frame->world) % MOST_TICKS] = place_in(frame->world);
    reactions++;
}

static void draw(void *state, tine_frame *frame) {
    (void)state, (void)frame;
}

static const tine_rules rules = {.name = "walk", .setup = &setup_type, .start = start, .systems = TINE_SYSTEMS(walk)};
static tine_game game = {
    .title = "Walk",
    .rules = &rules,
    .view = {.controls.move = {"menu_left", "menu_right", "menu_down", "menu_up"}, .react = react, .draw = draw}};
static const tine_frame *frame;

TEST(a_history_gives_back_each_tick_of_its_span_through_changes_and_cuts) {
    static uint64_t hashes[MOST_TICKS];
    tine_world *world = tine_world_create(&(tine_world_def){.rules = &rules});
    tine_history *history = tine_history_create(10);
    tine_random random = tine_random_stream(1, 0);
    for (int32_t step = 1; step <= 6000; step++) {
        if (step % 170 == 0) {
            TINE_STATE_OF(world, setup)->speed++;
            tine_history_note_change(history, world);
        }
        hashes[tine_now(world)] = tine_world_hash(world);
        tine_input input = {.move.x = tine_random_between(&random, -1, 1)};
        tine_history_note(history, world, &input);
        tine_world_tick(world, &input);
        int64_t first = tine_history_start(history), reach = tine_now(world) - first;
        int64_t tick = step % 2 ? first : first + (int64_t)(tine_random_bits(&random) % (uint64_t)reach);
        assert_int_equal(tine_world_hash(tine_history_at(history, tick)), hashes[tick]);
        assert_true(reach <= 14 * 60 && (step < 5900 || reach >= 10 * 60));
        if (step % 1000 == 0 && step < 5000)
            tine_world_copy(world, tine_history_at(history, tick));
    }
    tine_history_destroy(history);
    tine_world_destroy(world);
}

static bool bar_shows(const char *part) {
    int32_t count = 0;
    const tine_ui_element *elements = tine_ui_elements(tine_inspector_canvas(frame), &count);
    for (int32_t i = 0; i < count; i++)
        if (strstr(elements[i].text, part))
            return true;
    return false;
}

static void walk_on(float metres) {
    float goal = place_in(frame->world) + metres;
    shell("xdotool keydown Right");
    SEAT_UNTIL(place_in(frame->world) >= goal);
    shell("xdotool keyup Right");
    int64_t then = tine_now(frame->world);
    SEAT_UNTIL(tine_now(frame->world) > then + 5);
}

static void set_held(bool held) {
    seat_key("F5");
    SEAT_UNTIL(frame->in_control != held);
}

// The track's left end is its first tick.
static void scrub_to_start(void) {
    shell("xdotool mousemove 10 327");
    seat_step(3);
    shell("xdotool mousedown 1");
    SEAT_UNTIL(tine_now(frame->world) == 0);
    shell("xdotool mouseup 1");
    seat_step(3);
}

static void step_to(int64_t tick) {
    for (int64_t now; (now = tine_now(frame->world)) != tick;) {
        shell("xdotool key %s", tick < now ? "F6" : "F7");
        SEAT_UNTIL(tine_now(frame->world) != now);
    }
}

TEST(steps_scrubs_reruns_and_plays_on) {
    game.folder = test_path(".");
    test_write("data/values.yaml", "speed: 1\n");
    setenv("XDG_DATA_HOME", test_path("home"), 1);
    frame = seat_start(&game, TINE_CHOICES("walk", "--size", "640x360", "--record", test_path("game.replay")));
    seat_key("Return");
    SEAT_UNTIL(frame->in_control);
    walk_on(10);
    set_held(true);
    int64_t end = tine_now(frame->world), first_move = 0;
    while (lived[first_move] == 0)
        first_move++;
    step_to(end + 1);
    int32_t reacted = reactions;
    step_to(end - 8);
    assert_near(place_in(frame->world), lived[end - 8], 0);
    assert_int_equal(reactions, reacted);

    // The recording goes on from the past, and so is as good after the edit has put it aside.
    set_held(false);
    walk_on(5);
    set_held(true);
    seat_key("F1");
    SEAT_UNTIL(tine_inspector_canvas(frame));
    scrub_to_start();
    seat_key("F8");
    SEAT_UNTIL(bar_shows("The runs are the same"));
    test_write("data/values.yaml", "speed: 2\n");
    SEAT_UNTIL(bar_shows(tine_say("part at tick %d: entity 0.1, transform.position", (int)first_move).text));
    shell("xdotool mousemove 630 327 mousedown 1");
    SEAT_UNTIL(tine_now(frame->world) > first_move);
    shell("xdotool mouseup 1");
    seat_step(3);
    int64_t shown = tine_now(frame->world);
    assert_near(place_in(frame->world), 2 * lived[shown], 0);
    seat_key("F8");
    SEAT_UNTIL(place_in(frame->world) == lived[shown]); // the past is still as it was lived

    seat_key("F1");
    set_held(false);
    shell("xdotool keydown Down");
    SEAT_UNTIL(TINE_STATE_OF(frame->world, tine_standing)->outcome == TINE_WON);
    shell("xdotool keyup Down");
    raise(SIGTERM);
    assert_int_equal(seat_finish(), 0);
    assert_true(tine_file_exists(test_path("home/tine/walk/continue.save")));
    assert_false(tine_file_exists(test_path("home/tine/walk/scores")));

    char *sim[] = {"walk", "sim", "--replay", (char *)test_path("game.replay")};
    assert_int_equal(tine_main(&game, TINE_LENGTH(sim), sim), 0);
    test_write("data/values.yaml", "speed: 1\n");
    sim[3] = (char *)test_path("game.replay.before-edit-1");
    assert_int_equal(tine_main(&game, TINE_LENGTH(sim), sim), 0);
}

int main(int count, char **arguments) {
    need_display(count, arguments);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_history_gives_back_each_tick_of_its_span_through_changes_and_cuts),
        cmocka_unit_test(steps_scrubs_reruns_and_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
