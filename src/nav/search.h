// Routes through a graph. A route is a list of portals with the next one last, so that walking pops it.
#ifndef TINE_NAV_SEARCH_H
#define TINE_NAV_SEARCH_H

#include "nav/graph.h"

// Room for one search at a time, kept so that the next allocates nothing. Start it zeroed.
typedef struct tine_nav_searcher {
    tine_buffer nodes, queue, records, leads, route;
} tine_nav_searcher;

void tine_nav_searcher_free(tine_nav_searcher *searcher);

// A priority queue in a buffer.
typedef struct tine_nav_waiting {
    float estimate;
    int32_t item;
} tine_nav_waiting;

void tine_nav_enqueue(tine_buffer *queue, tine_nav_waiting waiting);
tine_nav_waiting tine_nav_dequeue(tine_buffer *queue);                                 // the least
tine_nav_waiting tine_nav_replace_least(tine_buffer *queue, tine_nav_waiting waiting); // a dequeue, then an enqueue

// Room for one more item, which unlike that of TINE_PUSH is not zeroed.
static inline void *tine_nav_push(tine_buffer *buffer, size_t size) {
    if (buffer->capacity - buffer->size < size)
        return tine_buffer_append(buffer, NULL, size);
    buffer->size += size;
    return buffer->bytes + buffer->size - size;
}

// Where the shortest way between two points touches a stretch of a portal, as a share from its right end to its left.
static inline float tine_nav_best_share(const tine_nav_portal *portal, tine_vec2 from, tine_vec2 to, float low,
                                        float high) {
    tine_vec2 before = minus(from, flat(portal->right)), after = minus(to, flat(portal->right));
    float behind = fabsf(dot(before, portal->forward)), ahead = fabsf(dot(after, portal->forward)) + 1e-6f;
    float best = (cross(portal->forward, before) * ahead + cross(portal->forward, after) * behind) /
                 ((behind + ahead) * portal->width);
    return tine_clamp(best, low, high);
}

typedef struct tine_nav_route {
    const int32_t *portals;
    int32_t count;
    tine_vec3 end;
    float length;
    bool complete; // otherwise it ends as near to the goal as it can
} tine_nav_route;

// The goal's polygon may be TINE_NAV_NONE. The route lasts until the searcher's next use.
tine_nav_route tine_nav_search(tine_nav_searcher *searcher, const tine_nav_graph *graph, tine_nav_place start,
                               tine_nav_place goal);

// A field has one of these for each polygon, and leads from everywhere to one place, its source.
typedef struct tine_nav_lead {
    int32_t portal; // TINE_NAV_NONE at the source, and where no way leads there
    float beyond;   // how far the source is from `via`
    tine_vec3 via;
} tine_nav_lead;

// With `outward` it covers the places that the source leads to, which differ where links go one way.
const tine_nav_lead *tine_nav_flood(tine_nav_searcher *searcher, const tine_nav_graph *graph, tine_nav_place source,
                                    bool outward, tine_buffer *field);

// Where a string pulled tight along a route first bends, and the index of that portal; or the end, and TINE_NAV_NONE.
typedef struct tine_nav_bend {
    tine_vec3 point;
    int32_t index;
} tine_nav_bend;

// The string keeps up to `margin` from the ends of the portals. The start of a link is always a bend.
tine_nav_bend tine_nav_first_bend(const tine_nav_graph *graph, tine_vec3 from, const int32_t *route, int32_t count,
                                  tine_vec3 end, float margin);

#endif
