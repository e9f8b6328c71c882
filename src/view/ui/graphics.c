// Sends the canvas to OpenGL.
#include <stdio.h>

#include "view/render/gl.h"
#include "view/ui/context.h"

static const char shader[] = {
#include "view/ui/canvas.glsl.inc"
};

typedef struct tine_ui_graphics {
    GLuint programs[TINE_BRUSH_COUNT];
    GLint screen_uniforms[TINE_BRUSH_COUNT];
    GLuint vertex_array, vertex_buffer;
    tine_buffer vertices, batch_ends;
} tine_ui_graphics;

static void describe_attribute(GLuint location, GLint size, GLenum type, size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, size, type, type != GL_FLOAT, sizeof(tine_canvas_vertex), (const void *)offset);
}

static tine_ui_graphics *create_graphics(void) {
    static const char *const names[TINE_BRUSH_COUNT] = {"FLAT", "BOX", "ARC", "GLYPH", "IMAGE", "TARGET"};
    tine_ui_graphics *graphics = tine_alloc(sizeof *graphics);
    for (int32_t i = 0; i < TINE_BRUSH_COUNT; i++) {
        char source[sizeof shader + 32];
        snprintf(source, sizeof source, "#define %s\n%s", names[i], shader);
        graphics->programs[i] = tine_gl_program("canvas.glsl", source);
        graphics->screen_uniforms[i] = glGetUniformLocation(graphics->programs[i], "screen");
    }
    glGenVertexArrays(1, &graphics->vertex_array);
    glGenBuffers(1, &graphics->vertex_buffer);
    glBindVertexArray(graphics->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, graphics->vertex_buffer);
    describe_attribute(0, 4, GL_FLOAT, offsetof(tine_canvas_vertex, position));
    describe_attribute(1, 4, GL_FLOAT, offsetof(tine_canvas_vertex, shape));
    describe_attribute(2, 1, GL_FLOAT, offsetof(tine_canvas_vertex, sharpness));
    describe_attribute(3, 4, GL_UNSIGNED_BYTE, offsetof(tine_canvas_vertex, color));
    describe_attribute(4, 4, GL_UNSIGNED_BYTE, offsetof(tine_canvas_vertex, edge));
    return graphics;
}

void tine_ui_graphics_destroy(tine_ui_graphics *graphics) {
    if (!graphics)
        return;
    for (int32_t i = 0; i < TINE_BRUSH_COUNT; i++)
        glDeleteProgram(graphics->programs[i]);
    glDeleteVertexArrays(1, &graphics->vertex_array);
    glDeleteBuffers(1, &graphics->vertex_buffer);
    tine_buffer_free(&graphics->vertices);
    tine_buffer_free(&graphics->batch_ends);
    tine_free(graphics);
}

// Lays the triangles out batch after batch, and leaves where each batch ends.
static void upload_triangles(tine_ui_graphics *graphics, const tine_canvas *canvas) {
    static const int32_t corners[] = {0, 2, 1, 1, 2, 3};
    graphics->vertices.size = graphics->batch_ends.size = 0;
    int32_t total = 0;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&canvas->batches, tine_canvas_batch); i++) {
        *TINE_PUSH(&graphics->batch_ends, int32_t) = total;
        total += TINE_ITEMS(&canvas->batches, tine_canvas_batch)[i].quad_count * TINE_LENGTH(corners);
    }
    tine_canvas_vertex *vertices = tine_buffer_append(&graphics->vertices, NULL, (size_t)total * sizeof *vertices);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&canvas->quads, tine_canvas_quad); i++) {
        const tine_canvas_quad *quad = &TINE_ITEMS(&canvas->quads, tine_canvas_quad)[i];
        for (int32_t j = 0; j < TINE_LENGTH(corners); j++)
            vertices[TINE_ITEMS(&graphics->batch_ends, int32_t)[quad->batch]++] = quad->corners[corners[j]];
    }
    glBindBuffer(GL_ARRAY_BUFFER, graphics->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)graphics->vertices.size, vertices, GL_STREAM_DRAW);
}

static GLuint texture_of(tine_renderer *renderer, const tine_canvas_batch *batch) {
    switch (batch->brush) {
    case TINE_BRUSH_GLYPH: return tine_gl_font_texture(renderer, batch->source);
    case TINE_BRUSH_IMAGE: return tine_gl_image_texture(renderer, batch->source);
    case TINE_BRUSH_TARGET: return tine_gl_target_texture(batch->source);
    default: return 0;
    }
}

int32_t tine_ui_draw(tine_ui *ui, tine_renderer *renderer) {
    TINE_ASSERT(!ui->in_frame, "tine_ui_draw: call tine_ui_end first");
    int32_t batch_count = TINE_ITEM_COUNT(&ui->canvas.batches, tine_canvas_batch);
    if (batch_count == 0)
        return 0;
    if (!ui->graphics)
        ui->graphics = create_graphics();
    tine_ui_graphics *graphics = ui->graphics;
    glBindVertexArray(graphics->vertex_array);
    upload_triangles(graphics, &ui->canvas);

    glViewport(0, 0, ui->frame.width, ui->frame.height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_SCISSOR_TEST);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glActiveTexture(GL_TEXTURE0);
    for (int32_t i = 0, first = 0; i < batch_count; i++) {
        const tine_canvas_batch *batch = &TINE_ITEMS(&ui->canvas.batches, tine_canvas_batch)[i];
        int32_t end = TINE_ITEMS(&graphics->batch_ends, int32_t)[i];
        glBindTexture(GL_TEXTURE_2D, texture_of(renderer, batch));
        glUseProgram(graphics->programs[batch->brush]);
        glUniform2f(graphics->screen_uniforms[batch->brush], (float)ui->frame.width, (float)ui->frame.height);
        glDrawArrays(GL_TRIANGLES, first, end - first);
        first = end;
    }
    glBindVertexArray(0);
    return batch_count;
}
