// The World tab: the entities, and the components of one or the states of all.
#include "app/inspector/inspector.h"
#include "tine/level.h"
#include "world/storage.h"

static const char *name_of_mould(const tine_world *world, tine_mould mould) {
    if (!tine_data_is(world->data, &tine_level_type, mould.ref))
        return tine_data_name(world->data, mould.ref.id);
    const tine_model *model = tine_data_model(world->data, TINE_DEF(world->data, tine_level, mould.ref)->model);
    bool has_node = model && (uint32_t)mould.node < model->nodes.count;
    return has_node ? TINE_SPAN(model, model->nodes, tine_node)[mould.node].name : "";
}

static const char *first_definition(const tine_data *data, const tine_type *type, const void *value) {
    for (const tine_field *field = type->fields; field < type->fields + type->field_count; field++)
        if (field->storage == TINE_KIND_REF && !field->capacity)
            return tine_data_name(data, ((const tine_ref *)tine_field_item(field, value, 0))->id);
    return "";
}

// Entities have no names. What one was made from says most about it, and then its rarest component.
tine_entity_name tine_name_entity(const tine_world *world, tine_entity entity) {
    if (!tine_alive(world, entity))
        return (tine_entity_name){entity.generation ? "gone" : "none", ""};
    const tine_store *rarest = NULL;
    const char *definition = "";
    for (const tine_store *store = world->stores; store < world->stores + world->component_end; store++) {
        const void *value = tine_get(world, entity, store->type);
        if (!value || (rarest && store->count > rarest->count))
            continue;
        const char *named = first_definition(world->data, store->type, value);
        if (!rarest || named[0] || !definition[0]) {
            rarest = store;
            definition = named;
        }
    }
    const char *mould = name_of_mould(world, world->moulds[entity.index]),
               *kind = rarest ? rarest->type->name : "empty";
    return mould[0] || definition[0] ? (tine_entity_name){mould[0] ? mould : definition, kind}
                                     : (tine_entity_name){kind, ""};
}

static bool passes_filter(tine_inspector *it, tine_entity entity) {
    const tine_world *world = it->frame->world;
    if (!it->filters[TINE_TAB_WORLD][0])
        return true;
    it->spelling.size = 0;
    tine_buffer_print(&it->spelling, "%s #%u", tine_name_entity(world, entity).name, entity.index);
    for (const tine_store *store = world->stores; store < world->stores + world->component_end; store++)
        if (tine_get(world, entity, store->type))
            tine_buffer_print(&it->spelling, " %s", store->type->name);
    return tine_tool_matches(it->filters[TINE_TAB_WORLD], (const char *)it->spelling.bytes);
}

void tine_list_entities(tine_inspector *it, tine_rect room) {
    const tine_world *world = it->frame->world;
    tine_tool_list *list = &it->lists[TINE_TAB_WORLD];
    tine_words tally = tine_say("%u entities", world->slot_count - world->free_count);
    if (tine_list_entry(it, tine_rect_cut_top(&room, TINE_TOOL_ROW), "States", "States", tally.text,
                        it->shows_states)) {
        tine_inspect_entity(it, (tine_entity){0});
        it->shows_states = true;
    }
    tine_tool_fill(&it->kit, tine_rect_inset(tine_rect_cut_top(&room, 7), 0, 3), TINE_INK_LINE, 1);
    tine_tool_list_begin(&it->kit, list, room, "entities");
    bool reveals = it->reveals;
    it->reveals = false;
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        tine_entity entity = {slot, world->generations[slot]};
        if (entity.generation % 2 == 0 || !passes_filter(it, entity))
            continue;
        tine_rect row;
        bool in_sight = tine_tool_list_row(list, TINE_TOOL_ROW, &row), chosen = tine_same(entity, it->entity);
        if (chosen && reveals)
            tine_tool_list_reveal(list, row);
        if (!in_sight)
            continue;
        tine_entity_name name = tine_name_entity(world, entity);
        if (tine_list_entry(it, row, tine_say("#%u", slot).text, name.name, tine_say("%s  #%u", name.kind, slot).text,
                            chosen))
            tine_inspect_entity(it, entity);
    }
    tine_tool_list_end(&it->kit);
}

static void show_title(tine_inspector *it, tine_rect bar) {
    const tine_world *world = it->frame->world;
    tine_transform place;
    tine_ref mould = tine_alive(world, it->entity) ? world->moulds[it->entity.index].ref : (tine_ref){0};
    if (tine_entity_place(it->frame, it->entity, &place) &&
        tine_tool_button(&it->kit, tine_rect_inset(tine_rect_cut_right(&bar, 58), 2, 1), "Go to", false))
        tine_fly_to(it, it->entity);
    if (tine_data_is(world->data, &tine_prefab_type, mould) &&
        tine_tool_button(&it->kit, tine_rect_inset(tine_rect_cut_right(&bar, 62), 2, 1), "Prefab", false))
        tine_inspect_definition(it, mould);
    if (it->shows_states)
        tine_form_title(it, bar, "States", tine_say("tick %lld", (long long)tine_now(world)).text);
    else
        tine_form_title(it, bar, tine_name_entity(world, it->entity).name, tine_say("#%u", it->entity.index).text);
}

void tine_show_entity(tine_inspector *it, tine_rect room) {
    const tine_world *world = it->frame->world;
    show_title(it, tine_rect_cut_top(&room, TINE_TOOL_ROW + 3));
    tine_form_begin(it, room);
    tine_entity entity = it->entity;
    // The first state is the world's own seed and clock, which are nobody's to change.
    int32_t first = it->shows_states ? world->component_end + 1 : 0;
    for (int32_t i = first; i < (it->shows_states ? world->state_end : world->component_end); i++) {
        const tine_type *type = world->stores[i].type;
        const void *value = i >= world->component_end ? world->stores[i].items : tine_get(world, entity, type);
        if (value)
            tine_form_subject(it, (tine_subject){type, value, .entity = entity}, type->name, true);
    }
    tine_form_end(it, room);
}
