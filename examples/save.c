// A save, with no window: example-save FILE. The loaded world goes on exactly as the first one does.
#include <inttypes.h>
#include <stdio.h>

#include <tine/save.h>

static void scatter(tine_world *world) {
    float x = tine_random_between(tine_world_random(world), -10, 10);
    TINE_ADD(world, tine_spawn(world), tine_transform)->position.x = x;
}

static uint64_t play_on(tine_world *world) {
    for (int32_t tick = 0; tick < 100; tick++)
        tine_world_tick(world, NULL);
    return tine_world_hash(world);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        tine_log("usage: %s FILE", argv[0]);
        return 2;
    }
    const tine_rules rules = {.name = "save", .systems = TINE_SYSTEMS(scatter)};
    const tine_world_def def = {&rules, .seed = 7};
    tine_error error = {0};
    tine_world *world = tine_world_create(&def);
    play_on(world);
    tine_world *loaded = tine_save_write(world, argv[1], &error) ? tine_save_read(&def, argv[1], &error) : NULL;
    if (loaded)
        printf("played on: %016" PRIx64 "\nloaded:    %016" PRIx64 "\n", play_on(world), play_on(loaded));
    else
        tine_log("%s", error.message);
    tine_world_destroy(loaded);
    tine_world_destroy(world);
    return error.count > 0;
}
