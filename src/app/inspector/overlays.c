// What can be switched on over the picture, and the switches.
#include "app/inspector/inspector.h"
#include "tine/figure.h"
#include "tine/navigation.h"
#include "tine/physics.h"
#include "tine/senses.h"

#pragma weak tine_senses_type // or a program without physics would need it

enum { MOST_LINES = 12000 };
static const float lift = 0.06f;

static void draw_navmesh(tine_inspector *it) {
    const tine_world *world = it->frame->world;
    tine_color fill = tine_color_fade(tine_rgb(TINE_INK_ACCENT), 0.22f);
    for (int32_t i = 0; i < tine_nav_polygon_count(world); i++) {
        tine_vec3 corners[TINE_MAX_NAV_PIECE_CORNERS];
        int32_t count = tine_nav_polygon(world, i, corners);
        if (count < 3 || !tine_is_near(it, corners[0], 2 * tine_vec3_distance(corners[0], corners[count / 2])))
            continue;
        for (int32_t corner = 0; corner < count; corner++) {
            tine_vec3 hub = tine_raised(corners[0], lift), from = tine_raised(corners[corner], lift);
            tine_vec3 to = tine_raised(corners[(corner + 1) % count], lift);
            if (corner > 0 && corner + 1 < count)
                tine_draw_ribbon(it->frame->list, &(tine_rib){hub, from, fill, fill}, &(tine_rib){hub, to, fill, fill});
            tine_wire_line(it, (tine_wire){TINE_INK_ACCENT, false}, from, to);
        }
    }
}

static bool find_near(const tine_inspector *it, tine_entity entity, float size, tine_transform *place) {
    return tine_entity_place(it->frame, entity, place) && tine_is_near(it, place->position, size);
}

static void draw_ring(tine_inspector *it, tine_wire wire, tine_vec3 center, float radius) {
    tine_wire_arc(it, wire, center, (tine_vec3){radius, 0, 0}, (tine_vec3){0, 0, radius}, 2 * TINE_PI);
}

static void draw_paths(tine_inspector *it) {
    TINE_EACH (it->frame->world, tine_nav_agent, agent, entity) {
        tine_transform place;
        if (agent->status == TINE_NAV_IDLE || agent->status == TINE_NAV_ARRIVED || !find_near(it, entity, 10, &place))
            continue;
        tine_nav_path path;
        const tine_transform *target = TINE_GET(it->frame->world, agent->target, tine_transform);
        tine_nav_status status =
            tine_nav_find_path(it->frame->world, place.position, target ? target->position : agent->goal, &path);
        tine_wire wire = {status == TINE_NAV_ARRIVED ? TINE_INK_AMBER : TINE_INK_BAD, true};
        for (int32_t i = 1; i < path.point_count; i++) {
            tine_wire_line(it, wire, path.points[i - 1], path.points[i]);
            draw_ring(it, wire, path.points[i], i + 1 == path.point_count ? 0.3f : 0.08f);
        }
    }
}

static tine_vec3 heading(float yaw, float length) {
    return (tine_vec3){sinf(yaw) * length, 0, cosf(yaw) * length};
}

static void draw_senses(tine_inspector *it) {
    TINE_EACH (it->frame->world, tine_senses, senses, entity) {
        tine_transform place, target;
        if (!find_near(it, entity, 2, &place) || tine_is_dead(it->frame->world, entity))
            continue;
        bool alert = tine_is_alert(senses);
        uint32_t ink = alert ? TINE_INK_BAD : senses->lead_ticks > 0 ? TINE_INK_AMBER : TINE_INK_GOOD;
        tine_wire wire = {ink, tine_same(entity, it->entity)};
        tine_vec3 feet = tine_raised(place.position, lift), eye = tine_raised(place.position, senses->eye_height);
        float sight = senses->sight * (alert ? senses->pursuit_sight : 1);
        float sweep = alert ? 2 * TINE_PI : senses->field_of_view, first = tine_yaw_of(place.rotation) - sweep / 2;
        tine_wire_arc(it, wire, feet, heading(first, sight), heading(first + TINE_PI / 2, sight), sweep);
        for (int32_t side = 0; side < 2 && sweep < 2 * TINE_PI; side++)
            tine_wire_line(it, wire, feet, tine_vec3_add(feet, heading(first + (float)side * sweep, sight)));
        draw_ring(it, wire, feet, senses->touch);
        if (senses->sees && tine_entity_place(it->frame, senses->target, &target))
            tine_wire_line(it, (tine_wire){ink, true}, eye, tine_raised(target.position, senses->eye_height));
        else if (senses->lead_ticks > 0)
            tine_wire_line(it, (tine_wire){TINE_INK_AMBER, true}, eye, senses->last_known);
    }
}

static void draw_skeleton(tine_inspector *it, tine_entity entity, tine_transform place) {
    tine_posture_room room;
    tine_posture *posture = tine_posture_in(&room);
    tine_figure_posture(it->frame->world, entity, it->frame->blend, posture);
    const tine_model *model = posture->model;
    for (uint32_t i = 0; model && i < model->nodes.count; i++) {
        const tine_node *nodes = TINE_SPAN(model, model->nodes, tine_node);
        int32_t parent = nodes[i].parent;
        if (parent >= 0 && (model->joints.count == 0 || (nodes[i].is_joint && nodes[parent].is_joint)))
            tine_wire_line(it, (tine_wire){TINE_INK_TEXT, true},
                           tine_transform_point(&place, tine_posture_point(posture, parent)),
                           tine_transform_point(&place, tine_posture_point(posture, (int32_t)i)));
    }
}

static void draw_animation(tine_inspector *it) {
    const tine_world *world = it->frame->world;
    TINE_EACH (world, tine_animator, animator, entity) {
        tine_transform place;
        tine_vec2 at;
        if (!animator->animation.id || !find_near(it, entity, 2, &place))
            continue;
        if (tine_same(entity, it->entity))
            draw_skeleton(it, entity, place);
        const tine_animation_state *state = tine_animator_state(it->frame->data, animator);
        if (!state || !tine_to_canvas(it, place.position, &at))
            continue;
        float width = tine_tool_width(&it->kit, state->name) + 12;
        float done = tine_clamp(tine_state_progress(world, entity, state->name), 0, 1);
        tine_tag(it, (tine_vec2){at.x, at.y + 24}, state->name, TINE_INK_VIOLET);
        tine_tool_fill(&it->kit, (tine_rect){at.x - width / 2, at.y + 23, width * done, 2}, TINE_INK_VIOLET, 1);
    }
}

// Each is offered where the rules list its type. Lines go to the first ones first.
static const struct overlay {
    const char *name;
    const tine_type *type;
    void (*draw)(tine_inspector *it);
} overlays[] = {
    {"Animation", &tine_animator_type, draw_animation}, {"Senses", &tine_senses_type, draw_senses},
    {"Paths", &tine_nav_agent_type, draw_paths},        {"Triggers", &tine_trigger_type, tine_draw_triggers},
    {"Navmesh", &tine_nav_tile_type, draw_navmesh},     {"Colliders", &tine_body_type, tine_draw_colliders},
};

static bool is_offered(const tine_inspector *it, int32_t overlay) {
    return overlays[overlay].type && tine_world_lists(it->frame->world, overlays[overlay].type);
}

void tine_draw_overlays(tine_inspector *it) {
    it->lines_left = MOST_LINES;
    for (int32_t i = 0; i < TINE_LENGTH(overlays); i++)
        if (it->overlays >> i & 1 && is_offered(it, i))
            overlays[i].draw(it);
    if (it->lines_left < 0 && it->news_left <= 0)
        tine_inspector_say(it, TINE_INK_DIM, tine_say("Only the first %d lines are drawn.", MOST_LINES).text);
    it->lines_left = MOST_LINES; // for the marks of what is picked
}

static float width_of(const tine_inspector *it, const char *name) {
    return roundf(tine_tool_width(&it->kit, name)) + 22;
}

static bool show_switch(tine_inspector *it, tine_rect *bar, const char *name, bool on) {
    return tine_tool_button(&it->kit, tine_rect_inset(tine_rect_cut_left(bar, width_of(it, name)), 2, 0), name, on);
}

void tine_show_switches(tine_inspector *it, tine_rect room) {
    static const char camera[] = "Free camera", interface[] = "HUD";
    float width = width_of(it, camera) + width_of(it, interface);
    for (int32_t i = 0; i < TINE_LENGTH(overlays); i++)
        width += is_offered(it, i) ? width_of(it, overlays[i].name) : 0;
    tine_rect bar = tine_tool_panel(&it->kit, tine_rect_anchor(room, TINE_TOP_LEFT, width + 10, 38));
    bar = tine_rect_inset(bar, -2, 0);
    if (show_switch(it, &bar, camera, it->flight.is_free))
        tine_set_flying(it, !it->flight.is_free);
    it->guest.hides_interface ^= show_switch(it, &bar, interface, !it->guest.hides_interface);
    for (int32_t i = TINE_LENGTH(overlays) - 1; i >= 0; i--)
        if (is_offered(it, i) && show_switch(it, &bar, overlays[i].name, it->overlays >> i & 1))
            it->overlays ^= 1u << i;
}
