// The scene behind the title. It is posed, so that it needs no game played up to it.
#include "../view.h"

#include <tine/draw_figure.h>

static void draw_actor(const view *it, const actor *who) {
    const tine_frame *frame = it->frame;
    const tine_animation *animation = TINE_DEF(frame->data, tine_animation, who->animation);
    const tine_model *model = tine_data_model(frame->data, animation->model);
    int32_t clip = tine_model_find_clip(model, who->clip, NULL);
    if (clip < 0)
        return;
    double length = tine_max(TINE_SPAN(model, model->clips, tine_clip)[clip].duration, 0.01f);
    tine_posture_room room;
    tine_posture_blend(tine_posture_in(&room), model, &(tine_clip_sample){clip, (float)fmod(it->clock, length), 1}, 1);
    tine_instance body =
        tine_instance_of(model, (tine_transform){who->position, tine_quat_from_yaw(who->yaw), {1, 1, 1}});
    body.glow = it->show.sky.hour.glow;
    body.posture = &room.posture;
    tine_draw_posed_figure(frame->list, frame->data, animation, &who->holds, &body);
}

void draw_tableau(view *it) {
    const tableau *scene = &it->style.title;
    tine_vec3 sway = tine_vec3_scale(scene->drift, sinf(tine_turned_by(it->clock, scene->drift_rate)));
    it->frame->camera = tine_camera_look_at(tine_vec3_add(scene->eye, sway), scene->target);
    it->frame->camera.field_of_view = scene->field_of_view;
    it->show.area = scene->area;
    for (int32_t i = 0; i < scene->actor_count; i++)
        draw_actor(it, &scene->actors[i]);
    draw_things(it);
    draw_keep(it);
}
