#include "view/render/flats.h"

void tine_flats_init(tine_flats *flats) {
    flats->shapes = tine_make_sprite_shapes();
    glGenVertexArrays(1, &flats->vertex_array);
    glBindVertexArray(flats->vertex_array);
    tine_gl_fill_buffer(GL_ARRAY_BUFFER, &flats->buffer, NULL, 0, GL_STREAM_DRAW);
    tine_gl_attribute(0, 3, GL_FLOAT, sizeof(tine_flat_vertex), offsetof(tine_flat_vertex, position));
    tine_gl_attribute(1, 3, GL_FLOAT, sizeof(tine_flat_vertex), offsetof(tine_flat_vertex, uv));
    tine_gl_attribute(2, 4, GL_FLOAT, sizeof(tine_flat_vertex), offsetof(tine_flat_vertex, color));
    glBindVertexArray(0);
}

void tine_flats_free(tine_flats *flats) {
    glDeleteTextures(1, &flats->shapes);
    glDeleteVertexArrays(1, &flats->vertex_array);
    glDeleteBuffers(1, &flats->buffer);
    tine_buffer_free(&flats->vertices);
    tine_sorter_free(&flats->sorter);
}

void tine_flats_add_quad(tine_render_frame *frame, const tine_flat_vertex corners[4]) {
    tine_flat_vertex triangles[] = {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]};
    tine_buffer_append(&frame->renderer->flats.vertices, triangles, sizeof triangles);
}

void tine_flats_add_rectangle(tine_render_frame *frame, tine_flat_vertex low, tine_vec3 across, tine_vec3 down,
                              tine_vec2 uv_high) {
    tine_flat_vertex corners[] = {low, low, low, low};
    for (int i = 1; i < 3; i++) {
        corners[i].position = tine_vec3_add(corners[i].position, across);
        corners[i].uv.x = uv_high.x;
        corners[i + 1].position = tine_vec3_add(corners[i + 1].position, down);
        corners[i + 1].uv.y = uv_high.y;
    }
    tine_flats_add_quad(frame, corners);
}

// In a headset, things that turned with the head would swim.
tine_camera tine_facing_camera(const tine_render_frame *frame, tine_vec3 point) {
    tine_camera camera = frame->view.camera;
    if (frame->stereo)
        camera.rotation = tine_quat_facing(tine_vec3_sub(point, camera.position));
    return camera;
}

void tine_flats_draw(tine_render_frame *frame, tine_flats_kind kind, GLuint texture) {
    tine_flats *flats = &frame->renderer->flats;
    int32_t count = TINE_ITEM_COUNT(&flats->vertices, tine_flat_vertex);
    if (count == 0)
        return;
    bool labels = kind == TINE_FLATS_LABELS;
    static const uint32_t textured[] = {[TINE_FLATS_COVERING] = TINE_BASE_MAP,
                                        [TINE_FLATS_ADDITIVE] = TINE_BASE_MAP,
                                        [TINE_FLATS_LABELS] = TINE_GLYPHS,
                                        [TINE_FLATS_SHEET] = TINE_SHEET,
                                        [TINE_FLATS_SHEET_DEPTH] = TINE_SHEET | TINE_MASKED};
    uint32_t features = texture ? textured[kind] : 0;
    glUniform4f(tine_use_shader(frame->renderer, TINE_SHADER_FLAT, features | tine_walled_fog(frame)),
                (float)(kind == TINE_FLATS_ADDITIVE), (float)(!labels && !frame->overlaid),
                labels && frame->view.target ? -1 : 1, 0);
    tine_bind_texture(0, texture);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(flats->vertex_array);
    tine_gl_fill_buffer(GL_ARRAY_BUFFER, &flats->buffer, flats->vertices.bytes, flats->vertices.size, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, count);
    flats->vertices.size = 0;
    frame->counts.draw_calls++;
    frame->counts.triangles += count / 3;
}
