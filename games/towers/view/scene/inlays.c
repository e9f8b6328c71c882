// Flat things set into the ground's mesh, which towers and enemies can stand on.
#include "facet.h"
#include "island.h"

static void inlay(tine_mesh_builder *mesh, tine_random *random, tine_vec3 middle, float radius, int32_t sides,
                  tine_color color) {
    float turn = tine_random_between(random, 0, TINE_PI);
    color = brightened(color, tine_random_between(random, -0.2f, 0.1f));
    // Heights differ so that two which overlap do not flicker.
    middle.y += tine_random_between(random, 0.004f, 0.012f);
    fan corners = {0};
    for (int32_t i = 0; i < sides; i++) {
        tine_vec3 out =
            ahead(turn + 2 * TINE_PI * (float)i / (float)sides, radius * tine_random_between(random, 0.75f, 1.2f));
        fan_out(&corners, mesh, tine_vec3_add(middle, out), (tine_vec3){0, 1, 0}, color);
    }
}

static tine_vec3 near_to(tine_random *random, tine_vec3 middle, float least, float most) {
    float yaw = tine_random_between(random, 0, 2 * TINE_PI);
    return tine_vec3_add(middle, ahead(yaw, tine_random_between(random, least, most)));
}

void inlay_flagstones(tine_mesh_builder *mesh, const relief *lie) {
    tine_random random = tine_random_stream(lie->land->seed, 1);
    const tine_vec3 *road = TINE_ITEMS(&lie->road, tine_vec3);
    for (int32_t i = 1; i < TINE_ITEM_COUNT(&lie->road, tine_vec3); i++) {
        float clumping = 2 * mottle(lie, 7, 1.3f, road[i].x, road[i].z);
        float due = lie->land->stone_density * clumping * tine_vec3_distance(road[i - 1], road[i]);
        for (int32_t left = (int32_t)(due + tine_random_between(&random, 0, 1)); left > 0; left--) {
            tine_vec3 at = near_to(&random, (tine_vec3){road[i].x, -road_depth, road[i].z}, 0.1f, 0.28f);
            inlay(mesh, &random, at, tine_random_between(&random, 0.04f, 0.11f), 6, lie->land->stones);
        }
    }
}

void inlay_specks(tine_mesh_builder *mesh, const relief *lie) {
    const land *look = lie->land;
    tine_random random = tine_random_stream(look->seed, 2);
    int32_t clumps = look->speck_count > 0 ? (int32_t)(look->speck_density * (float)(lie->width * lie->depth)) : 0;
    for (; clumps > 0; clumps--) {
        tine_vec3 middle = {tine_random_between(&random, -0.5f, (float)lie->width), 0, 0};
        middle.z = tine_random_between(&random, -0.5f, (float)lie->depth);
        tine_color color = look->specks[tine_random_below(&random, look->speck_count)];
        for (int32_t left = 3 + tine_random_below(&random, 5); left > 0; left--) {
            tine_vec3 at = near_to(&random, middle, 0.05f, 0.4f);
            if (inland(lie, at.x, at.z) > 0.15f && off_road(lie, at.x, at.z) > road_half_width + 0.15f)
                inlay(mesh, &random, at, tine_random_between(&random, 0.028f, 0.05f), 4, color);
        }
    }
}
