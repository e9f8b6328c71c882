#include "support/puppet.h"

#define STILL                                                                                                          \
    "states: [{name: a, clip: Still}, {name: b, clip: Aside, fade: 0}, {name: roll, clip: Still, plant_feet: "         \
    "false}], "

static const tine_rules calm = {"calm", .types = TINE_TYPES(TINE_FIGURE_TYPES),
                                .systems = TINE_SYSTEMS(tine_run_animators)};

static tine_vec3 axis_of(const puppet *it, const char *node, tine_vec3 axis) {
    return tine_quat_rotate(puppet_node(it, node).rotation, axis);
}

static double yaw_of(const puppet *it, const char *node) {
    tine_vec3 ahead = axis_of(it, node, (tine_vec3){0, 0, 1});
    return atan2f(ahead.x, ahead.z) / TINE_DEGREE;
}

static void aim(puppet *it, tine_vec3 point) {
    tine_aim_body(it->world, it->entity, point);
    puppet_run(it, 1);
}

static tine_vec3 random_point(tine_random *random, float reach) {
    float x = tine_random_between(random, -reach, reach), y = tine_random_between(random, -reach, reach);
    return (tine_vec3){x, y, tine_random_between(random, -reach, reach)};
}

TEST(aim_is_shared_by_the_joints_kept_within_limits_and_let_go) {
    puppet it = puppet_open(&calm, STILL "aim: {joints: [spine, chest], max_yaw: 60, ease: 0}");
    aim(&it, (tine_vec3){10, 1.5f, 10});
    assert_near(yaw_of(&it, "spine"), 22.5, 0.01);
    assert_near(yaw_of(&it, "chest"), 45, 0.01);
    assert_near(yaw_of(&it, "hips"), 0, 0);
    aim(&it, (tine_vec3){-10, 1.5f, 0});
    assert_near(yaw_of(&it, "chest"), -60, 0.01);
    double before = 0;
    for (int32_t degrees = 0; degrees <= 360; degrees++) {
        aim(&it, (tine_vec3){9 * sinf((float)degrees * TINE_DEGREE), 1.5f, 9 * cosf((float)degrees * TINE_DEGREE)});
        assert_near(yaw_of(&it, "chest"), before, 2.5);
        before = yaw_of(&it, "chest");
    }
    aim(&it, (tine_vec3){10, 1.5f, 10});
    puppet_run(&it, 1);
    assert_near(yaw_of(&it, "chest"), 0, 0);
    puppet_close(&it);
}

TEST(a_pointer_comes_to_point_at_its_target_from_any_pose_and_place) {
    puppet it = puppet_open(
        &calm, STILL "scale: 1.2, aim: {joints: [spine, chest], pointer: hand, max_yaw: 120, max_pitch: 80, ease: 0}");
    tine_animate(it.world, it.entity, "b");
    tine_random random = tine_random_stream(2, 0);
    for (int32_t i = 0; i < 200; i++) {
        *puppet_place(&it) = tine_transform_at(random_point(&random, 20));
        puppet_place(&it)->rotation = tine_quat_from_angles(0, (float)i, 0);
        tine_vec3 target =
            tine_transform_point(puppet_place(&it), tine_vec3_add(random_point(&random, 3), (tine_vec3){0, 1, 6}));
        aim(&it, target);
        tine_vec3 wanted = tine_vec3_normalize(tine_vec3_sub(target, puppet_node(&it, "hand").position));
        assert_near(tine_vec3_distance(axis_of(&it, "hand", (tine_vec3){0, 0, 1}), wanted), 0, 0.002);
    }
    puppet_close(&it);
}

TEST(two_bones_reach_their_target_toward_the_pole_and_keep_their_lengths) {
    puppet it = puppet_open(&calm, STILL "turn: 0");
    tine_posture_room room;
    tine_posture *posture = tine_posture_in(&room);
    const tine_vec3 hip = {0.1f, 1, 0};
    tine_figure_posture(it.world, it.entity, 1, posture);
    const tine_limb leg = {tine_model_find_node(posture->model, "thigh_l"),
                           tine_model_find_node(posture->model, "shin_l"),
                           tine_model_find_node(posture->model, "foot_l")};
    tine_posture_reach(posture, leg, (tine_vec3){0.1f, 0.46f, 0}, (tine_vec3){0.1f, 0, 5}, 1);
    assert_at(tine_posture_point(posture, leg.middle), 0.1f, 0.73f, 0.36f); // sides of 3, 4 and 5
    tine_random random = tine_random_stream(3, 0);
    for (int32_t i = 0; i < 500; i++) {
        tine_vec3 away = random_point(&random, 0.8f), pole = random_point(&random, 2);
        tine_figure_posture(it.world, it.entity, 1, posture);
        tine_posture_reach(posture, leg, tine_vec3_add(hip, away), tine_vec3_add(hip, pole), 1);
        tine_affine nodes[12];
        tine_posture_place(posture, &TINE_NO_MOVE, NULL, 0, nodes);
        tine_vec3 knee = tine_vec3_sub(tine_affine_point(&nodes[leg.middle], (tine_vec3){0}), hip);
        tine_vec3 foot = tine_vec3_sub(tine_affine_point(&nodes[leg.end], (tine_vec3){0}), hip);
        tine_vec3 expected = tine_vec3_scale(away, tine_min(0.9f / tine_vec3_length(away), 1));
        assert_at(foot, expected.x, expected.y, expected.z);
        assert_near(tine_vec3_length(knee), 0.45, 1e-5);
        assert_near(nodes[leg.end].rows[1][1], 1, 1e-5);
        tine_vec3 normal = tine_vec3_normalize(tine_vec3_cross(away, pole));
        assert_near(tine_vec3_dot(knee, normal), 0, 1e-4);
        assert_true(tine_vec3_dot(tine_vec3_cross(away, knee), normal) > -1e-5f);
    }
    puppet_close(&it);
}

// The plane y = x / 2.
static bool find_slope(void *context, tine_vec3 from, tine_vec3 to, tine_vec3 *point, tine_vec3 *normal) {
    (void)context;
    *point = (tine_vec3){from.x, from.x / 2, from.z};
    *normal = tine_vec3_normalize((tine_vec3){-1, 2, 0});
    return point->y <= from.y && point->y >= to.y;
}

static void stand(puppet *it, tine_ground_finder *find) {
    for (int32_t i = 0; i < 30; i++) {
        float before = puppet_node(it, "hips").position.y;
        puppet_run(it, 1);
        tine_find_footing(it->world, it->entity, find, NULL);
        assert_near(puppet_node(it, "hips").position.y, before, 0.025);
    }
}

TEST(feet_settle_on_a_slope_tilted_with_the_pelvis_lowered) {
    puppet it = puppet_open(&calm, STILL PUPPET_FEET);
    TINE_ADD(it.world, it.entity, tine_footing);
    stand(&it, find_slope);
    assert_at(puppet_node(&it, "foot_l").position, 0.1f, 0.15f, 0);
    assert_at(puppet_node(&it, "foot_r").position, -0.1f, 0.05f, 0);
    assert_at(puppet_node(&it, "hips").position, 0, 0.95f, 0);
    assert_at(puppet_node(&it, "shin_l").position, 0.1f, 0.55f, sqrtf(0.45f * 0.45f - 0.4f * 0.4f));
    assert_at(axis_of(&it, "foot_l", (tine_vec3){0, 1, 0}), -1 / sqrtf(5), 2 / sqrtf(5), 0);
    puppet_place(&it)->rotation = tine_quat_from_angles(0, TINE_PI / 2, 0);
    stand(&it, find_slope);
    assert_at(puppet_node(&it, "foot_l").position, 0, 0.1f, -0.1f);
    assert_at(axis_of(&it, "foot_r", (tine_vec3){0, 1, 0}), -1 / sqrtf(5), 2 / sqrtf(5), 0);
    tine_animate(it.world, it.entity, "roll");
    stand(&it, find_slope);
    assert_at(axis_of(&it, "foot_r", (tine_vec3){0, 1, 0}), 0, 1, 0);
    puppet_close(&it);
}

TEST(a_body_that_leans_pitches_to_the_ground_between_its_feet) {
    // Turned, the puppet has one foot ahead of the other, and the entity's turn faces it up the slope.
    puppet it = puppet_open(
        &calm,
        STILL "turn: 90, scale: 4, feet: {lean: 1, pelvis: hips, legs: [{upper: thigh_l, middle: shin_l, end: foot_l}, "
              "{upper: thigh_r, middle: shin_r, end: foot_r}]}");
    puppet_place(&it)->rotation = tine_quat_from_angles(0, TINE_PI / 2, 0);
    TINE_ADD(it.world, it.entity, tine_footing);
    for (int32_t i = 0; i < 30; i++)
        tine_find_footing(it.world, it.entity, find_slope, NULL);
    tine_vec3 up = axis_of(&it, "hips", (tine_vec3){0, 1, 0});
    assert_near(-up.x / up.y, 0.5, 0.005);
    assert_at(puppet_node(&it, "foot_r").position, 0.4f, 0.6f, 0);
    assert_at(puppet_node(&it, "foot_l").position, -0.4f, 0.2f, 0);
    puppet_close(&it);
}

TEST(a_socket_is_offset_in_metres_and_a_grip_holds_on_to_it) {
    puppet it =
        puppet_open(&calm, STILL "scale: 2, hide: thigh_l, parameters: {name: hold}, sockets: {name: belt, node: hips, "
                                 "position: [0, 0.5, 0.3]}, "
                                 "grips: {arm: {upper: chest, middle: elbow, end: hand}, socket: belt, by: hold}");
    puppet_place(&it)->position.x = 7;
    tine_transform belt;
    assert_false(tine_socket(it.world, it.entity, "hat", &belt));
    assert_true(tine_socket(it.world, it.entity, "belt", &belt));
    assert_at(belt.position, 7, 2.5f, 0.3f);
    assert_at(belt.scale, 1, 1, 1);
    assert_at(puppet_node(&it, "foot_l").scale, 0, 0, 0);
    assert_at(puppet_node(&it, "hand").position, 7, 3, 1);
    tine_set_parameter(it.world, it.entity, "hold", 1);
    puppet_run(&it, 1);
    assert_at(puppet_node(&it, "hand").position, 7, 2.5f, 0.3f);
    puppet_close(&it);
}

TEST(a_socket_holds_one_attachment) {
    puppet it = puppet_open(&calm, STILL "turn: 0");
    tine_model_ref sword = {tine_data_add_asset(it.data, TINE_KIND_MODEL, "sword", NULL)};
    tine_model_ref axe = {tine_data_add_asset(it.data, TINE_KIND_MODEL, "axe", NULL)};
    for (char name[] = "a"; name[0] <= 'g'; name[0]++)
        assert_int_equal(tine_attach(it.world, it.entity, name, sword), name[0] < 'g');
    assert_true(tine_attach(it.world, it.entity, "B", axe));
    assert_true(tine_attach(it.world, it.entity, "a", (tine_model_ref){0}));
    const tine_attachments *all = TINE_GET(it.world, it.entity, tine_attachments);
    require(all);
    assert_int_equal(all->item_count, 5);
    assert_int_equal(all->items[1].model.id, axe.id);
    puppet_close(&it);
}

TEST(all_poses_are_those_of_each_figure_on_any_number_of_threads) {
    tine_data *data = puppet_data(&calm, "aim: {joints: [spine, chest]}, states: {name: a, clip: Twist}", NULL);
    for (int32_t threads = 1; threads <= 4; threads++) {
        tine_jobs *jobs = tine_jobs_create(threads);
        tine_world *world = tine_world_create(&(tine_world_def){.rules = &calm, .data = data, .jobs = jobs});
        tine_poses poses = {0};
        tine_pose_all(world, 1, &poses);
        for (int32_t i = 0; i < 333; i++) {
            tine_entity entity = tine_spawn_prefab(world, tine_data_find(data, &tine_prefab_type, "puppet"));
            tine_aim_body(world, entity, (tine_vec3){(float)(i % 9), 3, 5});
            tine_animator_advance(world, entity, (float)i / 100);
        }
        tine_pose_all(world, 0.5f, &poses);
        int32_t row = 0;
        TINE_EACH (world, tine_animator, animator, entity) {
            tine_posture_room room;
            tine_affine nodes[12];
            tine_figure_posture(world, entity, 0.5f, tine_posture_in(&room));
            tine_posture_place(&room.posture, &TINE_NO_MOVE, NULL, 0, nodes);
            assert_memory_equal(tine_posed_nodes(&poses, row++), nodes, sizeof nodes);
        }
        tine_poses_free(&poses);
        tine_world_destroy(world);
        tine_jobs_destroy(jobs);
    }
    tine_data_destroy(data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aim_is_shared_by_the_joints_kept_within_limits_and_let_go),
        cmocka_unit_test(a_pointer_comes_to_point_at_its_target_from_any_pose_and_place),
        cmocka_unit_test(two_bones_reach_their_target_toward_the_pole_and_keep_their_lengths),
        cmocka_unit_test(feet_settle_on_a_slope_tilted_with_the_pelvis_lowered),
        cmocka_unit_test(a_body_that_leans_pitches_to_the_ground_between_its_feet),
        cmocka_unit_test(a_socket_is_offset_in_metres_and_a_grip_holds_on_to_it),
        cmocka_unit_test(a_socket_holds_one_attachment),
        cmocka_unit_test(all_poses_are_those_of_each_figure_on_any_number_of_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
