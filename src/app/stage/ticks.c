// The ticks within a frame: how many are due, the input of each, and the places between the last two.
#include "app/stage.h"

#include <string.h>

#include "tine/physics.h"

static const double background_work = 0.003; // seconds of a frame, where no thread does it

typedef struct earlier_place {
    uint32_t generation;
    tine_transform transform;
} earlier_place;

static void remember_places(tine_stage *stage) {
    tine_buffer *places = &stage->earlier_places;
    TINE_EACH (stage->frame.world, tine_transform, transform, entity) {
        size_t needed = (entity.index + 1) * sizeof(earlier_place);
        if (needed > places->size)
            tine_buffer_append(places, NULL, needed - places->size);
        TINE_ITEMS(places, earlier_place)[entity.index] = (earlier_place){entity.generation, *transform};
    }
}

// Or the picture would fly across the shift in the course of a tick.
static void shift_places(tine_stage *stage) {
    if (!tine_world_lists(stage->frame.world, &tine_shift_event_type))
        return;
    earlier_place *places = TINE_ITEMS(&stage->earlier_places, earlier_place);
    TINE_EACH_EVENT (stage->frame.world, tine_shift_event, shift) {
        stage->frame.camera.position = tine_vec3_add(stage->frame.camera.position, shift->offset);
        tine_particles_shift(stage->frame.particles, shift->offset);
        tine_decals_shift(stage->frame.decals, shift->offset);
        tine_audio_shift(stage->frame.audio, shift->offset);
        for (int32_t i = 0; i < TINE_ITEM_COUNT(&stage->earlier_places, earlier_place); i++)
            places[i].transform.position = tine_vec3_add(places[i].transform.position, shift->offset);
    }
}

tine_transform tine_frame_transform(const tine_frame *frame, tine_entity entity) {
    const tine_buffer *places = &((const tine_stage *)frame)->earlier_places;
    const tine_transform *now = TINE_GET(frame->world, entity, tine_transform);
    TINE_ASSERT(now, "tine_frame_transform: the entity is dead, or has no transform");
    if ((int32_t)entity.index >= TINE_ITEM_COUNT(places, earlier_place))
        return *now;
    const earlier_place *before = &TINE_ITEMS(places, earlier_place)[entity.index];
    return before->generation == entity.generation ? tine_transform_blend(&before->transform, now, frame->blend) : *now;
}

static void react(tine_stage *stage) {
    shift_places(stage);
    if (stage->game->view.react)
        stage->game->view.react(stage->view, &stage->frame);
}

void tine_stage_advance(tine_stage *stage, tine_world *world, float speed, tine_stepper *step, void *context) {
    tine_frame *frame = &stage->frame;
    if (frame->tracking.active && frame->showing == TINE_SHOWING_TITLE)
        return; // the bot would carry the wearer about
    float ticks = stage->hidden ? speed : frame->seconds * speed * (float)tine_tick_rate(world);
    if (speed == 0 && frame->in_control)
        ticks = (float)stage->command_count;
    stage->owed_ticks += ticks;
    tine_stage_turn_to(stage, TINE_PART_RULES);
    for (bool ready = tine_world_prepare(world, background_work); stage->owed_ticks >= 1; stage->owed_ticks--) {
        stage->tick_share = ticks > 0 ? tine_max(1 - (stage->owed_ticks - 1) / ticks, 0) : 1;
        if (ready || stage->hidden)
            remember_places(stage);
        if (!(ready || stage->hidden) || !step(context, world)) {
            ticks = tine_max(ticks - stage->owed_ticks, 0);
            stage->owed_ticks = 0.999f;
            break;
        }
        tine_stage_turn_to(stage, TINE_PART_VIEW);
        react(stage);
        tine_stage_turn_to(stage, TINE_PART_RULES);
        ready = tine_world_prepare(world, 0);
    }
    tine_stage_turn_to(stage, TINE_PART_INTERFACE);
    frame->world_seconds = ticks * tine_tick_seconds(world);
    frame->blend = stage->hidden ? 1 : stage->owed_ticks;
}

void tine_stage_step(tine_stage *stage, tine_world *world, tine_stepper *step, void *context) {
    tine_frame *frame = &stage->frame;
    stage->earlier_places.size = 0;
    stage->tick_share = 1;
    if (!step(context, world))
        return;
    react(stage);
    frame->world_seconds = tine_tick_seconds(world);
}

// The score on the screen stays the one that counts.
static bool step_epilogue(void *context, tine_world *world) {
    (void)context;
    tine_standing ended = *TINE_STATE_OF(world, tine_standing);
    tine_world_tick(world, (tine_input[TINE_MAX_PLAYERS]){0});
    *TINE_STATE_OF(world, tine_standing) = ended;
    return true;
}

void tine_stage_play_epilogue(tine_stage *stage) {
    if (!stage->epilogue)
        stage->frame.world = stage->epilogue = tine_world_fork(stage->frame.world);
    tine_stage_advance(stage, stage->epilogue, 1, step_epilogue, NULL);
}

void tine_frame_command(tine_frame *frame, tine_command command) {
    tine_stage *stage = (tine_stage *)frame;
    if (frame->in_control && stage->command_count < TINE_MAX_QUEUED_COMMANDS)
        stage->commands[stage->command_count++] = command;
}

void tine_stage_take_input(tine_stage *stage, tine_input *inputs) {
    for (int32_t player = 0; player < tine_world_players(stage->frame.world); player++) {
        inputs[player] = tine_controls_latch(stage->frame.controls, player);
        if (player == 0 && stage->frame.tracking.active)
            tine_wearer_fill_input(&stage->wearer, &stage->frame.tracking, stage->tick_share, &inputs[0]);
        if (stage->game->view.input)
            stage->game->view.input(stage->view, &stage->frame, player, &inputs[player]);
    }
    if (stage->command_count > 0) {
        inputs[0].command = stage->commands[0];
        memmove(stage->commands, stage->commands + 1, (size_t)--stage->command_count * sizeof *stage->commands);
    }
}
