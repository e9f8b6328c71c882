#include "anim/graph.h"

enum { FIGURES_A_JOB = 50 };

typedef struct posing {
    const tine_world *world;
    tine_rows animators;
    float blend;
    tine_poses *poses;
} posing;

static bool pose_some(void *context, int32_t job) {
    const posing *it = context;
    const tine_animator *animators = it->animators.items;
    const tine_affine origin = TINE_NO_MOVE;
    tine_posture_room room;
    tine_posture *posture = tine_posture_in(&room);
    tine_graph graph = {0};
    int32_t first = job * FIGURES_A_JOB, end = tine_clamp_int(first + FIGURES_A_JOB, 0, it->animators.count);
    for (int32_t row = first; row < end; row++) {
        if (row == first || animators[row].animation.id != animators[row - 1].animation.id)
            graph = tine_graph_of(tine_world_data(it->world), &animators[row]);
        bool has_legs = graph.animation->feet.leg_count > 0;
        const tine_footing *footing = has_legs ? TINE_GET(it->world, it->animators.entities[row], tine_footing) : NULL;
        tine_pose_whole(graph, &animators[row], footing, it->blend, posture);
        tine_posture_place(posture, &origin, NULL, 0, (tine_affine *)tine_posed_nodes(it->poses, row));
    }
    return true;
}

// A buffer that has been large enough is not cleared again: all of it is about to be written.
static void make_room(tine_buffer *buffer, size_t size) {
    if (buffer->size < size)
        tine_buffer_append(buffer, NULL, size - buffer->size);
}

void tine_pose_all(const tine_world *world, float blend, tine_poses *out) {
    posing it = {world, tine_rows_of(world, &tine_animator_type), blend, out};
    const tine_animator *animators = it.animators.items;
    make_room(&out->firsts, (size_t)it.animators.count * sizeof(size_t));
    size_t total = 0, nodes = 0;
    for (int32_t row = 0; row < it.animators.count; row++, total += nodes) {
        if (row == 0 || animators[row].animation.id != animators[row - 1].animation.id)
            nodes = tine_graph_of(tine_world_data(world), &animators[row]).model->nodes.count;
        TINE_ITEMS(&out->firsts, size_t)[row] = total;
    }
    make_room(&out->nodes, total * sizeof(tine_affine));
    tine_jobs_run(tine_world_jobs(world), (it.animators.count + FIGURES_A_JOB - 1) / FIGURES_A_JOB, pose_some, &it);
}

const tine_affine *tine_posed_nodes(const tine_poses *poses, int32_t row) {
    TINE_ASSERT(row >= 0 && row < TINE_ITEM_COUNT(&poses->firsts, size_t), "no animator %d was posed", row);
    return TINE_ITEMS(&poses->nodes, tine_affine) + TINE_ITEMS(&poses->firsts, size_t)[row];
}

void tine_poses_free(tine_poses *poses) {
    tine_buffer_free(&poses->nodes);
    tine_buffer_free(&poses->firsts);
}
