#include "nav/graph.h"

#include "tine/save.h"

#define METRES .min = -1e6, .max = 1e6, .unit = "m"

static const tine_field tile_fields[] = {
    TINE_FIELD(tine_nav_tile, navmesh, .type = &tine_nav_level_type, .help = "The ground that it places."),
};
const tine_type tine_nav_tile_type = TINE_TYPE(tine_nav_tile, TINE_COMPONENT, "nav_tile", tile_fields);

static const tine_field blocker_fields[] = {
    TINE_FIELD(tine_nav_blocker, size, .initial = "[1, 1, 1]", .min = 0.001, .max = 1e4, .unit = "m",
               .help = "Of the box. Agents keep the navmesh's radius from it."),
    TINE_FIELD(tine_nav_blocker, offset, METRES, .help = "Its centre, along the entity's own axes."),
    TINE_FIELD(tine_nav_blocker, open, .help = "Whether agents may pass."),
};
const tine_type tine_nav_blocker_type = TINE_TYPE(tine_nav_blocker, TINE_COMPONENT, "nav_blocker", blocker_fields);

static const tine_field link_fields[] = {
    TINE_FIELD(tine_nav_link, end, METRES, .help = "Where it leads, along the entity's own axes."),
    TINE_FIELD(tine_nav_link, cost, .max = 1e6, .unit = "m", .help = "Added to its length when ways are compared."),
    TINE_FIELD(tine_nav_link, one_way, .help = "Whether nobody comes back along it."),
    TINE_FIELD(tine_nav_link, closed, .help = "Whether it is out of use."),
};
const tine_type tine_nav_link_type = TINE_TYPE(tine_nav_link, TINE_COMPONENT, "nav_link", link_fields);

static const tine_field progress_fields[] = {
    TINE_FIELD(tine_nav_progress, ground, .help = "The signature of the ground that the numbers below refer to."),
    TINE_FIELD(tine_nav_progress, polygon, .help = "What it stands on, or -1."),
    TINE_FIELD(tine_nav_progress, position, .unit = "m", .in_world = true, .help = "Where navigation last left it."),
    TINE_FIELD(tine_nav_progress, planned_goal, .unit = "m", .in_world = true,
               .help = "The goal that the route is for."),
    TINE_FIELD(tine_nav_progress, end, .unit = "m", .in_world = true, .help = "Where the route ends."),
    TINE_FIELD(tine_nav_progress, corner, .unit = "m", .in_world = true, .help = "What it heads straight for."),
    TINE_FIELD(tine_nav_progress, milestone, .unit = "m", .in_world = true,
               .help = "Where it last counted as getting on."),
    TINE_FIELD(tine_nav_progress, intent, .help = "The way that it tries to go."),
    TINE_FIELD(tine_nav_progress, headway, .unit = "m", .help = "Gained since then."),
    TINE_FIELD(tine_nav_progress, stalled_ticks, .help = "How long ago that was."),
    TINE_FIELD(tine_nav_progress, plan_age, .unit = "ticks", .help = "Since the last search."),
    TINE_FIELD(tine_nav_progress, corner_ticks, .help = "How much longer `corner` serves."),
    TINE_FIELD(tine_nav_progress, planned, .help = "Whether it has a route."),
    TINE_FIELD(tine_nav_progress, complete, .help = "Whether that leads to the goal."),
    TINE_FIELD(tine_nav_progress, whole_route, .help = "Whether the list holds all of it."),
    TINE_FIELD(tine_nav_progress, last_leg, .help = "Whether nothing lies between it and the end."),
    TINE_FIELD(tine_nav_progress, on_link, .help = "Whether it is crossing a link to `corner`."),
    TINE_LIST(tine_nav_progress, route, route_count, .help = "The portals ahead, the next one last."),
};
static const tine_type progress_type = TINE_TYPE(tine_nav_progress, TINE_PLAIN, "progress", progress_fields);

static const tine_field agent_fields[] = {
    TINE_FIELD(tine_nav_agent, radius, .initial = "0.35", .max = 100, .unit = "m",
               .help = "The room that it keeps from other agents. That from walls is the navmesh's."),
    TINE_FIELD(tine_nav_agent, height, .initial = "1.8", .min = 0.01, .max = 100, .unit = "m",
               .help = "Agents and goals farther above or below are on another floor."),
    TINE_FIELD(tine_nav_agent, speed, .initial = "3", .max = 1000, .unit = "m/s", .help = "Its top speed."),
    TINE_FIELD(tine_nav_agent, acceleration, .initial = "80", .min = 0.01, .max = 1e6, .unit = "m/s2",
               .help = "How fast it gets going and swerves. It stops at once."),
    TINE_FIELD(tine_nav_agent, turn_rate, .initial = "720", .max = 1e6, .unit = "deg/s",
               .help = "How fast it turns to face its way; 0 leaves its rotation alone."),
    TINE_FIELD(tine_nav_agent, arrival_radius, .initial = "0.1", .max = 1e4, .unit = "m",
               .help = "It stops this near to the goal, with nothing in between."),
    TINE_FIELD(tine_nav_agent, patience, .initial = "1.5", .max = 1e4, .unit = "s",
               .help = "How long it is held up before it counts as blocked."),
    TINE_FIELD(tine_nav_agent, has_goal, .help = "Whether it heads for `goal`."),
    TINE_FIELD(tine_nav_agent, goal, METRES, .in_world = true, .help = "Where it is going."),
    TINE_FIELD(tine_nav_agent, target, .runtime = true, .help = "What it chases."),
    TINE_FIELD(tine_nav_agent, status, .runtime = true, .help = "How it is getting on.",
               .choices = TINE_CHOICES("idle", "moving", "arrived", "partial", "blocked", "crossing", "off_mesh")),
    TINE_FIELD(tine_nav_agent, velocity, .unit = "m/s", .runtime = true, .help = "Over the last tick."),
    TINE_FIELD(tine_nav_agent, remaining, .unit = "m", .runtime = true, .help = "Roughly how far it has to go."),
    TINE_FIELD(tine_nav_agent, progress, .type = &progress_type, .runtime = true, .help = "Its route and place on it."),
};
const tine_type tine_nav_agent_type =
    TINE_TYPE(tine_nav_agent, TINE_COMPONENT, "nav_agent", agent_fields, .needs = TINE_TYPES(&tine_transform_type));
const tine_type tine_nav_event_type = TINE_EVENT_TYPE(tine_nav_event);

static const tine_field navigation_fields[] = {
    TINE_FIELD(tine_navigation, searches_per_tick, .initial = "100", .min = 1, .max = 1e6,
               .help = "Agents beyond this many wait their turn for a search."),
    TINE_FIELD(tine_navigation, next_searcher, .help = "The row of the agent whose turn is next."),
    TINE_FIELD(tine_navigation, searches, .help = "Made for single agents so far."),
};
const tine_type tine_navigation_type = TINE_TYPE(tine_navigation, TINE_STATE, "navigation", navigation_fields);

static const tine_field placed_fields[] = {
    TINE_FIELD(tine_nav_placed, navmesh, .type = &tine_nav_level_type, .help = "Of a tile."),
    TINE_FIELD(tine_nav_placed, position, .unit = "m", .help = "A tile's origin, a blocker's centre, a link's start."),
    TINE_FIELD(tine_nav_placed, extent, .unit = "m", .help = "Half a blocker's size, or a link's end."),
    TINE_FIELD(tine_nav_placed, forward, .help = "Where its Z points, as X and Z."),
    TINE_FIELD(tine_nav_placed, cost, .unit = "m", .help = "Of a link."),
    TINE_FIELD(tine_nav_placed, one_way, .help = "Of a link."),
};
static const tine_type placed_type = TINE_TYPE(tine_nav_placed, TINE_PLAIN, "placed", placed_fields);

static const tine_field ground_fields[] = {
    TINE_LIST(tine_nav_ground, tiles, tile_count, .type = &placed_type, .help = "As of the last refresh."),
    TINE_LIST(tine_nav_ground, blockers, blocker_count, .type = &placed_type, .help = "Those that were shut."),
    TINE_LIST(tine_nav_ground, links, link_count, .type = &placed_type, .help = "Those that were in use."),
};

static bool nav_ground_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                                   tine_complaint *complaint) {
    (void)owner;
    const tine_nav_ground *it = value;
    for (int32_t i = 0; i < it->tile_count; i++)
        if (!tine_data_navmesh(tine_world_data(world), it->tiles[i].navmesh))
            return tine_complain(complaint, "tiles", i, "a tile has no navmesh");
    tine_nav_graph *graph = tine_nav_graph_build(it, tine_world_data(world));
    bool sound = true;
    TINE_EACH (world, tine_nav_agent, agent, entity) {
        const tine_nav_progress *progress = &agent->progress;
        if (progress->ground != graph->signature) // it will be put on the mesh again
            continue;
        sound &= progress->polygon == TINE_NAV_NONE ||
                 tine_check_index(progress->polygon, graph->polygon_count, "polygon", complaint);
        for (int32_t i = 0; i < progress->route_count; i++)
            sound &= tine_check_index(progress->route[i], graph->portal_count, "route", complaint);
    }
    tine_nav_graph_release(graph);
    return sound;
}

const tine_type tine_nav_ground_type =
    TINE_TYPE(tine_nav_ground, TINE_STATE, "nav_ground", ground_fields, .check_in_world = nav_ground_makes_sense);
