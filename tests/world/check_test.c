#include "support/test.h"

#include "tine/bot.h"
#include "tine/save.h"

typedef struct kite {
    float line, pull;
    int32_t tails;
    tine_entity flyer;
} kite;

typedef struct flyer {
    int32_t kites;
} flyer;

static bool flyer_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                              tine_complaint *complaint) {
    return tine_check_index(((const flyer *)value)->kites, 3, "kites", complaint) &&
           tine_check_lasts(world, owner, "flyer", complaint);
}

static const tine_field flyer_fields[] = {TINE_FIELD(flyer, kites, .help = "")};
static const tine_type flyer_type =
    TINE_TYPE(flyer, TINE_COMPONENT, "flyer", flyer_fields, .check_in_world = flyer_makes_sense);

static const tine_field kite_fields[] = {
    TINE_FIELD(kite, line, .max = 50),
    TINE_FIELD(kite, pull, .help = ""),
    TINE_FIELD(kite, tails, .help = ""),
    TINE_FIELD(kite, flyer, .type = &flyer_type),
};
static const tine_type kite_type =
    TINE_TYPE(kite, TINE_COMPONENT, "kite", kite_fields, .fleeting = true, .needs = TINE_TYPES(&tine_transform_type));

static const tine_rules rules = {.name = "kites", .types = TINE_TYPES(&kite_type, &flyer_type)};
static const tine_world_def def = {.rules = &rules};
static const tine_entity first = {0, 1}, second = {1, 1};

static tine_world *with_kite(kite it) {
    tine_world *world = tine_world_create(&def);
    TINE_ADD(world, tine_spawn(world), flyer);
    TINE_ADD(world, tine_spawn(world), tine_transform);
    tine_add(world, second, &kite_type, &it);
    return world;
}

// NULL if it should load.
static void assert_refusal(tine_world *world, const char *cause) {
    tine_error error = {0};
    assert_true(tine_save_write(world, test_path("kites.save"), NULL));
    tine_world *loaded = tine_save_read(&def, test_path("kites.save"), &error);
    assert_int_equal(loaded == NULL, cause != NULL);
    assert_contains(error.message, cause ? cause : "");
    tine_world_destroy(loaded);
    tine_world_destroy(world);
}

TEST(numbers_must_be_possible) {
    assert_refusal(with_kite((kite){.line = 50, .pull = -1e9f, .tails = 1000000000}), NULL);
    assert_refusal(with_kite((kite){.line = INFINITY}),
                   "kites.save: its world makes no sense: entity 1.1, kite: 'line' cannot be inf");
    assert_refusal(with_kite((kite){.pull = NAN}), "'pull' cannot be");
    assert_refusal(with_kite((kite){.tails = INT32_MAX}), "'tails' cannot be 2147483647");
}

TEST(a_save_outlives_the_narrowing_of_a_range) {
    static const tine_field narrower_fields[] = {
        TINE_FIELD(kite, line, .max = 20),
        TINE_FIELD(kite, pull, .min = -90, .max = 90, .unit = TINE_DEGREES),
        TINE_FIELD(kite, tails, .min = 2, .max = 6),
        TINE_FIELD(kite, flyer, .type = &flyer_type),
    };
    static const tine_type narrower = TINE_TYPE(kite, TINE_COMPONENT, "kite", narrower_fields);
    const tine_rules later = {.name = "kites", .types = TINE_TYPES(&narrower, &flyer_type)};
    const kite cases[][2] = {{{45, -3, .tails = 9}, {20, -TINE_PI / 2, .tails = 6}},
                             {{7, 1, .tails = -4}, {7, 1, .tails = 2}}};
    for (int32_t i = 0; i < TINE_LENGTH(cases); i++) {
        tine_world *old = with_kite(cases[i][0]);
        require(tine_save_write(old, test_path("old.save"), NULL));
        tine_world *loaded = tine_save_read(&(tine_world_def){.rules = &later}, test_path("old.save"), NULL);
        require(loaded);
        const kite *it = tine_get(loaded, second, &narrower);
        assert_true(it->line == cases[i][1].line && fabsf(it->pull - cases[i][1].pull) < 1e-6f);
        assert_int_equal(it->tails, cases[i][1].tails);
        tine_world_destroy(loaded);
        tine_world_destroy(old);
    }
    tine_error error = {0};
    tine_world *world = with_kite((kite){.line = 51});
    assert_false(tine_world_check(world, &error));
    assert_string_equal(error.message, "entity 1.1, kite: 'line' cannot be 51");
    tine_world_destroy(world);
}

TEST(a_handle_may_be_stale_but_not_of_another_kind) {
    assert_refusal(with_kite((kite){.flyer = first}), NULL);
    assert_refusal(with_kite((kite){.flyer = {900, 7}}), NULL);
    assert_refusal(with_kite((kite){.flyer = second}), "'flyer' has no flyer");
}

TEST(a_type_has_its_needs_and_its_own_say) {
    tine_world *world = with_kite((kite){0});
    tine_remove(world, second, &tine_transform_type);
    assert_refusal(world, "kite: it needs a transform");
    world = with_kite((kite){0});
    TINE_GET(world, first, flyer)->kites = 3;
    assert_refusal(world, "entity 0.1, flyer: 'kites' is 3, where there are 3");
}

TEST(what_must_last_has_no_fleeting_component) {
    tine_world *world = with_kite((kite){0});
    TINE_ADD(world, second, flyer);
    assert_refusal(world, "entity 1.1, flyer: 'flyer' cannot have a kite");
}

TEST(a_prefab_gets_the_transform_that_it_needs) {
    tine_data *data = tine_data_create(NULL);
    tine_ref flown = tine_data_add(data, &tine_prefab_type, "flown", NULL);
    tine_ref plain = tine_data_add(data, &tine_prefab_type, "plain", NULL);
    tine_data_add_part(data, flown, &kite_type);
    tine_data_add_part(data, plain, &flyer_type);
    tine_world *world = tine_world_create(&(tine_world_def){.rules = &rules, .data = data});
    assert_non_null(TINE_GET(world, tine_spawn_prefab(world, flown), tine_transform));
    assert_null(TINE_GET(world, tine_spawn_prefab(world, plain), tine_transform));
    tine_world_destroy(world);
    tine_data_destroy(data);
}

TEST(the_random_bot_works_every_action_as_a_finger_could) {
    tine_world *world = with_kite((kite){0});
    uint32_t held = 0, ever_pressed = 0, ever_released = 0;
    int32_t commands = 0;
    for (int32_t tick = 0; tick < 3000; tick++) {
        tine_input input;
        tine_bot_think(&tine_random_bot, world, &input);
        assert_int_equal(input.pressed & held, 0);
        assert_int_equal(input.held, (held | input.pressed) & ~input.released);
        assert_true(input.move.x * input.move.x + input.move.y * input.move.y < 1.001f);
        held = input.held;
        ever_pressed |= input.pressed;
        ever_released |= input.released;
        commands += input.command.kind != 0;
        tine_world_tick(world, &input);
    }
    assert_int_equal(ever_pressed & ever_released, UINT32_MAX);
    assert_in_range(commands, 800, 1200);
    tine_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_must_be_possible),
        cmocka_unit_test(a_save_outlives_the_narrowing_of_a_range),
        cmocka_unit_test(a_handle_may_be_stale_but_not_of_another_kind),
        cmocka_unit_test(a_type_has_its_needs_and_its_own_say),
        cmocka_unit_test(what_must_last_has_no_fleeting_component),
        cmocka_unit_test(a_prefab_gets_the_transform_that_it_needs),
        cmocka_unit_test(the_random_bot_works_every_action_as_a_finger_could),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
