#include "anim/graph.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

bool tine_attach(tine_world *world, tine_entity entity, const char *socket, tine_model_ref model) {
    if (!tine_alive(world, entity))
        return false;
    tine_attachments *all = TINE_GET(world, entity, tine_attachments);
    all = all ? all : TINE_ADD(world, entity, tine_attachments);
    int32_t i = 0;
    while (i < all->item_count && strcasecmp(all->items[i].socket, socket) != 0)
        i++;
    if (!model.id) {
        if (i < all->item_count) {
            all->items[i] = all->items[--all->item_count];
            all->items[all->item_count] = (tine_attachment){0};
        }
        return true;
    }
    if (i == TINE_MAX_ATTACHMENTS)
        return false;
    tine_attachment hung = {.model = model, .offset = tine_transform_at((tine_vec3){0})};
    snprintf(hung.socket, sizeof hung.socket, "%s", socket);
    all->items[i] = hung;
    all->item_count += i == all->item_count;
    return true;
}

tine_transform tine_socket_in(const tine_posture *posture, const tine_animation_socket *socket,
                              const tine_transform *place) {
    tine_affine posed = tine_posture_node(posture, socket->node_index);
    tine_transform node = tine_affine_to_transform(&posed);
    tine_vec3 position = tine_vec3_add(node.position, tine_quat_rotate(node.rotation, socket->position));
    return (tine_transform){tine_transform_point(place, position),
                            tine_quat_mul(place->rotation, tine_quat_mul(node.rotation, socket->rotation)),
                            tine_vec3_scale(place->scale, socket->scale)};
}

bool tine_posture_socket(const tine_posture *posture, const tine_animation *animation, const char *socket,
                         const tine_transform *place, tine_transform *out) {
    int32_t index = tine_animation_find_socket(animation, socket);
    if (index >= 0)
        *out = tine_socket_in(posture, &animation->sockets[index], place);
    return index >= 0;
}

bool tine_socket(const tine_world *world, tine_entity entity, const char *socket, tine_transform *out) {
    const tine_animator *animator = TINE_GET(world, entity, tine_animator);
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    if (!animator || !place)
        return false;
    tine_posture_room room;
    tine_figure_posture(world, entity, 1, tine_posture_in(&room));
    return tine_posture_socket(&room.posture, TINE_LOOK_UP(world, tine_animation, animator->animation), socket, place,
                               out);
}
