/* lucie-screen.h: one mode of the window. A kind of screen is a struct that starts with a
 * LucieScreen, and a table of callbacks. Screens live on a stack (lucie-screen-stack.h). */
#pragma once
#include <glib.h>

typedef struct LucieScreen LucieScreen;
typedef struct LucieScreenStack LucieScreenStack;

/* Something that the player asked for, by a key, a button or a menu. */
typedef struct {
    const char *name;
    GVariant *value; /* or NULL */
} LucieRequest;

/* Any callback may be NULL. */
typedef struct {
    const char *name;

    /* Once, before anything else. */
    void (*init)(LucieScreen *screen);
    /* Each time it reaches the top. FALSE refuses, which ends the program in good order. */
    gboolean (*enter)(LucieScreen *screen, LucieScreen *from);
    /* Each time it leaves the top. @from and @to are NULL at either end of the program. */
    void (*exit)(LucieScreen *screen, LucieScreen *to);
    /* Covered, just after exit; uncovered, just before enter. */
    void (*on_suspend)(LucieScreen *screen);
    void (*on_resume)(LucieScreen *screen);
    /* The window lost or regained the player's attention. */
    void (*on_deactivated)(LucieScreen *screen);
    void (*on_activated)(LucieScreen *screen);

    /* These two reach the top screen only. Input returns whether the request meant anything. */
    gboolean (*input)(LucieScreen *screen, const LucieRequest *request);
    void (*update)(LucieScreen *screen, double seconds);

    /* Once, even if init never ran. The stack then frees the struct itself. */
    void (*destroy)(LucieScreen *screen);
} LucieScreenClass;

struct LucieScreen {
    const LucieScreenClass *class;
    LucieScreenStack *stack;
    gboolean covers_screen; /* TRUE unless cleared; the screens beneath are then not shown */

    /* The stack's own. */
    gboolean initialized;
    gboolean kept;
    gboolean wants_updates;
};

/* A zeroed struct of @size bytes. Give it to @stack, by a push, a transition or a keep. */
gpointer lucie_screen_new(LucieScreenStack *stack, const LucieScreenClass *class, gsize size);

/* Updates tick only while the top screen asks for them. */
void lucie_screen_ask_for_updates(LucieScreen *screen, gboolean wanted);
