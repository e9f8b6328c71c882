// Keeps the graph in step with the tiles, blockers and links.
#include "nav/state.h"

// A blocker that is nudged by less than this is left where it was, so that a settling crate costs nothing.
static const float blocker_slack = 0.1f;

static void *state_over(tine_nav_graph *graph) {
    tine_nav_state *state = tine_alloc(sizeof *state);
    state->graph = graph;
    atomic_init(&state->query_searcher_taken, false);
    return state;
}

static void *fork_state(void *state) {
    tine_nav_graph *graph = ((tine_nav_state *)state)->graph;
    atomic_fetch_add(&graph->holders, 1);
    return state_over(graph);
}

static void release_state(void *state) {
    tine_nav_state *it = state;
    tine_nav_graph_release(it->graph);
    for (int32_t i = 0; i < TINE_NAV_SEARCHERS; i++)
        tine_nav_searcher_free(&it->searchers[i]);
    for (int32_t i = 0; i < TINE_LENGTH(it->fields); i++)
        tine_buffer_free(&it->fields[i].leads);
    tine_nav_searcher_free(&it->query_searcher);
    tine_free(it);
}

static void take_over(tine_nav_state *state, tine_nav_graph *graph) {
    for (int32_t i = 0; i < TINE_LENGTH(state->fields) && graph != state->graph; i++)
        state->fields[i].leads.size = 0;
    tine_nav_graph_release(state->graph);
    state->graph = graph;
}

static void copy_state(void *to, const void *from) {
    tine_nav_graph *graph = ((const tine_nav_state *)from)->graph;
    atomic_fetch_add(&graph->holders, 1);
    take_over(to, graph);
}

static uint64_t hash_state(const void *state) {
    return ((const tine_nav_state *)state)->graph->signature;
}

static void write_nothing(const void *state, tine_buffer *out) {
    (void)state, (void)out;
}

static tine_nav_graph *graph_of(const tine_world *world) {
    return tine_nav_graph_build(TINE_STATE_OF(world, tine_nav_ground), tine_world_data(world));
}

static void *read_state(const tine_world *world, const void *config, const void *bytes, size_t size,
                        tine_error *error) {
    (void)config, (void)bytes, (void)size, (void)error;
    return state_over(graph_of(world));
}

const tine_extension_type tine_nav_extension = {
    .name = "navigation",
    .fork = fork_state,
    .release = release_state,
    .hash = hash_state,
    .write = write_nothing,
    .read = read_state,
    .copy = copy_state,
};

static void rebuild(tine_world *world) {
    void **state = tine_extension_state(world, &tine_nav_extension);
    if (*state)
        take_over(*state, graph_of(world));
    else
        *state = state_over(graph_of(world));
}

static tine_nav_placed placed_at(const tine_world *world, tine_entity entity) {
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    if (!place)
        return (tine_nav_placed){.forward = {0, 1}};
    tine_vec2 forward = unit(flat(tine_forward_of(place->rotation)));
    return (tine_nav_placed){.position = place->position,
                             .forward = dot(forward, forward) > 0 ? forward : (tine_vec2){0, 1}};
}

typedef struct listing {
    tine_nav_placed *items;
    int32_t *count;
    int32_t capacity, listed;
    float slack;
    bool changed;
} listing;

static void list(listing *it, tine_nav_placed item) {
    if (it->listed == it->capacity)
        return;
    tine_nav_placed *old = &it->items[it->listed];
    if (it->listed++ < *it->count && old->navmesh.id == item.navmesh.id && old->cost == item.cost &&
        old->one_way == item.one_way && tine_vec3_distance(old->position, item.position) <= it->slack &&
        tine_vec3_distance(old->extent, item.extent) <= it->slack &&
        length_of(minus(old->forward, item.forward)) <= it->slack)
        return;
    *old = item;
    it->changed = true;
}

static bool finish(listing *it) {
    bool changed = it->changed || it->listed != *it->count;
    *it->count = it->listed;
    return changed;
}

static bool list_tiles(const tine_world *world, tine_nav_ground *ground) {
    listing it = {ground->tiles, &ground->tile_count, .capacity = TINE_MAX_NAV_TILES};
    TINE_EACH (world, tine_nav_tile, tile, entity) {
        tine_nav_placed item = placed_at(world, entity);
        item.navmesh = tile->navmesh;
        if (tile->navmesh.id)
            list(&it, item);
    }
    return finish(&it);
}

static tine_nav_placed box_of(const tine_world *world, tine_entity entity, const tine_nav_blocker *blocker) {
    tine_nav_placed item = placed_at(world, entity);
    item.position = tine_nav_placed_point(&item, blocker->offset);
    item.extent = tine_vec3_scale(blocker->size, 0.5f);
    return item;
}

static bool list_blockers(const tine_world *world, tine_nav_ground *ground) {
    listing it = {ground->blockers, &ground->blocker_count, TINE_MAX_NAV_BLOCKERS, .slack = blocker_slack};
    TINE_EACH (world, tine_nav_blocker, blocker, entity)
        if (!blocker->open)
            list(&it, box_of(world, entity, blocker));
    return finish(&it);
}

static bool list_links(const tine_world *world, tine_nav_ground *ground) {
    listing it = {ground->links, &ground->link_count, .capacity = TINE_MAX_NAV_LINKS};
    TINE_EACH (world, tine_nav_link, link, entity) {
        tine_nav_placed item = placed_at(world, entity);
        item.extent = tine_nav_placed_point(&item, link->end);
        item.cost = link->cost;
        item.one_way = link->one_way;
        if (!link->closed)
            list(&it, item);
    }
    return finish(&it);
}

void tine_nav_refresh(tine_world *world) {
    tine_nav_ground *ground = TINE_STATE_OF(world, tine_nav_ground);
    bool changed = list_tiles(world, ground);
    changed |= list_blockers(world, ground);
    changed |= list_links(world, ground);
    if (changed || !tine_nav_state_of(world))
        rebuild(world);
}
