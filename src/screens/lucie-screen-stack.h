/* lucie-screen-stack.h: the window's only flow machinery. It knows no toolkit.
 *
 * A change that is asked for during a dispatch (any callback made from here) is queued, and
 * applied in order when the dispatch ends, so no screen is ever freed under its own feet. */
#pragma once
#include "lucie-screen.h"

/* Whoever shows the screens. Either callback may be NULL. */
typedef struct {
    /* The screens, or the wish for updates, have changed. A new top has yet to enter. */
    void (*changed)(gpointer data);
    /* The stack became empty or a screen refused to enter. Every screen is destroyed by now. */
    void (*ended)(gpointer data);
    gpointer data;
} LucieScreenHost;

/* Copies @host. A new stack is empty and active. */
LucieScreenStack *lucie_screen_stack_new(const LucieScreenHost *host);
/* The top screen exits and all are destroyed, top down, so call this while the services that they
 * borrowed still live. No asker resumes, so no result is delivered. */
void lucie_screen_stack_free(LucieScreenStack *stack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LucieScreenStack, lucie_screen_stack_free)

/* ---- Changes. The stack owns every screen that it is given. ---- */

/* Runs once, after the popped screen is destroyed or kept and the asker has resumed.
 * @result is borrowed, and NULL means cancelled. */
typedef void (*LucieResultFunc)(GVariant *result, gpointer data);

void lucie_screen_stack_push(LucieScreenStack *stack, LucieScreen *screen);
/* With a NULL @type, @callback only hears of the close. */
void lucie_screen_stack_push_for_result(LucieScreenStack *stack, LucieScreen *screen,
                                        const GVariantType *type, LucieResultFunc callback,
                                        gpointer data);
/* Replaces the top screen, and hands its pending callback on to @screen. */
void lucie_screen_stack_transition_to(LucieScreenStack *stack, LucieScreen *screen);
/* A dismissal. It does nothing to an empty stack. */
void lucie_screen_stack_pop(LucieScreenStack *stack);
/* Sinks @result. One of the wrong type is logged as an error and never reaches the asker. */
void lucie_screen_stack_pop_with_result(LucieScreenStack *stack, GVariant *result);
/* Dismisses every screen that now lies over the bottom one. */
void lucie_screen_stack_pop_to_bottom(LucieScreenStack *stack);
/* Builds a costly screen ahead, and keeps it for reuse each time it pops. */
void lucie_screen_stack_keep(LucieScreenStack *stack, LucieScreen *screen);

/* ---- Dispatch ---- */

gboolean lucie_screen_stack_input(LucieScreenStack *stack, const LucieRequest *request);
void lucie_screen_stack_update(LucieScreenStack *stack, double seconds);
/* Screens hear of real changes only. */
void lucie_screen_stack_set_active(LucieScreenStack *stack, gboolean active);

/* ---- Reading ---- */

gboolean lucie_screen_stack_active(const LucieScreenStack *stack);
gboolean lucie_screen_stack_wants_updates(const LucieScreenStack *stack);
/* NULL if the stack is empty. */
LucieScreen *lucie_screen_stack_top(const LucieScreenStack *stack);
guint lucie_screen_stack_depth(const LucieScreenStack *stack);
/* @index counts from the bottom. */
LucieScreen *lucie_screen_stack_get(const LucieScreenStack *stack, guint index);
/* The index of the topmost covering screen: it and those above it are shown. */
guint lucie_screen_stack_first_shown(const LucieScreenStack *stack);
