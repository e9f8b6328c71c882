// From the picture to an entity and back. A view does not say whom it draws, so each mesh of the frame's list counts
// as that of the entity that stands nearest.
#include "app/inspector/inspector.h"
#include "view/render/list.h"

static const float farthest_owner = 1.5f, bare_size = 0.25f; // metres
static const float sure_reach = 7, loose_reach = 26;         // canvas units from an entity's position

bool tine_entity_place(const tine_frame *frame, tine_entity entity, tine_transform *place) {
    bool has_one = TINE_GET(frame->world, entity, tine_transform) != NULL;
    if (has_one)
        *place = tine_frame_transform(frame, entity);
    return has_one;
}

static tine_entity owner_of(const tine_frame *frame, const tine_drawn_mesh *piece) {
    tine_vec3 origin = tine_affine_point(&piece->placement.world, (tine_vec3){0});
    if (piece->deformation) // its joints have the place
        origin =
            (tine_vec3){tine_bounds_center(piece->bounds).x, piece->bounds.low.y, tine_bounds_center(piece->bounds).z};
    tine_entity owner = {0};
    float best = INFINITY;
    TINE_EACH (frame->world, tine_transform, transform, entity) {
        if (tine_bounds_gap(piece->bounds, transform->position) > farthest_owner)
            continue;
        tine_vec3 off = tine_vec3_sub(origin, tine_frame_transform(frame, entity).position);
        float aside = hypotf(off.x, off.z), distance = aside + fabsf(off.y) / 4; // parts are stacked on their entity
        if (distance <= best && aside < farthest_owner) {
            best = distance;
            owner = entity;
        }
    }
    return owner;
}

tine_bounds tine_entity_bounds(const tine_frame *frame, tine_entity entity) {
    tine_vec3 position = tine_frame_transform(frame, entity).position;
    tine_bounds bounds = TINE_NO_BOUNDS;
    const tine_drawn_mesh *pieces = TINE_ITEMS(&frame->list->pieces, tine_drawn_mesh);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&frame->list->pieces, tine_drawn_mesh); i++)
        if (tine_bounds_gap(pieces[i].bounds, position) <= farthest_owner &&
            tine_same(owner_of(frame, &pieces[i]), entity))
            bounds = tine_bounds_join(bounds, pieces[i].bounds);
    return bounds.low.x <= bounds.high.x ? bounds : tine_bounds_around(position, bare_size);
}

// How far along the ray it enters: INFINITY if it misses, and below 0 if it starts inside.
static float entry_of(tine_ray ray, tine_bounds box) {
    const float from[] = {ray.origin.x, ray.origin.y, ray.origin.z},
                way[] = {ray.direction.x, ray.direction.y, ray.direction.z};
    const float low[] = {box.low.x, box.low.y, box.low.z}, high[] = {box.high.x, box.high.y, box.high.z};
    float enter = -INFINITY, leave = INFINITY;
    for (int32_t axis = 0; axis < 3; axis++) {
        float a = (low[axis] - from[axis]) / way[axis], b = (high[axis] - from[axis]) / way[axis];
        enter = fmaxf(enter, fminf(a, b));
        leave = fminf(leave, fmaxf(a, b));
    }
    return enter <= leave && leave > 0 ? enter : INFINITY;
}

static float hit_triangle(tine_ray ray, const tine_vec3 corners[3]) {
    tine_vec3 ab = tine_vec3_sub(corners[1], corners[0]), ac = tine_vec3_sub(corners[2], corners[0]);
    tine_vec3 from = tine_vec3_sub(ray.origin, corners[0]), normal = tine_vec3_cross(ab, ac);
    tine_vec3 turn = tine_vec3_cross(from, ray.direction);
    float facing = -tine_vec3_dot(ray.direction, normal), distance = tine_vec3_dot(from, normal) / facing;
    float u = tine_vec3_dot(ac, turn) / facing, v = -tine_vec3_dot(ab, turn) / facing;
    return u >= 0 && v >= 0 && u + v <= 1 && distance > 0 ? distance : INFINITY;
}

// A small or skinned mesh is hit anywhere in its box, which is kinder to the hand.
static float hit_piece(tine_ray ray, const tine_drawn_mesh *piece) {
    float distance = entry_of(ray, piece->bounds);
    if (distance == INFINITY || piece->deformation ||
        tine_vec3_distance(piece->bounds.low, piece->bounds.high) < farthest_owner)
        return distance > 0 ? distance : INFINITY;
    const tine_model *model = piece->model;
    const tine_mesh *mesh = tine_mesh_of(model, piece->mesh);
    const uint32_t *indices = TINE_SPAN(model, model->indices, uint32_t) + mesh->first_index;
    distance = INFINITY;
    for (uint32_t i = 0; i < mesh->index_count; i += 3) {
        tine_vec3 corners[3];
        for (uint32_t corner = 0; corner < 3; corner++)
            corners[corner] = tine_affine_point(
                &piece->placement.world, TINE_SPAN(model, model->vertices, tine_vertex)[indices[i + corner]].position);
        distance = tine_min(distance, hit_triangle(ray, corners));
    }
    return distance;
}

static tine_entity entity_under_pointer(const tine_inspector *it) {
    const tine_frame *frame = it->frame;
    tine_ray ray = tine_camera_ray(&it->camera, frame->viewport, tine_controls_pointer(it->kit.controls).position);
    tine_entity found = {0};
    float depth = INFINITY;
    const tine_drawn_mesh *pieces = TINE_ITEMS(&frame->list->pieces, tine_drawn_mesh);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&frame->list->pieces, tine_drawn_mesh); i++) {
        float distance = hit_piece(ray, &pieces[i]);
        tine_entity owner = distance < depth ? owner_of(frame, &pieces[i]) : (tine_entity){0};
        if (owner.generation) {
            found = owner;
            depth = distance;
        }
    }
    // What is drawn as sprites or scenery, or not at all, is picked by its position.
    float reach = found.generation ? sure_reach : loose_reach;
    tine_vec2 pointer = tine_tool_pointer(&it->kit), at;
    TINE_EACH (frame->world, tine_transform, transform, entity) {
        tine_vec3 position = tine_frame_transform(frame, entity).position;
        if (tine_to_canvas(it, position, &at) && hypotf(at.x - pointer.x, at.y - pointer.y) < reach &&
            tine_vec3_distance(position, ray.origin) < depth) {
            reach = hypotf(at.x - pointer.x, at.y - pointer.y);
            found = entity;
        }
    }
    return found;
}

static void paint_corners(tine_ui *ui, tine_rect box, float width, tine_color color) {
    float arm = tine_min(tine_min(box.width, box.height) / 3, 14);
    for (int32_t i = 0; i < 4; i++) {
        tine_vec2 at = {box.x + (i & 1 ? box.width : 0), box.y + (i & 2 ? box.height : 0)};
        tine_paint_line(ui, at, (tine_vec2){at.x + (i & 1 ? -arm : arm), at.y}, width, color);
        tine_paint_line(ui, at, (tine_vec2){at.x, at.y + (i & 2 ? -arm : arm)}, width, color);
    }
}

static void mark(tine_inspector *it, tine_entity entity, uint32_t ink) {
    tine_bounds bounds = tine_entity_bounds(it->frame, entity), seen = TINE_NO_BOUNDS;
    for (int32_t i = 0; i < 8; i++) {
        tine_vec3 corner = {(i & 1 ? bounds.high : bounds.low).x, (i & 2 ? bounds.high : bounds.low).y,
                            (i & 4 ? bounds.high : bounds.low).z};
        tine_vec2 at;
        if (!tine_to_canvas(it, corner, &at))
            return;
        seen = tine_bounds_join(seen, tine_bounds_around((tine_vec3){at.x, at.y, 0}, 2));
    }
    tine_rect box =
        tine_rect_overlap((tine_rect){seen.low.x, seen.low.y, seen.high.x - seen.low.x, seen.high.y - seen.low.y},
                          tine_ui_screen(it->kit.ui));
    if (box.width <= 0 || box.height <= 0)
        return;
    paint_corners(it->kit.ui, box, 4.5f, tine_color_fade(tine_rgb(TINE_INK_WELL), 0.7f));
    paint_corners(it->kit.ui, box, 2, tine_rgb(ink));
    tine_tag(it, (tine_vec2){tine_rect_center(box).x, tine_max(box.y - 5, 20)},
             tine_say("%s  #%u", tine_name_entity(it->frame->world, entity).name, entity.index).text, ink);
}

static void draw_axes(tine_inspector *it, tine_transform place) {
    float length = tine_vec3_distance(place.position, it->camera.position) * 0.04f;
    const tine_vec3 axes[] = {{length, 0, 0}, {0, length, 0}, {0, 0, length}};
    const uint32_t inks[] = {TINE_INK_BAD, TINE_INK_GOOD, TINE_INK_ACCENT};
    for (int32_t i = 0; i < 3; i++)
        tine_wire_line(it, (tine_wire){inks[i], true}, place.position,
                       tine_vec3_add(place.position, tine_quat_rotate(place.rotation, axes[i])));
}

void tine_pick_and_mark(tine_inspector *it, bool may_pick) {
    tine_entity pointed = may_pick && !it->kit.keeps_keys ? entity_under_pointer(it) : (tine_entity){0};
    if (may_pick && !it->kit.typing && tine_control_pressed(it->kit.controls, TINE_MOUSE_LEFT) &&
        (pointed.generation || it->tab == TINE_TAB_WORLD))
        tine_inspect_entity(it, pointed);
    if (pointed.generation && !tine_same(pointed, it->entity))
        mark(it, pointed, TINE_INK_TEXT);
    tine_transform place;
    if (tine_entity_place(it->frame, it->entity, &place)) {
        mark(it, it->entity, TINE_INK_AMBER);
        draw_axes(it, place);
    }
}
