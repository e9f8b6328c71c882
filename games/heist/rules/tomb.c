// The plan of the pyramid: its maze, and what each chamber looks like. It is drawn once, from the seed.
#include "systems.h"

enum { PLAN_STREAM = 1, MUSEUM_DISTANCE = 12 };

const expedition *expedition_of(const setup *chosen) {
    return &chosen->expeditions[tine_clamp_int(chosen->career.raids_won, 0, chosen->expedition_count - 1)];
}

tine_cell hall_cell(const tine_world *world) {
    return (tine_cell){TINE_STATE_OF(world, tine_maze)->width / 2, 0};
}

tine_cell porch_cell(const tine_world *world) {
    return tine_cell_toward(hall_cell(world), TINE_MINUS_Z);
}

tine_cell museum_cell(const tine_world *world) {
    return (tine_cell){hall_cell(world).x, -MUSEUM_DISTANCE};
}

const chamber *chamber_at(const tine_world *world, tine_cell cell) {
    const tomb *all = TINE_STATE_OF(world, tomb);
    int32_t index = tine_maze_index(TINE_STATE_OF(world, tine_maze), cell);
    return index >= 0 && index < all->count ? &all->chambers[index] : NULL;
}

chamber *chamber_to_change(tine_world *world, tine_cell cell) {
    return (chamber *)chamber_at(world, cell);
}

tine_site site_of(const tine_world *world, tine_cell cell, tine_structure *built) {
    const chamber *it = chamber_at(world, cell);
    const tine_maze *maze = TINE_STATE_OF(world, tine_maze);
    *built = *TINE_LOOK_UP(world, tine_structure, it->layout);
    built->style = it->style;
    built->seed = (uint32_t)tine_world_seed(world) + (uint32_t)tine_maze_index(maze, cell);
    tine_maze_dig(maze, cell, built, DOORWAY, PASSAGE);
    return tine_maze_site(world, cell, built);
}

// Landmarks are dealt like cards, so one comes again only when all have been used.
static tine_ref deal(tine_ref *deck, int32_t count, int32_t dealt, tine_random *random) {
    int32_t place = dealt % count, other = place + tine_random_below(random, count - place);
    tine_ref drawn = deck[other];
    deck[other] = deck[place];
    return deck[place] = drawn;
}

void plan_tomb(tine_world *world) {
    const setup *chosen = TINE_SETUP(world, setup);
    const tine_maze_plan *plan = &expedition_of(chosen)->maze;
    tine_maze *maze = TINE_STATE_OF(world, tine_maze);
    tine_random random = tine_random_stream(tine_world_seed(world), PLAN_STREAM);
    tine_maze_carve(maze, plan, (tine_cell){plan->width / 2, 0}, &random);
    tine_maze_set_door(maze, hall_cell(world), TINE_MINUS_Z, true);
    int32_t depths[TINE_MAX_CHAMBERS];
    tine_maze_depths(maze, hall_cell(world), depths);

    masonry stock = chosen->masonry;
    tomb *all = TINE_STATE_OF(world, tomb);
    for (all->count = 0; all->count < maze->chamber_count; all->count++) {
        int32_t i = all->count, wing = tine_maze_cell(maze, i).x * stock.wing_count / maze->width;
        bool treasury = depths[i] >= chosen->hoard.treasury_depth && __builtin_popcount(maze->doors[i]) == 1;
        all->chambers[i] = (chamber){
            .layout = depths[i] == 0 ? stock.hall : stock.layouts[tine_random_below(&random, stock.layout_count)],
            .style = treasury ? stock.treasury : stock.wings[wing],
            .depth = depths[i],
            .treasury = treasury,
        };
        if (depths[i] > 0)
            all->chambers[i].landmark = deal(stock.landmarks, stock.landmark_count, i, &random);
    }
}
