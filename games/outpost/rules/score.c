// The score, and the end.
#include "systems.h"

static const float stride = 10; // a hero who gets this far is not stuck

// Only what was placed counts, and not what was dropped. A material that has been taken is gone, so this goes by
// what is left.
static int64_t count_materials(tine_world *world, expedition *it) {
    if (TINE_COUNT(world, tine_pickup_event) == 0)
        return 0;
    int32_t before = it->lying_worth;
    it->lying_worth = 0;
    TINE_EACH (world, deposit, lying, entity)
        it->lying_worth += TINE_SETUP(world, setup)->grades[lying->grade].points;
    it->materials_found = it->materials_placed - TINE_COUNT(world, deposit);
    return before - it->lying_worth;
}

static int64_t count_deeds(tine_world *world, expedition *it) {
    const points *worth = &TINE_SETUP(world, setup)->points;
    expedition before = *it;
    int64_t gained = 0;
    TINE_EACH_EVENT (world, tine_story_event, news)
        it->stories_told += news->deed == TINE_STORY_TOLD;
    TINE_EACH_EVENT (world, tine_discovery_event, news)
        it->places_reached += news->reached;
    TINE_EACH_EVENT (world, tine_recipe_event, news)
        it->gear_built += news->shortfall == TINE_RECIPE_READY;
    TINE_EACH_EVENT (world, happening, news) {
        it->defeated += news->what == FOE_FELL;
        it->mishaps += news->what == MISHAP && news->amount != RECALLED;
        it->hoops += news->what == HOOP_FLOWN;
        gained += news->what == FOE_FELL || news->what == HOOP_FLOWN ? news->amount : 0;
    }
    gained += (int64_t)worth->story * (it->stories_told - before.stories_told);
    gained += (int64_t)worth->place * (it->places_reached - before.places_reached);
    gained += (int64_t)worth->gear * (it->gear_built - before.gear_built);
    return gained - (int64_t)worth->mishap * (it->mishaps - before.mishaps);
}

static void win(tine_world *world, tine_standing *standing) {
    const setup *rules = TINE_SETUP(world, setup);
    float saved = rules->points.par - (float)tine_now(world) * tine_tick_seconds(world) / 60;
    standing->score += (int64_t)(tine_max(saved, 0) * (float)rules->points.minute_saved);
    standing->score += (int64_t)((float)standing->score * rules->assistance[rules->assists].bonus);
    standing->outcome = TINE_WON;
}

static void play_finale(tine_world *world, expedition *it, tine_standing *standing) {
    standing->progress_tick = tine_now(world);
    if (++it->finale_ticks > tine_ticks(world, TINE_SETUP(world, setup)->finale_seconds) &&
        standing->outcome == TINE_RUNNING)
        win(world, standing);
}

void keep_score(tine_world *world) {
    expedition *it = TINE_STATE_OF(world, expedition);
    tine_standing *standing = TINE_STATE_OF(world, tine_standing);
    int64_t gained = count_deeds(world, it) + count_materials(world, it);
    standing->score = standing->score + gained > 0 ? standing->score + gained : 0;

    tine_vec3 hero = hero_position(world);
    it->farthest = tine_max(it->farthest, tine_vec3_length(tine_flat(hero)));
    if (gained > 0 || tine_vec3_distance(hero, it->mark) > stride) {
        it->mark = hero;
        standing->progress_tick = tine_now(world);
    }
    if (!it->endless && it->rescue_ticks == 0 && tine_all_stories_told(world))
        play_finale(world, it, standing);
    if (standing->outcome != TINE_RUNNING && tine_world_input(world, 0)->command.kind == ORDER_KEEP_FLYING) {
        it->endless = true;
        it->finale_ticks = 0;
        standing->outcome = TINE_RUNNING;
    }
}
