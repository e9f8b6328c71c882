// A game that crashes in another way for each arrow key.
#include <tine/director.h>
#include <tine/game.h>

enum { BAD_SEED = 3, BAD_TICK = 200 };

static int32_t dig(int32_t depth) { // NOLINT(misc-no-recursion)
    volatile int32_t room[64] = {depth};
    return depth < INT32_MAX ? dig(depth + 1) + room[0] : 0;
}

static void misbehave(tine_world *world) {
    tine_vec2 move = tine_world_input(world, 0)->move;
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    if (move.x < 0 || (tine_world_seed(world) == BAD_SEED && tine_now(world) == BAD_TICK))
        TINE_GET(world, (tine_entity){0}, tine_transform)->position.x = 1;
    if (move.x > 0)
        standing->score = dig(0);
    TINE_ASSERT(move.y >= 0, "down at tick %d with %d", (int)tine_now(world),
                (int)tine_random_bits(tine_world_random(world)));
    if (move.y > 0 && !TINE_STATE_OF(world, tine_director)->deciding)
        tine_director_begin(world, 1, 0, 1200);
    standing->score += (int64_t)(tine_random_bits(tine_world_random(world)) % 2);
    if (tine_now(world) % 10 == 9 && !TINE_STATE_OF(world, tine_director)->rehearsal)
        tine_log("playing %d", (int)tine_world_seed(world));
}

static bool is_over(const tine_world *fork) {
    (void)fork;
    return true;
}

static void measure(const tine_world *fork, tine_forecast *forecast) {
    (void)fork;
    forecast->harm = (float)dig(0);
}

int main(int argc, char **argv) {
    const tine_judge judge = {is_over, measure, 1};
    const tine_rules rules = {.name = "crashing",
                              .types = TINE_TYPES(TINE_DIRECTOR_TYPES),
                              .systems = TINE_SYSTEMS(misbehave),
                              .extensions = {TINE_DIRECTOR_EXTENSION(&judge)}};
    const tine_game game = {.title = "Crashing",
                            .rules = &rules,
                            .bots = (const tine_bot[]){{"idle", NULL}, {NULL, NULL}},
                            .view = {.controls.move = {"menu_left", "menu_right", "menu_down", "menu_up"}}};
    return tine_main(&game, argc, argv);
}
