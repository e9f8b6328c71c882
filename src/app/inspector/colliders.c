// The shapes of bodies, movers and triggers, as wires.
#include "app/inspector/inspector.h"
#include "physics/geometry.h"
#include "tine/mover.h"

#pragma weak tine_mover_type // or a program without physics would need it

enum { MOST_CELLS = 32 }; // drawn along a height field

typedef struct outline {
    tine_inspector *it;
    tine_wire wire;
    tine_affine place;
} outline;

static outline within(outline outer, tine_transform local) {
    tine_affine inner = tine_affine_from(&local);
    outer.place = tine_affine_mul(&outer.place, &inner);
    return outer;
}

static void line(const outline *of, tine_vec3 from, tine_vec3 to) {
    tine_wire_line(of->it, of->wire, tine_affine_point(&of->place, from), tine_affine_point(&of->place, to));
}

static void arc(const outline *of, float y, tine_vec3 a, tine_vec3 b, float sweep) {
    tine_vec3 origin = tine_affine_point(&of->place, (tine_vec3){0});
    tine_wire_arc(of->it, of->wire, tine_affine_point(&of->place, (tine_vec3){0, y, 0}),
                  tine_vec3_sub(tine_affine_point(&of->place, a), origin),
                  tine_vec3_sub(tine_affine_point(&of->place, b), origin), sweep);
}

static tine_vec3 corner_of(tine_vec3 size, int32_t bits) {
    return (tine_vec3){size.x * (bits & 1 ? 0.5f : -0.5f), size.y * (bits & 2 ? 0.5f : -0.5f),
                       size.z * (bits & 4 ? 0.5f : -0.5f)};
}

static void draw_box(const outline *of, tine_vec3 size) {
    for (int32_t corner = 0; corner < 8; corner++)
        for (int32_t axis = 1; axis <= 4; axis *= 2)
            if (!(corner & axis))
                line(of, corner_of(size, corner), corner_of(size, corner | axis));
}

static void draw_capsule(const outline *of, float radius, float height) {
    float half = tine_max(height / 2 - radius, 0);
    tine_vec3 eye = tine_vec3_sub(of->it->camera.position, tine_affine_point(&of->place, (tine_vec3){0}));
    if (half > 0 && hypotf(eye.x, eye.z) < radius && fabsf(eye.y) < height / 2)
        return; // the player's own, seen from within
    const tine_vec3 sides[] = {{radius, 0, 0}, {0, 0, radius}};
    for (int32_t end = -1; end <= 1; end += 2) {
        if (end > 0 || half > 0)
            arc(of, (float)end * half, sides[0], sides[1], 2 * TINE_PI);
        for (int32_t i = 0; i < 2; i++) {
            tine_vec3 side = tine_vec3_scale(sides[i], (float)end);
            arc(of, (float)end * half, side, (tine_vec3){0, (float)end * radius, 0}, TINE_PI);
            if (half > 0)
                line(of, tine_raised(side, -half), tine_raised(side, half));
        }
    }
}

static void draw_triangles(const outline *of, const tine_model *model, int32_t node) {
    const tine_part *parts = TINE_SPAN(model, model->parts, tine_part);
    const tine_vertex *vertices = TINE_SPAN(model, model->vertices, tine_vertex);
    for (const tine_part *part = parts; part < parts + model->parts.count; part++) {
        if (node >= 0 && part->node != node)
            continue;
        outline placed = node >= 0 ? *of : within(*of, tine_model_node_transform(model, part->node, NULL, 0));
        const tine_mesh *mesh = &TINE_SPAN(model, model->meshes, tine_mesh)[part->mesh];
        const uint32_t *indices = TINE_SPAN(model, model->indices, uint32_t) + mesh->first_index;
        for (uint32_t i = 0; i < mesh->index_count; i++) {
            tine_vec3 from = tine_affine_point(&placed.place, vertices[indices[i]].position);
            tine_vec3 to = tine_affine_point(&placed.place, vertices[indices[i % 3 == 2 ? i - 2 : i + 1]].position);
            if (tine_is_near(of->it, from, tine_vec3_distance(from, to)))
                tine_wire_line(of->it, of->wire, from, to);
        }
    }
}

static tine_vec3 field_point(const tine_shape *shape, const tine_image *image, float u, float v) {
    int32_t cells = shape->patch_cells;
    int32_t x = (cells ? shape->patch_x : 0) + (int32_t)roundf(u * (float)(cells ? cells : image->width - 1));
    int32_t z = (cells ? shape->patch_z : 0) + (int32_t)roundf(v * (float)(cells ? cells : image->height - 1));
    size_t at = (size_t)tine_clamp_int(z, 0, image->height - 1) * (size_t)image->width +
                (size_t)tine_clamp_int(x, 0, image->width - 1);
    const uint8_t *pixel = TINE_SPAN(image, image->pixels, uint8_t) + 4 * at;
    return (tine_vec3){(u - 0.5f) * shape->size.x, (float)(pixel[0] << 8 | pixel[1]) / 65535 * shape->size.y,
                       (v - 0.5f) * shape->size.z};
}

static void draw_field(const outline *of, const tine_shape *shape, const tine_image *image) {
    const float step = 1.0f / MOST_CELLS;
    for (int32_t i = 0; i < MOST_CELLS * MOST_CELLS; i++) {
        int32_t row = i / MOST_CELLS;
        float u = (float)(i % MOST_CELLS) * step, v = (float)row * step;
        tine_vec3 corner = field_point(shape, image, u, v);
        if (!tine_is_near(of->it, tine_affine_point(&of->place, corner), shape->size.x * step))
            continue;
        line(of, corner, field_point(shape, image, u + step, v));
        line(of, corner, field_point(shape, image, u, v + step));
    }
}

static void draw_shape(outline of, const tine_shape *shape) {
    const tine_data *data = of.it->frame->data;
    of = within(of, (tine_transform){shape->offset, shape->rotation, {1, 1, 1}});
    if (tine_shape_is_primitive(shape) && !tine_is_near(of.it, tine_affine_point(&of.place, (tine_vec3){0}),
                                                        tine_vec3_length(shape->size) + shape->radius))
        return;
    const tine_model *model = tine_data_model(data, shape->model);
    const tine_image *heights = tine_data_image(data, shape->heights);
    const tine_compound *compound = TINE_DEF(data, tine_compound, shape->compound);
    switch (shape->kind) {
    case TINE_SHAPE_BOX: draw_box(&of, shape->size); break;
    case TINE_SHAPE_SPHERE: draw_capsule(&of, shape->radius, 0); break;
    case TINE_SHAPE_CAPSULE: draw_capsule(&of, shape->radius, shape->height); break;
    case TINE_SHAPE_HULL:
    case TINE_SHAPE_MESH:
        if (model)
            draw_triangles(&of, model, shape->node);
        break;
    case TINE_SHAPE_HEIGHT_FIELD:
        if (heights)
            draw_field(&of, shape, heights);
        break;
    case TINE_SHAPE_COMPOUND:
        for (int32_t i = 0; compound && i < compound->part_count; i++)
            draw_shape(of, &compound->parts[i]);
        break;
    }
}

static void draw_on(tine_inspector *it, tine_entity entity, const tine_shape *shape, tine_wire wire) {
    tine_transform place;
    if (tine_same(entity, it->entity))
        wire = (tine_wire){TINE_INK_AMBER, true};
    if (tine_entity_place(it->frame, entity, &place))
        draw_shape((outline){it, wire, tine_affine_from(&place)}, shape);
}

// Those that move come first, for when there are more lines than a frame may have.
void tine_draw_colliders(tine_inspector *it) {
    const tine_world *world = it->frame->world;
    if (&tine_mover_type && tine_world_lists(world, &tine_mover_type))
        TINE_EACH (world, tine_mover, mover, entity) {
            tine_shape shape =
                tine_standing_capsule_shape(mover->radius, mover->crouched ? mover->crouch_height : mover->height);
            if (!TINE_GET(world, entity, tine_body))
                draw_on(it, entity, &shape, (tine_wire){TINE_INK_GOOD, true});
        }
    TINE_EACH (world, tine_body, body, entity)
        if (body->motion != TINE_STATIC)
            draw_on(it, entity, &body->shape, (tine_wire){body->asleep ? TINE_INK_DIM : TINE_INK_GOOD, false});
    TINE_EACH (world, tine_body, body, entity)
        if (body->motion == TINE_STATIC)
            draw_on(it, entity, &body->shape, (tine_wire){TINE_INK_TEXT, false});
}

void tine_draw_triggers(tine_inspector *it) {
    TINE_EACH (it->frame->world, tine_trigger, trigger, entity)
        draw_on(it, entity, &trigger->shape, (tine_wire){trigger->inside_count ? TINE_INK_BAD : TINE_INK_VIOLET, true});
}
