#include "lucie-values.h"

#include "lucie-text.h"

#include <glib/gi18n-lib.h>

// clang-format off
static const LucieChoice rank_words[] = {
    { "A", 1 }, { "2", 2 }, { "3", 3 }, { "4", 4 }, { "5", 5 }, { "6", 6 }, { "7", 7 }, { "8", 8 },
    { "9", 9 }, { "10", 10 }, { "J", 11 }, { "Q", 12 }, { "K", 13 }, { "T", 10, TRUE },
    { "1", 1, TRUE }, { "ace", 1 }, { "two", 2 }, { "three", 3 }, { "four", 4 }, { "five", 5 },
    { "six", 6 }, { "sixes", 6, TRUE }, { "seven", 7 }, { "eight", 8 }, { "nine", 9 }, { "ten", 10 },
    { "jack", 11 }, { "queen", 12 }, { "king", 13 }, { NULL } };
static const LucieChoice suit_words[] = {
    { "clubs", LUCIE_CLUBS }, { "diamonds", LUCIE_DIAMONDS }, { "hearts", LUCIE_HEARTS },
    { "spades", LUCIE_SPADES }, { "c", LUCIE_CLUBS, TRUE }, { "d", LUCIE_DIAMONDS, TRUE },
    { "h", LUCIE_HEARTS, TRUE }, { "s", LUCIE_SPADES, TRUE }, { NULL } };

enum { ANY, NONE, RED, BLACK, JOKERS, FIRST, BASE, BELOW_BASE, ABOVE_BASE };
static const LucieChoice card_words[] = {
    { "any", ANY }, { "any-card", ANY, TRUE }, { "all", ANY, TRUE }, { "none", NONE },
    { "no", NONE, TRUE }, { "red", RED }, { "black", BLACK }, { "jokers", JOKERS },
    { "first", FIRST }, { "base", BASE }, { "below-base", BELOW_BASE },
    { "above-base", ABOVE_BASE }, { NULL } };

static const LucieChoice rank_rules[] = {
    { "up", LUCIE_RANKS_UP }, { "down", LUCIE_RANKS_DOWN },
    { "ascending", LUCIE_RANKS_UP, TRUE }, { "descending", LUCIE_RANKS_DOWN, TRUE },
    { "up-or-down", LUCIE_RANKS_UP_OR_DOWN }, { "same-rank", LUCIE_RANKS_SAME },
    { "any-rank", LUCIE_RANKS_ANY }, { "anything", LUCIE_RANKS_ANY },
    { "any", LUCIE_RANKS_ANY, TRUE }, { "higher", LUCIE_RANKS_HIGHER },
    { "lower", LUCIE_RANKS_LOWER }, { "total", LUCIE_RANKS_TOTAL }, { NULL } };
static const LucieChoice suit_rules[] = {
    { "any-suit", LUCIE_SUITS_ANY }, { "same-suit", LUCIE_SUITS_SAME },
    { "in-suit", LUCIE_SUITS_SAME, TRUE }, { "same-color", LUCIE_SUITS_SAME_COLOR },
    { "alternate-color", LUCIE_SUITS_ALTERNATE_COLOR },
    { "alternating-color", LUCIE_SUITS_ALTERNATE_COLOR, TRUE },
    { "by-suit", LUCIE_SUITS_SAME, TRUE }, { "other-suit", LUCIE_SUITS_OTHER }, { NULL } };
enum { BY, WRAPPING, OF, OR, NOTHING };
static const LucieChoice relation_words[] = {
    { "by", BY }, { "wrapping", WRAPPING }, { "wrap", WRAPPING, TRUE }, { "of", OF }, { "or", OR },
    { "none", NOTHING }, { "no", NOTHING, TRUE }, { NULL } };

static const LucieChoice condition_words[] = {
    { "is-empty", LUCIE_IF_EMPTY }, { "are-empty", LUCIE_IF_EMPTY },
    { "has-cards", LUCIE_IF_HAS_CARDS }, { "have-cards", LUCIE_IF_HAS_CARDS },
    { "has-no-space", LUCIE_IF_NO_SPACE }, { "have-no-space", LUCIE_IF_NO_SPACE },
    { "has-a-space", LUCIE_IF_HAS_SPACE }, { "have-a-space", LUCIE_IF_HAS_SPACE },
    { "is-full", LUCIE_IF_FULL }, { "are-full", LUCIE_IF_FULL },
    { "is-sorted", LUCIE_IF_SORTED }, { "are-sorted", LUCIE_IF_SORTED }, { NULL } };
// clang-format on

const LucieChoice *const *lucie_value_vocabulary(LucieValueType type)
{
    static const LucieChoice *const tables[LUCIE_TYPE_CONDITIONS + 1][4] = {
        [LUCIE_TYPE_RANKS] = { rank_words },
        [LUCIE_TYPE_SUITS] = { suit_words },
        [LUCIE_TYPE_CARDS] = { card_words, rank_words, suit_words },
        [LUCIE_TYPE_RELATION] = { rank_rules, suit_rules, relation_words },
        [LUCIE_TYPE_CONDITIONS] = { condition_words },
    };
    return tables[type];
}

static char *describe_choice(const LucieKey *key)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (const LucieChoice *choice = key->choices; choice != NULL && choice->word; choice++)
        if (!choice->is_alias)
            g_string_append_printf(words, "%s%s", words->len > 0 ? ", " : "", choice->word);
    if (key->choices == NULL)
        return g_strdup_printf(_("a number from %d to %d"), key->least, key->most);
    if (key->most == 0)
        return g_strdup_printf(_("one of: %s"), words->str);
    return g_strdup_printf(_("a number from %d to %d, or one of: %s"), key->least, key->most,
                           words->str);
}

char *lucie_value_describe(const LucieKey *key)
{
    static const char *const phrases[] = {
        [LUCIE_TYPE_TEXT] = N_("text"),
        [LUCIE_TYPE_NUMBERS] = N_("numbers from 1 to 255"),
        [LUCIE_TYPE_RANKS] = N_("ranks, such as “A 7-K”"),
        [LUCIE_TYPE_SUITS] = N_("suits, such as “hearts spades”"),
        [LUCIE_TYPE_PILES] = N_("piles, such as “t2 t3”"),
        [LUCIE_TYPE_CARDS] = N_("cards, such as “any”, “K”, “red 2-5” or “AS”"),
        [LUCIE_TYPE_RELATION] = N_("a rule such as “down alternate-color”"),
        [LUCIE_TYPE_GROUPS] = N_("groups of this game, such as “tableau”"),
        [LUCIE_TYPE_CONDITIONS] = N_("a condition such as “stock is empty”"),
    };
    return key->type == LUCIE_TYPE_CHOICE ? describe_choice(key) : g_strdup(_(phrases[key->type]));
}

typedef struct {
    LucieWords words;
    const LucieKey *key;
    const LucieRules *rules;
} Reading;

static gboolean fail_among(Reading *reading, const LucieChoice *const *tables)
{
    g_autofree char *expected = lucie_value_describe(reading->key);
    return lucie_words_fail(&reading->words, expected, tables);
}

static gboolean fail(Reading *reading)
{
    return fail_among(reading, lucie_value_vocabulary(reading->key->type));
}

static gboolean fail_because(Reading *reading, const char *message)
{
    return lucie_document_fault(reading->words.document, reading->words.node, 0, "%s", message);
}

static gboolean append(Reading *reading, LucieList *list, int item)
{
    if (list->length == LUCIE_MAX_LIST)
        return lucie_document_fault(reading->words.document, reading->words.node, 0,
                                    _("A list may have at most %d items"), LUCIE_MAX_LIST);
    list->items[list->length++] = item;
    return TRUE;
}

static gboolean take_bounded(Reading *reading, int least, int most, int *number)
{
    LucieWords before = reading->words;
    if (!lucie_words_take_number(&reading->words, number)) {
        g_autofree char *expected = g_strdup_printf(_("a number from %d to %d"), least, most);
        return reading->key->type == LUCIE_TYPE_CHOICE
                   ? fail_among(reading, (const LucieChoice *[]){ reading->key->choices, NULL })
                   : lucie_words_fail(&reading->words, expected, (const LucieChoice *[]){ NULL });
    }
    if (*number >= least && *number <= most)
        return TRUE;
    return lucie_document_fault(before.document, before.node, before.at - before.node->text,
                                _("The number must be from %d to %d"), least, most);
}

static gboolean read_choice(Reading *reading, int *value)
{
    const LucieKey *key = reading->key;
    if (!lucie_words_take_choice(&reading->words, key->choices, value)) {
        if (key->most == 0)
            return fail_among(reading, (const LucieChoice *[]){ key->choices, NULL });
        if (!take_bounded(reading, key->least, key->most, value))
            return FALSE;
    }
    if (!lucie_words_remain(&reading->words))
        return TRUE;
    reading->words.at = reading->words.node->text;
    return key->choices != NULL && !g_ascii_isdigit(*reading->words.at)
               ? fail_among(reading, (const LucieChoice *[]){ key->choices, NULL })
               : fail_because(reading, _("Only one value goes here; write a list as [1, 2, 3]"));
}

/* A rank or a range of them, if one is next. */
static gboolean take_ranks(Reading *reading, int *from, int *to)
{
    if (!lucie_words_take_choice(&reading->words, rank_words, from))
        return FALSE;
    LucieWords before = reading->words;
    if (!lucie_words_take_dash(&reading->words) ||
        !lucie_words_take_choice(&reading->words, rank_words, to)) {
        reading->words = before;
        *to = *from;
    }
    return TRUE;
}

/* The 8 of "A x8", or 1. */
static guint take_repeats(Reading *reading)
{
    g_autofree char *word = lucie_words_peek(&reading->words);
    guint64 repeats = 1;
    if (g_ascii_tolower(word[0]) == 'x' &&
        g_ascii_string_to_unsigned(word + 1, 10, 1, LUCIE_MAX_LIST, &repeats, NULL))
        lucie_words_skip(&reading->words);
    return repeats;
}

static gboolean read_list_item(Reading *reading, LucieList *list)
{
    int item = 0;
    int last = 0;
    switch (reading->key->type) {
    case LUCIE_TYPE_NUMBERS:
        return take_bounded(reading, 1, G_MAXUINT8, &item) && append(reading, list, item);
    case LUCIE_TYPE_SUITS:
        return lucie_words_take_choice(&reading->words, suit_words, &item)
                   ? append(reading, list, item)
                   : fail(reading);
    case LUCIE_TYPE_RANKS:
        if (!take_ranks(reading, &item, &last))
            return fail(reading);
        for (; item != last; item += item < last ? 1 : -1)
            if (!append(reading, list, item))
                return FALSE;
        for (guint i = take_repeats(reading); i > 0; i--)
            if (!append(reading, list, last))
                return FALSE;
        return TRUE;
    default:
        break;
    }
    if (lucie_words_take(&reading->words, "none"))
        return TRUE;
    g_autofree char *typed = lucie_words_peek(&reading->words);
    g_autofree char *name = g_ascii_strdown(typed, -1);
    item = lucie_board_find_pile(reading->rules->board, name);
    if (item < 0)
        return fail(reading);
    lucie_words_skip(&reading->words);
    return append(reading, list, item);
}

/* Ranks and suits narrow each other ("red K Q"); whole cards add to them. Stops at what is neither.
 */
static gboolean take_cards(Reading *reading, LucieCards *cards)
{
    const LucieCardSet red =
        lucie_cards_of_suit(LUCIE_DIAMONDS) | lucie_cards_of_suit(LUCIE_HEARTS);
    const LucieCardSet black = lucie_cards_of_suit(LUCIE_CLUBS) | lucie_cards_of_suit(LUCIE_SPADES);
    const char *start = reading->words.at;
    LucieCardSet ranks = 0;
    LucieCardSet suits = 0;

    while (lucie_words_remain(&reading->words)) {
        g_autofree char *word = lucie_words_peek(&reading->words);
        LucieCard card = LUCIE_NO_CARD;
        int value = 0;
        int last = 0;
        if (take_ranks(reading, &value, &last)) {
            for (int rank = MIN(value, last); rank <= MAX(value, last); rank++)
                ranks |= lucie_cards_of_rank(rank);
        } else if (lucie_words_take_choice(&reading->words, suit_words, &value)) {
            suits |= lucie_cards_of_suit(value);
        } else if (lucie_words_take_choice(&reading->words, card_words, &value)) {
            suits |= value == RED ? red : value == BLACK ? black : 0;
            ranks |= value == ANY || value >= FIRST ? LUCIE_ALL_CARDS : 0;
            cards->set |= value == JOKERS ? lucie_card_bit(LUCIE_JOKER) : 0;
            cards->as_first |= value == FIRST;
            cards->follows_base |= value >= BASE;
            cards->base_offset += (value == ABOVE_BASE) - (value == BELOW_BASE);
        } else if (lucie_card_parse(word, &card, NULL)) {
            cards->set |= lucie_card_bit(card);
            lucie_words_skip(&reading->words);
        } else if (reading->key->type != LUCIE_TYPE_CARDS ||
                   !(lucie_words_take(&reading->words, "or") ||
                     lucie_words_take(&reading->words, "of") ||
                     lucie_words_take(&reading->words, "only"))) {
            break;
        }
    }
    cards->set |= ranks != 0 && suits != 0 ? ranks & suits : ranks | suits;
    return reading->words.at > start + strspn(start, " ");
}

static gboolean read_cards(Reading *reading, LucieCards *cards)
{
    if (!take_cards(reading, cards) || lucie_words_remain(&reading->words))
        return fail(reading);
    if (cards->as_first && !g_str_equal(reading->key->name, "start"))
        return fail_because(reading, _("“first” is a value only for “start”"));
    return TRUE;
}

static gboolean read_clause(Reading *reading, LucieClause *clause)
{
    LucieWords *words = &reading->words;
    guint n_rank_rules = 0;
    guint n_suit_rules = 0;
    int step = 0;
    int value = 0;
    *clause = (LucieClause){ .number = 1, .among = LUCIE_ALL_CARDS };

    while (lucie_words_remain(words) && !lucie_words_take(words, "or")) {
        if (lucie_words_take_choice(words, suit_rules, &value)) {
            clause->suits = value;
            n_suit_rules++;
        } else if (lucie_words_take_choice(words, rank_rules, &value)) {
            clause->ranks = value;
            n_rank_rules++;
            if (value == LUCIE_RANKS_TOTAL && !take_bounded(reading, 2, 26, &clause->number))
                return FALSE;
        } else if (lucie_words_take(words, "by")) {
            LucieWords ahead = *words; /* "by alternate colour" has no step */
            if (!lucie_words_take_choice(&ahead, suit_rules, &value) &&
                !take_bounded(reading, 1, 12, &step))
                return FALSE;
        } else if (lucie_words_take(words, "wrapping") || lucie_words_take(words, "wrap")) {
            clause->wraps = TRUE;
        } else if (lucie_words_take(words, "of")) {
            LucieCards among = { 0 };
            if (!take_cards(reading, &among) || among.follows_base || among.as_first)
                return fail_because(reading, _("“of” needs ranks or suits after it"));
            clause->among = among.set;
        } else if (!lucie_words_take(words, "in")) {
            return fail(reading);
        }
    }
    gboolean has_steps = clause->ranks >= LUCIE_RANKS_UP && clause->ranks <= LUCIE_RANKS_UP_OR_DOWN;
    if (n_rank_rules + n_suit_rules == 0)
        return fail(reading);
    if (n_rank_rules > 1 || n_suit_rules > 1)
        return fail_because(reading, _("Give one rule for ranks and one for suits; join "
                                       "alternatives with “or”"));
    if ((step > 0 || clause->wraps) && !has_steps)
        return fail_because(reading, _("“by” and “wrapping” need “up” or “down”"));
    clause->number = step > 0 ? step : clause->number;
    return TRUE;
}

static gboolean read_relation(Reading *reading, LucieRelation *relation)
{
    if (lucie_node_is(reading->words.node, "none") || lucie_node_is(reading->words.node, "no")) {
        lucie_words_skip(&reading->words);
        return TRUE;
    }
    do {
        if (relation->n_clauses == LUCIE_MAX_CLAUSES)
            return lucie_document_fault(reading->words.document, reading->words.node, 0,
                                        _("A rule may have at most %d alternatives"),
                                        LUCIE_MAX_CLAUSES);
        if (!read_clause(reading, &relation->clauses[relation->n_clauses++]))
            return FALSE;
    } while (lucie_words_remain(&reading->words));
    return TRUE;
}

/* A kind's own word means every group of that kind; "main tableau" is the one called "tableau". */
static gboolean read_group(Reading *reading, LucieGroups *groups)
{
    const LucieRules *rules = reading->rules;
    LucieChoice names[2 * LUCIE_MAX_GROUPS + 1] = { 0 };
    for (guint i = 0; i < rules->n_groups; i++) {
        LucieGroupKind kind = rules->groups[i].kind;
        names[i] = (LucieChoice){ lucie_group_kind_info(kind)->word, -1 - (int)kind };
        names[rules->n_groups + i] = (LucieChoice){ rules->groups[i].name, (int)i };
    }
    int found = 0;
    lucie_words_take(&reading->words, "the");
    gboolean only_main = lucie_words_take(&reading->words, "main");
    if (!lucie_words_take_choice(&reading->words, names, &found))
        return fail_among(reading, (const LucieChoice *[]){ names, NULL });

    for (guint i = 0; i < rules->n_groups; i++) {
        gboolean is_main = g_str_equal(rules->groups[i].name, names[i].word);
        if ((found == (int)i || (found == names[i].value && (is_main || !only_main))) &&
            !lucie_groups_has(groups->set, i)) {
            groups->set |= 1U << i;
            append(reading, &groups->order, (int)i);
        }
    }
    return TRUE;
}

/* The "for waste" that may end a condition on taking cards. */
static gboolean read_sources(Reading *reading, LucieCondition *condition)
{
    LucieGroups only_for = { 0 };
    const char *key = reading->key->name;
    if ((g_str_equal(key, "takes-when") || g_str_equal(key, "space-when")) &&
        lucie_words_take(&reading->words, "for") && !read_group(reading, &only_for))
        return FALSE;
    condition->only_for = only_for.set;
    return TRUE;
}

static gboolean read_condition(Reading *reading, LucieConditions *conditions)
{
    LucieWords *words = &reading->words;
    if (conditions->length == LUCIE_MAX_CONDITIONS)
        return lucie_document_fault(words->document, words->node, 0,
                                    _("There may be at most %d conditions"), LUCIE_MAX_CONDITIONS);
    LucieCondition *condition = &conditions->items[conditions->length++];

    if (lucie_words_take(words, "base is chosen")) {
        condition->kind = LUCIE_IF_BASE_CHOSEN;
        return TRUE;
    }
    if (lucie_words_take(words, "first pass is over")) {
        condition->kind = LUCIE_IF_REDEALT;
        return read_sources(reading, condition);
    }
    if (lucie_words_take_number(words, &condition->number)) {
        condition->kind = LUCIE_IF_CARDS_LEFT;
        gboolean is_whole =
            lucie_words_take(words, "cards are left") || lucie_words_take(words, "card is left");
        return (is_whole && condition->number >= 0) ||
               fail_because(reading, _("Write this as “4 cards are left”"));
    }
    LucieGroups groups = { 0 };
    int kind = 0;
    do {
        if (!read_group(reading, &groups))
            return FALSE;
    } while (lucie_words_take(words, "and"));
    if (!lucie_words_take_choice(words, condition_words, &kind))
        return fail(reading);
    *condition = (LucieCondition){ kind, groups.set };
    return read_sources(reading, condition);
}

static gboolean read_item(Reading *reading, gpointer field)
{
    switch (reading->key->type) {
    case LUCIE_TYPE_CHOICE:
        return read_choice(reading, field);
    case LUCIE_TYPE_CARDS:
        return read_cards(reading, field);
    case LUCIE_TYPE_RELATION:
        return read_relation(reading, field);
    case LUCIE_TYPE_GROUPS:
        return lucie_words_take(&reading->words, "none") || read_group(reading, field);
    case LUCIE_TYPE_CONDITIONS:
        return read_condition(reading, field);
    default:
        return read_list_item(reading, field);
    }
}

static gboolean read_text(const LucieNode *node, char **text)
{
    g_autofree char *earlier = g_steal_pointer(text);
    *text = earlier != NULL ? g_strjoin("; ", earlier, node->text, NULL) : g_strdup(node->text);
    return TRUE;
}

gboolean lucie_value_read(LucieDocument *document, const LucieNode *node, const LucieKey *key,
                          const LucieRules *rules, gpointer field)
{
    if (node->kind != LUCIE_NODE_TEXT) {
        g_autofree char *expected = lucie_value_describe(key);
        return lucie_document_fault(document, node, 0, _("Expected %s here"), expected);
    }
    if (key->type == LUCIE_TYPE_TEXT)
        return read_text(node, field);
    if (strnlen(node->text, LUCIE_MAX_VALUE_BYTES + 1) > LUCIE_MAX_VALUE_BYTES)
        return lucie_document_fault(document, node, 0, _("A value may be at most %d bytes long"),
                                    LUCIE_MAX_VALUE_BYTES);

    Reading reading = { { document, node, node->text }, key, rules };
    do {
        const char *start = reading.words.at;
        if (!read_item(&reading, field))
            return FALSE;
        if (reading.words.at == start)
            return fail(&reading);
        if (!lucie_words_take(&reading.words, "and"))
            lucie_words_take(&reading.words, "then");
    } while (lucie_words_remain(&reading.words));
    return TRUE;
}

void lucie_value_clear(const LucieKey *key, gpointer field)
{
    static const gsize sizes[] = {
        [LUCIE_TYPE_TEXT] = sizeof(char *),
        [LUCIE_TYPE_CHOICE] = sizeof(int),
        [LUCIE_TYPE_NUMBERS] = sizeof(LucieList),
        [LUCIE_TYPE_RANKS] = sizeof(LucieList),
        [LUCIE_TYPE_SUITS] = sizeof(LucieList),
        [LUCIE_TYPE_PILES] = sizeof(LucieList),
        [LUCIE_TYPE_CARDS] = sizeof(LucieCards),
        [LUCIE_TYPE_RELATION] = sizeof(LucieRelation),
        [LUCIE_TYPE_GROUPS] = sizeof(LucieGroups),
        [LUCIE_TYPE_CONDITIONS] = sizeof(LucieConditions),
    };
    if (key->type == LUCIE_TYPE_TEXT)
        g_free(*(char **)field);
    memset(field, 0, sizes[key->type]);
}
