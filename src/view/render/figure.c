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
    tine_draw_instance(list, &instance);

    const tine_animation *animation = TINE_LOOK_UP(world, tine_animation, animator->animation);
    const tine_attachments *attachments = TINE_GET(world, entity, tine_attachments);
    instance.posture = NULL;
    instance.pose_count = 0;
    for (int32_t i = 0; attachments && i < attachments->item_count; i++) {
        const tine_attachment *item = &attachments->items[i];
        tine_transform socket;
        if (!tine_posture_socket(&room.posture, animation, item->socket, &look->transform, &socket))
            continue;
        tine_affine at = tine_affine_from(&socket), offset = tine_affine_from(&item->offset);
        tine_affine hung = tine_affine_mul(&at, &offset);
        instance.model = tine_data_model(tine_world_data(world), item->model);
        instance.transform = tine_affine_to_transform(&hung);
        tine_draw_instance(list, &instance);
    }
}
