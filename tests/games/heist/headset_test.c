// Heist through the scripted headset, from the title to a win and back to the museum. It is drawn only for photographs.
#include "support/wearer.h"

#include <stdlib.h>

#include <tine/flat.h>

#include "trip.h"
#include "view/view.h"

static tine_frame *frame;
static tine_settings *settings;
static const show *shown;

static void begin_and_tell(void *state, tine_frame *given) {
    view_begin(state, given);
    shown = &((view *)state)->show;
}

static void wait_ticks(int32_t ticks) {
    int64_t until = tine_now(world) + ticks;
    SEAT_UNTIL(tine_now(world) >= until);
}

static void photograph(const char *name) {
    if (!getenv("TINE_TEST_SHOTS"))
        return;
    frame->speed = 0;
    scripted.frame.wants_pictures = true;
    seat_step(2);
    shell("import -window root \"$TINE_TEST_SHOTS/%s.png\"", name);
    scripted.frame.wants_pictures = false;
    seat_step(1);
    frame->speed = 1;
}

static void start_new_game(bool over_a_save) {
    static tine_game game;
    game = heist_game;
    game.view.begin = begin_and_tell;
    scripted.frame.wants_pictures = scripted.frame.quit = false;
    frame = (tine_frame *)seat_start(
        &game,
        TINE_CHOICES("heist", "--vr", "--seed", "1", "--size", getenv("TINE_TEST_SHOTS") ? "1280x720" : "320x180",
                     "--set", NO_GUARDIANS, "--set", "raid_seconds=3599", "--set", "cues.torch.gain=0", "--set",
                     "cues.debris.gain=0", "--set", "cues.cave_in.gain=0", "--set", "cues.minute_gong.gain=0", "--set",
                     "cues.hit_clay.pitch_spread=0", "--set", "expeditions.0.maze.width=5"));
    settings = (tine_settings *)frame->settings;
    tine_pose hand = scripted.frame.hands[TINE_RIGHT_HAND];
    point_and_pull(frame, TINE_RIGHT_HAND, "New Game");
    point_and_pull(frame, TINE_RIGHT_HAND, "Start");
    if (over_a_save)
        point_and_pull(frame, TINE_RIGHT_HAND, "Start over");
    scripted.frame.hands[TINE_RIGHT_HAND] = hand;
    SEAT_UNTIL(frame->in_control);
    world = (tine_world *)frame->world;
    now = TINE_STATE_OF(world, raid);
    hero = now->hero;
    wait_ticks(3);
}

static void quit(void) {
    scripted.frame.quit = true;
    assert_int_equal(seat_finish(), 0);
}

static void go_to(tine_vec3 feet, float yaw) {
    tine_vr_relocate(world, hero, feet, yaw);
    tine_run_rooms(world);
    wait_ticks(3);
}

static tine_vec3 middle_of(int32_t x, int32_t z) {
    return tine_cell_center(world, (tine_cell){x, z});
}

TEST(a_smooth_turn_keeps_its_rate_and_narrows_the_view) {
    settings->smooth_turn = true;
    scripted_hold(TINE_VR_RIGHT_STICK_RIGHT, true);
    wait_ticks(20);
    int64_t tick = tine_now(world);
    float yaw = tine_vr_space(world, hero).yaw;
    wait_ticks(10);
    assert_near(tine_wrap_angle(yaw - tine_vr_space(world, hero).yaw),
                120 * TINE_DEGREE * (double)(tine_now(world) - tick) / SECOND, 1e-3);
    assert_true(frame->vignette > 0.5f);
    scripted_hold(TINE_VR_RIGHT_STICK_RIGHT, false);
    go_to(TINE_GET(world, tine_rows_of(world, &gate_type).entities[0], tine_transform)->position, 0);
    SEAT_UNTIL(now->phase == ON_PORCH);
    go_to(tine_vec3_add(middle_of(2, 0), V(0, 0, -2)), 0);
    assert_int_equal(now->phase, RAIDING);
}

TEST(a_pause_calls_off_the_teleport_that_was_aimed) {
    settings->teleport = true;
    SEAT_UNTIL(shown->whiteout == 0);
    for (int32_t paused = 1; paused >= 0; paused--) {
        tine_vec3 start = hero_position(world);
        scripted_hold(TINE_VR_LEFT_STICK_UP, true);
        SEAT_UNTIL(TINE_GET(world, hero, tine_vr_rig)->left_aims);
        photograph("teleport");
        if (paused) {
            tap(TINE_VR_MENU);
            SEAT_UNTIL(!frame->in_control);
        }
        scripted_hold(TINE_VR_LEFT_STICK_UP, false);
        if (paused)
            tap(TINE_VR_MENU);
        wait_ticks(5);
        assert_int_equal(tine_vec3_distance(start, hero_position(world)) > 1, !paused);
    }
}

TEST(a_grab_and_a_knock_buzz_that_hand_and_its_load_is_drawn_ahead_of_the_ticks) {
    go_to(middle_of(2, 0), 0);
    scripted.buzzes[TINE_LEFT_HAND] = scripted.buzzes[TINE_RIGHT_HAND] = 0;
    tine_entity jug = put_artefact("clay_jug", tine_vr_hand(world, hero, TINE_RIGHT_HAND).position, 500);
    TINE_GET(world, jug, tine_body)->asleep = true;
    scripted_hold(TINE_VR_RIGHT_GRIP, true);
    SEAT_UNTIL(tine_held_by(world, hero, TINE_RIGHT_HAND).generation);
    wait_ticks(10);
    assert_int_equal(scripted.buzzes[TINE_RIGHT_HAND], 1);

    frame->speed = 0;
    seat_step(1);
    tine_vec3 hand = shown->player.hands[TINE_RIGHT_HAND].position;
    tine_vec3 load = TINE_GET(world, jug, tine_transform)->position;
    scripted.frame.hands[TINE_RIGHT_HAND].position.y += 0.1f;
    seat_step(1);
    assert_vec3_near(TINE_GET(world, jug, tine_transform)->position, load, 0);
    assert_vec3_near(shown->player.hands[TINE_RIGHT_HAND].position, tine_raised(hand, 0.1f), 1e-3);
    assert_vec3_near(tine_hands_instance(&shown->player, frame, jug, NULL).transform.position, tine_raised(load, 0.1f),
                     0.005);
    frame->speed = 1;

    wait_ticks(20);
    tine_entity missile = put_artefact("tablet", tine_raised(tine_body_center(world, jug), 0.5f), 500);
    TINE_GET(world, missile, tine_body)->velocity = V(0, -5, 0);
    SEAT_UNTIL(scripted.buzzes[TINE_RIGHT_HAND] > 1);
    assert_int_equal(scripted.buzzes[TINE_LEFT_HAND], 0);
    scripted_hold(TINE_VR_RIGHT_GRIP, false);
    wait_ticks(3);
    tine_destroy(world, jug);
    tine_destroy(world, missile);
}

TEST(the_map_stands_over_the_wrist_that_is_looked_at) {
    go_to(tine_vec3_add(middle_of(2, 1), V(0, 0, -4)), 0);
    tine_pose resting = scripted.frame.hands[TINE_LEFT_HAND];
    assert_false(shown->wrist_chart);
    scripted.frame.hands[TINE_LEFT_HAND].position =
        tine_pose_within(scripted.frame.head, (tine_pose){V(-0.05, -0.2, -0.4), TINE_NO_ROTATION}).position;
    wait_ticks(3);
    assert_true(shown->wrist_chart);
    photograph("wrist");
    scripted.frame.hands[TINE_LEFT_HAND] = resting;
}

typedef struct loudness {
    double left, right; // decibels
} loudness;

// In a mixer of its own, so that nothing rings on from before.
static loudness hear_crash(tine_vec3 floor) {
    enum { RATE = 48000, CHUNK = RATE / SECOND };
    tine_audio_close(frame->audio);
    frame->audio = tine_audio_open_loopback(frame->data, RATE);
    tine_audio_set_headphones(frame->audio, true);
    tine_settings_apply(settings, frame->audio, frame->controls);
    float mix[2 * CHUNK];
    double energy[2] = {1e-12, 1e-12};
    tine_entity jug = {0};
    for (int32_t chunk = 0; chunk < 45; chunk++) {
        if (chunk == 25) {
            int32_t lost = now->value_lost;
            jug = put_artefact("clay_jug", tine_raised(floor, 0.1f), 500);
            TINE_GET(world, jug, tine_body)->velocity = V(0, -6, 0);
            SEAT_UNTIL(now->value_lost > lost);
        }
        seat_step(1);
        tine_audio_update(frame->audio, 1.0f / SECOND);
        tine_audio_render(frame->audio, mix, CHUNK);
        for (int32_t i = 0; i < 2 * CHUNK; i++)
            energy[i % 2] += mix[i] * mix[i];
    }
    tine_destroy(world, jug);
    return (loudness){10 * log10(energy[0]), 10 * log10(energy[1])};
}

TEST(a_crash_is_louder_on_its_side_quieter_behind_a_wall_and_lost_across_the_pyramid) {
    settings->music_volume = settings->ambience_volume = settings->interface_volume = 0;
    go_to(tine_vec3_add(middle_of(2, 0), V(-4, 0, -2)), 0); // facing +Z, with +X on the left
    loudness open = hear_crash(tine_vec3_add(middle_of(2, 0), V(4, 0, -2)));
    go_to(tine_vec3_add(middle_of(2, 0), V(4, 0, -2)), 0);
    loudness right = hear_crash(tine_vec3_add(middle_of(2, 0), V(-4, 0, -2)));
    loudness walled = hear_crash(tine_vec3_add(middle_of(2, 0), V(12, 0, -2)));
    go_to(tine_vec3_add(middle_of(0, 0), V(-2, 0, -2)), 0);
    loudness far = hear_crash(tine_vec3_add(middle_of(2, 2), V(2, 0, 2)));
    assert_true(open.left > open.right + 2 && right.right > right.left + 2);
    assert_true(walled.left < open.left - 3 && walled.left > open.left - 20);
    assert_true(far.left < open.left - 40 && far.right < open.left - 40);
}

TEST(after_a_win_and_a_new_start_the_haul_is_on_show) {
    go_to(middle_of(2, 0), 0);
    put_artefact("golden_mask", now->zone, 1234);
    tine_vr_relocate(world, hero, now->gate, 0);
    SEAT_UNTIL(outcome() == TINE_WON);
    quit();
    start_new_game(true);
    assert_string_equal(expedition_of(TINE_SETUP(world, setup))->title, "The Queen's Pyramid");
    assert_int_equal(TINE_COUNT(world, on_show), 1);
    TINE_EACH (world, on_show, exhibited, entity) {
        assert_int_equal(exhibited->value, 1234);
        assert_string_equal(TINE_LOOK_UP(world, tine_fragile_kind, exhibited->kind)->label, "Golden mask");
    }
    quit();
}

int main(int count, char **arguments) {
    need_display(count, arguments);
    setenv("XDG_DATA_HOME", test_path("home"), 1);
    start_new_game(false);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_smooth_turn_keeps_its_rate_and_narrows_the_view),
        cmocka_unit_test(a_pause_calls_off_the_teleport_that_was_aimed),
        cmocka_unit_test(a_grab_and_a_knock_buzz_that_hand_and_its_load_is_drawn_ahead_of_the_ticks),
        cmocka_unit_test(the_map_stands_over_the_wrist_that_is_looked_at),
        cmocka_unit_test(a_crash_is_louder_on_its_side_quieter_behind_a_wall_and_lost_across_the_pyramid),
        cmocka_unit_test(after_a_win_and_a_new_start_the_haul_is_on_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
