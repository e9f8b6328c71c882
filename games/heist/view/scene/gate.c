// The time gate, and the zone before the one that leads home.
#include "../view.h"

static const float ring_height = 0.9f, gate_radius = 2.2f, pad_radius = 2, opening_rate = 4, idle_share = 0.12f;
static const float pad_step = 0.008f; // down to the pad behind, so that the front one covers where they meet

static tine_node_pose moved_node(const tine_model *model, const char *name, float turn, float size) {
    return (tine_node_pose){model ? tine_model_find_node(model, name) : -1,
                            {.rotation = tine_quat_about((tine_vec3){0, 0, 1}, turn), .scale = {size, size, size}}};
}

static void draw_pad(const view *it, const gate *ring, tine_vec3 middle) {
    tine_transform place = tine_transform_at(middle);
    place.scale.x = place.scale.z = ring->zone_radius / pad_radius;
    tine_instance pad = tine_instance_of(model_of(it, it->style.gate.pad), place);
    pad.no_shadow = true;
    pad.glow = 0.6f * it->show.haul_pulse;
    tine_draw_instance(it->frame->list, &pad);
}

void draw_rings(const view *it, tine_transform place) {
    const show *now = &it->show;
    const tine_model *model = model_of(it, it->style.gate.model);
    tine_node_pose poses[] = {
        moved_node(model, "ring_outer", now->gate_turn, 1),
        moved_node(model, "ring_inner", -2 * now->gate_turn, 1),
        moved_node(model, "veil", 4 * now->gate_turn,
                   now->gate_open < 0.02f ? 0
                                          : now->gate_open * (1 + 0.012f * wave(it, 3, 0) + 0.2f * now->gate_charge)),
    };
    tine_instance instance = tine_instance_of(model, place);
    instance.poses = poses;
    instance.pose_count = TINE_LENGTH(poses);
    instance.glow = 0.06f + now->gate_charge;
    instance.no_shadow = it->place == TOMB;
    tine_draw_instance(it->frame->list, &instance);
}

void draw_gate(view *it) {
    tine_frame *frame = it->frame;
    const gate_look *look = &it->style.gate;
    show *now = &it->show;
    float charge = 0;
    bool hums = false;
    TINE_EACH (frame->world, gate, ring, entity) {
        tine_transform place = *TINE_GET(frame->world, entity, tine_transform);
        tine_vec3 heart = tine_raised(place.position, ring_height);
        charge = tine_min((float)ring->charge_ticks / tine_max((float)tine_ticks(frame->world, ring->seconds), 1), 1);
        now->gate_open = tine_damp(now->gate_open, ring->open ? 1 : 0, opening_rate, frame->seconds);
        float life = tine_lerp(idle_share, 1, now->gate_open);
        now->gate_turn = tine_wrap_angle(now->gate_turn + look->spin * (life + 8 * charge) * frame->world_seconds);
        hums = true;
        tine_frame_loop(frame, &it->hum, look->hum, &heart);
        tine_audio_adjust(frame->audio, it->hum.voice, tine_lerp(0.4f, 1, life), 0.8f + 0.2f * life + 0.5f * charge);

        tine_light light = tine_lamp_light(frame->world, TINE_GET(frame->world, entity, tine_lamp), place);
        light.intensity *= tine_lerp(0.7f, 1, now->gate_open) + charge;
        light.casts_shadow = false;
        draw_confined(it, light);
        if (!is_in_sight(it, heart, gate_radius + ring->zone_ahead))
            continue;
        draw_rings(it, place);
        tine_frame_emit(frame, look->motes, tine_effect_at(heart), life * frame->world_seconds);
        if (it->place == MUSEUM)
            continue;
        draw_pad(it, ring, raid_of(it)->zone);
        draw_pad(it, ring, tine_raised(zone_behind(raid_of(it)), -pad_step));
    }
    if (!hums)
        tine_frame_loop(frame, &it->hum, (tine_ref){0}, NULL);
    now->gate_charge = now->ended ? 0 : tine_max(charge, now->gate_charge - 3 * frame->seconds);
}
