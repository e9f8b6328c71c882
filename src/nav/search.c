// A* over views, after the idea of Polyanya (Cui, Harabor and Grastien). A view is a stretch of a portal together with
// the last bend, from which all of that stretch is in sight. So costs are those of taut paths, as seen from above,
// whatever the shapes of the polygons.
#include "nav/search.h"

enum { MOST_VIEWS_A_PORTAL = 32 };

// Paths may be this much longer than the shortest, which spares the search most of the near ties.
static const float greed = 1.04f;
static const float in_line = 1e-3f; // metres

typedef struct view {
    tine_vec2 bend, left, right;
    float cost;                // up to the bend
    float from_left, to_right; // how far the stretch is from the ends of the portal; exactly 0 where it reaches them
    int32_t portal, parent;
} view;

typedef struct search {
    tine_nav_searcher *room;
    const tine_nav_graph *graph;
    tine_vec2 goal;
    float *corner_costs; // the best so far at the left and right end of each portal, plus one; 0 for none
} search;

void tine_nav_searcher_free(tine_nav_searcher *searcher) {
    tine_buffer *buffers[] = {&searcher->nodes, &searcher->queue,       &searcher->corner_costs,
                              &searcher->leads, &searcher->party_leads, &searcher->route};
    for (int32_t i = 0; i < TINE_LENGTH(buffers); i++)
        tine_buffer_free(buffers[i]);
}

static float distance(tine_vec2 a, tine_vec2 b) {
    return length_of(minus(a, b));
}

// Offers the stretch of a portal between two shares of the way from its right end to its left.
static void offer(search *it, int32_t parent, int32_t index, tine_vec2 bend, float cost, float low, float high) {
    const tine_nav_portal *portal = &it->graph->portals[index];
    if ((high - low) * portal->width < in_line / 10)
        return;
    tine_vec2 right = flat(portal->right), across = span(portal->right, portal->left);
    tine_vec2 before = minus(bend, right), after = minus(it->goal, right);
    float behind = fabsf(dot(before, portal->forward)), ahead = fabsf(dot(after, portal->forward)) + 1e-6f;
    float best = (cross(portal->forward, before) * ahead + cross(portal->forward, after) * behind) /
                 ((behind + ahead) * portal->width);
    tine_vec2 crossing = along(right, across, tine_clamp(best, low, high));
    float estimate = cost + greed * (distance(bend, crossing) + distance(crossing, it->goal));
    tine_nav_enqueue(&it->room->queue, (tine_nav_waiting){estimate, TINE_ITEM_COUNT(&it->room->nodes, view)});
    *(view *)tine_nav_push(&it->room->nodes, sizeof(view)) = (view){bend,
                                                                    along(right, across, high),
                                                                    along(right, across, low),
                                                                    cost,
                                                                    (1 - high) * portal->width,
                                                                    low * portal->width,
                                                                    index,
                                                                    parent};
}

static bool is_best_at(search *it, int32_t portal, bool right_end, float cost) {
    float *best = &it->corner_costs[2 * portal + right_end];
    if (*best != 0 && *best <= cost + 1 + in_line)
        return false;
    *best = cost + 1;
    return true;
}

static void offer_link(search *it, int32_t parent, int32_t index, float cost) {
    const tine_nav_portal *link = &it->graph->portals[index];
    tine_vec2 landing = flat(it->graph->portals[link->reverse].left);
    if (!link->passable || !is_best_at(it, index, false, cost += link->cost))
        return;
    tine_nav_enqueue(&it->room->queue, (tine_nav_waiting){cost + greed * distance(landing, it->goal),
                                                          TINE_ITEM_COUNT(&it->room->nodes, view)});
    *(view *)tine_nav_push(&it->room->nodes, sizeof(view)) =
        (view){landing, .cost = cost, .portal = index, .parent = parent};
}

// From a point in a polygon or on its edge, all of it is in sight.
static void look_all_round(search *it, int32_t parent, int32_t polygon, int32_t way_back, tine_vec2 point, float cost) {
    const tine_nav_piece *piece = &it->graph->polygons[polygon];
    for (int32_t i = piece->first_portal; i < piece->first_portal + piece->portal_count; i++) {
        if (i != way_back && tine_nav_is_link(&it->graph->portals[i]))
            offer_link(it, parent, i, cost + distance(point, flat(it->graph->portals[i].left)));
        else if (i != way_back)
            offer(it, parent, i, point, cost, 0, 1);
    }
}

// The share of the way from a portal's right end to its left, where it passes to the left of a ray.
static float share_at(const tine_nav_portal *portal, tine_vec2 origin, tine_vec2 ray) {
    float right = cross(ray, minus(flat(portal->right), origin)), left = cross(ray, minus(flat(portal->left), origin));
    return right >= 0 && left > 0 ? 0 : left <= 0 ? 1 : right / (right - left);
}

static void look_through(search *it, int32_t parent, const view *from) {
    const tine_nav_portal *entry = &it->graph->portals[from->portal];
    const tine_nav_piece *piece = &it->graph->polygons[entry->to];
    tine_vec2 left_ray = minus(from->left, from->bend), right_ray = minus(from->right, from->bend);
    float left_cost = from->cost + length_of(left_ray), right_cost = from->cost + length_of(right_ray);
    bool turns_left = from->from_left < in_line && is_best_at(it, from->portal, false, left_cost);
    bool turns_right = from->to_right < in_line && is_best_at(it, from->portal, true, right_cost);
    for (int32_t i = piece->first_portal; i < piece->first_portal + piece->portal_count; i++) {
        const tine_nav_portal *portal = &it->graph->portals[i];
        if (i == entry->reverse)
            continue;
        if (tine_nav_is_link(portal)) {
            tine_vec2 start = flat(portal->left), ray = minus(start, from->bend);
            offer_link(it, parent, i,
                       cross(left_ray, ray) > 0    ? left_cost + distance(from->left, start)
                       : cross(right_ray, ray) < 0 ? right_cost + distance(from->right, start)
                                                   : from->cost + length_of(ray));
            continue;
        }
        float low = 0, high = 0;
        // A portal that shows its back to the bend is wholly hidden, on one side or the other.
        if (dot(minus(flat(portal->right), from->bend), portal->forward) > 0) {
            low = share_at(portal, from->bend, right_ray);
            high = share_at(portal, from->bend, left_ray);
        } else {
            tine_vec2 middle = minus(flat(tine_vec3_lerp(portal->left, portal->right, 0.5f)), from->bend);
            low = high = cross(along(left_ray, right_ray, 1), middle) > 0 ? 0 : 1;
        }
        offer(it, parent, i, from->bend, from->cost, low, high);
        if (turns_left)
            offer(it, parent, i, flat(entry->left), left_cost, high, 1);
        if (turns_right)
            offer(it, parent, i, flat(entry->right), right_cost, 0, low);
    }
}

static void expand(search *it, int32_t index, const view *from) {
    const tine_nav_portal *entry = &it->graph->portals[from->portal];
    if (tine_nav_is_link(entry)) {
        look_all_round(it, index, entry->to, entry->reverse, from->bend, from->cost);
        return;
    }
    tine_vec2 offset = minus(from->bend, flat(entry->right));
    if (dot(offset, entry->forward) < -in_line) {
        look_through(it, index, from);
        return;
    }
    // The bend is in line with the portal, so the way leads through the nearest point of it.
    float share = tine_clamp(cross(entry->forward, offset) / entry->width, 0, 1);
    tine_vec2 nearest = flat(tine_vec3_lerp(entry->right, entry->left, share));
    float cost = from->cost + distance(from->bend, nearest);
    if (is_best_at(it, from->portal, share < 0.5f, cost))
        look_all_round(it, index, entry->to, entry->reverse, nearest, cost);
}

static bool follow_field(tine_nav_searcher *room, const tine_nav_graph *graph, int32_t start, int32_t goal,
                         float *length) {
    const tine_nav_lead *leads = tine_nav_flood(room, graph, tine_nav_middle_of(graph, start), true, &room->leads);
    if (leads[goal].portal == TINE_NAV_NONE)
        return false;
    *length = tine_max(*length, leads[goal].beyond);
    for (int32_t at = goal; at != start; at = graph->portals[leads[at].portal].to)
        *TINE_PUSH(&room->route, int32_t) = graph->portals[leads[at].portal].reverse;
    return true;
}

static bool find_route(tine_nav_searcher *room, const tine_nav_graph *graph, tine_nav_place start, tine_nav_place goal,
                       float *length) {
    room->nodes.size = room->queue.size = room->corner_costs.size = room->route.size = 0;
    *length = length_of(span(start.point, goal.point));
    if (start.polygon == goal.polygon)
        return true;
    if (goal.polygon == TINE_NAV_NONE || graph->polygons[start.polygon].island != graph->polygons[goal.polygon].island)
        return false;
    search it = {room, graph, flat(goal.point),
                 tine_buffer_append(&room->corner_costs, NULL, 2 * sizeof(float) * (size_t)graph->portal_count)};
    look_all_round(&it, TINE_NAV_NONE, start.polygon, TINE_NAV_NONE, flat(start.point), 0);
    while (room->queue.size > 0) {
        tine_nav_waiting next = tine_nav_dequeue(&room->queue);
        view from = TINE_ITEMS(&room->nodes, view)[next.item];
        if (graph->portals[from.portal].to == goal.polygon) {
            *length = from.cost + (next.estimate - from.cost) / greed;
            for (int32_t at = next.item; at != TINE_NAV_NONE; at = TINE_ITEMS(&room->nodes, view)[at].parent)
                *TINE_PUSH(&room->route, int32_t) = TINE_ITEMS(&room->nodes, view)[at].portal;
            return true;
        }
        // Slivers thinner than a seam can pass a view round in a ring. A field's way is longer, but it ends.
        if (TINE_ITEM_COUNT(&room->nodes, view) > MOST_VIEWS_A_PORTAL * graph->portal_count)
            return follow_field(room, graph, start.polygon, goal.polygon, length);
        expand(&it, next.item, &from);
    }
    return false;
}

static tine_nav_place nearest_reachable(tine_nav_searcher *room, const tine_nav_graph *graph, int32_t start,
                                        tine_vec3 goal) {
    const tine_nav_lead *leads = tine_nav_flood(room, graph, tine_nav_middle_of(graph, start), true, &room->leads);
    tine_nav_place best = {start, tine_nav_closest_in(graph, start, goal)};
    float least = tine_vec3_distance(best.point, goal);
    for (int32_t i = 0; i < graph->polygon_count; i++) {
        if (leads[i].portal == TINE_NAV_NONE)
            continue;
        tine_vec3 closest = tine_nav_closest_in(graph, i, goal);
        float gap = tine_vec3_distance(closest, goal);
        if (gap < least - in_line || (gap < least + in_line && leads[i].beyond < leads[best.polygon].beyond)) {
            least = gap;
            best = (tine_nav_place){i, closest};
        }
    }
    return best;
}

tine_nav_route tine_nav_search(tine_nav_searcher *searcher, const tine_nav_graph *graph, tine_nav_place start,
                               tine_nav_place goal) {
    tine_nav_route route = {.end = goal.point};
    route.complete = find_route(searcher, graph, start, goal, &route.length);
    if (!route.complete) {
        tine_nav_place nearest = nearest_reachable(searcher, graph, start.polygon, goal.point);
        route.end = find_route(searcher, graph, start, nearest, &route.length) ? nearest.point : start.point;
    }
    route.portals = TINE_ITEMS(&searcher->route, int32_t);
    route.count = TINE_ITEM_COUNT(&searcher->route, int32_t);
    return route;
}
