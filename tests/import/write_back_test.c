// Each kind of place that a value can be written to, as the text before and after.
#include "tine/write_back.h"

#include <sys/stat.h>
#include <unistd.h>

#include "support/test.h"
#include "tine/flourish.h"
#include "tine/import.h"

typedef struct bite {
    float harm, reach;
} bite;

typedef struct bat {
    float speed, turn;
    bool angry;
    char cry[32];
    tine_color tint;
    tine_vec3 size;
    tine_quat tilt;
    bite bite, extras[4];
    int32_t drops[4], extra_count, drop_count;
} bat;

typedef struct setup {
    int32_t lives, gold;
} setup;

static const tine_field bite_fields[] = {TINE_FIELD(bite, harm, .help = "."), TINE_FIELD(bite, reach, .help = ".")};
static const tine_type bite_type = TINE_TYPE(bite, TINE_COMPONENT, "bite", bite_fields);
static const tine_field bat_fields[] = {
    TINE_FIELD(bat, speed, .help = "."),
    TINE_FIELD(bat, turn, .unit = TINE_DEGREES),
    TINE_FIELD(bat, angry, .help = "."),
    TINE_FIELD(bat, cry, .help = "."),
    TINE_FIELD(bat, tint, .help = "."),
    TINE_FIELD(bat, size, .help = "."),
    TINE_FIELD(bat, tilt, .help = "."),
    TINE_FIELD(bat, bite, .type = &bite_type),
    TINE_LIST(bat, extras, extra_count, .type = &bite_type),
    TINE_LIST(bat, drops, drop_count, .help = "."),
};
static const tine_type bat_type = TINE_TYPE(bat, TINE_DEFINITION, "bats", bat_fields);
static const tine_field setup_fields[] = {TINE_FIELD(setup, lives, .help = "."), TINE_FIELD(setup, gold, .help = ".")};
static const tine_type setup_type = TINE_TYPE(setup, TINE_STATE, "setup", setup_fields);

static tine_error error;
static tine_written written;

static tine_data *load(void) {
    test_write("engine/a.yaml", "bats:\n  stock: {speed: 1}\n");
    tine_data_source source = {&setup_type, TINE_TYPES(&bat_type, &bite_type),
                               .folders = TINE_CHOICES(test_path("engine"), test_path("game"))};
    tine_data *data = tine_import_data(&source, &error);
    assert_string_equal(error.message, "");
    return data;
}

static void assert_file(const char *name, const char *expected) {
    tine_buffer text = {0};
    require(tine_file_read(test_path(name), 1 << 16, &text, NULL));
    assert_string_equal((char *)text.bytes, expected);
    tine_buffer_free(&text);
}

static bool write_back(const char *key, const char *value) {
    error = (tine_error){0};
    tine_data *data = load();
    require(tine_data_set(data, tine_say("%s=%s", key, value).text, NULL));
    bool ok = tine_data_write_back(data, key, test_path("game"), &written, &error);
    tine_data_destroy(data);
    return ok;
}

static void becomes(const char *before, const char *key, const char *value, const char *after) {
    test_write("game/b.yaml", before);
    write_back(key, value);
    assert_string_equal(error.message, "");
    assert_file("game/b.yaml", after);
    tine_data_destroy(load());
}

static void refuses(const char *before, const char *key, const char *value, const char *cause) {
    test_write("game/b.yaml", before);
    assert_false(write_back(key, value));
    assert_contains(error.message, cause);
    assert_file("game/b.yaml", before);
}

#define BAT "bats:\n  a:\n"

TEST(a_value_is_replaced_where_it_stands) {
    becomes("# top\nlives:   3   # few\ngold: 1\n", "lives", "12", "# top\nlives:   12   # few\ngold: 1\n");
    assert_int_equal(written.line, 2);
    becomes("bats: {a: { speed: 2 ,turn: 5}}", "bats.a.speed", "0.1", "bats: {a: { speed: 0.1 ,turn: 5}}");
    becomes(BAT "    Turn:\n      5\n", "bats.a.turn", "37.5", BAT "    Turn:\n      37.5\n");
    becomes(BAT "    bite: {harm: 1}\n", "bats.a.bite.harm", "-2", BAT "    bite: {harm: -2}\n");
    becomes(BAT "    drops: [1, 2, 3]\n", "bats.a.drops.1", "20", BAT "    drops: [1, 20, 3]\n");
    becomes(BAT "    drops: 4\n", "bats.a.drops.0", "5", BAT "    drops: 5\n");
    becomes(BAT "    extras:\n    - harm: 1\n    - harm: 2\n", "bats.a.extras.1.harm", "7",
            BAT "    extras:\n    - harm: 1\n    - harm: 7\n");
    becomes(BAT "    angry: no\n", "bats.a.angry", "on", BAT "    angry: true\n");
}

TEST(vectors_keep_their_layout_and_texts_their_quotes) {
    becomes(BAT "    size: [1,2,  3]\n", "bats.a.size", "1 2.5 30", BAT "    size: [1,2.5,  30]\n");
    becomes(BAT "    size:\n    - 1 # x\n    - 2\n    - 3\n", "bats.a.size", "4 2 6",
            BAT "    size:\n    - 4 # x\n    - 2\n    - 6\n");
    becomes(BAT "    size: 1 2 3\n", "bats.a.size", "4 5 6", BAT "    size: 4 5 6\n");
    becomes(BAT "    tilt: [0, 0, 0]\n", "bats.a.tilt", "10 -120 35", BAT "    tilt: [10, -120, 35]\n");
    becomes(BAT "    tint: '#000000'\n", "bats.a.tint", "#12ab9c80", BAT "    tint: '#12ab9c80'\n");
    becomes(BAT "    cry: \"eek\"\n", "bats.a.cry", "ook", BAT "    cry: \"ook\"\n");
    becomes(BAT "    cry: eek\n", "bats.a.cry", "a: \"b\" # c", BAT "    cry: \"a: \\\"b\\\" # c\"\n");
}

TEST(marks_line_ends_and_wide_characters_stay) {
    becomes("\xef\xbb\xbflives: 1\r\ngold: 2\r\n", "lives", "9", "\xef\xbb\xbflives: 9\r\ngold: 2\r\n");
    becomes("\xef\xbb\xbf# é\r\nbats:\r\n  a: {cry: żółć 🦇, speed: 2}\r\n", "bats.a.speed", "3",
            "\xef\xbb\xbf# é\r\nbats:\r\n  a: {cry: żółć 🦇, speed: 3}\r\n");
    becomes("lives: 1 # c\r\n# end\r\n", "gold", "9", "lives: 1 # c\r\ngold: 9\r\n# end\r\n");
    becomes("lives: 1", "gold", "9", "lives: 1\ngold: 9");
}

TEST(a_default_gets_a_key) {
    becomes(BAT "    speed: 2 # fast\n\n  # next\n  b: {}\n", "bats.a.tint", "#ff0000",
            BAT "    speed: 2 # fast\n    tint: \"#ff0000\"\n\n  # next\n  b: {}\n");
    becomes("bats:\n  a: { speed: 2, } # c\n", "bats.a.size", "1 2 3",
            "bats:\n  a: { speed: 2, size: [1, 2, 3], } # c\n");
    becomes("bats:\n  a: {}\n", "bats.a.bite.harm", "2", "bats:\n  a: {bite: {harm: 2}}\n");
    becomes(BAT "    bite:\n      harm: 1\n", "bats.a.speed", "2", BAT "    bite:\n      harm: 1\n    speed: 2\n");
    becomes(BAT "    extras:\n    - harm: 1\n    - harm: 2\n", "bats.a.extras.0.reach", "7",
            BAT "    extras:\n    - harm: 1\n      reach: 7\n    - harm: 2\n");
    becomes(BAT "    cry: |\n      eek\nlives: 1\n", "bats.a.speed", "2",
            BAT "    cry: |\n      eek\n    speed: 2\nlives: 1\n");
    becomes("gold: &g 2\n" BAT "    speed: *g\n", "bats.a.turn", "2",
            "gold: &g 2\n" BAT "    speed: *g\n    turn: 2\n");
}

TEST(what_is_inherited_is_overridden_and_its_source_left_alone) {
    const char *family = "bats:\n  a: {speed: 2}\n  b: {extends: a}\n";
    becomes(family, "bats.b.speed", "3", "bats:\n  a: {speed: 2}\n  b: {extends: a, speed: 3}\n");
    assert_false(written.extended);
    becomes(family, "bats.a.speed", "3", "bats:\n  a: {speed: 3}\n  b: {extends: a}\n");
    assert_true(written.extended);
    becomes("prefabs:\n  a:\n    bite: {harm: 1}\n  b:\n    extends: a\n", "prefabs.b.bite.reach", "3",
            "prefabs:\n  a:\n    bite: {harm: 1}\n  b:\n    extends: a\n    bite: {reach: 3}\n");
    becomes("lives: 1\n", "bats.stock.speed", "4", "lives: 1\nbats:\n  stock: {speed: 4}\n");
    becomes("bats:\n  a: {}\nlives: 1\n", "bats.stock.speed", "4", "bats:\n  a: {}\n  stock: {speed: 4}\nlives: 1\n");
    assert_file("engine/a.yaml", "bats:\n  stock: {speed: 1}\n");
}

TEST(what_cannot_be_done_safely_is_refused) {
    const char *shared = "bats:\n  a: {speed: &s 2, bite: &b {harm: 1}}\n  b: {speed: *s, bite: *b}\n";
    refuses(shared, "bats.a.speed", "3", "b.yaml:2:14: an alias shares this");
    refuses(shared, "bats.b.speed", "3", "an alias shares this");
    refuses(shared, "bats.b.bite.reach", "3", "an alias shares this");
    refuses("lives: &l 2\n", "lives", "3", "has an anchor");
    refuses("lives: !!int 2\n", "lives", "3", "has a tag");
    refuses(BAT "    cry: >\n      eek\n", "bats.a.cry", "ook", "block text");
    refuses("bats:\n  a: {drops: [1]}\n  b: {extends: a}\n", "bats.b.drops.0", "3",
            "the list 'drops' is not written here");
    refuses(BAT "    extras: [harm: 1]\n", "bats.a.extras.0.reach", "3", "cannot be changed safely");
}

TEST(the_right_file_is_written_through_a_link_with_its_permissions) {
    test_write("game/b.yaml", "bats:\n  a: {}\n");
    require(symlink(test_write("elsewhere.txt", "bats:\n  z: {speed: 1}\n"), test_path("game/c.yaml")) == 0);
    chmod(test_path("elsewhere.txt"), 0640);
    assert_true(write_back("bats.z.speed", "2"));
    assert_file("elsewhere.txt", "bats:\n  z: {speed: 2}\n");
    assert_file("game/b.yaml", "bats:\n  a: {}\n");
    struct stat status;
    require(stat(test_path("elsewhere.txt"), &status) == 0);
    assert_int_equal(status.st_mode & 0777, 0640);

    chmod(test_path("elsewhere.txt"), 0440);
    assert_false(write_back("bats.z.speed", "3"));
    assert_contains(error.message, "c.yaml: cannot write: it is read-only");
    unlink(test_path("game/c.yaml"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_is_replaced_where_it_stands),
        cmocka_unit_test(vectors_keep_their_layout_and_texts_their_quotes),
        cmocka_unit_test(marks_line_ends_and_wide_characters_stay),
        cmocka_unit_test(a_default_gets_a_key),
        cmocka_unit_test(what_is_inherited_is_overridden_and_its_source_left_alone),
        cmocka_unit_test(what_cannot_be_done_safely_is_refused),
        cmocka_unit_test(the_right_file_is_written_through_a_link_with_its_permissions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
