// The camera for craft and walker, and the story menus, in a small game with a real window.
#include "support/seat.h"

#include <stdlib.h>

#include "support/saga.h"
#include "tine/first_person.h"
#include "tine/game_kit.h"
#include "tine/vehicle.h"

enum { USE };

typedef struct view {
    tine_chase_camera camera;
    tine_story_menu menu;
} view;

static tine_entity hero_of(const tine_world *world) {
    return TINE_STATE_OF(world, tine_atlas)->hero;
}

static void start(tine_world *world) {
    yard_block(world, V(-50, -1, -50), V(50, 0, 50));
    arena_spawn(world, "craft", V(3, 0.6, 0));
    TINE_STATE_OF(world, tine_atlas)->hero = arena_spawn(world, "walker", V(0, 0, 0));
}

static void obey(tine_world *world) {
    const tine_input *input = tine_world_input(world, 0);
    tine_entity hero = hero_of(world), craft = tine_vehicle_of(world, hero);
    tine_obey_story_command(world, &input->command);
    tine_walk(world, hero, &(tine_stroll){input->move, .facing = input->aim_direction});
    if (tine_pressed(input, USE) && craft.generation)
        tine_leave(world, craft);
    else if (tine_pressed(input, USE))
        tine_board(world, hero, tine_vehicle_near(world, hero));
}

static void begin(void *state, tine_frame *frame) {
    (void)frame;
    *(view *)state = (view){0};
}

static void draw(void *state, tine_frame *frame) {
    tine_riding riding = {hero_of(frame->world), NAMED(frame->world, tine_camera_rig, "eyes"),
                          NAMED(frame->world, tine_chase, "main")};
    tine_frame_ride(frame, &((view *)state)->camera, &riding);
}

static void hud(void *state, tine_frame *frame) {
    tine_frame_story_menus(frame, &((view *)state)->menu,
                           &(tine_story_menus){"journal", "map", .map = {.high = {100, 100}}});
}

static const tine_rules rules = {
    "ride", .types = TINE_TYPES(TINE_VEHICLE_TYPES, TINE_FIRST_PERSON_TYPES, TINE_STORY_TYPES, TINE_RECIPE_TYPES),
    .start = start,
    .systems = TINE_SYSTEMS(obey, tine_fly_hovers, tine_step_physics, tine_run_vehicles, tine_run_movers,
                            tine_run_first_persons, tine_run_discoveries, tine_run_stories),
    .extensions = {TINE_PHYSICS_EXTENSION}};

TEST(a_player_boards_steps_out_and_reads_the_journal_and_the_map) {
    setenv("XDG_DATA_HOME", test_path("home"), 1);
    test_write("game/data/saga.yaml", saga_yaml);
    test_write("game/data/game.yaml",
               "actions: {use: {label: Use, bindings: [e]}, journal: {label: Journal, bindings: [j]},\n"
               "          map: {label: Map, bindings: [m]}}\n"
               "camera_rigs: {behind: {distance: 10}, eyes: {distance: 0, height: 1.65, lag: 0, rest_pitch: 0}}\n"
               "chase_cameras: {main: {rig: behind}}\n"
               "curves: {stride: {keys: [[0, 0], [1, 0]], loops: true}}\n"
               "prefabs:\n"
               "  walker: {transform: {}, mover: {}, first_person: {bob: stride}}\n"
               "  craft: {transform: {}, hover: {}, vehicle: {}, body: {shape: {size: [3, 1.2, 4]}, motion: dynamic, "
               "layer: player}}\n");
    const tine_game game = {"Ride", .folder = test_path("game"), &rules,
                            .view = {sizeof(view), TINE_TYPES(&tine_chase_type),
                                     .controls.actions = TINE_CHOICES("use"), .begin = begin, .draw = draw,
                                     .hud = hud}};
    const tine_frame *frame = seat_start(&game, TINE_CHOICES("ride", "--size", "640x360"));
    seat_click_on("New Game");
    SEAT_UNTIL(frame->in_control && tine_controls_get_mode(frame->controls).captured);
    seat_key("e");
    SEAT_UNTIL(frame->camera.position.z < -9 && !tine_controls_get_mode(frame->controls).captured);
    seat_key("e");
    SEAT_UNTIL(tine_vec3_distance(frame->camera.position, V(5.65, 1.65, 0)) < 0.1f);

    seat_key("j");
    SEAT_UNTIL(seat_focuses("power"));
    seat_click_on("hunt");
    SEAT_UNTIL(tine_objective_of(frame->world, (tine_ref){0}).story.id == NAMED(frame->world, tine_story, "hunt").id);
    seat_key("j");
    SEAT_UNTIL(!seat_shows("Journal"));
    seat_step(2);
    seat_key("m");
    SEAT_UNTIL(seat_shows("Kestrel Station"));
    seat_step(3);
    int64_t held_at = tine_now(frame->world);
    seat_step(5);
    assert_int_equal(tine_now(frame->world), held_at);
    seat_key("Escape");
    SEAT_UNTIL(tine_now(frame->world) > held_at + 5 && frame->in_control);
    seat_key("Escape");
    seat_click_on("Save and quit to title");
    seat_click_on("Quit");
    assert_int_equal(seat_finish(), 0);
}

int main(int count, char **arguments) {
    need_display(count, arguments);
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_player_boards_steps_out_and_reads_the_journal_and_the_map)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
