/* For tools/bench. Prints two times in CPU milliseconds: the 95th percentile of the first hint over
 * all games, and the longest wait for a search to be cancelled. */
#include "lucie-advisor.h"
#include "lucie-catalogue.h"

#include <stdio.h>
#include <time.h>

static double milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void ignore_answer(const LucieAdvice *advice, gpointer data)
{
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(void)
{
    g_autoptr(LucieEngine) engine = lucie_engine_new();
    if (!lucie_engine_init(engine, lucie_catalogue_register, NULL))
        return 1;
    g_autoptr(LucieAdvisor) advisor = lucie_advisor_new(engine, ignore_answer, NULL);
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    const GPtrArray *games = lucie_registry_games(lucie_engine_registry(engine));
    double slowest_cancel = 0;

    for (guint i = 0; i < games->len; i++) {
        lucie_engine_deal(engine, games->pdata[i], 1, NULL);
        double began = milliseconds();
        lucie_advisor_ask(advisor, LUCIE_ASK_HINT);
        while (lucie_advisor_is_asked(advisor, LUCIE_ASK_HINT))
            g_main_context_iteration(NULL, TRUE);
        double taken = milliseconds() - began;
        g_array_append_val(times, taken);

        /* Where the hint found no verdict, a search will go on long enough to be cancelled. */
        if (taken < 50 || i % 16 != 0)
            continue;
        lucie_advisor_ask(advisor, LUCIE_ASK_LINE);
        g_usleep(i * 2000);
        began = milliseconds();
        lucie_advisor_cancel(advisor);
        taken = milliseconds() - began;
        slowest_cancel = MAX(slowest_cancel, taken);
    }
    g_array_sort(times, compare_times);
    printf("%.1f %.1f\n", g_array_index(times, double, times->len * 95 / 100), slowest_cancel);
    return 0;
}
