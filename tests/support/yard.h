// A world with physics and movers, under a gravity of 10 and a slop of 5 mm, and short ways to fill it.
#ifndef TESTS_SUPPORT_YARD_H
#define TESTS_SUPPORT_YARD_H

#include "support/test.h"

#include "tine/mover.h"
#include "tine/query.h"

#define V(x, y, z) ((tine_vec3){(float)(x), (float)(y), (float)(z)})
#define assert_vec3_near(actual, wanted, tolerance) assert_near(tine_vec3_distance(actual, wanted), 0, tolerance)

extern const tine_rules yard_rules, yard_rules_at_240_hz;

tine_world *yard_create(const tine_rules *rules, const tine_data *data);
tine_world *yard_with_floor(void); // its top is at 0, and it reaches 100 m each way
void yard_run(tine_world *world, int32_t ticks);

tine_entity yard_body(tine_world *world, tine_motion motion, tine_shape shape, tine_vec3 position); // with no damping
tine_entity yard_block(tine_world *world, tine_vec3 low, tine_vec3 high);                           // static
tine_entity yard_crate(tine_world *world, tine_vec3 position);                                      // 1 m and 10 kg
tine_entity yard_character(tine_world *world, tine_vec3 feet);

// These require that the entity has one.
tine_transform *place_of(tine_world *world, tine_entity entity);
tine_body *body_of(tine_world *world, tine_entity entity);
tine_mover *mover_of(tine_world *world, tine_entity entity);

#endif
