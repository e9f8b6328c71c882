// Dijkstra's search over polygons, and the queue that it shares with search.c.
#include "nav/search.h"

void tine_nav_enqueue(tine_buffer *queue, tine_nav_waiting waiting) {
    int32_t place = TINE_ITEM_COUNT(queue, tine_nav_waiting);
    tine_nav_push(queue, sizeof waiting);
    tine_nav_waiting *heap = TINE_ITEMS(queue, tine_nav_waiting);
    for (; place > 0 && heap[(place - 1) / 2].estimate > waiting.estimate; place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = waiting;
}

tine_nav_waiting tine_nav_replace_least(tine_buffer *queue, tine_nav_waiting waiting) {
    tine_nav_waiting *heap = TINE_ITEMS(queue, tine_nav_waiting), least = heap[0];
    int32_t count = TINE_ITEM_COUNT(queue, tine_nav_waiting), place = 0;
    for (int32_t child; (child = 2 * place + 1) < count; place = child) {
        child += heap[child + (child + 1 < count)].estimate < heap[child].estimate;
        if (heap[child].estimate >= waiting.estimate)
            break;
        heap[place] = heap[child];
    }
    heap[place] = waiting;
    return least;
}

tine_nav_waiting tine_nav_dequeue(tine_buffer *queue) {
    queue->size -= sizeof(tine_nav_waiting);
    return tine_nav_replace_least(queue, TINE_ITEMS(queue, tine_nav_waiting)[TINE_ITEM_COUNT(queue, tine_nav_waiting)]);
}

static tine_nav_lead lead_through(const tine_nav_graph *graph, const tine_nav_portal *portal,
                                  const tine_nav_lead *from) {
    tine_vec3 crossing = portal->left;
    if (!tine_nav_is_link(portal)) {
        float across = cross(portal->forward, span(portal->right, from->via));
        crossing = tine_vec3_lerp(portal->right, portal->left, tine_clamp(across / portal->width, 0, 1));
    }
    return (tine_nav_lead){portal->reverse, from->beyond + length_of(span(from->via, crossing)) + portal->cost,
                           tine_nav_is_link(portal) ? graph->portals[portal->reverse].left : crossing};
}

const tine_nav_lead *tine_nav_flood(tine_nav_searcher *searcher, const tine_nav_graph *graph, tine_nav_place source,
                                    bool outward, tine_buffer *field) {
    field->size = searcher->queue.size = 0;
    tine_nav_lead *leads = tine_buffer_append(field, NULL, sizeof *leads * (size_t)graph->polygon_count);
    for (int32_t i = 0; i < graph->polygon_count; i++)
        leads[i] = (tine_nav_lead){TINE_NAV_NONE, .beyond = INFINITY};
    leads[source.polygon] = (tine_nav_lead){TINE_NAV_NONE, 0, source.point};
    tine_nav_enqueue(&searcher->queue, (tine_nav_waiting){0, source.polygon});
    while (searcher->queue.size > 0) {
        tine_nav_waiting next = tine_nav_dequeue(&searcher->queue);
        if (next.estimate > leads[next.item].beyond)
            continue;
        const tine_nav_piece *piece = &graph->polygons[next.item];
        for (int32_t i = piece->first_portal; i < piece->first_portal + piece->portal_count; i++) {
            const tine_nav_portal *portal = &graph->portals[i];
            if (leads[portal->to].beyond <= next.estimate ||
                !(outward ? portal : &graph->portals[portal->reverse])->passable)
                continue;
            tine_nav_lead lead = lead_through(graph, portal, &leads[next.item]);
            if (lead.beyond < leads[portal->to].beyond) {
                leads[portal->to] = lead;
                tine_nav_enqueue(&searcher->queue, (tine_nav_waiting){lead.beyond, portal->to});
            }
        }
    }
    return leads;
}
