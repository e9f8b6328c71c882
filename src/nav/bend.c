#include "nav/search.h"

static const float hair = 0.01f; // metres: twice what the two sides of a seam may be apart

tine_nav_bend tine_nav_first_bend(const tine_nav_graph *graph, tine_vec3 from, const int32_t *route, int32_t count,
                                  tine_vec3 end, float margin) {
    tine_nav_bend left = {from, TINE_NAV_NONE}, right = left;
    for (int32_t i = count - 1;; i--) {
        const tine_nav_portal *portal = i >= 0 ? &graph->portals[route[i]] : NULL;
        tine_vec3 new_left = portal ? portal->left : end, new_right = portal ? portal->right : end;
        if (portal && margin > 0) {
            tine_vec3 inset = raised(times(left_of(portal->forward), tine_min(margin, portal->width / 3)), 0);
            new_left = tine_vec3_sub(new_left, inset);
            new_right = tine_vec3_add(new_right, inset);
        }
        // Rounding decides which end of a portal that is seen edge on is the left, so only the near one is kept.
        if (portal && fabsf(dot(span(from, portal->right), portal->forward)) < hair) {
            float across = cross(portal->forward, span(portal->right, from));
            if (across < -hair) {
                new_left = new_right;
            } else if (across > portal->width + hair) {
                new_right = new_left;
            } else if (margin == 0 && !tine_nav_is_link(portal)) { // the string starts on it
                left = right = (tine_nav_bend){from, TINE_NAV_NONE};
                continue;
            }
        }
        tine_vec2 to_left = span(from, left.point), to_right = span(from, right.point);
        bool past_left = cross(to_left, span(from, new_right)) > 0,
             past_right = cross(to_right, span(from, new_left)) < 0;
        // What lies behind the apex is past both sides; the string then goes round the one that it is nearer to.
        if (past_left && past_right)
            return dot(unit(to_left), span(from, new_right)) > dot(unit(to_right), span(from, new_left)) ? left : right;
        if (past_left || past_right)
            return past_left ? left : right;
        if (!portal || tine_nav_is_link(portal))
            return (tine_nav_bend){new_left, i};
        if (cross(to_left, span(from, new_left)) <= 0)
            left = (tine_nav_bend){new_left, i};
        if (cross(to_right, span(from, new_right)) >= 0)
            right = (tine_nav_bend){new_right, i};
    }
}
