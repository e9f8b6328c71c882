// A* over views, after the idea of Polyanya (Cui, Harabor and Grastien). A view is a stretch of a portal together with
// the last bend, from which all of that stretch is in sight. So costs are those of taut paths, as seen from above,
// whatever the shapes of the polygons.
#include "nav/search.h"

enum { MOST_VIEWS_A_PORTAL = 32 };

// Paths may be this much longer than the shortest, which spares the search most of the near ties.
static const float greed = 1.04f;
static const float in_line = 1e-3f; // metres
static const tine_nav_waiting nothing = {INFINITY, TINE_NAV_NONE};

typedef struct turn {
    tine_vec2 point;
    float cost;     // up to it
    int32_t corner; // TINE_NAV_NONE where it is none of the graph's
} turn;

typedef struct view {
    turn bend;
    tine_vec2 left, right;
    float from_left, to_right; // how far the stretch is from the ends of the portal; exactly 0 where it reaches them
    int32_t portal, parent;
} view;

// The best costs so far, plus one; 0 for none. A way that only ties at a corner goes on, since it may look into
// another of the polygons that meet there.
typedef struct record {
    float at_end, at_corner; // of the end of a portal, and of the corner, that have this number
} record;

typedef struct search {
    tine_nav_searcher *room;
    const tine_nav_graph *graph;
    tine_vec2 goal;
    int32_t goal_polygon;
    record *records;
    tine_nav_waiting fresh; // the best view that the last one led to. It is mostly the next, so it skips the queue
} search;

void tine_nav_searcher_free(tine_nav_searcher *searcher) {
    tine_buffer *buffers[] = {&searcher->nodes, &searcher->queue, &searcher->records, &searcher->leads,
                              &searcher->route};
    for (int32_t i = 0; i < TINE_LENGTH(buffers); i++)
        tine_buffer_free(buffers[i]);
}

static float distance(tine_vec2 a, tine_vec2 b) {
    return length_of(minus(a, b));
}

static void add_view(search *it, float estimate, view added) {
    tine_nav_waiting waiting = {estimate, TINE_ITEM_COUNT(&it->room->nodes, view)};
    *(view *)tine_nav_push(&it->room->nodes, sizeof added) = added;
    tine_nav_waiting worse = estimate < it->fresh.estimate ? it->fresh : waiting;
    it->fresh = estimate < it->fresh.estimate ? waiting : it->fresh;
    if (worse.item != TINE_NAV_NONE)
        tine_nav_enqueue(&it->room->queue, worse);
}

// Its item is TINE_NAV_NONE when none is left.
static tine_nav_waiting take_best(search *it) {
    tine_buffer *queue = &it->room->queue;
    tine_nav_waiting best = it->fresh;
    it->fresh = nothing;
    if (queue->size == 0 || best.estimate <= TINE_ITEMS(queue, tine_nav_waiting)->estimate)
        return best;
    return best.item == TINE_NAV_NONE ? tine_nav_dequeue(queue) : tine_nav_replace_least(queue, best);
}

// Offers the stretch of a portal between two shares of the way from its right end to its left.
__attribute__((always_inline)) static inline void offer(search *it, int32_t parent, int32_t index, turn bend, float low,
                                                        float high) {
    const tine_nav_portal *portal = &it->graph->portals[index];
    bool dead_end = it->graph->polygons[portal->to].portal_count == 1 && portal->to != it->goal_polygon;
    if (dead_end || (high - low) * portal->width < in_line / 10)
        return;
    tine_vec2 right = flat(portal->right), across = span(portal->right, portal->left);
    tine_vec2 crossing = along(right, across, tine_nav_best_share(portal, bend.point, it->goal, low, high));
    add_view(it, bend.cost + greed * (distance(bend.point, crossing) + distance(crossing, it->goal)),
             (view){bend, along(right, across, high), along(right, across, low), (1 - high) * portal->width,
                    low * portal->width, index, parent});
}

static bool is_beaten(const search *it, turn bend) {
    if (bend.corner == TINE_NAV_NONE)
        return false;
    float best = it->records[bend.corner].at_corner;
    return best != 0 && best + in_line < bend.cost + 1;
}

static bool is_best_at(search *it, int32_t portal, bool right_end, float cost) {
    float *best = &it->records[2 * portal + right_end].at_end;
    if (*best != 0 && *best <= cost + 1 + in_line)
        return false;
    *best = cost + 1;
    return true;
}

static inline bool may_turn(search *it, int32_t portal, bool right_end, turn at) {
    if (is_beaten(it, at) || !is_best_at(it, portal, right_end, at.cost))
        return false;
    it->records[at.corner].at_corner = at.cost + 1;
    return true;
}

static void offer_link(search *it, int32_t parent, int32_t index, float cost) {
    const tine_nav_portal *link = &it->graph->portals[index];
    tine_vec2 landing = flat(it->graph->portals[link->reverse].left);
    if (!link->passable || !is_best_at(it, index, false, cost += link->cost))
        return;
    add_view(it, cost + greed * distance(landing, it->goal),
             (view){{landing, cost, TINE_NAV_NONE}, .portal = index, .parent = parent});
}

// From a point in a polygon or on its edge, all of it is in sight.
static void look_all_round(search *it, int32_t parent, int32_t polygon, int32_t way_back, tine_vec2 point, float cost) {
    const tine_nav_piece *piece = &it->graph->polygons[polygon];
    for (int32_t i = piece->first_portal; i < piece->first_portal + piece->portal_count; i++) {
        if (i != way_back && tine_nav_is_link(&it->graph->portals[i]))
            offer_link(it, parent, i, cost + distance(point, flat(it->graph->portals[i].left)));
        else if (i != way_back)
            offer(it, parent, i, (turn){point, cost, TINE_NAV_NONE}, 0, 1);
    }
}

// The share of the way from a portal's right end to its left, where it passes to the left of a ray.
static inline float share_at(const tine_nav_portal *portal, tine_vec2 origin, tine_vec2 ray) {
    float right = cross(ray, minus(flat(portal->right), origin)), left = cross(ray, minus(flat(portal->left), origin));
    return right >= 0 && left > 0 ? 0 : left <= 0 ? 1 : right / (right - left);
}

static void look_through(search *it, int32_t parent, const view *from) {
    const tine_nav_portal *entry = &it->graph->portals[from->portal];
    const tine_nav_piece *piece = &it->graph->polygons[entry->to];
    tine_vec2 eye = from->bend.point, left_ray = minus(from->left, eye), right_ray = minus(from->right, eye);
    turn left = {flat(entry->left), from->bend.cost + length_of(left_ray), entry->corners[0]};
    turn right = {flat(entry->right), from->bend.cost + length_of(right_ray), entry->corners[1]};
    bool turns_left = from->from_left < in_line && may_turn(it, from->portal, false, left);
    bool turns_right = from->to_right < in_line && may_turn(it, from->portal, true, right);
    for (int32_t i = piece->first_portal; i < piece->first_portal + piece->portal_count; i++) {
        const tine_nav_portal *portal = &it->graph->portals[i];
        if (i == entry->reverse)
            continue;
        if (tine_nav_is_link(portal)) {
            tine_vec2 start = flat(portal->left), ray = minus(start, eye);
            offer_link(it, parent, i,
                       cross(left_ray, ray) > 0    ? left.cost + distance(from->left, start)
                       : cross(right_ray, ray) < 0 ? right.cost + distance(from->right, start)
                                                   : from->bend.cost + length_of(ray));
            continue;
        }
        float low = 0, high = 0;
        // A portal that shows its back to the bend is wholly hidden, on one side or the other.
        if (dot(minus(flat(portal->right), eye), portal->forward) > 0) {
            low = share_at(portal, eye, right_ray);
            high = share_at(portal, eye, left_ray);
        } else {
            tine_vec2 middle = minus(flat(tine_vec3_lerp(portal->left, portal->right, 0.5f)), eye);
            low = high = cross(along(left_ray, right_ray, 1), middle) > 0 ? 0 : 1;
        }
        offer(it, parent, i, from->bend, low, high);
        if (turns_left)
            offer(it, parent, i, left, high, 1);
        if (turns_right)
            offer(it, parent, i, right, 0, low);
    }
}

// No straight line crosses a portal twice, but slivers thinner than a seam can pass a view round in a ring.
static bool has_come_round(const search *it, const view *from) {
    const view *views = TINE_ITEMS(&it->room->nodes, view);
    if (TINE_ITEM_COUNT(&it->room->nodes, view) < it->graph->portal_count / 2) // few sound searches get so far
        return false;
    for (int32_t at = from->parent; at != TINE_NAV_NONE && views[at].bend.cost == from->bend.cost;
         at = views[at].parent)
        if (views[at].portal == from->portal)
            return true;
    return false;
}

static void expand(search *it, int32_t index, const view *from) {
    const tine_nav_portal *entry = &it->graph->portals[from->portal];
    if (tine_nav_is_link(entry)) {
        look_all_round(it, index, entry->to, entry->reverse, from->bend.point, from->bend.cost);
        return;
    }
    tine_vec2 offset = minus(from->bend.point, flat(entry->right));
    if (dot(offset, entry->forward) < -in_line) {
        look_through(it, index, from);
        return;
    }
    // The bend is in line with the portal, so the way leads through the nearest point of it.
    float share = tine_clamp(cross(entry->forward, offset) / entry->width, 0, 1);
    tine_vec2 nearest = flat(tine_vec3_lerp(entry->right, entry->left, share));
    float cost = from->bend.cost + distance(from->bend.point, nearest);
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
    room->nodes.size = room->queue.size = room->records.size = room->route.size = 0;
    *length = length_of(span(start.point, goal.point));
    if (start.polygon == goal.polygon)
        return true;
    if (goal.polygon == TINE_NAV_NONE || graph->polygons[start.polygon].island != graph->polygons[goal.polygon].island)
        return false;
    search it = {room,
                 graph,
                 flat(goal.point),
                 goal.polygon,
                 tine_buffer_append(&room->records, NULL, 2 * sizeof(record) * (size_t)graph->portal_count),
                 nothing};
    look_all_round(&it, TINE_NAV_NONE, start.polygon, TINE_NAV_NONE, flat(start.point), 0);
    for (tine_nav_waiting next; (next = take_best(&it)).item != TINE_NAV_NONE;) {
        view from = TINE_ITEMS(&room->nodes, view)[next.item];
        if (graph->portals[from.portal].to == goal.polygon) {
            *length = from.bend.cost + (next.estimate - from.bend.cost) / greed;
            for (int32_t at = next.item; at != TINE_NAV_NONE; at = TINE_ITEMS(&room->nodes, view)[at].parent)
                *TINE_PUSH(&room->route, int32_t) = TINE_ITEMS(&room->nodes, view)[at].portal;
            return true;
        }
        // Slivers may still breed views without end. A field's way is longer, but it is found.
        if (TINE_ITEM_COUNT(&room->nodes, view) > MOST_VIEWS_A_PORTAL * graph->portal_count)
            return follow_field(room, graph, start.polygon, goal.polygon, length);
        if (!is_beaten(&it, from.bend) && !has_come_round(&it, &from))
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
