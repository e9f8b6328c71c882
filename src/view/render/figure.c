#include "tine/draw_figure.h"

void tine_draw_figure(tine_draw_list *list, const tine_world *world, tine_entity entity, float blend,
                      const tine_instance *look) {
    const tine_animator *animator = TINE_GET(world, entity, tine_animator);
    if (!animator)
        return;
    tine_posture_room room;
    tine_figure_posture(world, entity, blend, tine_posture_in(&room));
    tine_instance instance = *look;
    instance.model = room.posture.model;
    instance.posture = &room.posture;
    tine_draw_posed_figure(list, tine_world_data(world), TINE_LOOK_UP(world, tine_animation, animator->animation),
                           TINE_GET(world, entity, tine_attachments), &instance);
}

void tine_draw_posed_figure(tine_draw_list *list, const tine_data *data, const tine_animation *animation,
                            const tine_attachments *attachments, const tine_instance *look) {
    tine_draw_instance(list, look);
    tine_instance instance = *look;
    instance.posture = NULL;
    instance.pose_count = 0;
    for (int32_t i = 0; attachments && i < attachments->item_count; i++) {
        const tine_attachment *item = &attachments->items[i];
        tine_transform socket;
        if (!tine_posture_socket(look->posture, animation, item->socket, &look->transform, &socket))
            continue;
        tine_affine at = tine_affine_from(&socket), offset = tine_affine_from(&item->offset);
        tine_affine hung = tine_affine_mul(&at, &offset);
        instance.model = tine_data_model(data, item->model);
        instance.transform = tine_affine_to_transform(&hung);
        tine_draw_instance(list, &instance);
    }
}
