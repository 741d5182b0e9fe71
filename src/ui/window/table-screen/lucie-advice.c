#include "lucie-advice.h"

struct LucieAdvice {
    LucieTableScreen *screen;
};

LucieAdvice *lucie_advice_new(LucieTableScreen *screen)
{
    return g_memdup2(&(LucieAdvice){ screen }, sizeof(LucieAdvice));
}

void lucie_advice_free(LucieAdvice *advice)
{
    g_free(advice);
}

gboolean lucie_advice_deal(LucieAdvice *advice, LucieGame *game, GError **error)
{
    return lucie_session_deal(advice->screen->page.shell->session, game,
                              g_random_int_range(1, 1000000), error);
}
