/* For tools/bench: prints the main thread's CPU milliseconds from each request to its frame. */
#include "lucie-driver.h"
#include "lucie-shelves.h"

#include <stdio.h>

static double cpu_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void report(LucieShell *shell, const char *name, double began)
{
    lucie_driver_await_frame(shell);
    printf("%s\t%.1f\n", name, cpu_milliseconds() - began);
    lucie_driver_settle(shell);
}

static void time_request(LucieShell *shell, const char *name, const char *request)
{
    double began = cpu_milliseconds();
    lucie_page_request(shell, request, NULL);
    report(shell, name, began);
}

static void time_scrolling(LucieShell *shell)
{
    enum {
        FRAMES = 120,
        PIXELS_A_FRAME = 40,
    };
    GtkWidget *grid =
        gtk_widget_get_ancestor(lucie_driver_find(shell, "Add to Favourites"), GTK_TYPE_GRID_VIEW);
    GtkAdjustment *position = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(grid));
    LUCIE_AWAIT(gtk_adjustment_get_upper(position) > 2 * FRAMES * PIXELS_A_FRAME);
    double began = cpu_milliseconds();
    for (guint i = 0; i < FRAMES; i++) {
        gtk_adjustment_set_value(position, i * PIXELS_A_FRAME);
        lucie_driver_await_frame(shell);
    }
    printf("chooser, a frame of scrolling\t%.1f\n", (cpu_milliseconds() - began) / FRAMES);
}

static void time_screens(LucieShell *shell)
{
    time_request(shell, "chooser, first opened", "choose-game");
    GtkEditable *search = GTK_EDITABLE(((LuciePage *)lucie_screen_stack_top(shell->stack))->focus);
    GtkWidget *shelves =
        gtk_widget_get_ancestor(lucie_driver_find(shell, "All Games"), GTK_TYPE_LIST_VIEW);
    double began = cpu_milliseconds();
    gtk_selection_model_select_item(gtk_list_view_get_model(GTK_LIST_VIEW(shelves)),
                                    LUCIE_SHELF_ALL, TRUE);
    report(shell, "chooser, every game shown", began);
    time_scrolling(shell);
    began = cpu_milliseconds();
    gtk_editable_set_text(search, "s");
    report(shell, "chooser, a letter searched for", began);

    static const char *const screens[][2] = {
        { "chooser, opened again", "choose-game" },
        { "rules opened", "rules" },
        { "preferences opened", "preferences" },
    };
    for (gsize i = 0; i < G_N_ELEMENTS(screens); i++) {
        lucie_page_request(shell, "back", NULL);
        lucie_driver_settle(shell);
        time_request(shell, screens[i][0], screens[i][1]);
    }
    (void)fflush(stdout);
}

START_TEST(screens_are_timed)
{
    lucie_driver_run("klondike 1", time_screens);
}
END_TEST

Suite *lucie_test_suite(void)
{
    Suite *suite = suite_create("time-screens");
    tcase_add_test(lucie_driver_add_case(suite), screens_are_timed);
    return suite;
}
