#include "tine/rect.h"

tine_rect tine_rect_cut_left(tine_rect *rest, float width) {
    tine_rect strip = tine_rect_anchor(*rest, TINE_LEFT, width, rest->height);
    rest->x += strip.width;
    rest->width -= strip.width;
    return strip;
}

tine_rect tine_rect_cut_right(tine_rect *rest, float width) {
    tine_rect strip = tine_rect_anchor(*rest, TINE_RIGHT, width, rest->height);
    rest->width -= strip.width;
    return strip;
}

tine_rect tine_rect_cut_top(tine_rect *rest, float height) {
    tine_rect strip = tine_rect_anchor(*rest, TINE_TOP, rest->width, height);
    rest->y += strip.height;
    rest->height -= strip.height;
    return strip;
}

tine_rect tine_rect_cut_bottom(tine_rect *rest, float height) {
    tine_rect strip = tine_rect_anchor(*rest, TINE_BOTTOM, rest->width, height);
    rest->height -= strip.height;
    return strip;
}

tine_rect tine_rect_anchor(tine_rect whole, tine_anchor anchor, float width, float height) {
    float across = (float)(anchor % 3) / 2, down = anchor < TINE_TOP_LEFT ? 0.5f : anchor < TINE_BOTTOM_LEFT ? 0 : 1;
    width = tine_clamp(width, 0, whole.width);
    height = tine_clamp(height, 0, whole.height);
    return (tine_rect){whole.x + (whole.width - width) * across, whole.y + (whole.height - height) * down, width,
                       height};
}

tine_rect tine_rect_cell(tine_rect whole, int32_t columns, int32_t rows, int32_t index, float gap) {
    int32_t column = index % columns, row = index / columns;
    float across = (whole.width + gap) / (float)columns, down = (whole.height + gap) / (float)rows;
    return (tine_rect){whole.x + across * (float)column, whole.y + down * (float)row, tine_max(across - gap, 0),
                       tine_max(down - gap, 0)};
}

tine_rect tine_rect_inset(tine_rect rect, float x, float y) {
    return tine_rect_around(tine_rect_center(rect), rect.width - 2 * x, rect.height - 2 * y);
}

tine_rect tine_rect_move(tine_rect rect, float x, float y) {
    return (tine_rect){rect.x + x, rect.y + y, rect.width, rect.height};
}

tine_rect tine_rect_around(tine_vec2 center, float width, float height) {
    width = tine_max(width, 0);
    height = tine_max(height, 0);
    return (tine_rect){center.x - width / 2, center.y - height / 2, width, height};
}

tine_rect tine_rect_overlap(tine_rect a, tine_rect b) {
    float left = tine_max(a.x, b.x), top = tine_max(a.y, b.y);
    float right = tine_min(a.x + a.width, b.x + b.width), bottom = tine_min(a.y + a.height, b.y + b.height);
    return right > left && bottom > top ? (tine_rect){left, top, right - left, bottom - top}
                                        : (tine_rect){left, top, 0, 0};
}

tine_rect tine_rect_keep_in(tine_rect rect, tine_rect whole) {
    float width = tine_min(rect.width, whole.width), height = tine_min(rect.height, whole.height);
    return (tine_rect){tine_clamp(rect.x, whole.x, whole.x + whole.width - width),
                       tine_clamp(rect.y, whole.y, whole.y + whole.height - height), width, height};
}

tine_vec2 tine_rect_center(tine_rect rect) {
    return (tine_vec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

bool tine_rect_contains(tine_rect rect, tine_vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y && point.y < rect.y + rect.height;
}
