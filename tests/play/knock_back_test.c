#include "support/arena.h"

#include "tine/knock_back.h"
#include "tine/navigation.h"

// Its navmesh reaches 4 m each way.
static tine_world *arena_with_navmesh(void) {
    tine_world *world = arena_create("prefabs: {grunt: {extends: dummy, nav_agent: {}}}");
    tine_navmesh_builder builder = {0};
    tine_navmesh_add(&builder, (tine_vec3[]){{-4, 0, -4}, {-4, 0, 4}, {4, 0, 4}, {4, 0, -4}}, 4);
    tine_bake_settings settings = tine_bake_settings_default();
    tine_entity ground = tine_spawn(world);
    TINE_ADD(world, ground, tine_transform);
    TINE_ADD(world, ground, tine_nav_tile)->navmesh =
        tine_data_add_navmesh((tine_data *)tine_world_data(world), "square", tine_navmesh_finish(&builder, &settings));
    return world;
}

TEST(a_shove_goes_its_distance_easing_out_for_a_mover_and_an_agent_alike) {
    const char *prefabs[] = {"hero", "grunt"};
    for (int32_t kind = 0; kind < 2; kind++) {
        tine_world *world = arena_with_navmesh();
        tine_entity it = arena_spawn(world, prefabs[kind], V(0, 0, 0));
        yard_run(world, 1);
        tine_shove(world, it, V(1.56, 9, 0));
        yard_run(world, 1);
        assert_near(position_of(world, it).x, 1.56 * 12 / 78, 0.001); // 12 + 11 + ... + 1 is 78
        tine_shove(world, it, V(0, 0, -1));
        assert_copies_keep_step(world, 12);
        assert_vec3_near(position_of(world, it), V(1.56, 0, -1), 0.002);
        yard_run(world, 20);
        assert_vec3_near(position_of(world, it), V(1.56, 0, -1), 0.002);
        arena_destroy(world);
    }
}

TEST(a_mover_keeps_walking_takes_its_share_and_stops_at_a_wall) {
    tine_world *world = arena_create("prefabs: {}");
    yard_block(world, V(2, 0, -20), V(2.02, 3, 20));
    tine_entity hero = arena_spawn(world, "hero", V(0, 0, 0));
    mover_of(world, hero)->wish = V(0, 0, 1);
    mover_of(world, hero)->velocity = V(0, 0, 5);
    TINE_ADD(world, hero, tine_knock_back)->share = 0.5f;
    tine_shove(world, hero, V(2, 0, 0));
    yard_run(world, 12);
    assert_vec3_near(position_of(world, hero), V(1, 0, 1), 0.002);
    tine_shove(world, hero, V(100, 0, 0));
    yard_run(world, 12);
    assert_vec3_near(position_of(world, hero), V(1.65, 0, 2), 0.02);
    arena_destroy(world);
}

TEST(no_shove_takes_an_agent_off_the_navmesh_or_keeps_it_from_its_goal) {
    tine_world *world = arena_with_navmesh();
    tine_entity grunt = arena_spawn(world, "grunt", V(0, 0, 0));
    tine_nav_go_to(PART(world, grunt, tine_nav_agent), V(2, 0, 2));
    tine_random random = tine_random_stream(9, 0);
    float farthest = 0;
    for (int32_t tick = 0; tick < 600; tick++) {
        float x = tine_random_between(&random, -9, 9), z = tine_random_between(&random, -9, 9);
        if (tick % 10 == 5)
            tine_shove(world, grunt, V(x, 0, z));
        yard_run(world, 1);
        farthest = tine_max(farthest, tine_max(fabsf(position_of(world, grunt).x), fabsf(position_of(world, grunt).z)));
    }
    assert_near(farthest, 3.98, 0.025);
    yard_run(world, 300);
    assert_int_equal(PART(world, grunt, tine_nav_agent)->status, TINE_NAV_ARRIVED);
    arena_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shove_goes_its_distance_easing_out_for_a_mover_and_an_agent_alike),
        cmocka_unit_test(a_mover_keeps_walking_takes_its_share_and_stops_at_a_wall),
        cmocka_unit_test(no_shove_takes_an_agent_off_the_navmesh_or_keeps_it_from_its_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
