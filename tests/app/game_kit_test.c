// The ready-made parts of a view, in a small game with a real window.
#include "support/seat.h"

#include <stdlib.h>

#include "support/shop.h"
#include "tine/game_kit.h"

enum { USE };

typedef struct view {
    tine_rig_camera camera;
    bool menu_open;
} view;

static tine_entity hero_of(const tine_world *world) {
    return tine_rows_of(world, &tine_inventory_type).entities[0];
}

static void start(tine_world *world) {
    TINE_GET(world, shop_spawn(world, "knight", (tine_vec3){0}), tine_health)->lost = 50;
    shop_spawn(world, "chest", (tine_vec3){0, 0, 1.2f});
}

static void obey(tine_world *world) {
    const tine_input *input = tine_world_input(world, 0);
    tine_entity hero = hero_of(world);
    tine_obey_item_command(world, hero, &input->command);
    if (tine_pressed(input, USE))
        tine_interact(world, hero, tine_interaction_for(world, hero).thing);
    if (tine_vec3_length(input->aim_direction) > 0)
        TINE_GET(world, hero, tine_transform)->rotation = tine_quat_facing(input->aim_direction);
}

static void begin(void *state, tine_frame *frame) {
    (void)frame;
    *(view *)state = (view){0};
}

static void add_aim(void *state, tine_frame *frame, int32_t player, tine_input *input) {
    (void)state;
    (void)player;
    tine_frame_aim(frame, input);
}

static void draw(void *state, tine_frame *frame) {
    tine_following following = {tine_data_find(frame->data, &tine_camera_rig_type, "orbit"),
                                .hero = hero_of(frame->world)};
    tine_frame_follow(frame, &((view *)state)->camera, &following);
}

static void hud(void *state, tine_frame *frame) {
    tine_frame_prompt(frame, hero_of(frame->world), "use");
    tine_frame_inventory(frame, &((view *)state)->menu_open, hero_of(frame->world), "bag");
}

static const tine_rules rules = {"kit", .types = TINE_TYPES(TINE_INTERACT_TYPES), .start = start,
                                 .systems = TINE_SYSTEMS(obey)};

TEST(a_player_opens_a_chest_drinks_with_play_held_and_looks_round) {
    setenv("XDG_DATA_HOME", test_path("home"), 1);
    test_write("game/data/shop.yaml", shop_yaml);
    test_write("game/data/game.yaml",
               "actions: {use: {label: Use, bindings: [e]}, bag: {label: Bag, bindings: [i]}}\n"
               "camera_rigs: {orbit: {}}\n"
               "prefabs: {chest: {transform: {}, interactable: {verb: Open, gives: [{item: sword}]}}}\n");
    const tine_game game = {"Kit", .folder = test_path("game"), &rules,
                            .view = {sizeof(view), TINE_TYPES(&tine_camera_rig_type),
                                     .controls.actions = TINE_CHOICES("use"), .begin = begin, .input = add_aim,
                                     .draw = draw, .hud = hud}};
    const tine_frame *frame = seat_start(&game, TINE_CHOICES("kit", "--size", "960x540"));
    seat_click_on("New Game");
    SEAT_UNTIL(frame->in_control && seat_shows("Open") && seat_shows("E"));
    const tine_world *world = frame->world;
    seat_step(3);
    seat_photograph("prompt");
    assert_true(tine_controls_get_mode(frame->controls).captured);
    seat_key("e");
    SEAT_UNTIL(shop_count(world, hero_of(world), "sword") == 1 && !seat_shows("Open"));

    seat_key("i");
    SEAT_UNTIL(seat_focuses("stack 0"));
    int64_t held_at = tine_now(world);
    assert_false(tine_controls_get_mode(frame->controls).captured);
    seat_key("Return");
    SEAT_UNTIL(shop_count(world, hero_of(world), "potion") == 4);
    seat_key("Escape");
    SEAT_UNTIL(!seat_shows("Inventory"));
    SEAT_UNTIL(tine_now(world) > held_at + 5);
    assert_true(frame->in_control);

    shell("xdotool mousemove_relative 150 0");
    const tine_transform *hero = TINE_GET(world, hero_of(world), tine_transform);
    SEAT_UNTIL(tine_quat_rotate(hero->rotation, (tine_vec3){0, 0, 1}).x < -0.05f); // facing +Z, right is -X

    seat_key("i");
    SEAT_UNTIL(seat_shows("Inventory"));
    held_at = tine_now(world);
    seat_step(5);
    assert_int_equal(tine_now(world), held_at);
    seat_key("i");
    SEAT_UNTIL(!seat_shows("Inventory"));
    seat_key("Escape");
    seat_click_on("Save and quit to title");
    seat_click_on("Quit");
    assert_int_equal(seat_finish(), 0);
}

int main(int count, char **arguments) {
    need_display(count, arguments);
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_player_opens_a_chest_drinks_with_play_held_and_looks_round)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
