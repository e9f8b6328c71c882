// The overlay that explains brains. Each kind of line has its own width and label beside its colour.
#include "tine/action_view.h"

#include "tine/brain.h"
#include "tine/navigation.h"

static const float lift = 0.08f, thin = 0.03f, thick = 0.07f;

static void draw_ranges(const tine_frame *frame, tine_transform place, const tine_senses *senses, tine_color color) {
    tine_vec3 feet = tine_raised(place.position, lift);
    bool alert = tine_is_alert(senses);
    float sight = senses->sight * (alert ? senses->pursuit_sight : 1);
    tine_draw_ring(frame->list, feet, sight, thick, color);
    tine_draw_ring(frame->list, feet, senses->touch, thin, color);
    if (senses->share_radius > 0)
        tine_draw_ring(frame->list, feet, senses->share_radius, thin, tine_ui_theme(frame->ui)->accent);
    for (int32_t side = -1; side <= 1 && !alert; side += 2) {
        float yaw = tine_yaw_of(place.rotation) + (float)side * senses->field_of_view / 2;
        tine_draw_line(frame->list, feet, tine_vec3_add(feet, (tine_vec3){sinf(yaw) * sight, 0, cosf(yaw) * sight}),
                       thin, color);
    }
}

static void draw_knowledge(const tine_frame *frame, tine_vec3 feet, const tine_senses *senses, tine_color color) {
    tine_vec3 eye = tine_raised(feet, senses->eye_height);
    if (senses->sees && TINE_GET(frame->world, senses->target, tine_transform)) {
        tine_draw_line(frame->list, eye, tine_noticed_point(frame->world, senses->target), thin, color);
    } else if (senses->lead_ticks > 0) {
        tine_draw_line(frame->list, eye, senses->last_known, thin, tine_color_fade(color, 0.5f));
        tine_frame_label(frame, "last known", tine_raised(senses->last_known, 0.4f), 0.25f, color);
    }
}

static void draw_path(const tine_frame *frame, tine_vec3 feet, const tine_nav_agent *agent) {
    if (agent->status == TINE_NAV_IDLE || agent->status == TINE_NAV_ARRIVED)
        return;
    tine_nav_path path;
    tine_nav_find_path(frame->world, feet, agent->progress.planned_goal, &path);
    for (int32_t i = 1; i < path.point_count; i++) {
        tine_vec3 corner = tine_raised(path.points[i], lift);
        tine_draw_line(frame->list, tine_raised(path.points[i - 1], lift), corner, thick, TINE_WHITE);
        tine_draw_disc(frame->list, corner, 2 * thick, TINE_WHITE);
    }
}

void tine_frame_brains(const tine_frame *frame, float range) {
    const tine_theme *theme = tine_ui_theme(frame->ui);
    bool navigates = tine_world_lists(frame->world, &tine_nav_agent_type);
    TINE_EACH (frame->world, tine_mind, mind, entity) {
        const tine_senses *senses = TINE_GET(frame->world, entity, tine_senses);
        if (!senses || !TINE_GET(frame->world, entity, tine_transform) || tine_is_dead(frame->world, entity))
            continue;
        tine_transform place = tine_frame_transform(frame, entity);
        float distance = tine_vec3_distance(place.position, frame->camera.position);
        if (distance > range)
            continue;
        tine_color color = tine_is_alert(senses) ? theme->bad : theme->good;
        const tine_nav_agent *agent = navigates ? TINE_GET(frame->world, entity, tine_nav_agent) : NULL;
        draw_ranges(frame, place, senses, color);
        draw_knowledge(frame, place.position, senses, color);
        if (agent)
            draw_path(frame, place.position, agent);
        tine_frame_label(frame, tine_say("%s%s", mind->state, tine_is_alert(senses) ? " (alert)" : "").text,
                         tine_raised(place.position, senses->eye_height / 2), 0.03f * distance, TINE_WHITE);
    }
}
