#include "support/test.h"

#include <stdio.h>
#include <string.h>

#include "tine/import.h"

typedef struct drop {
    tine_ref prefab;
    int32_t count;
} drop;

typedef struct monster {
    char title[16];
    float speed, turn;
    int32_t temper;
    bool flies;
    tine_color tint;
    tine_vec3 size;
    tine_ref friend;
    tine_model_ref model;
    drop best, drops[2];
    int32_t drop_count;
} monster;

typedef struct fuel {
    float litres, burnt;
} fuel;

typedef struct setup {
    int32_t difficulty;
    tine_ref boss;
} setup;

static const tine_field drop_fields[] = {
    TINE_FIELD(drop, prefab, .type = &tine_prefab_type),
    TINE_FIELD(drop, count, .initial = "1", .min = 1, .max = 9),
};
static const tine_type drop_type = TINE_TYPE(drop, TINE_PLAIN, "drop", drop_fields);

static bool check_monster(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const monster *it = value;
    return it->drop_count < 2 || it->drops[0].count != it->drops[1].count ||
           tine_complain(complaint, "drops", 1, "the counts must differ");
}

static const tine_type monster_type;
static const tine_field monster_fields[] = {
    TINE_FIELD(monster, title, .initial = "Thing"),
    TINE_FIELD(monster, speed, .min = 0.5, .max = 10, .unit = "m/s"),
    TINE_FIELD(monster, turn, .initial = "90", .max = 360, .unit = TINE_DEGREES),
    TINE_FIELD(monster, temper, .choices = TINE_CHOICES("calm", "angry")),
    TINE_FIELD(monster, flies, .help = ""),
    TINE_FIELD(monster, tint, .initial = "#ffffff"),
    TINE_FIELD(monster, size, .initial = "1 1 1"),
    TINE_FIELD(monster, friend, .type = &monster_type),
    TINE_FIELD(monster, model, .help = ""),
    TINE_FIELD(monster, best, .type = &drop_type),
    TINE_LIST(monster, drops, drop_count, .type = &drop_type),
};
static const tine_type monster_type =
    TINE_TYPE(monster, TINE_DEFINITION, "monsters", monster_fields, .check = check_monster);

static const tine_field fuel_fields[] = {TINE_FIELD(fuel, litres, .initial = "5"),
                                         TINE_FIELD(fuel, burnt, .runtime = true)};
static const tine_type fuel_type = TINE_TYPE(fuel, TINE_COMPONENT, "fuel", fuel_fields);

static const tine_field setup_fields[] = {
    TINE_FIELD(setup, difficulty, .initial = "normal", .choices = TINE_CHOICES("easy", "normal", "hard")),
    TINE_FIELD(setup, boss, .type = &monster_type),
};
static const tine_type setup_type = TINE_TYPE(setup, TINE_PLAIN, "setup", setup_fields);

static tine_error error;

static tine_data *load_folders(const char *first, const char *second) {
    error = (tine_error){0};
    test_write("assets/models/bat.glb", "");
    return tine_import_data(&(tine_data_source){.setup = &setup_type,
                                                .types = (const tine_type *const[]){&fuel_type, NULL},
                                                .folders = (const char *const[]){first, second, NULL},
                                                .asset_folders = (const char *const[]){test_path("assets"), NULL}},
                            &error);
}

static tine_data *load(const char *text) {
    test_write("données du jeu/game.yaml", text);
    return load_folders(test_path("données du jeu"), NULL);
}

static const monster *named(const tine_data *data, const char *name) {
    require(data);
    const monster *found = TINE_DEF(data, monster, tine_data_find(data, &monster_type, name));
    require(found);
    return found;
}

static void assert_refused(const char *text, const char *message) {
    assert_null(load(text));
    assert_contains(error.message, message);
}

TEST(reads_every_kind_of_field) {
    tine_data *data = load("difficulty: hard\n"
                           "boss: bat\n"
                           "monsters:\n"
                           "  bat: {title: Chauve-é, speed: 2.5, turn: 180, temper: angry, flies: true,\n"
                           "        tint: '#ff000080', size: [1, 2.5, -3], friend: rat, model: models/bat.glb,\n"
                           "        drops: [{count: 3}, {prefab: can}]}\n"
                           "  rat: {speed: 1}\n"
                           "prefabs: {can: {fuel: {}}}\n");
    const monster *bat = named(data, "bat"), *rat = named(data, "rat");
    assert_string_equal(bat->title, "Chauve-é");
    assert_true(bat->speed == 2.5f && bat->temper == 1 && bat->flies && bat->size.z == -3);
    assert_near(bat->turn, 3.14159265, 1e-6);
    assert_near(bat->tint.a, 128.0 / 255, 1e-6);
    assert_ptr_equal(TINE_DEF(data, monster, bat->friend), rat);
    assert_string_equal(tine_data_name(data, bat->model.id), "models/bat.glb");
    assert_true(bat->drop_count == 2 && bat->drops[0].count == 3 && bat->drops[1].count == 1);
    assert_string_equal(rat->title, "Thing");
    assert_near(rat->turn, 1.57079633, 1e-6);
    assert_int_equal(((const setup *)tine_data_setup(data))->difficulty, 2);
    tine_data_destroy(data);
}

TEST(extending_merges_maps_and_replaces_lists) {
    tine_data *data = load("monsters:\n"
                           "  king: {extends: knight, best: {count: 9}, drops: {count: 7}}\n"
                           "  knight: {extends: pawn, flies: yes}\n"
                           "  pawn: {speed: 3, best: {prefab: can}, drops: [{count: 2}, {count: 3}]}\n"
                           "prefabs:\n"
                           "  drum: {extends: can, fuel: {litres: 200}}\n"
                           "  can: {fuel: {}, transform: {position: [0, 4, 0]}}\n");
    const monster *king = named(data, "king");
    assert_true(king->speed == 3 && king->flies && king->best.count == 9 && king->best.prefab.id);
    assert_true(king->drop_count == 1 && king->drops[0].count == 7 && !named(data, "pawn")->flies);
    const tine_prefab *drum = TINE_DEF(data, tine_prefab, tine_data_find(data, &tine_prefab_type, "drum"));
    assert_true(((const fuel *)tine_prefab_part(drum, &fuel_type))->litres == 200);
    assert_true(((const tine_transform *)tine_prefab_part(drum, &tine_transform_type))->position.y == 4);
    const tine_prefab *can = TINE_DEF(data, tine_prefab, king->best.prefab);
    assert_true(((const fuel *)tine_prefab_part(can, &fuel_type))->litres == 5);
    tine_data_destroy(data);
}

TEST(a_later_folder_changes_definitions_and_one_folder_may_not) {
    test_write("engine/a.yaml", "monsters: {bat: {speed: 2, flies: true}}");
    test_write("game/deep/b.YML", "monsters: {bat: {speed: 4}}");
    tine_data *data = load_folders(test_path("engine"), test_path("game"));
    assert_true(named(data, "bat")->speed == 4 && named(data, "bat")->flies);
    tine_data_destroy(data);
    test_write("game/z.yaml", "\nmonsters: {bat: {speed: 5}}");
    assert_null(load_folders(test_path("engine"), test_path("game")));
    assert_contains(error.message, "z.yaml:2:12: 'bat' is already given at ");
    assert_null(load_folders(test_path("nowhere"), NULL));
    assert_contains(error.message, "nowhere: cannot open the folder");
}

TEST(files_as_people_save_them_load_alike) {
    tine_data *data = load("\xef\xbb\xbf---\r\n\r\n# Monsters\r\nMonsters:  \r\n  Bat:\r\n\r\n    SPEED: \"2.50\"  \r\n"
                           "    temper: Angry\r\n    model: models\\bat.glb\r\n    best: &b {count: +2.0}\r\n"
                           "    drops: [*b]\r\nboss: BAT");
    const monster *bat = named(data, "bat");
    assert_true(bat->speed == 2.5f && bat->temper == 1 && bat->model.id && bat->drops[0].count == 2);
    tine_data_destroy(data);
}

TEST(names_and_paths_may_have_spaces_accents_and_other_scripts) {
    test_write("assets/модели/chauve souris é 蝙蝠.glb", "");
    tine_data *data = load("monsters:\n  Vieille Bête 狼: {speed: 1, model: модели/chauve souris é 蝙蝠.glb}\n"
                           "  İnci ılık: {extends: vieille bête 狼, friend: Vieille Bête 狼}\n");
    const monster *heir = named(data, "İnci ılık");
    assert_string_equal(tine_data_name(data, heir->model.id), "модели/chauve souris é 蝙蝠.glb");
    assert_string_equal(tine_data_name(data, heir->friend.id), "Vieille Bête 狼");
    tine_data_destroy(data);
}

TEST(faults_give_place_cause_and_nearest_name) {
    assert_refused("monsters:\n  bat:\n    sped: 2\n",
                   "game.yaml:3:5: unknown key 'sped' in monsters; did you mean 'speed'?");
    assert_refused("monster: {}", "game.yaml:1:1: unknown key 'monster'; did you mean 'monsters'?");
    assert_refused("monsters: {bat: {speed: fast}}", ":1:25: 'speed' needs a number, not 'fast'");
    assert_refused("monsters: {bat: {speed: 11}}", ":1:25: 'speed' must be from 0.5 to 10 m/s, not 11");
    assert_refused("monsters: {bat: {speed: [1]}}", ":1:25: 'speed' needs one value, not a list");
    assert_refused("monsters: {bat: {speed: 1, friend: bad}}",
                   ":1:36: there is no 'bad' among the monsters; did you mean 'bat'?");
    assert_refused("monsters: {bat: {speed: 1, model: models/Bat.glb}}", "did you mean 'models/bat.glb'?");
    assert_refused("monsters: {bat: {speed: 1, model: a/../../x.glb}}", "leads out of the assets folder");
    assert_refused("difficulty: herd", ":1:13: 'difficulty' cannot be 'herd'; did you mean 'hard'?");
    assert_refused("monsters:\n  bat: {flies: true}", ":2:3: 'speed' needs a value");
    assert_refused("monsters: {bat: {speed: 1, size: [1, 2]}}", "'size' needs 3 numbers");
    assert_refused("monsters: {bat: {speed: 1, size: [1, 2e9, 3]}}", ":1:34: 'size' is too large");
    assert_refused("monsters: {bat: {speed: 1, title: 0123456789abcdef}}", "at most 15 bytes");
    assert_refused("monsters: {bat: {speed: 1, drops: [{}, {}, {}]}}", ":1:44: 'drops' holds at most 2 items");
    assert_refused("monsters: {bat: {speed: 1, drops: [{}, {}]}}", ":1:40: the counts must differ");
    assert_refused("monsters: {a: {extends: b}, b: {extends: a}}", ":1:42: 'b' extends itself, by way of 'a'");
    assert_refused("prefabs: {can: {fule: {}}}", ":1:17: unknown component 'fule'; did you mean 'fuel'?");
    assert_refused("prefabs: {can: {fuel: {burnt: 1}}}", "'burnt' is set by the rules");
    assert_refused("monsters: {a: {speed: x}, b: {speed: y}}", "not 'y'");
    assert_int_equal(error.count, 2);
    assert_refused("monsters:\n  pup: {extends: bat}\n  bat: {flies: true}\n  rat: {}", ":3:3: 'speed' needs a value");
    assert_int_equal(error.count, 2); // the bat's and the rat's
}

TEST(slips_of_typing_name_their_cause) {
    assert_refused("monsters:\n  bat:\n    speed: 2,5\n", "write a decimal point");
    assert_refused("monsters: {bat: {speed: 1, best: {count: 1.000}}}", "needs a whole number");
    assert_refused("monsters: {bat: {speed: nan}}", "needs a number");
    assert_refused("monsters:\n\tbat: {}\n", ":2:1: a tab");
    assert_refused("monsters:\n  bat:\n    tint: #ff0000\n", "a colour needs quotes");
    assert_refused("boss: a\nboss: b\n", ":2:1: duplicate key 'boss', already on line 1");
    assert_refused("boss:\u00a0bat\ndifficulty: hard\n", ":1:6: a no-break space");
    assert_refused("monsters:\n  bat:\n    speed:\u00a02\n", ":3:11: a no-break space");
    assert_refused("monsters:\n\u00a0\u00a0bat: {}\n", "a no-break space");
    assert_refused("```yaml\nboss: bat\n```\n", ":1:1: a backtick");
    assert_refused("monsters: {bat: {speed: 2,5}}\n", "so write a decimal point");
    assert_refused("# nothing\n", "the file is empty");
    assert_refused("boss: a\n---\nboss: b\n", ":2:1: a second document");
    assert_refused("boss: a\nmonsters: {caf\xe9: {}}\n", "save the file as UTF-8");
    assert_refused("monsters: &m {bat: *m}", "*m is inside what it names");
}

TEST(nesting_and_alias_growth_are_bounded) {
    char text[4096] = "boss: ";
    memset(text + 6, '[', 4000);
    assert_refused(text, "nest at most 32 deep");
    int used = snprintf(text, sizeof text, "a0: &a0 [x, x]\n");
    for (int i = 1; i < 40; i++)
        used += snprintf(text + used, sizeof text - (size_t)used, "a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
    assert_refused(text, "a file holds at most");
}

TEST(a_file_that_is_wrong_throughout_stops_at_a_hundred_faults) {
    tine_buffer text = {0};
    tine_buffer_print(&text, "monsters:\n");
    for (int i = 0; i < 2000; i++)
        tine_buffer_print(&text, "  m%d: {speed: 1, friend: n%d}\n", i, i);
    assert_refused((const char *)text.bytes, "there is no 'n0' among the monsters; did you mean 'm0'?");
    assert_int_equal(error.count, 100);
    tine_buffer_free(&text);
}

TEST(damaged_text_never_crashes) {
    const char *clean = "boss: bat\nmonsters:\n  bat: &a {speed: 2, size: [1, 2, 3], drops: [{count: 3}]}\n"
                        "  rat: {extends: bat, friend: bat}\n  cat: *a\nprefabs: {can: {fuel: {litres: 1}}}\n";
    tine_random random = tine_random_stream(1, 0);
    for (int round = 0; round < 1000; round++) {
        char text[256];
        snprintf(text, sizeof text, "%s", clean);
        for (int i = 0; i < 2; i++)
            text[tine_random_below(&random, (int32_t)strlen(clean))] =
                "[]{}:,-&*# \n\"a1"[tine_random_below(&random, 15)];
        tine_data *data = load(text);
        assert_true(data || strstr(error.message, "game.yaml:"));
        tine_data_destroy(data);
    }
}

TEST(set_changes_one_value_or_nothing) {
    tine_data *data = load("monsters: {bat: {speed: 2, drops: [{count: 1}, {count: 2}]}}\nprefabs: {can: {fuel: {}}}");
    assert_true(tine_data_set(data, "difficulty=hard", &error) && tine_data_set(data, "boss=bat", &error));
    assert_true(tine_data_set(data, "monsters.bat.drops.1.count=5", &error));
    assert_true(tine_data_set(data, "prefabs.can.fuel.litres=7", &error));
    assert_int_equal(((const setup *)tine_data_setup(data))->difficulty, 2);
    assert_false(tine_data_set(data, "monsters.bat.drops.1.count=1", &error));
    assert_contains(error.message, "the counts must differ");
    assert_int_equal(named(data, "bat")->drops[1].count, 5);
    assert_false(tine_data_set(data, "dificulty=hard", &error));
    assert_contains(error.message, "did you mean 'difficulty'?");
    const char *wrong[] = {"monsters", "monsters=1", "monsters.bat=1", "monsters.bat.drops.2.count=1",
                           "boss.x=1", "=",          "prefabs.can=1"};
    for (int i = 0; i < TINE_LENGTH(wrong); i++)
        assert_false(tine_data_set(data, wrong[i], &error));
    tine_data_destroy(data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_kind_of_field),
        cmocka_unit_test(extending_merges_maps_and_replaces_lists),
        cmocka_unit_test(a_later_folder_changes_definitions_and_one_folder_may_not),
        cmocka_unit_test(files_as_people_save_them_load_alike),
        cmocka_unit_test(names_and_paths_may_have_spaces_accents_and_other_scripts),
        cmocka_unit_test(faults_give_place_cause_and_nearest_name),
        cmocka_unit_test(slips_of_typing_name_their_cause),
        cmocka_unit_test(nesting_and_alias_growth_are_bounded),
        cmocka_unit_test(a_file_that_is_wrong_throughout_stops_at_a_hundred_faults),
        cmocka_unit_test(damaged_text_never_crashes),
        cmocka_unit_test(set_changes_one_value_or_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
