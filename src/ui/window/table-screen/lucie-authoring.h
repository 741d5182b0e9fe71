/* lucie-authoring.h: for people who write games. The rule file in play is dealt again whenever it
 * is saved; a fault shows in a banner while the last good version stays on the table. */
#pragma once
#include "lucie-table-screen.h"

LucieAuthoring *lucie_authoring_new(LucieTableScreen *self);
void lucie_authoring_free(LucieAuthoring *authoring);

/* Plays the rule file or module at @path. A faulty rule file is watched until it is mended. */
gboolean lucie_authoring_open(LucieAuthoring *authoring, const char *path, guint32 number,
                              GError **error);
/* Watches the file of the game now in play, if it has one. */
void lucie_authoring_follow_game(LucieAuthoring *authoring);
