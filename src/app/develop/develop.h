// What only a development program has.
#ifndef TINE_APP_DEVELOP_H
#define TINE_APP_DEVELOP_H

#include "app/flavour.h"

bool tine_run_pack(const tine_call *call);

#endif
