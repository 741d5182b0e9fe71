/* lucie-shell.h: the services that the window lends to its screens. They outlive every screen. */
#pragma once
#include "lucie-engine.h"
#include "lucie-screen-stack.h"
#include <adwaita.h>

typedef struct {
    LucieScreenStack *stack;
    LucieEngine *engine;
    struct LucieSession *session;
    GSettings *settings;
    GtkWindow *window;
    AdwToastOverlay *toasts;
    AdwToast *toast; /* the one on show, or NULL */
} LucieShell;

/* Shows @text, which is plain text, in place of any earlier toast. Borrowed, to add a button to. */
AdwToast *lucie_shell_toast(LucieShell *shell, const char *text);
void lucie_shell_dismiss_toast(LucieShell *shell);
