#include "support/test.h"

#include <string.h>

#include "tine/data.h"

typedef struct wick {
    float length;
} wick;

typedef struct lantern {
    float fuel, burnt;
    int32_t glass;
    wick wicks[3];
    int32_t wick_count;
    tine_ref spare;
} lantern;

static const tine_field wick_fields[] = {TINE_FIELD(wick, length, .help = "Of cord | twine.")};
static const tine_type wick_type = TINE_TYPE(wick, TINE_PLAIN, "lamp wick", wick_fields);
static const tine_field lantern_fields[] = {
    TINE_FIELD(lantern, fuel, .initial = "30", .max = 600, .unit = "s", .help = "Left."),
    TINE_FIELD(lantern, burnt, .runtime = true, .help = "So far."),
    TINE_FIELD(lantern, glass, .choices = TINE_CHOICES("clear", "red"), .help = "Its pane."),
    TINE_LIST(lantern, wicks, wick_count, .type = &wick_type, .required = true, .help = "All."),
    TINE_FIELD(lantern, spare, .type = &tine_prefab_type, .help = "Another."),
};
static const tine_type lantern_type = TINE_TYPE(lantern, TINE_COMPONENT, "lantern", lantern_fields);

TEST(the_reference_has_each_key_that_data_may_give_and_no_other) {
    tine_buffer page = {0};
    tine_data_describe(NULL, (const tine_type *const[]){&lantern_type, &lantern_type, NULL}, &page);
    const char *text = (const char *)page.bytes;
    assert_contains(text, "### lantern component\n\n| key | value | default | meaning |\n| --- | --- | --- | --- |\n"
                          "| `fuel` | number, 0 to 600 (s) | `30` | Left. |\n"
                          "| `glass` | `clear`, `red` |  | Its pane. |\n"
                          "| `wicks` | up to 3 of: [lamp wick](#lamp-wick-map) | required | All. |\n"
                          "| `spare` | a name in [prefabs](#prefabs) |  | Another. |\n\n### transform");
    assert_contains(text, "### lamp wick map\n");
    assert_contains(text, "| Of cord \\| twine. |\n");
    tine_buffer_free(&page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_has_each_key_that_data_may_give_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
