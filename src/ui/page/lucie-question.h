/* lucie-question.h: a question, or a message, that floats over the screen that asks it. */
#pragma once
#include "lucie-page.h"

typedef struct {
    const char *id;    /* the result, a string; NULL only dismisses */
    const char *label; /* with a mnemonic */
    const char *style; /* "suggested-action", which also takes the focus; "destructive-action" */
} LucieAnswer;

/* @title and @text, which may be NULL, are plain text. Push it for a G_VARIANT_TYPE_STRING. */
LucieScreen *lucie_question_new(LucieShell *shell, const char *title, const char *text,
                                const LucieAnswer *answers, gsize n_answers);
/* Pushes a message with one button, which closes it. */
void lucie_question_tell(LucieShell *shell, const char *title, const char *text);

/* For other floating pages: floats @page as a title, a text, @extra (either may be NULL) and a
 * button for each answer. Each button requests "answer" with its id, which pops the page. */
void lucie_question_build(LuciePage *page, const char *title, const char *text, GtkWidget *extra,
                          const LucieAnswer *answers, gsize n_answers);
