// Decals: a box around each, whose pixels find the surface behind them in the scene's depth.
//
// A stain multiplies the finished colour, so it shares every light and shadow of the surface at no cost.
#include "view/render/renderer.h"

// A decal reaches this share of its radius out of its plane.
static const float depth_share = 0.6f;

static tine_bounds bounds_of(const tine_decal *decal) {
    return tine_bounds_around(decal->position, decal->size / 2);
}

static void draw_decal(GLint location, const tine_decal *decal) {
    tine_quat turn =
        tine_quat_mul(tine_quat_facing(decal->normal), tine_quat_about((tine_vec3){0, 0, 1}, decal->angle));
    tine_vec3 x = tine_quat_rotate(turn, (tine_vec3){1, 0, 0}), z = tine_forward_of(turn);
    const float options[5][4] = {{decal->position.x, decal->position.y, decal->position.z, decal->size / 2},
                                 {x.x, x.y, x.z, decal->angle},
                                 {z.x, z.y, z.z, depth_share},
                                 {decal->color.r, decal->color.g, decal->color.b, decal->color.a},
                                 {(float)decal->shape, decal->glow}};
    glUniform4fv(location, TINE_LENGTH(options), (const float *)options);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 14);
}

static void draw_those(tine_render_frame *frame, bool unlit) {
    GLint location = -1;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&frame->list->decals, tine_decal); i++) {
        const tine_decal *decal = &TINE_ITEMS(&frame->list->decals, tine_decal)[i];
        if (decal->unlit != unlit || !tine_frustum_meets(&frame->frustum, bounds_of(decal)))
            continue;
        if (location < 0)
            location =
                tine_use_shader(frame->renderer, TINE_SHADER_DECAL, (unlit ? TINE_UNLIT : 0) | tine_walled_fog(frame));
        draw_decal(location, decal);
        frame->counts.draw_calls++;
    }
}

void tine_draw_decals(tine_render_frame *frame) {
    const tine_render_stage *stage = frame->stage;
    tine_render_stage_bind_to_read_depth(stage);
    tine_bind_texture(0, stage->depth);
    glBindVertexArray(frame->renderer->no_vertices);
    glDisable(GL_DEPTH_TEST);
    // The far faces of the box, which are there even with the eye inside it.
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CW);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ZERO, GL_SRC_COLOR, GL_ZERO, GL_ONE);
    draw_those(frame, false);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ONE, GL_ONE);
    draw_those(frame, true);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    tine_bind_texture(0, 0);
    tine_render_stage_bind(stage);
}
