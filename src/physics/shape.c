// Shapes as data: their tables, their checks, and the triangles that they take from models.
#include "physics/geometry.h"

#include "tine/model.h"

void tine_shape_corners(const tine_model *model, int32_t node, tine_buffer *corners) {
    tine_affine *places = tine_alloc(model->nodes.count * sizeof *places);
    tine_transform at_rest = tine_transform_at((tine_vec3){0});
    tine_affine unmoved = tine_affine_from(&at_rest);
    tine_model_pose(model, &unmoved, NULL, 0, places);
    const tine_part *parts = TINE_SPAN(model, model->parts, tine_part);
    const tine_vertex *vertices = TINE_SPAN(model, model->vertices, tine_vertex);
    for (const tine_part *part = parts; part < parts + model->parts.count; part++) {
        if (node >= 0 && part->node != node)
            continue;
        const tine_mesh *mesh = &TINE_SPAN(model, model->meshes, tine_mesh)[part->mesh];
        const uint32_t *indices = TINE_SPAN(model, model->indices, uint32_t) + mesh->first_index;
        const tine_affine *place = node >= 0 ? &unmoved : &places[part->node];
        bool mirrored = tine_affine_mirrors(place);
        for (uint32_t i = 0; i < mesh->index_count; i++) {
            uint32_t corner = mirrored ? mesh->index_count - 1 - i : i;
            *TINE_PUSH(corners, tine_vec3) = tine_affine_point(place, vertices[indices[corner]].position);
        }
    }
    tine_free(places);
}

static bool has_surface(const tine_model *model, int32_t node) {
    tine_buffer corners = {0};
    tine_shape_corners(model, node, &corners);
    bool found = false;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&corners, tine_vec3) && !found; i += 3) {
        const tine_vec3 *at = TINE_ITEMS(&corners, tine_vec3) + i;
        found = tine_vec3_length(tine_vec3_cross(tine_vec3_sub(at[1], at[0]), tine_vec3_sub(at[2], at[0]))) > 1e-5f;
    }
    tine_buffer_free(&corners);
    return found;
}

bool tine_shape_usable(const tine_shape *shape, const tine_data *data, tine_complaint *complaint) {
    switch (shape->kind) {
    case TINE_SHAPE_CAPSULE:
        return shape->height >= 2 * shape->radius ||
               tine_complain(complaint, "height", -1, "a capsule's 'height' is at least twice its radius");
    case TINE_SHAPE_HULL:
    case TINE_SHAPE_MESH:
        return tine_data_model(data, shape->model) ||
               tine_complain(complaint, "model", -1, "a hull or mesh needs a 'model'");
    case TINE_SHAPE_HEIGHT_FIELD: {
        const tine_image *image = tine_data_image(data, shape->heights);
        return (image && image->width >= 2 && image->height >= 2) ||
               tine_complain(complaint, "heights", -1, "a height field needs 'heights' of at least 2 by 2 pixels");
    }
    case TINE_SHAPE_COMPOUND:
        return shape->compound.id || tine_complain(complaint, "compound", -1, "a compound needs a 'compound'");
    default: return true;
    }
}

static bool check_shape(const void *value, const tine_data *data, tine_complaint *complaint) {
    const tine_shape *shape = value;
    if (!tine_shape_usable(shape, data, complaint))
        return false;
    return (shape->kind != TINE_SHAPE_HULL && shape->kind != TINE_SHAPE_MESH) ||
           has_surface(tine_data_model(data, shape->model), shape->node) ||
           tine_complain(complaint, "model", -1, "the 'model', or that node of it, has no triangle to collide with");
}

static bool shape_makes_sense(const void *value, const tine_world *world, tine_entity owner,
                              tine_complaint *complaint) {
    (void)owner;
    return check_shape(value, tine_world_data(world), complaint);
}

static const tine_field shape_fields[] = {
    TINE_FIELD(tine_shape, kind,
               .choices = TINE_CHOICES("box", "sphere", "capsule", "hull", "mesh", "height_field", "compound"),
               .help = "Which of the other fields count."),
    TINE_FIELD(tine_shape, size, .initial = "1 1 1", .min = 0.0009, .max = 1e5, .unit = "m",
               .help = "Of a box or height field."),
    TINE_FIELD(tine_shape, radius, .initial = "0.5", .min = 0.0009, .max = 1e5, .unit = "m",
               .help = "Of a sphere or capsule."),
    TINE_FIELD(tine_shape, height, .initial = "2", .min = 0.0009, .max = 1e5, .unit = "m",
               .help = "Of a capsule, with its caps."),
    TINE_FIELD(tine_shape, model, .for_rules = true, .help = "Of a hull or mesh."),
    TINE_FIELD(tine_shape, node, .initial = "-1", .min = -1, .max = TINE_MAX_NODES,
               .help = "The one node of the model to take, or -1 for all."),
    TINE_FIELD(tine_shape, heights, .for_rules = true, .help = "The image of a height field."),
    TINE_FIELD(tine_shape, compound, .type = &tine_compound_type, .help = "The parts of a compound."),
    TINE_FIELD(tine_shape, offset, .unit = "m", .help = "From the entity's position, along its own axes."),
    TINE_FIELD(tine_shape, rotation, .help = "Pitch, yaw and roll about the offset."),
    TINE_FIELD(tine_shape, patch_x, .min = -1e7, .max = 1e7, .help = "The first column of a height field's patch."),
    TINE_FIELD(tine_shape, patch_z, .min = -1e7, .max = 1e7, .help = "Its first row."),
    TINE_FIELD(tine_shape, patch_cells, .max = 1024, .help = "Along its side; 0 for the whole image."),
};
const tine_type tine_shape_type =
    TINE_TYPE(tine_shape, TINE_PLAIN, "shape", shape_fields, .check = check_shape, .check_in_world = shape_makes_sense);

static bool check_compound(const void *value, const tine_data *data, tine_complaint *complaint) {
    (void)data;
    const tine_compound *compound = value;
    for (int32_t i = 0; i < compound->part_count; i++)
        if (compound->parts[i].kind == TINE_SHAPE_COMPOUND)
            return tine_complain(complaint, "parts", i, "no part of a compound can be a compound");
    return true;
}

static const tine_field compound_fields[] = {
    TINE_LIST(tine_compound, parts, part_count, .type = &tine_shape_type, .required = true, .help = "Its shapes."),
};
const tine_type tine_compound_type =
    TINE_TYPE(tine_compound, TINE_DEFINITION, "compounds", compound_fields, .check = check_compound);

const tine_shape *tine_shape_parts(const tine_shape *shape, const tine_data *data, int32_t *count) {
    const tine_compound *compound =
        shape->kind == TINE_SHAPE_COMPOUND ? TINE_DEF(data, tine_compound, shape->compound) : NULL;
    *count = compound ? compound->part_count : 1;
    return compound ? compound->parts : shape;
}

// The table's defaults, without the cost of parsing them for each query.
static tine_shape shape_of(tine_shape_kind kind) {
    return (tine_shape){kind, .size = {1, 1, 1}, .radius = 0.5f, .height = 2, .node = -1, .rotation = {0, 0, 0, 1}};
}

tine_shape tine_box_shape(tine_vec3 size) {
    tine_shape shape = shape_of(TINE_SHAPE_BOX);
    shape.size = size;
    return shape;
}

tine_shape tine_sphere_shape(float radius) {
    tine_shape shape = shape_of(TINE_SHAPE_SPHERE);
    shape.radius = radius;
    return shape;
}

tine_shape tine_capsule_shape(float radius, float height) {
    tine_shape shape = shape_of(TINE_SHAPE_CAPSULE);
    shape.radius = radius;
    shape.height = height;
    return shape;
}

tine_shape tine_standing_capsule_shape(float radius, float height) {
    tine_shape shape = tine_capsule_shape(radius, height);
    shape.offset.y = height / 2;
    return shape;
}

tine_shape tine_hull_shape(tine_model_ref model) {
    tine_shape shape = shape_of(TINE_SHAPE_HULL);
    shape.model = model;
    return shape;
}

tine_shape tine_mesh_shape(tine_model_ref model) {
    tine_shape shape = shape_of(TINE_SHAPE_MESH);
    shape.model = model;
    return shape;
}

tine_shape tine_height_field_shape(tine_image_ref heights, tine_vec3 size) {
    tine_shape shape = shape_of(TINE_SHAPE_HEIGHT_FIELD);
    shape.heights = heights;
    shape.size = size;
    return shape;
}

tine_shape tine_compound_shape(tine_ref compound) {
    tine_shape shape = shape_of(TINE_SHAPE_COMPOUND);
    shape.compound = compound;
    return shape;
}
