// Which parts a prefab must have together, and which it must not, for the rules to spawn it.
#include "rules.h"

static bool is_whole(const tine_data *data, tine_ref ref, const char *field, tine_complaint *complaint) {
    const tine_prefab *prefab = TINE_DEF(data, tine_prefab, ref);
    for (const tine_type *const *type = outpost_rules.types; *type; type++)
        if ((*type)->needs && tine_prefab_part(prefab, *type) &&
            !tine_check_prefab(data, ref, (*type)->needs, field, complaint))
            return false;
    return tine_check_prefab(data, ref, TINE_TYPES(&tine_transform_type), field, complaint);
}

static const char *clash_in(const tine_prefab *prefab, bool lasting) {
    const tine_body *body = tine_prefab_part(prefab, &tine_body_type);
    const prop *role = tine_prefab_part(prefab, &prop_type);
    bool is_foe = tine_prefab_part(prefab, &foe_type) != NULL;
    if (tine_prefab_part(prefab, &tine_hover_type) && body->motion != TINE_DYNAMIC)
        return "hovers, so its body must be dynamic";
    if (tine_prefab_part(prefab, &tine_hover_type) && tine_prefab_part(prefab, &tine_mover_type))
        return "hovers, so it cannot have a mover";
    if (is_foe && tine_prefab_part(prefab, &nest_type))
        return "cannot be both a foe and a nest";
    if ((lasting || (role && role->pad_radius > 0)) &&
        (is_foe || (role && role->portable) || tine_prefab_part(prefab, &hoop_type) ||
         tine_prefab_part(prefab, &tine_pickup_type)))
        return "must last the whole game, so it cannot be a foe, a hoop, a pickup or portable";
    return NULL;
}

bool check_parts(const tine_data *data, tine_ref prefab, bool lasting, const char *field, tine_complaint *complaint) {
    if (!prefab.id)
        return true;
    if (!is_whole(data, prefab, field, complaint))
        return false;
    const char *clash = clash_in(TINE_DEF(data, tine_prefab, prefab), lasting);
    return !clash || tine_complain(complaint, field, -1, "the prefab '%s' %s", tine_data_name(data, prefab.id), clash);
}

bool check_drone(const tine_data *data, tine_ref prefab, const char *field, tine_complaint *complaint) {
    return tine_check_prefab(
               data, prefab,
               TINE_TYPES(&tine_transform_type, &tine_body_type, &tine_hover_type, &tine_senses_type, &foe_type), field,
               complaint) &&
           check_parts(data, prefab, false, field, complaint);
}
