// Bunker on a changed copy of its folder: what is refused, what plays, and what a save survives.
#include "delve.h"

#include <string.h>

#include "support/display.h"

static tine_error fault;

// Runs a shell command in a fresh copy. The assets are links, which `sed -i` replaces.
static tine_data *modded(const char *command) {
    tine_game game = bunker_game;
    game.folder = test_path("mod");
    shell("export LC_ALL=C from='%s' to='%s'; rm -rf \"$to\" && mkdir \"$to\" && cd \"$to\" && "
          "cp -r \"$from/data\" . && cp -rs \"$from/assets\" . && %s",
          bunker_game.folder, game.folder, command);
    fault = (tine_error){0};
    return tine_game_data(&game, NULL, NULL, &fault);
}

static void start_modded(const char *command) {
    end_run(NULL);
    data = modded(command);
    assert_string_equal(fault.message, "");
    world = tine_world_create(&(tine_world_def){&bunker_rules, data, .seed = 1});
    hero = TINE_STATE_OF(world, run)->hero;
    yard_run(world, 2);
}

static void assert_refused(const char *command, const char *file, const char *cause) {
    assert_null(modded(command));
    if (!strstr(fault.message, file) || !strstr(fault.message, cause))
        fail_msg("%s", fault.message);
}

#define HERO_WITH(part) "sed -i '/^    inventory:/a\\    " part "' data/things.yaml"
#define MITE_WITH(part) "sed -i '/mind: {brain: mite}/a\\    " part "' data/enemies.yaml"

TEST(what_would_crash_or_stall_a_run_is_refused) {
    assert_refused(HERO_WITH("lifetime: {}"), "game.yaml:", "'hero' cannot have a 'lifetime'");
    assert_refused(HERO_WITH("explosive: {blast: bomb}"), "game.yaml:", "cannot have a 'explosive'");
    assert_refused(MITE_WITH("breakable: {}"), "waves.yaml:", "'mite' cannot have a 'breakable'");
    assert_refused("sed -i 's/position: .0, 0.5, 0./scale: [1, 0, 1]/' data/things.yaml",
                   "things.yaml:", "scale may be 0");
    assert_refused("sed -i '/shown: {look: lobber}/d' data/enemies.yaml", "waves.yaml:", "'lobber' needs a 'shown'");
    assert_refused(MITE_WITH("room: {}"), "enemies.yaml:", "only the rooms themselves");
    assert_refused("sed -i 's/max: 380, team: 2/max: 380, team: 1/' data/enemies.yaml",
                   "waves.yaml:", "'brute' is of the hero's team");
    assert_refused("sed -i '/depot/s/, tile: .24, 18.//' data/layouts.yaml", "layouts.yaml:", "tile: [24, 18]");
    assert_refused(
        "sed -i 's/\"extras\":{\"collider\":\"none\"}/\"scale\":[1,0,1]             /' assets/rooms/airlock.glb",
        "layouts.yaml:", "cannot have a scale of 0");
    // Most markers of the airlock get one name, with the length of its text kept, and twelve furnishings ask for each.
    assert_refused("sed -i -e 's/:\"\\(crate\\|steam\\)\"/:\"junk\" /g' -e 's/:\"barrel\"/:\"junk\"  /g' "
                   "-e 's/\"collider\":\"none\"/\"marker\":\"junk\"  /g' assets/rooms/airlock.glb && "
                   "sed -i -e 's/marker: [a-z]*/marker: junk/' -e '/- {marker/{p;p;p}' data/game.yaml",
                   "game.yaml:", "a room holds at most 256");
}

TEST(an_enemy_that_explodes_at_once_still_counts) {
    start_modded(MITE_WITH("explosive: {blast: bomb, delay: 0}"));
    tine_entity mite = put_statue("mite", V(0, 0, -2));
    shoot_at(V(0, 0, -2), 0);
    assert_int_equal(RUN_COUNTING(world, SECOND, tine_blast_event), 1);
    assert_false(tine_alive(world, mite));
    assert_int_equal(TINE_STATE_OF(world, run)->defeated, 1);
    assert_int_equal(TINE_STATE_OF(world, tine_standing)->score, 1);
}

static int32_t break_crates_here(void) {
    int32_t count = 0;
    TINE_EACH (world, tine_breakable, crate, entity)
        if (tine_same_cell(tine_cell_at(world, position_of(world, entity)), hero_cell(world)))
            count += tine_hurt(world, entity, &(tine_damage){.amount = 80});
    yard_run(world, 1);
    return count;
}

TEST(a_prefab_that_a_layout_places_is_kept_too) {
    start_modded("sed -i 's/\"marker\":\"crate\"/\"prefab\":\"crate\"/g' assets/rooms/airlock.glb");
    assert_int_equal(break_crates_here(), 10);
    leap(2, 0);
    leap(-2, 0);
    assert_int_equal(break_crates_here(), 0);
}

TEST(the_expert_walks_past_crates_that_cannot_break) {
    start_modded("sed -i '/health: {max: 80}/d' data/things.yaml");
    while (TINE_STATE_OF(world, run)->rooms_entered == 0) {
        require(tine_now(world) < 10 * SECOND);
        tine_input input = {0};
        expert_think(world, 0, &input);
        act(input, 1);
    }
}

static tine_ref ground_at(tine_cell cell) {
    return PART(world, tine_room_at(world, cell), tine_nav_tile)->navmesh;
}

TEST(rooms_keep_their_layouts_when_a_save_meets_reordered_data) {
    START(3, NO_WAVES);
    leap(2, 0);
    layout visited = *layout_at(world, (tine_cell){2, 0});
    leap(3, 0);
    require(tine_save_write(world, test_path("run.save"), NULL));

    start_modded("sed -i -e '/title: Dormitory/{h;d}' -e '/title: Collapsed/G' data/layouts.yaml");
    tine_world_destroy(world);
    world = tine_save_read(&(tine_world_def){&bunker_rules, .data = data}, test_path("run.save"), NULL);
    require(world);
    TINE_EACH (world, tine_room, room, entity)
        assert_int_equal(layout_at(world, room->cell)->navmesh.id, ground_at(room->cell).id);
    leap(-3, 0);
    assert_string_equal(layout_at(world, hero_cell(world))->title, visited.title);
    assert_int_equal(layout_at(world, hero_cell(world))->navmesh.id, ground_at(hero_cell(world)).id);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_would_crash_or_stall_a_run_is_refused),
        cmocka_unit_test(an_enemy_that_explodes_at_once_still_counts),
        cmocka_unit_test(a_prefab_that_a_layout_places_is_kept_too),
        cmocka_unit_test(the_expert_walks_past_crates_that_cannot_break),
        cmocka_unit_test(rooms_keep_their_layouts_when_a_save_meets_reordered_data),
    };
    return cmocka_run_group_tests(tests, NULL, end_run);
}
