// The order in which a scene is drawn: solid things, then what is seen through, from far to near.
#include "view/render/flats.h"

static const float nearest_band = 3; // metres; each further band of sifted scenery is twice as deep

static bool in_view(tine_render_frame *frame, tine_bounds bounds, int32_t instances) {
    bool seen = tine_frustum_meets(&frame->frustum, bounds);
    *(seen ? &frame->counts.instances : &frame->counts.culled) += instances;
    return seen;
}

static void draw_moving(tine_render_frame *frame, const tine_batches *batches, bool skinned) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&batches->runs, tine_batch_run); i++) {
        const tine_batch_run *run = &TINE_ITEMS(&batches->runs, tine_batch_run)[i];
        if ((tine_mesh_of(run->model, run->mesh)->joint_count > 0) == skinned)
            tine_draw_run(frame, batches, run);
    }
}

static void draw_depths(tine_render_frame *frame, const tine_batches *batches) {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&batches->runs, tine_batch_run); i++) {
        const tine_batch_run *run = &TINE_ITEMS(&batches->runs, tine_batch_run)[i];
        if (tine_frustum_meets(&frame->frustum, run->bounds))
            tine_draw_depth_first(frame, batches, run);
    }
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

// Near before far, so that what is hidden is not shaded; and apart from those near a lamp, which cost more.
static void sift(tine_render_frame *frame, const tine_drawn_mesh *piece) {
    tine_bounds bounds = piece->bounds;
    if (!tine_frustum_meets(&frame->frustum, bounds)) {
        frame->counts.culled++;
        return;
    }
    float depth = tine_bounds_gap(bounds, frame->uniforms.eye) + tine_vec3_distance(bounds.low, bounds.high) / 2;
    uint64_t band = (uint64_t)tine_clamp_int(ilogbf(1 + depth / nearest_band), 0, 7);
    tine_sorter_add(&frame->renderer->sorter,
                    band << 61 | tine_batch_key(piece, tine_is_near_a_lamp(frame->list, bounds)), piece);
}

static void sift_scenery(tine_render_frame *frame) {
    for (int32_t i = 0; i < frame->scenery_count; i++)
        for (int32_t j = 0; j < TINE_ITEM_COUNT(&frame->scenery[i]->pieces, tine_drawn_mesh); j++)
            sift(frame, &TINE_ITEMS(&frame->scenery[i]->pieces, tine_drawn_mesh)[j]);
    tine_batches_fill(&frame->renderer->sifted, tine_sorter_finish(&frame->renderer->sorter), true);
}

// The solid scenery, as batches up to a NULL.
static const tine_batches *solid_scenery(const tine_render_frame *frame, int32_t index) {
    if (frame->renderer->preset.vertex_lit)
        return index == 0 ? &frame->renderer->sifted : NULL;
    return index < frame->scenery_count ? &frame->scenery[index]->solid : NULL;
}

static void draw_scenery_depths(tine_render_frame *frame) {
    const tine_batches *solid;
    for (int32_t i = 0; (solid = solid_scenery(frame, i)); i++)
        draw_depths(frame, solid);
}

static void draw_scenery(tine_render_frame *frame) {
    const tine_batches *solid;
    for (int32_t i = 0; (solid = solid_scenery(frame, i)); i++) {
        for (int32_t j = 0; j < TINE_ITEM_COUNT(&solid->runs, tine_batch_run); j++) {
            const tine_batch_run *run = &TINE_ITEMS(&solid->runs, tine_batch_run)[j];
            if (tine_frustum_meets(&frame->frustum, run->bounds))
                tine_draw_run(frame, solid, run);
        }
    }
    tine_draw_ground(frame);
}

static void count_scenery(tine_render_frame *frame) {
    const tine_batches *solid;
    for (int32_t i = 0; (solid = solid_scenery(frame, i)); i++) {
        for (int32_t j = 0; j < TINE_ITEM_COUNT(&solid->runs, tine_batch_run); j++) {
            const tine_batch_run *run = &TINE_ITEMS(&solid->runs, tine_batch_run)[j];
            in_view(frame, run->bounds, run->count);
        }
    }
}

static void sort_solids(tine_render_frame *frame) {
    tine_renderer *renderer = frame->renderer;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&frame->list->pieces, tine_drawn_mesh); i++) {
        const tine_drawn_mesh *piece = &TINE_ITEMS(&frame->list->pieces, tine_drawn_mesh)[i];
        if (!piece->blended && in_view(frame, piece->bounds, 1))
            tine_sorter_add(&renderer->sorter, tine_batch_key(piece, 0), piece);
    }
    tine_batches_fill(&renderer->moving, tine_sorter_finish(&renderer->sorter), true);
}

static void sort_silhouettes(tine_render_frame *frame) {
    tine_renderer *renderer = frame->renderer;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&frame->list->silhouettes, tine_drawn_mesh); i++) {
        const tine_drawn_mesh *piece = &TINE_ITEMS(&frame->list->silhouettes, tine_drawn_mesh)[i];
        if (tine_frustum_meets(&frame->frustum, piece->bounds))
            tine_sorter_add(&renderer->sorter, tine_batch_key(piece, 0), piece);
    }
    tine_batches_fill(&renderer->silhouettes, tine_sorter_finish(&renderer->sorter), true);
}

static void draw_silhouettes(tine_render_frame *frame) {
    glDepthFunc(GL_GREATER);
    glDepthMask(GL_FALSE);
    draw_moving(frame, &frame->renderer->silhouettes, true);
    draw_moving(frame, &frame->renderer->silhouettes, false);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LEQUAL);
}

void tine_draw_solids(tine_render_frame *frame) {
    const tine_batches *moving = &frame->renderer->moving;
    // Silhouettes need a depth of scenery alone, or a figure would count as hidden by its own front.
    bool scenery_first = frame->list->silhouettes.size > 0;
    if (scenery_first) {
        draw_scenery_depths(frame);
        draw_scenery(frame);
        draw_silhouettes(frame);
    }
    draw_depths(frame, moving);
    if (!scenery_first)
        draw_scenery_depths(frame);
    // Figures go first, to hide the ground, unless they must stay clear of decals.
    bool decals = frame->list->decals.size > 0;
    if (!decals)
        draw_moving(frame, moving, true);
    draw_moving(frame, moving, false);

    if (!scenery_first)
        draw_scenery(frame);
    if (decals) {
        tine_draw_decals(frame);
        draw_moving(frame, moving, true);
    }
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
}

static uint64_t key_at(const tine_render_frame *frame, tine_vec3 point) {
    return tine_far_first_key(tine_vec3_distance(point, frame->uniforms.eye));
}

// Water is wide, so the distance to its middle says little: it goes first, under all else.
static void sort_blended(tine_render_frame *frame, const tine_buffer *pieces) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(pieces, tine_drawn_mesh); i++) {
        const tine_drawn_mesh *piece = &TINE_ITEMS(pieces, tine_drawn_mesh)[i];
        if (piece->blended && in_view(frame, piece->bounds, 1))
            tine_sorter_add(&frame->renderer->sorter, piece->water ? 0 : key_at(frame, piece->sort_point), piece);
    }
}

// Draws the pieces from `first` that have its key, and returns the next.
static int32_t draw_group(tine_render_frame *frame, tine_sorted pieces, int32_t first) {
    const tine_batches *batches = &frame->renderer->blended;
    const tine_batch_run *runs = TINE_ITEMS(&batches->runs, tine_batch_run);
    // A faded model lays down its depth first, so that it shows its outside alone and not its own parts behind that.
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glDepthMask(GL_TRUE);
    int32_t end = first;
    for (; end < pieces.count && pieces.entries[end].key == pieces.entries[first].key; end++)
        if (((const tine_drawn_mesh *)pieces.entries[end].item)->faded)
            tine_draw_run(frame, batches, &runs[end]);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_FALSE);
    for (int32_t i = first; i < end; i++)
        tine_draw_run(frame, batches, &runs[i]);
    return end;
}

static tine_sorted sort_covering_sprites(tine_render_frame *frame) {
    tine_sorter *sorter = &frame->renderer->flats.sorter;
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&frame->list->sprites, tine_sprite); i++) {
        const tine_sprite *sprite = &TINE_ITEMS(&frame->list->sprites, tine_sprite)[i];
        if (!sprite->additive)
            tine_sorter_add(sorter, key_at(frame, sprite->position), sprite);
    }
    return tine_sorter_finish(sorter);
}

static void draw_additive_sprites(tine_render_frame *frame) {
    for (int32_t i = 0; i < TINE_ITEM_COUNT(&frame->list->sprites, tine_sprite); i++) {
        tine_sprite sprite = TINE_ITEMS(&frame->list->sprites, tine_sprite)[i];
        // One that covers has its colour there already, and adds only its glow.
        if (!sprite.additive)
            sprite.color = (tine_color){.a = sprite.color.a};
        if (sprite.additive || sprite.glow > 0)
            tine_add_sprite(frame, &sprite);
    }
    // Screened rather than summed, so that a heap of sparks keeps its colour for longer before it turns white.
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
    tine_flats_draw(frame, TINE_FLATS_ADDITIVE, frame->renderer->flats.shapes);
}

// Their solid parts hide what is drawn later, and their soft edges do not.
static void draw_panels(tine_render_frame *frame) {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glDepthMask(GL_TRUE);
    tine_draw_sheets(frame, frame->list, TINE_FLATS_SHEET_DEPTH);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_FALSE);
    tine_draw_sheets(frame, frame->list, TINE_FLATS_SHEET);
}

void tine_sort_scene(tine_render_frame *frame) {
    tine_renderer *renderer = frame->renderer;
    if (renderer->preset.vertex_lit)
        sift_scenery(frame);
    count_scenery(frame);
    if (frame->list->silhouettes.size > 0)
        sort_silhouettes(frame);
    sort_solids(frame);
    // These two stay in their sorters while the frame is drawn.
    sort_blended(frame, &frame->list->pieces);
    for (int32_t i = 0; i < frame->scenery_count; i++)
        sort_blended(frame, &frame->scenery[i]->blended);
    frame->blended = tine_sorter_finish(&renderer->sorter);
    frame->sprites = sort_covering_sprites(frame);
    tine_batches_fill(&renderer->blended, frame->blended, false);
}

void tine_draw_see_through(tine_render_frame *frame) {
    tine_renderer *renderer = frame->renderer;
    tine_sorted pieces = frame->blended, sprites = frame->sprites;
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, frame->view.transparent ? GL_ONE : GL_ZERO,
                        GL_ONE_MINUS_SRC_ALPHA);
    int32_t piece = pieces.count > 0 && pieces.entries[0].key == 0 ? draw_group(frame, pieces, 0) : 0;
    draw_panels(frame);
    tine_draw_marks(frame, frame->list);
    for (int32_t sprite = 0; sprite < sprites.count || piece < pieces.count;) {
        uint64_t next_piece = piece < pieces.count ? pieces.entries[piece].key : UINT64_MAX;
        while (sprite < sprites.count && sprites.entries[sprite].key < next_piece)
            tine_add_sprite(frame, sprites.entries[sprite++].item);
        tine_flats_draw(frame, TINE_FLATS_COVERING, renderer->flats.shapes);
        if (piece < pieces.count)
            piece = draw_group(frame, pieces, piece);
    }
    draw_additive_sprites(frame);
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
}
