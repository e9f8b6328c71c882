// Finds the joints that an animation names in its model.
#include "anim/graph.h"
#include "anim/lanes.h"

#include <string.h>

// An empty name gives -1.
static bool link_node(const tine_linker *linker, const char *name, int32_t *node) {
    *node = name[0] ? tine_model_find_node(linker->model, name) : -1;
    if (*node >= 0 || !name[0])
        return true;
    tine_nearest nearest = {.wrong = name};
    for (uint32_t i = 0; i < linker->model->nodes.count; i++)
        tine_nearest_offer(&nearest, TINE_SPAN(linker->model, linker->model->nodes, tine_node)[i].name);
    return TINE_REFUSE(linker, "%s: there is no node '%s'%s", linker->path, name, nearest.hint);
}

static bool link_below(const tine_linker *linker, const char *name, int32_t above, int32_t *node) {
    const tine_node *nodes = TINE_SPAN(linker->model, linker->model->nodes, tine_node);
    if (!link_node(linker, name, node))
        return false;
    if (*node < 0)
        return TINE_REFUSE(linker, "a joint needs a name");
    int32_t parent = nodes[*node].parent;
    while (parent > above)
        parent = nodes[parent].parent;
    return parent == above || TINE_REFUSE(linker, "%s: '%s' is not below '%s'", linker->path, name, nodes[above].name);
}

static tine_transform at_rest(const tine_linker *linker, int32_t node) {
    if (node < 0)
        return linker->animation->fit;
    tine_transform in_model = tine_model_node_transform(linker->model, node, NULL, 0);
    const tine_transform *fit = &linker->animation->fit;
    return (tine_transform){tine_transform_point(fit, in_model.position),
                            tine_quat_mul(fit->rotation, in_model.rotation),
                            tine_vec3_scale(in_model.scale, fit->scale.x)};
}

static bool link_limb(const tine_linker *linker, tine_animation_limb *limb, int32_t above) {
    if (!link_below(linker, limb->upper, above, &limb->upper_node) ||
        !link_below(linker, limb->middle, limb->upper_node, &limb->middle_node) ||
        !link_below(linker, limb->end, limb->middle_node, &limb->end_node))
        return false;
    limb->rest_height = at_rest(linker, limb->end_node).position.y;
    return true;
}

static bool link_layer(const tine_linker *linker, tine_animation_layer *layer) {
    layer->word_count = layer->mask_count + layer->except_count > 0 ? TINE_MASK_WORDS : 0;
    memset(layer->words, layer->mask_count > 0 ? 0 : 0xff, sizeof layer->words);
    for (int32_t i = 0, node = 0; i < layer->mask_count + layer->except_count; i++) {
        bool included = i < layer->mask_count;
        if (!link_below(linker, included ? layer->mask[i] : layer->except[i - layer->mask_count], -1, &node))
            return false;
        tine_mask_branch(layer->words, linker->model, node, included);
    }
    return tine_link_name(linker, "parameters", layer->by, &layer->parameter) &&
           tine_link_clip(linker, layer->reference, &layer->reference_clip);
}

static bool link_aim(const tine_linker *linker, tine_animation_aim *aim) {
    int32_t last = -1;
    aim->node_count = aim->joint_count;
    for (int32_t i = 0; i < aim->joint_count; last = aim->nodes[i++])
        if (!link_below(linker, aim->joints[i], last, &aim->nodes[i]))
            return false;
    if (!link_node(linker, aim->pointer, &aim->pointer_node))
        return false;
    return aim->pointer_node < 0 || aim->pointer_node == last ||
           link_below(linker, aim->pointer, last, &aim->pointer_node);
}

static bool link_feet(const tine_linker *linker, tine_animation_feet *feet) {
    bool linked = link_node(linker, feet->pelvis, &feet->pelvis_node);
    if (linked && feet->leg_count > 0 && feet->pelvis_node < 0)
        return TINE_REFUSE(linker, "legs need a 'pelvis'");
    for (int32_t i = 0; linked && i < feet->leg_count; i++)
        linked = link_limb(linker, &feet->legs[i], feet->pelvis_node);
    return linked;
}

static bool link_grip(const tine_linker *linker, tine_animation_grip *grip) {
    return link_limb(linker, &grip->arm, -1) && tine_link_name(linker, "sockets", grip->socket, &grip->socket_index) &&
           tine_link_name(linker, "parameters", grip->by, &grip->parameter);
}

static const tine_linker *at(tine_linker *linker, const char *field, int32_t item) {
    linker->field = field;
    linker->item = item;
    return linker;
}

bool tine_link_joints(tine_linker *linker) {
    tine_animation *it = linker->animation;
    float scale = it->scale > 0 ? it->scale : 1;
    it->fit = (tine_transform){it->offset, tine_quat_from_angles(0, it->turn, 0), {scale, scale, scale}};
    it->fitted = scale != 1 || it->turn != 0 || tine_vec3_length(it->offset) > 0;
    it->only_turning = tine_groups_only_turning(linker->model);
    it->hidden_count = it->hide_count;
    bool linked = link_node(at(linker, "root", -1), it->root, &it->root_node) &&
                  link_aim(at(linker, "aim", -1), &it->aim) && link_feet(at(linker, "feet", -1), &it->feet);
    for (int32_t i = 0; linked && i < it->hide_count; i++)
        linked = link_below(at(linker, "hide", i), it->hide[i], -1, &it->hidden[i]);
    for (int32_t i = 0; linked && i < it->layer_count; i++)
        linked = link_layer(at(linker, "layers", i), &it->layers[i]);
    for (int32_t i = 0; linked && i < it->socket_count; i++)
        linked = link_node(at(linker, "sockets", i), it->sockets[i].node, &it->sockets[i].node_index);
    for (int32_t i = 0; linked && i < it->grip_count; i++)
        linked = link_grip(at(linker, "grips", i), &it->grips[i]);
    const tine_node *nodes = TINE_SPAN(linker->model, linker->model->nodes, tine_node);
    it->root_space = at_rest(linker, it->root_node >= 0 ? nodes[it->root_node].parent : -1);
    return linked;
}
