// `tine report`: playtest results as one HTML page.
#ifndef TINE_TOOL_REPORT_H
#define TINE_TOOL_REPORT_H

#include "../command.h"

extern const tool_command report_command;

#endif
