/* lucie-demo.h: "Show me": plays a winning line at a pace that can be followed. Any input, or any
 * change that is not its own, takes over. */
#pragma once
#include "lucie-table-screen.h"

LucieDemo *lucie_demo_new(LucieTableScreen *screen);
void lucie_demo_free(LucieDemo *demo);

/* Copies @moves. The screen then gets updates, which it passes on, until the demo stops. */
void lucie_demo_start(LucieDemo *demo, const LucieMove *moves, guint n_moves);
void lucie_demo_update(LucieDemo *demo, double seconds);
void lucie_demo_stop(LucieDemo *demo);
/* Whether the change that the engine is telling of is the demo's own. */
gboolean lucie_demo_is_moving(const LucieDemo *demo);
