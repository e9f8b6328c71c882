#include "support/test.h"

#include "tine/jobs.h"

enum { ITEMS = 200 };

// Item i needs i % 5 + 1 slices.
static bool count_slice(void *counts, int32_t index) {
    return ++((int32_t *)counts)[index] > index % 5;
}

TEST(each_item_gets_its_slices_on_any_number_of_threads) {
    for (int32_t threads = 1; threads <= 4; threads++) {
        tine_jobs *jobs = tine_jobs_create(threads);
        int32_t background[ITEMS] = {0}, abandoned[ITEMS] = {0}, foreground[ITEMS] = {0};
        tine_batch *batch = tine_batch_start(jobs, ITEMS, count_slice, background);
        tine_batch_destroy(tine_batch_start(jobs, ITEMS, count_slice, abandoned));
        tine_jobs_run(jobs, ITEMS, count_slice, foreground);
        tine_batch_finish(batch);
        assert_int_equal(tine_batch_remaining(batch), 0);
        for (int32_t i = 0; i < ITEMS; i++)
            assert_true(background[i] == i % 5 + 1 && foreground[i] == i % 5 + 1);
        tine_batch_destroy(batch);
        tine_jobs_destroy(jobs);
    }
}

TEST(without_threads_work_happens_one_slice_at_a_time) {
    int32_t counts[ITEMS] = {0};
    tine_batch *batch = tine_batch_start(NULL, 3, count_slice, counts);
    const int32_t remaining[] = {3, 2, 2, 1, 1, 1, 0, 0};
    for (int i = 0; i < 8; i++) {
        assert_int_equal(tine_batch_remaining(batch), remaining[i]);
        tine_batch_help(batch, 0);
    }
    tine_batch_destroy(batch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_item_gets_its_slices_on_any_number_of_threads),
        cmocka_unit_test(without_threads_work_happens_one_slice_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
