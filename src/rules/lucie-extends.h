/* lucie-extends.h: merges a rule file with the ones that it extends. */
#pragma once
#include "lucie-document.h"
#include "lucie-rules.h"

/* One map with no "extends" left in it, or NULL after noting a fault. A section merges key by key;
 * "none" drops an inherited section and "default" an inherited key. */
LucieNode *lucie_extends_resolve(LucieDocument *document, GBytes *text, const char *file,
                                 LucieRulesFinder find, gpointer data);
