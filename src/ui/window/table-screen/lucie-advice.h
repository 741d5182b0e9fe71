/* lucie-advice.h: chooses new deals. */
#pragma once
#include "lucie-table-screen.h"

LucieAdvice *lucie_advice_new(LucieTableScreen *screen);
void lucie_advice_free(LucieAdvice *advice);

gboolean lucie_advice_deal(LucieAdvice *advice, LucieGame *game, GError **error);
