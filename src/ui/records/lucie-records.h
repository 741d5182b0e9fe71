/* lucie-records.h: the screens about past deals. Each is ready to push. */
#pragma once
#include "lucie-page.h"

/* Opens on the game in play. Resetting and importing are here too. */
LucieScreen *lucie_statistics_screen_new(LucieShell *shell);
/* The finished deals of the game with the id @game, or of every game if it is NULL. */
LucieScreen *lucie_history_screen_new(LucieShell *shell, const char *game);
