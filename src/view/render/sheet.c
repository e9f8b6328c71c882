#include "view/render/sheet.h"

#include "tine/flat.h"
#include "view/render/flats.h"

bool tine_sheet_begin(tine_sheet *sheet, int32_t width, int32_t height, uint64_t contents) {
    if (sheet->width != width || sheet->height != height) {
        tine_sheet_free(sheet);
        GLuint texture = tine_gl_texture(GL_RGBA8, width, height, GL_LINEAR);
        *sheet = (tine_sheet){texture, tine_gl_framebuffer(texture, 0), width, height, 0};
    } else if (contents && contents == sheet->contents) {
        return false;
    }
    sheet->contents = contents;
    glBindFramebuffer(GL_FRAMEBUFFER, sheet->framebuffer);
    glDisable(GL_SCISSOR_TEST);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    return true;
}

void tine_sheet_end(const tine_sheet *sheet) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    tine_bind_texture(0, sheet->texture);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

void tine_sheet_free(tine_sheet *sheet) {
    if (!sheet->texture) // there may be no graphics context
        return;
    glDeleteFramebuffers(1, &sheet->framebuffer);
    glDeleteTextures(1, &sheet->texture);
    *sheet = (tine_sheet){0};
}

void tine_draw_sheet(tine_draw_list *list, const tine_sheet *sheet, tine_pose pose, tine_vec2 size, float opacity) {
    *TINE_PUSH(&list->sheets, tine_placed_sheet) = (tine_placed_sheet){sheet->texture, pose, size, opacity};
}

void tine_draw_sheets(tine_render_frame *frame, const tine_draw_list *list, tine_flats_kind kind) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&list->sheets, tine_placed_sheet); i++) {
        const tine_placed_sheet *sheet = &TINE_ITEMS(&list->sheets, tine_placed_sheet)[i];
        tine_vec3 middle = sheet->pose.position, front = tine_forward_of(sheet->pose.rotation);
        if (tine_vec3_dot(front, tine_vec3_sub(frame->view.camera.position, middle)) <= 0)
            continue;
        tine_vec3 across = tine_quat_rotate(sheet->pose.rotation, (tine_vec3){sheet->size.x, 0, 0});
        tine_vec3 up = tine_quat_rotate(sheet->pose.rotation, (tine_vec3){0, sheet->size.y, 0});
        tine_flat_vertex corner = {tine_along(tine_along(middle, across, -0.5f), up, -0.5f),
                                   .color = {1, 1, 1, sheet->opacity}};
        tine_flats_add_rectangle(frame, corner, across, up, (tine_vec2){1, 1});
        tine_flats_draw(frame, kind, sheet->texture);
    }
}
