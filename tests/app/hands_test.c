// Hands on a flat screen, worked with a real mouse and keyboard; and a headset's sticks, with a made-up frame.
#include "support/seat.h"

#include <stdlib.h>

#include "support/gallery.h"
#include "tine/hands_view.h"

typedef struct view {
    tine_hands_view hands;
    tine_fragile_view fragiles;
    float first_impact_speed;
} view;

static const view *shown;

static tine_entity player_of(const tine_world *world) {
    return tine_rows_of(world, &tine_hands_type).entities[0];
}

static void start(tine_world *world) {
    arena_spawn(world, "player", V(0, 0, 0));
    yard_block(world, V(-6, -1, -6), V(6, 0, 6));
    yard_block(world, V(-6, 0, 4), V(6, 3, 4.2));
    for (int32_t side = 0; side < 2; side++) {
        yard_block(world, V(-0.3 - side, 0, 1.7), V(0.3 - side, 1.4 - 0.4 * side, 2.3));
        arena_spawn(world, "vase", V(-side, 1.4 - 0.4 * side, 2));
    }
}

static void begin(void *state, tine_frame *frame) {
    (void)frame;
    *(view *)state = (view){0};
    shown = state;
}

static void add_hands(void *state, tine_frame *frame, int32_t player, tine_input *input) {
    (void)player;
    tine_hands_input(&((view *)state)->hands, frame, player_of(frame->world), input);
}

static void react(void *state, tine_frame *frame) {
    tine_hands_react(&((view *)state)->hands, frame, player_of(frame->world));
    tine_fragiles_react(&((view *)state)->fragiles, frame);
    TINE_EACH_EVENT (frame->world, tine_fragile_event, event)
        if (((view *)state)->first_impact_speed == 0)
            ((view *)state)->first_impact_speed = event->speed;
}

static void draw(void *state, tine_frame *frame) {
    view *it = state;
    tine_hands_draw(&it->hands, frame, player_of(frame->world));
    tine_fragiles_draw(&it->fragiles, frame, &it->hands);
    TINE_EACH (frame->world, tine_body, body, block) { // a prism that fills most of it stands for each
        tine_vec3 size = body->shape.size, middle = tine_body_center(frame->world, block);
        const tine_fragile_kind *kind =
            TINE_DEF(frame->data, tine_fragile_kind, tine_data_at(frame->data, &tine_fragile_kind_type, 0));
        if (body->motion == TINE_STATIC)
            tine_draw_model(frame->list, tine_data_model(frame->data, kind->model),
                            (tine_transform){tine_raised(middle, -size.y / 2), TINE_NO_ROTATION,
                                             V(size.x / 0.16, size.y / 0.3, size.z / 0.16)});
    }
}

static const char game_yaml[] = "actions:\n"
                                "  left_hand: {label: Left hand, bindings: [mouse_left, vr_left_grip]}\n"
                                "  right_hand: {label: Right hand, bindings: [mouse_right, vr_right_grip]}\n"
                                "  throw: {label: Throw, bindings: [f]}\n"
                                "  look_left: {label: Left, bindings: [j, vr_right_stick_left]}\n"
                                "  look_right: {label: Right, bindings: [l, vr_right_stick_right]}\n"
                                "  look_down: {label: Down, bindings: [k]}\n"
                                "  look_up: {label: Up, bindings: [i]}\n"
                                "hands_styles: {default: {left_model: vase.obj, right_model: vase.obj}}\n"
                                "fragile_kinds: {vase: {label: Vase, model: vase.obj, safe_speed: 1, multiplier: 10}}\n"
                                "prefabs:\n"
                                "  player: {transform: {}, mover: {radius: 0.3, speed: 3}, vr_rig: {}, hands: {}}\n"
                                "  vase: {transform: {}, fragile: {kind: vase}, grabbable: {}}\n";

static tine_game game_with(tine_rules *rules) {
    write_vase("game/assets/vase.obj");
    test_write("game/data/game.yaml", game_yaml);
    *rules = gallery_rules;
    rules->start = start;
    static const tine_type *const styles[] = {&tine_hands_style_type, NULL};
    static const char *const actions[] = {TINE_HANDS_ACTIONS, NULL};
    return (tine_game){
        "Hands", .folder = test_path("game"), rules,
        .view = {sizeof(view), styles, actions, styles,
                 .controls = {.move = {"menu_left", "menu_right", "menu_down", "menu_up"}, .look = TINE_HANDS_LOOK},
                 .begin = begin, .input = add_hands, .react = react, .draw = draw}};
}

static void look_at(const tine_frame *frame, tine_vec3 point) {
    for (int32_t tries = 0; tries < 100; tries++) {
        tine_vec3 seen = tine_vec3_normalize(
            tine_quat_rotate(tine_quat_inverse(frame->camera.rotation), tine_vec3_sub(point, frame->camera.position)));
        if (seen.z > 0.9998f)
            return;
        shell("xdotool mousemove_relative -- %d %d", (int)(-250 * seen.x), (int)(-250 * seen.y));
        seat_step(2);
    }
    fail_msg("the mouse does not turn the view");
}

static void wait_for(const tine_frame *frame, int32_t ticks) {
    int64_t until = tine_now(frame->world) + ticks;
    SEAT_UNTIL(tine_now(frame->world) >= until);
}

TEST(a_mouse_takes_with_each_hand_sets_one_thing_down_and_throws_the_other) {
    setenv("XDG_DATA_HOME", test_path("home"), 1);
    tine_rules rules;
    const tine_game game = game_with(&rules);
    const tine_frame *frame = seat_start(&game, TINE_CHOICES("hands", "--size", "640x360"));
    seat_click_on("New Game");
    SEAT_UNTIL(frame->in_control && shown->hands.pointed.generation);
    const tine_world *world = frame->world;
    tine_entity player = player_of(world), first = shown->hands.pointed;
    seat_step(2);
    seat_photograph("hands-empty");
    shell("xdotool click 1");
    SEAT_UNTIL(tine_same(tine_held_by(world, player, TINE_LEFT_HAND), first));
    look_at(frame, V(-1, 1.15, 2));
    tine_entity second = shown->hands.pointed;
    shell("xdotool click 3");
    SEAT_UNTIL(second.generation && tine_same(tine_held_by(world, player, TINE_RIGHT_HAND), second));
    look_at(frame, V(-1, 1, 2));
    wait_for(frame, 30);
    seat_photograph("hands-full");

    shell("xdotool click 1");
    SEAT_UNTIL(!tine_held_by(world, player, TINE_LEFT_HAND).generation);
    assert_vec3_near(TINE_GET(world, first, tine_transform)->position, V(-1, 1, 2), 0.2);

    look_at(frame, V(1.5, 1.8, 4));
    shell("xdotool keydown f");
    SEAT_UNTIL(shown->hands.wind_up == 1);
    seat_photograph("hands-wound-up");
    shell("xdotool keyup f");
    SEAT_UNTIL(shown->first_impact_speed > 0);
    assert_near(shown->first_impact_speed, 9 * cosf(25 * TINE_DEGREE), 0.7); // so far off the wall's normal
    seat_photograph("hands-hit");
    assert_string_equal(shown->fragiles.numbers.items[0].text,
                        tine_say("-%.0f", (shown->first_impact_speed - 1) * 10.0).text);
    SEAT_UNTIL(!tine_alive(world, second)); // by its fall
    wait_for(frame, 10);
    seat_photograph("hands-shattered");
    assert_true(shown->fragiles.shards[0].seconds_left > 0);
    assert_near(TINE_GET(world, first, tine_fragile)->value, 100, 0);

    seat_key("Escape");
    seat_click_on("Save and quit to title");
    seat_click_on("Quit");
    assert_int_equal(seat_finish(), 0);
}

static void move_control(const tine_frame *frame, tine_control control, float value) {
    tine_device_event event = {TINE_CONTROL_MOVED, .control = control, .value = value};
    tine_controls_update(frame->controls, (tine_device_events){&event, 1}, 0.01f);
}

// A frame and a tick.
static tine_input wear(tine_hands_view *hands, tine_frame *frame, tine_vec2 stick) {
    tine_input input = {.move = stick,
                        .head = frame->tracking.head,
                        .left_hand = frame->tracking.hands[0],
                        .right_hand = frame->tracking.hands[1]};
    if (frame->in_control) {
        tine_hands_input(hands, frame, player_of(frame->world), &input);
        tine_world_tick((tine_world *)frame->world, &input);
        tine_hands_react(hands, frame, player_of(frame->world));
    }
    tine_draw_list_clear(frame->list);
    tine_hands_draw(hands, frame, player_of(frame->world));
    return input;
}

TEST(a_headset_snaps_blinks_darkens_in_a_wall_and_keeps_its_grip_through_a_pause) {
    tine_rules rules;
    const tine_game game = game_with(&rules);
    tine_data *data = tine_game_data(&game, NULL, NULL, NULL);
    require(data);
    tine_world *world = yard_create(&rules, data);
    tine_settings settings;
    tine_value_init(&tine_settings_type, &settings);
    settings.teleport = true;
    settings.smooth_turn = false;
    settings.snap_angle = TINE_PI / 2;
    tine_frame frame = {data,
                        world,
                        &settings,
                        tine_controls_create(data, &game.view.controls, NULL),
                        .list = tine_draw_list_create(),
                        .showing = TINE_SHOWING_PLAY,
                        .in_control = true,
                        .seconds = 1.0f / SECOND,
                        .blend = 0.5f,
                        .audio = tine_audio_open_loopback(data, 48000),
                        .tracking = {true, at(0, 1.65, 0), {at(0.2, 1.2, 0.3), at(-0.2, 1.2, 0.3)}, {true, true}}};
    tine_hands_view hands = {0};
    wear(&hands, &frame, (tine_vec2){0});
    move_control(&frame, TINE_VR_RIGHT_STICK_RIGHT, 1);
    for (int32_t i = 0; i < 3; i++) {
        wear(&hands, &frame, (tine_vec2){0});
        assert_near(tine_yaw_of(frame.play_space.rotation), -TINE_PI / 2, 1e-4);
    }
    wear(&hands, &frame, (tine_vec2){0, 1});
    assert_vec3_near(frame.play_space.position, V(0, 0, 0), 0.01);
    wear(&hands, &frame, (tine_vec2){0});
    assert_vec3_near(frame.play_space.position, V(-3.1, 0, 0.2), 0.15);
    assert_near(frame.blackout, 1, 0);

    tine_vr_relocate(world, player_of(world), V(3, 0, 3), 0);
    settings.teleport = false;
    for (int32_t i = 0; i < 15; i++)
        wear(&hands, &frame, (tine_vec2){1, 0});
    assert_true(frame.vignette > 0.7f && frame.blackout == 0);
    frame.tracking.head = at(0, 1.65, 1);
    tine_hands_draw(&hands, &frame, player_of(world));
    assert_near(frame.blackout, 1, 0);
    frame.tracking.head = at(0, 1.65, 0);

    // The grab goes unseen, since a buzz needs a stage.
    tine_entity player = player_of(world),
                vase = arena_spawn(world, "vase", tine_vr_hand(world, player, TINE_RIGHT_HAND).position);
    tine_fragile_roll(world, vase, tine_world_random(world));
    tine_world_tick(world, &(tine_input){.held = 1u << (TINE_ACTION_GRIP + TINE_RIGHT_HAND)});
    frame.in_control = false;
    wear(&hands, &frame, (tine_vec2){0});
    frame.in_control = true;
    for (int32_t i = 0; i < 10; i++)
        wear(&hands, &frame, (tine_vec2){0});
    assert_true(tine_same(tine_held_by(world, player, TINE_RIGHT_HAND), vase));
    move_control(&frame, TINE_VR_RIGHT_GRIP, 1);
    wear(&hands, &frame, (tine_vec2){0});
    move_control(&frame, TINE_VR_RIGHT_GRIP, 0);
    wear(&hands, &frame, (tine_vec2){0});
    assert_int_equal(tine_held_by(world, player, TINE_RIGHT_HAND).generation, 0);

    tine_audio_close(frame.audio);
    tine_draw_list_destroy(frame.list);
    tine_controls_destroy(frame.controls);
    arena_destroy(world);
}

TEST(damage_flashes_for_150_ms_and_its_number_rises_a_quarter_metre_in_one_second) {
    tine_rules rules;
    const tine_game game = game_with(&rules);
    tine_data *data = tine_game_data(&game, NULL, NULL, NULL);
    require(data);
    tine_world *world = yard_create(&rules, data);
    tine_entity vase = arena_spawn(world, "vase", V(3, 0.5, 0));
    while (TINE_COUNT(world, tine_fragile_event) == 0) {
        require(tine_now(world) < SECOND);
        tine_world_tick(world, &(tine_input){0});
    }
    // From behind the wall no label is drawn, which would need an interface.
    tine_frame frame = {data, world, .showing = TINE_SHOWING_TITLE, .world_seconds = 0.002f,
                        .camera.position = V(3, 1, 5)};
    static tine_fragile_view damage;
    tine_fragiles_react(&damage, &frame);
    const tine_popup *number = &damage.numbers.items[0];
    float flashed = 0, shown_for = 0, first_lift = 0;
    while (number->life > 0) {
        tine_fragiles_draw_damage(&damage, &frame);
        first_lift = shown_for == 0 ? number->lift : first_lift;
        assert_near(number->lift - first_lift, 0.25 * shown_for, 0.001);
        shown_for += frame.world_seconds;
        flashed += tine_flash_of(&damage.flashes, vase) > 0 ? frame.world_seconds : 0;
    }
    assert_near(flashed, 0.15, 0.003);
    assert_near(shown_for, 1, 0.003);
    arena_destroy(world);
}

int main(int count, char **arguments) {
    need_display(count, arguments);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mouse_takes_with_each_hand_sets_one_thing_down_and_throws_the_other),
        cmocka_unit_test(damage_flashes_for_150_ms_and_its_number_rises_a_quarter_metre_in_one_second),
        cmocka_unit_test(a_headset_snaps_blinks_darkens_in_a_wall_and_keeps_its_grip_through_a_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
