/* lucie-shelves.h: which games the chooser shows, and in what order. It knows no widgets. */
#pragma once
#include "lucie-game.h"

typedef enum {
    LUCIE_SHELF_FEATURED, /* the last few played, the favourites, the player's own, the classics */
    LUCIE_SHELF_FAVORITES,
    LUCIE_SHELF_RECENT,
    LUCIE_SHELF_ALL,
    LUCIE_SHELF_HIDDEN,
    LUCIE_SHELF_FAMILY,
} LucieShelf;

typedef struct {
    LucieShelf shelf;
    const char *family; /* as the player reads it, for LUCIE_SHELF_FAMILY */
    /* If it has any words, every game is searched, whatever the shelf. May be NULL. */
    const char *search;
    const char *const *favorites, *const *hidden, *const *recent; /* ids; the latest first */
} LucieShelfQuery;

typedef struct LucieShelves LucieShelves;

/* Sorts and indexes @games, and holds a reference to each. */
LucieShelves *lucie_shelves_new(const GPtrArray *games);
void lucie_shelves_free(LucieShelves *shelves);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LucieShelves, lucie_shelves_free)

/* Whether they hold just these games. */
gboolean lucie_shelves_are_of(const LucieShelves *shelves, const GPtrArray *games);
/* The families' names as the player reads them, sorted. Borrowed. */
const GPtrArray *lucie_shelves_families(const LucieShelves *shelves);
/* Borrowed LucieGames, in an array that the caller owns. */
GPtrArray *lucie_shelves_pick(const LucieShelves *shelves, const LucieShelfQuery *query);
