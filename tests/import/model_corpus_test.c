// Other people's models, against values in expected.json that were read from them without Assimp.
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tine/file.h"
#include "tine/import.h"
#include "tine/model.h"

static int64_t triangles_of(const tine_model *model) {
    int64_t indices = 0;
    for (uint32_t i = 0; i < model->parts.count; i++)
        indices +=
            TINE_SPAN(model, model->meshes, tine_mesh)[TINE_SPAN(model, model->parts, tine_part)[i].mesh].index_count;
    return indices / 3;
}

static void assert_bounds(const tine_model *model, char *text) {
    tine_vec3 low = model->bounds.low, high = model->bounds.high;
    const float actual[] = {low.x, low.y, low.z, high.x, high.y, high.z};
    for (int32_t i = 0; i < TINE_LENGTH(actual); i++)
        assert_near(actual[i], strtod(text + strcspn(text, "-0123456789"), &text),
                    1e-4 * tine_vec3_distance(low, high));
}

static void check_model(const char *name, const char *record) {
    char path[TINE_MAX_PATH];
    snprintf(path, sizeof path, "%s/%s", TEST_CORPUS_FOLDER, name);
    print_message("%s\n", name);
    tine_error error = {0};
    tine_model *model = tine_import_model(&(tine_importer){0}, path, &error);
    if (strstr(name, "Draco") || strstr(name, "Quantized") || strstr(name, "Instancing")) {
        assert_contains(error.message, "not supported");
        tine_free(model);
        return;
    }
    assert_string_equal(error.message, "");
    require(model);
    assert_int_equal(triangles_of(model),
                     strtol(strstr(record, "\"triangles\":") + strlen("\"triangles\":"), NULL, 10));
    char *bounds = strstr(record, "\"bounds_without_morph\": {");
    bounds = bounds ? bounds : strstr(record, "\"bounds\": {");
    // The expected bounds include points and lines, which are not imported.
    if (bounds && !strstr(name, "PrimitiveModes"))
        assert_bounds(model, bounds);
    tine_free(model);
}

TEST(every_model_has_its_triangles_and_bounds) {
    if (!*TEST_CORPUS_FOLDER)
        skip();
    tine_buffer expected = {0};
    require(tine_file_read(TEST_CORPUS_FOLDER "/expected.json", 1 << 24, &expected, NULL));
    int32_t checked = 0;
    // A record's name and its closing brace are the only lines indented by one space.
    for (char *at = (char *)expected.bytes; (at = strstr(at, "\n \""));) {
        char *name = at + 3, *record = strchr(name, '"'), *end = strstr(name, "\n }");
        require(record && end);
        *record++ = *end = 0;
        at = end + 1;
        if (strstr(record, "\"triangles\":")) {
            check_model(name, record);
            checked++;
        }
    }
    assert_true(checked > 0);
    tine_buffer_free(&expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_model_has_its_triangles_and_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
