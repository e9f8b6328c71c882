// A small game, in a real window, played through the scripted headset.
#include "support/wearer.h"

#include <stdlib.h>

static const tine_frame *frame;
static int32_t huds;
static float drift; // of the play space, with each frame

typedef struct record {
    int32_t releases;
    tine_input last;
    float longest_move;
} record;

static const tine_field record_fields[] = {
    TINE_FIELD(record, releases, .help = "Of the grip."),
    TINE_FIELD(record, longest_move, .unit = "m", .help = "Of the left hand in one tick, once it has been raised."),
    TINE_FIELD(record, last, .type = &tine_input_type, .help = "That a tick took.")};
static const tine_type record_type = TINE_TYPE(record, TINE_STATE, "record", record_fields);

static void take_note(tine_world *world) {
    record *it = TINE_STATE_OF(world, record);
    const tine_input *input = tine_world_input(world, 0);
    if (input->left_hand.position.y > 1.2f)
        it->longest_move =
            tine_max(it->longest_move, tine_vec3_distance(input->left_hand.position, it->last.left_hand.position));
    it->last = *input;
    it->releases += tine_released(input, 0);
}

static void draw(void *state, tine_frame *shown) {
    (void)state;
    shown->play_space = (tine_pose){{10 + drift, 0, 20}, tine_quat_from_yaw(TINE_PI / 2)};
    tine_draw_tile(shown->list, (tine_vec3){12, 0, 20}, (tine_vec2){6, 6}, tine_rgb(0x557744));
}

static void hud(void *state, tine_frame *shown) {
    (void)state, (void)shown;
    huds++;
}

static const tine_input *last_input(void) {
    return &TINE_STATE_OF(frame->world, record)->last;
}

static void assert_at(tine_vec3 actual, float x, float y, float z) {
    assert_near(tine_vec3_distance(actual, (tine_vec3){x, y, z}), 0, 1e-3);
}

static void click(const char *widget) {
    point_and_pull(frame, TINE_RIGHT_HAND, widget);
}

static void run_ticks(void) {
    SEAT_UNTIL(frame->in_control);
    seat_step(1); // the ticks of a frame take poses from the one before too
    int64_t until = tine_now(frame->world) + 3;
    SEAT_UNTIL(tine_now(frame->world) >= until);
}

TEST(a_missing_headset_is_reported_and_can_be_tried_again) {
    assert_true(seat_shows("The scripted headset is unplugged."));
    assert_false(frame->tracking.active);
    scripted.unplugged = false;
    // The wearer stands away from the runtime's origin, facing its -X.
    scripted.frame.head = (tine_pose){{3, 1.5f, 4}, tine_quat_from_yaw(TINE_PI / 2)};
    seat_click_on("Try again");
    SEAT_UNTIL(frame->tracking.active);
    assert_at(frame->tracking.head.position, 0, 1.5f, 0);
    assert_near(tine_yaw_of(frame->tracking.head.rotation), 0, 1e-3);
}

TEST(behind_the_title_only_the_wearer_moves_the_head) {
    int64_t tick = tine_now(frame->world);
    seat_step(1);
    drift = 5;
    scripted.frame.head.position.x -= 0.25f; // forward
    seat_step(3);
    assert_int_equal(tine_now(frame->world), tick);
    assert_at(frame->camera.position, 10.25f, 1.5f, 20);
    scripted.frame.head.position.x += 0.25f;
    drift = 0;
    seat_photograph("headset-title");
}

TEST(the_ray_starts_a_game_whose_records_carry_the_poses) {
    click("New Game");
    assert_true(scripted.buzzes[TINE_RIGHT_HAND] > 0);
    assert_int_equal(scripted.buzzes[TINE_LEFT_HAND], 0);
    scripted.frame.hands[TINE_RIGHT_HAND].position = (tine_vec3){2.5f, 1, 3.75f}; // ahead, and to the right
    run_ticks();
    assert_at(last_input()->right_hand.position, -0.25f, 1, 0.5f);
    assert_int_equal(huds, 0);
    assert_true(scripted.pictures > 0);
}

TEST(the_ticks_of_a_long_frame_share_the_move_of_a_hand) {
    scripted.frame.hands[TINE_LEFT_HAND].position.y += 1.5f;
    tine_sleep(0.3); // a frame counts as 15 ticks at most
    run_ticks();
    assert_near(TINE_STATE_OF(frame->world, record)->longest_move, 0.1, 1e-3);
}

TEST(losing_focus_or_tracking_or_the_session_pauses_and_drops_nothing) {
    bool *losses[] = {&scripted.frame.focused, &scripted.frame.head_tracked, &scripted.frame.running};
    for (int32_t i = 0; i < TINE_LENGTH(losses); i++) {
        scripted_hold(TINE_VR_RIGHT_GRIP, true);
        run_ticks();
        int64_t tick = tine_now(frame->world);
        *losses[i] = false;
        scripted_hold(TINE_VR_RIGHT_GRIP, false);
        seat_step(3);
        *losses[i] = true;
        seat_step(3);
        assert_true(seat_shows("Paused"));
        assert_int_equal(tine_now(frame->world), tick);
        click("Resume");
        run_ticks();
        assert_true(tine_held(last_input(), 0));
        assert_int_equal(TINE_STATE_OF(frame->world, record)->releases, i);

        scripted_hold(TINE_VR_RIGHT_GRIP, true);
        run_ticks();
        scripted_hold(TINE_VR_RIGHT_GRIP, false);
        run_ticks();
        assert_int_equal(TINE_STATE_OF(frame->world, record)->releases, i + 1);
    }
}

TEST(a_lost_hand_keeps_its_pose_and_its_grip_and_the_window_does_not_matter) {
    scripted_hold(TINE_VR_RIGHT_GRIP, true);
    run_ticks();
    tine_vec3 before = frame->tracking.hands[TINE_RIGHT_HAND].position;
    scripted.frame.hand_tracked[TINE_RIGHT_HAND] = false;
    scripted.frame.hands[TINE_RIGHT_HAND].position = (tine_vec3){0};
    scripted_hold(TINE_VR_RIGHT_GRIP, false);
    shell("xdotool search --onlyvisible --name Reach windowunmap --sync");
    run_ticks();
    assert_true(tine_held(last_input(), 0));
    assert_at(last_input()->right_hand.position, before.x, before.y, before.z);
    shell("xdotool search --name Reach windowmap --sync windowfocus --sync");
    scripted.frame.hand_tracked[TINE_RIGHT_HAND] = true;
}

TEST(the_settings_calibrate_recentre_and_swap_the_hands) {
    tap(TINE_VR_MENU);
    click("Settings");
    seat_key("Left"); // round to the last tab
    SEAT_UNTIL(seat_shows("Calibrate height"));
    click("Calibrate height");
    seat_photograph("headset-settings");
    assert_near(frame->settings->height_offset, 0.15, 1e-4);
    assert_at(frame->tracking.head.position, 0, TINE_EYE_HEIGHT, 0);
    click("Seated");
    scripted.frame.head = (tine_pose){{-1, 1.1f, 2}, tine_quat_from_yaw(2)};
    scripted.frame.recentred = true;
    seat_step(1);
    scripted.frame.recentred = false;
    assert_at(frame->tracking.head.position, 0, TINE_EYE_HEIGHT, 0);
    assert_near(tine_yaw_of(frame->tracking.head.rotation), 0, 1e-3);

    assert_string_equal(tine_action_prompt(frame->controls, 0, "pause"), "Y");
    click("Leading hand");
    assert_true(frame->settings->left_handed);
    assert_string_equal(tine_action_prompt(frame->controls, 0, "pause"), "B");
    point_and_pull(frame, TINE_LEFT_HAND, "Back");
    assert_true(seat_shows("Paused"));
    tap(TINE_VR_RIGHT_SECONDARY);
    run_ticks();
}

TEST(a_lost_runtime_leaves_a_paused_flat_game_and_a_runtime_may_end_the_program) {
    scripted.unplugged = true;
    seat_step(3);
    assert_false(frame->tracking.active);
    assert_false(frame->in_control);
    assert_true(seat_shows("Play on this screen"));
    assert_true(huds > 0);
    scripted.unplugged = false;
    seat_click_on("Try again");
    SEAT_UNTIL(frame->tracking.active);
    scripted.frame.quit = true;
    assert_int_equal(seat_finish(), 0);
}

int main(int count, char **arguments) {
    need_display(count, arguments);
    setenv("XDG_DATA_HOME", test_path("home"), 1);
    test_write("game/data/actions.yaml", "actions:\n  grab: {label: Grab, bindings: [e, vr_right_grip]}\n");
    const tine_rules rules = {.name = "reach", .types = TINE_TYPES(&record_type), .systems = TINE_SYSTEMS(take_note)};
    const tine_game game = {
        .title = "Reach",
        .folder = test_path("game"),
        .rules = &rules,
        .view = {.controls.actions = (const char *const[]){"grab", NULL}, .headset = true, .draw = draw, .hud = hud}};
    scripted.unplugged = true;
    frame = seat_start(&game, (const char *const[]){"reach", "--vr", "--size",
                                                    getenv("TINE_TEST_SHOTS") ? "1280x720" : "320x180", NULL});
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_headset_is_reported_and_can_be_tried_again),
        cmocka_unit_test(behind_the_title_only_the_wearer_moves_the_head),
        cmocka_unit_test(the_ray_starts_a_game_whose_records_carry_the_poses),
        cmocka_unit_test(the_ticks_of_a_long_frame_share_the_move_of_a_hand),
        cmocka_unit_test(losing_focus_or_tracking_or_the_session_pauses_and_drops_nothing),
        cmocka_unit_test(a_lost_hand_keeps_its_pose_and_its_grip_and_the_window_does_not_matter),
        cmocka_unit_test(the_settings_calibrate_recentre_and_swap_the_hands),
        cmocka_unit_test(a_lost_runtime_leaves_a_paused_flat_game_and_a_runtime_may_end_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
