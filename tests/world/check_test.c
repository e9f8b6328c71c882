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
    (void)world, (void)owner;
    return tine_check_index(((const flyer *)value)->kites, 3, "kites", complaint);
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
    TINE_TYPE(kite, TINE_COMPONENT, "kite", kite_fields, .needs = TINE_TYPES(&tine_transform_type));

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
    assert_refusal(with_kite((kite){.line = 51}),
                   "kites.save: its world makes no sense: entity 1.1, kite: 'line' cannot be 51");
    assert_refusal(with_kite((kite){.pull = NAN}), "'pull' cannot be");
    assert_refusal(with_kite((kite){.tails = INT32_MAX}), "'tails' cannot be 2147483647");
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
        cmocka_unit_test(a_handle_may_be_stale_but_not_of_another_kind),
        cmocka_unit_test(a_type_has_its_needs_and_its_own_say),
        cmocka_unit_test(the_random_bot_works_every_action_as_a_finger_could),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
