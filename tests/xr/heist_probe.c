// Reads a save of Heist, and prints whether the right hand holds anything, how fast the fastest fragile thing flies
// over the ground, and the hero's z. For tests that play where they cannot see the world.
#include <stdio.h>

#include <tine/flat.h>
#include <tine/save.h>

#include "heist.h"
#include "rules/rules.h"

int main(int argc, char **argv) {
    tine_error error = {0};
    tine_data *data = argc == 2 ? tine_game_data(&heist_game, NULL, NULL, &error) : NULL;
    tine_world *world =
        data ? tine_save_read(&(tine_world_def){heist_game.rules, .data = data}, argv[1], &error) : NULL;
    if (!world) {
        tine_log("%s\nUsage: heist-probe SAVE", error.message);
        tine_data_destroy(data);
        return 1;
    }
    float speed = 0;
    TINE_EACH (world, tine_fragile, fragile, entity) {
        tine_vec3 velocity = tine_body_velocity_at(world, entity, tine_body_center(world, entity));
        speed = tine_max(speed, tine_vec3_length(tine_flat(velocity)));
    }
    bool holds = tine_held_by(world, TINE_STATE_OF(world, raid)->hero, TINE_RIGHT_HAND).generation != 0;
    printf("{\"holds\": %s, \"speed\": %f, \"z\": %f}\n", holds ? "true" : "false", (double)speed,
           (double)hero_position(world).z);
    tine_world_destroy(world);
    tine_data_destroy(data);
    return 0;
}
