#include <stdio.h>
#include <string.h>

#include "support/stage_set.h"
#include "tine/light.h"
#include "tine/structure.h"

static const tine_rules rules = {
    "plans", .types = TINE_TYPES(TINE_STRUCTURE_TYPES, TINE_MOVER_TYPES, TINE_HEALTH_TYPES, TINE_LIGHT_TYPES),
    .systems = TINE_SYSTEMS(tine_step_physics, tine_run_movers), .extensions = {TINE_PHYSICS_EXTENSION}};

static const char yaml[] =
    "structure_styles:\n"
    "  tight: {floor: [{model: a.obj, weight: 3}, {model: b.obj}], wall: &a {model: a.obj}, ceiling: *a, header: *a,\n"
    "          corner: *a, pillar: *a, column: *a, doorway: *a, facade: *a, roof: *a}\n"
    "  hall: {extends: tight, height: 7}\n"
    "prefabs: {desk: {health: {}}}\n"
    "structures:\n"
    "  post:\n"
    "    style: tight\n"
    "    legend: [{key: h, style: hall}, {key: +, doorway: true}, {key: o, column: true},\n"
    "             {key: d, prefab: desk, marker: goal, against_wall: true, offset: [0, 0, -1]}]\n"
    "    rows:\n"
    "      - '########'\n"
    "      - '#hhh####'\n"
    "      - '#hoh+..#'\n"
    "      - '#dhh##.#'\n"
    "      - '######+#'\n";

static tine_world *start(tine_site *site, tine_transform place) {
    test_write("a.obj", "");
    test_write("b.obj", "");
    tine_world *world = set_create(&rules, yaml);
    *site = (tine_site){tine_world_data(world),
                        TINE_LOOK_UP(world, tine_structure, NAMED(world, tine_structure, "post")), place};
    return world;
}

TEST(pieces_are_chosen_by_their_neighbours_and_walls_lie_on_the_colliders) {
    tine_site site;
    tine_world *world = start(&site, (tine_transform){V(50, 2, 9), tine_quat_from_yaw(0.7f), V(1, 1, 1)});
    tine_spawn_structure(world, &site, NULL);
    tine_sync_physics(world);
    assert_in_range(TINE_COUNT(world, tine_body), 10, 22);
    tine_buffer pieces = {0};
    tine_structure_pieces(&site, &pieces);
    int32_t counts[TINE_PIECE_KIND_COUNT] = {0};
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&pieces, tine_piece); i++) {
        const tine_piece *piece = &TINE_ITEMS(&pieces, tine_piece)[i];
        counts[piece->kind]++;
        tine_vec3 on = tine_transform_point(&piece->transform, V(0.9, 0.5, 0));
        tine_vec3 before = tine_transform_point(&piece->transform, V(0.9, 0.5, 1));
        tine_contact hit;
        if (piece->kind == TINE_PIECE_WALL || piece->kind == TINE_PIECE_HEADER || piece->kind == TINE_PIECE_FACADE) {
            assert_true(tine_cast_ray(world, before, tine_vec3_lerp(before, on, 2), (tine_filter){0}, &hit));
            assert_vec3_near(hit.point, on, 0.01);
        }
        if (piece->kind == TINE_PIECE_CORNER || piece->kind == TINE_PIECE_PILLAR) {
            assert_true(tine_structure_holds(&site, tine_transform_point(&piece->transform, V(1, 1, 1))));
            assert_int_equal(tine_structure_key_at(&site, tine_transform_point(&piece->transform, V(-1, 1, -1))), '#');
        }
    }
    const int32_t counted_by_hand[] = {14, 14, 21, 2, 5, 3, 1, 2, 25, 40};
    assert_memory_equal(counts, counted_by_hand, sizeof counts);
    tine_buffer_free(&pieces);
    arena_destroy(world);
}

TEST(rooms_have_their_boxes_and_a_walker_follows_the_path_in_from_the_far_side) {
    tine_site site;
    tine_world *world = start(&site, tine_transform_at(V(0, 0, 0)));
    tine_buffer boxes = {0}, goals = {0};
    tine_structure_rooms(&site, &boxes);
    assert_int_equal(TINE_ITEM_COUNT(&boxes, tine_room_box), 5);
    assert_vec3_near(TINE_ITEMS(&boxes, tine_room_box)->transform.scale, V(9, 7, 9), 0);
    assert_vec3_near(TINE_ITEMS(&boxes, tine_room_box)->transform.position, V(7.5, 3.5, 7.5), 1e-4);
    assert_int_equal(TINE_ITEMS(&boxes, tine_room_box)[4].room, 3);
    tine_structure_markers(&site, "goal", &goals);
    tine_vec3 goal = TINE_ITEMS(&goals, tine_transform)->position, next;
    assert_vec3_near(goal, V(3.5, 0, 10.5), 1e-4);
    assert_int_equal(tine_structure_path(&site, V(19, 0, 16), goal, NULL, NULL, 0), 9);
    assert_int_equal(tine_structure_path(&site, V(19, 0, 16), goal, "+", NULL, 0), 0);

    tine_spawn_structure(world, &site, NULL);
    assert_vec3_near(position_of(world, tine_rows_of(world, &tine_health_type).entities[0]), goal, 0);
    yard_block(world, V(-50, -1, -50), V(50, -0.1, 50));
    tine_entity walker = yard_character(world, V(5, 0, -20));
    for (int32_t tick = 0; tick < 1300; tick++) {
        assert_true(tine_structure_path(&site, position_of(world, walker), goal, NULL, &next, 1) > 0);
        mover_of(world, walker)->wish = tine_flat_way(position_of(world, walker), next);
        yard_run(world, 1);
    }
    assert_vec3_near(position_of(world, walker), goal, 0.5);
    assert_copies_keep_step(world, 5);
    tine_buffer_free(&boxes);
    tine_buffer_free(&goals);
    arena_destroy(world);
}

TEST(a_plan_made_in_code_is_sealed_and_takes_its_variants_by_weight) {
    tine_site site;
    tine_world *world = start(&site, tine_transform_at(V(0, 0, 0)));
    static tine_structure maze;
    maze = *site.structure;
    site.structure = &maze;
    maze.row_count = 64;
    tine_random random = tine_random_stream(1, 0);
    for (int32_t z = 0; z < 64; z++)
        for (int32_t x = 0; x < 64; x++)
            maze.rows[z][x] = "#..h"[x % 63 && z % 63 ? tine_random_below(&random, 4) : 0];
    assert_true(tine_structure_check(site.data, &maze, NULL));
    tine_spawn_structure(world, &site, NULL);
    tine_sync_physics(world);
    tine_buffer pieces = {0};
    tine_structure_pieces(&site, &pieces);
    double floors = 0, rare = 0;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&pieces, tine_piece); i++) {
        const tine_piece *piece = &TINE_ITEMS(&pieces, tine_piece)[i];
        if (piece->kind != TINE_PIECE_FLOOR)
            continue;
        floors++;
        rare += strcmp(tine_data_name(site.data, piece->variant.model.id), "b.obj") == 0;
        tine_vec3 from = tine_transform_point(&piece->transform, V(0, 1, 0));
        tine_vec3 to =
            V(tine_random_between(&random, -900, 900), i % 2 ? 99 : -99, tine_random_between(&random, -900, 900));
        tine_contact hit;
        assert_true(tine_cast_ray(world, from, to, (tine_filter){0}, &hit) && hit.distance > 0.9f);
    }
    assert_near(rare / floors, 0.25, 0.03);
    tine_buffer_free(&pieces);
    arena_destroy(world);
}

TEST(rooms_are_dark_but_near_an_outer_doorway) {
    tine_site site;
    tine_world *world = start(&site, (tine_transform){V(50, 2, 9), tine_quat_from_yaw(0.7f), V(1, 1, 1)});
    tine_spawn_structure_interiors(world, &site, NULL);
    const tine_vec3 points[] = {V(19.5, 1, 17), V(19.5, 1, 14), V(19.5, 1, 11), V(14, 1, 7.5), V(5, 6, 5)};
    float shares[TINE_LENGTH(points)];
    for (int32_t i = 0; i < TINE_LENGTH(points); i++)
        shares[i] = tine_sky_share(world, tine_transform_point(&site.place, points[i]));
    assert_true(shares[0] == 1 && shares[1] > shares[2] && shares[2] > 0 && shares[3] == 0 && shares[4] == 0);
    const tine_interior *boxes = tine_rows_of(world, &tine_interior_type).items;
    assert_true(boxes[2].room == boxes[3].room && boxes[1].room != boxes[2].room);
    assert_copies_keep_step(world, 1);
    arena_destroy(world);
}

static void assert_plan_refused(const char *rows, const char *cause) {
    char text[256];
    snprintf(text, sizeof text,
             "structure_styles: {s: {}}\nstructures: {p: {style: s, legend: {key: +, doorway: on}, rows: [%s]}}", rows);
    assert_set_refuses(&rules, text, cause);
}

TEST(a_bad_plan_is_refused_with_its_cell) {
    assert_plan_refused("'###', '#.##', '###'", "row 2 has 4 cells, and the first has 3");
    assert_plan_refused("'###', '#x#', '###'", "row 2, column 2: 'x' is not in the legend");
    assert_plan_refused("'###', '#..', '###'", "row 2, column 3: '.' is open to the outside");
    assert_plan_refused("'###', '#+#', '###'", "needs '#' on two opposite sides");
    assert_plan_refused("''", "not empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_are_chosen_by_their_neighbours_and_walls_lie_on_the_colliders),
        cmocka_unit_test(rooms_have_their_boxes_and_a_walker_follows_the_path_in_from_the_far_side),
        cmocka_unit_test(a_plan_made_in_code_is_sealed_and_takes_its_variants_by_weight),
        cmocka_unit_test(rooms_are_dark_but_near_an_outer_doorway),
        cmocka_unit_test(a_bad_plan_is_refused_with_its_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
