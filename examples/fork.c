// Looking ahead, with no window: try each throw in a fork of the world, then make the best one for real.
#include <stdio.h>

#include <tine/world.h>

typedef struct ball {
    tine_vec3 position, velocity;
} ball;

static const tine_field ball_fields[] = {
    TINE_FIELD(ball, position, .unit = "m", .help = "Of its centre."),
    TINE_FIELD(ball, velocity, .unit = "m/s", .help = "Until it lands."),
};
static const tine_type ball_type = TINE_TYPE(ball, TINE_STATE, "ball", ball_fields);

// The gusts are random, and a fork has the same ones coming.
static void fly(tine_world *world) {
    ball *it = TINE_STATE_OF(world, ball);
    tine_vec3 pull = {tine_random_between(tine_world_random(world), -30, 30), -9.8f, 0};
    it->velocity = tine_vec3_add(it->velocity, tine_vec3_scale(pull, tine_tick_seconds(world)));
    it->position = tine_vec3_add(it->position, tine_vec3_scale(it->velocity, tine_tick_seconds(world)));
}

static float miss_of_throw(tine_world *world, float speed) {
    TINE_STATE_OF(world, ball)->velocity = (tine_vec3){speed, 10, 0};
    while (TINE_STATE_OF(world, ball)->position.y >= 0)
        tine_world_tick(world, NULL);
    return fabsf(TINE_STATE_OF(world, ball)->position.x - 20);
}

int main(void) {
    const tine_rules rules = {.name = "fork", .types = TINE_TYPES(&ball_type), .systems = TINE_SYSTEMS(fly)};
    tine_world *world = tine_world_create(&(tine_world_def){&rules, .seed = 7});
    float best = 0, least = INFINITY;
    for (int32_t i = 0; i < 200; i++) {
        tine_world *future = tine_world_fork(world);
        float speed = (float)i / 10, miss = miss_of_throw(future, speed);
        tine_world_destroy(future);
        if (miss < least) {
            least = miss;
            best = speed;
        }
    }
    float miss = miss_of_throw(world, best);
    printf("At %.1f m/s the fork missed by %.4f m, and the real throw by %.4f m.\n", best, least, miss);
    tine_world_destroy(world);
    return miss != least;
}
