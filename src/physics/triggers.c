// Triggers are queries, not bodies, so they notice what sleeps and all their state is in their components.
#include "physics/mirror.h"

static tine_entity entity_hit(const tine_mirror *mirror, const tine_probe_hit *hit) {
    return tine_record_at(mirror, tine_slot_in(hit->id))->entity;
}

// Strikes it from the hits, so that only newcomers remain there.
static bool claim(const tine_mirror *mirror, tine_entity visitor, tine_probe_hit *hits, int32_t count) {
    const tine_body_record *record = tine_record_of(mirror, visitor);
    for (int32_t i = 0; record && i < count; i++)
        if (hits[i].id == record->id) {
            hits[i].id = TINE_JOLT_NO_BODY;
            return true;
        }
    return false;
}

static void watch(tine_world *world, const tine_mirror *mirror, tine_entity entity, tine_trigger *trigger) {
    const tine_transform *place = TINE_GET(world, entity, tine_transform);
    TINE_ASSERT(place, "entity %u.%u has a trigger, and no transform", entity.index, entity.generation);
    TINE_ASSERT(tine_shape_is_primitive(&trigger->shape), "trigger.shape is no box, sphere or capsule");
    const tine_body_record *own = tine_record_of(mirror, entity);
    tine_jolt_probe probe = tine_probe_of(&trigger->shape, place);
    probe.filter = (tine_jolt_filter){.skip_layers = tine_layer_bits(trigger->ignores, trigger->ignore_count),
                                      .skip_ids = {own ? own->id : TINE_JOLT_NO_BODY, TINE_JOLT_NO_BODY},
                                      .skip_motions = 1u << TINE_STATIC};
    tine_probe_hit *hits = TINE_ITEMS(&mirror->hits, tine_probe_hit);
    int32_t count = tine_probe_overlap(mirror->jolt, &probe, hits, mirror->body_count), staying = 0;
    for (int32_t i = 0; i < trigger->inside_count; i++)
        if (claim(mirror, trigger->inside[i], hits, count))
            trigger->inside[staying++] = trigger->inside[i];
        else
            TINE_EMIT(world, tine_trigger_event, entity, trigger->inside[i], false);
    trigger->inside_count = staying;
    for (int32_t i = 0; i < count && trigger->inside_count < TINE_MAX_IN_TRIGGER; i++)
        if (hits[i].id != TINE_JOLT_NO_BODY) {
            trigger->inside[trigger->inside_count++] = entity_hit(mirror, &hits[i]);
            TINE_EMIT(world, tine_trigger_event, entity, entity_hit(mirror, &hits[i]), true);
        }
}

void tine_watch_triggers(tine_world *world, tine_mirror *mirror) {
    size_t needed = (size_t)mirror->body_count * sizeof(tine_probe_hit);
    if (mirror->hits.size < needed && TINE_COUNT(world, tine_trigger) > 0)
        tine_buffer_append(&mirror->hits, NULL, needed - mirror->hits.size);
    TINE_EACH (world, tine_trigger, trigger, entity)
        watch(world, mirror, entity, trigger);
}
