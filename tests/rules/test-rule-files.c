/* Reading rule files: as people type them, with their faults, and at their limits. */
#include "lucie-sketch.h"
#include "lucie-test.h"

// clang-format off
static const struct { const char *rules, *message; } faults[] = {
    { "tableau: {biuld: down}", "game.yaml:1:11: “biuld” is not a key; did you mean “build”?" },
    { "tabelau: {build: down}", "game.yaml:1:1: “tabelau” is not a key; did you mean “tableau”?" },
    { "talon: {draw: 3}", "“talon” is not a key; did you mean “stock”?" },
    { "stock: {deal: 3}", "“deal” is not a key; did you mean “draw”?" },
    { "tableau: {fill: K}", "“fill” is not a key; did you mean “empty”?" },
    { "tableau: {wrap: yes}", "did you mean “build: … wrapping”?" },
    { "build: down", "game.yaml:1:1: “build” does not belong here; it goes under “tableau”, for example" },
    { "tableau:\n  decks: 2", "game.yaml:2:3: “decks” belongs at the start of a line, not in a section" },
    { "tableau: {build: down alternat-colr}", "game.yaml:1:23: “alternat-colr” is not known here; did you mean “alternate-color”?" },
    { "tableau: {build: down same siut}", "game.yaml:1:23: “same” is not known here; did you mean “same-suit”?" },
    { "tableau: {build: up down}", "game.yaml:1:18: Give one rule for ranks and one for suits; join alternatives with “or”" },
    { "tableau: {build: same-suit by 2}", "game.yaml:1:18: “by” and “wrapping” need “up” or “down”" },
    { "tableau: {empty: kong}", "game.yaml:1:18: “kong” is not known here; did you mean “king”?" },
    { "tableau: {move: rnu}", "game.yaml:1:17: “rnu” is not known here; did you mean “run”?" },
    { "tableau: {from: tabloo}", "game.yaml:1:17: “tabloo” is not known here; did you mean “tableau”?" },
    { "tableau: {deal: 1 2 3}", "game.yaml:1:17: Only one value goes here; write a list as [1, 2, 3]" },
    { "tableau: {deal: [1, 2]}", "game.yaml:1:17: The values of “deal” do not fit the piles (values: 2, piles: 3)" },
    { "tableau: {build: }", "Expected a rule such as “down alternate-color” here" },
    { "tableau: 7", "game.yaml:1:10: “tableau” is a section: put its keys on indented lines, or in braces" },
    { "tableau: {first: K, empty: Q}", "“empty” is given twice, under two of its names" },
    { "about: \"a\\0b\"", "game.yaml:1:8: Expected text here" },
    { "decks: 9", "game.yaml:1:8: The number must be from 1 to 8" },
    { "stock: {passes: 0}", "game.yaml:1:17: “0” is not known here; expected a number from 1 to 1000, or one of: unlimited, uncounted" },
    { "tableau: {build: down by color}", "game.yaml:1:26: “color” is not known here" },
    { "decks: two", "game.yaml:1:8: “two” is not known here; expected a number from 1 to 8" },
    { "decks: 1\ndecks: 2", "game.yaml:2:1: “decks” is given twice" },
    { "ranks: A-5 5", "Give each rank once; “decks” makes more of them" },
    { "win: tableau is emty", "game.yaml:1:14: “is” is not known here; did you mean “is-empty”?" },
    { "tableau:\n\tdeal: 2", "game.yaml:2:1: This line is indented with a tab; YAML needs spaces" },
    { "about: Hard: very", "game.yaml:1:12: This colon is out of place" },
    { "about: caf\xE9 au lait", "game.yaml:1:12: This is not UTF-8 text" },
    { "tableau: {deal:3}", "game.yaml:1:11: Put a space after the colon in “deal:3”" },
    { "tableau:\n  deal:3", "game.yaml:2:3: Put a space after the colon in “deal:3”" },
    { "tableau: {build: down, same-suit}", "game.yaml:1:24: “same-suit” has no key" },
    { "tableau:\n  move: run\n empty: K", "game.yaml:3:2: A key was expected here" },
    { "tableau:\n\u00A0 move: run", "game.yaml:2:1: This is a no-break space" },
    { "decks:\u00A0" "2", "game.yaml:1:7: This is a no-break space" },
    { "stock: {redeals: 2}", "game.yaml:1:9: Count passes, not redeals" },
    { "side tableau: {build: dwon}", "game.yaml:1:23: “dwon” is not known here" },
    { "also: &a [x, *a]", "game.yaml:1:14: Rule files have no aliases" },
    { "tableau: {piles: 255}", "A game may have at most 256 piles" },
    /* Valid, but senseless. */
    { "tableau: {deal: 18}", "game.yaml:1:17: The deal needs more cards than the pack has (needed: 54, pack: 52)" },
    { "stock: none", "The deal leaves cards over, and there is no “stock” for them (dealt: 3, pack: 52)" },
    { "foundations: {piles: 4, suit: each, first: 2, build: up by 2 same-suit of 2-Q}", "The foundations can never be finished" },
    { "ranks: 2-K\nfoundations: {first: A}", "No card of the pack can start this foundation" },
    { "reserve: {piles: 2}", "game.yaml:1:1: Nothing can ever enter these piles" },
    { "foundations: {piles: 4, suit: each}\ntableau: {move: none}", "Nothing can ever leave these piles" },
    { "foundations: none", "Say how the game is won" },
    { "tableau: {refill: reserve}\nreserve: {refill: tableau}", "Refills must not go round in a circle" },
    { "tableau: {empty: base}", "Say how the base rank is found" },
    { "base: chosen\nfoundations: {first: A}", "game.yaml:1:7: Say what starts at the base rank" },
    { "tableau: {columns: 4}", "game.yaml:1:20: “columns” is how many piles make a row" },
    { "tableau: {follows: up}", "A grid needs “columns”" },
    { "stock: {passes: 2}", "Say what a redeal picks up" },
    { "redeal: {gather: tableau}", "Say how many passes there are" },
    { "tableau: {covering: x.x}", "The picture does not fit the piles (shown: 2, piles: 3)" },
};

#define PLAIN "tableau: {build: down alternate-color, empty: K, face-up: top, move: run}"

static const char *const spellings[] = {
    ("\xEF\xBB\xBF" PLAIN),
    "# A comment\r\n\r\ntableau:\r\n  build: down alternate-color\r\n  empty: K\r\n  face-up: top\r\n  move: run\r\n",
    "---\nTABLEAU: {Build: Down Alternate-Colour, EMPTY: King, Face Up: TOP, move: Sequence}",
    "tableau: {build: 'down, in alternating colours', empty: kings, face_up: 1, move: \"run\"}",
    "tableau: {build: descending by alternate color, empty: Kings only, face-up: top, move: run}",
    "tableau: {build: down in opposite colours, empty: K, face-up: top, move: run}",
    "tableau: {build: down red-black, empty: K, face-up: top, move: run}",
    "tableau: {count: 3, build: alternate color down, first: [k], face-up: [top x3], move: runs}",
};
// clang-format on

START_TEST(fault_names_place_and_cause)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(LucieRules) rules = sketch_load(faults[_i].rules, &error);
    ck_assert_ptr_null(rules);
    ck_assert_msg(strstr(error->message, faults[_i].message), "%s", error->message);
}
END_TEST

START_TEST(every_fault_is_shown_with_its_line)
{
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(sketch_load("tableau:\n  move: rnu\ndecks: 0", &error));
    ck_assert_str_eq(error->message, "game.yaml:2:9: “rnu” is not known here; did you mean “run”?\n"
                                     "      move: rnu\n"
                                     "            ^\n"
                                     "game.yaml:3:8: The number must be from 1 to 8\n"
                                     "    decks: 0\n"
                                     "           ^");
}
END_TEST

START_TEST(spelling_makes_no_difference)
{
    g_autoptr(LucieRules) rules = sketch_rules(spellings[_i]);
    g_autoptr(LuciePosition) position = sketch_position(rules, "t1: KH 9S 8H | t2: TD");
    g_autofree char *moves = sketch_moves(rules, position, LUCIE_LIST_ALL);
    ck_assert_str_eq(moves, "t1-t2x2");
    ck_assert_uint_eq(rules->piles[rules->n_piles - 1].starts, lucie_cards_of_rank(LUCIE_KING));
    ck_assert_int_eq(rules->piles[rules->n_piles - 1].face_up, 1);
}
END_TEST

START_TEST(suits_may_be_disregarded)
{
    g_autoptr(LucieRules) rules = sketch_rules("tableau: {build: down regardless of suit}");
    g_autoptr(LuciePosition) position = sketch_position(rules, "t1: 9H | t2: TD | t3: TS");
    g_autofree char *moves = sketch_moves(rules, position, LUCIE_LIST_ALL);
    ck_assert_str_eq(moves, "t1-t2 t1-t3");
}
END_TEST

START_TEST(merged_text_stands_alone)
{
    g_autoptr(LucieRules) rules = sketch_rules("about: \"Quotes \\\" and: colons\"\n" PLAIN);
    g_autoptr(LucieRules) again = lucie_rules_load_text(rules->text, "saved", NULL);
    ck_assert_ptr_nonnull(again);
    ck_assert_str_eq(again->text, rules->text);
    ck_assert_str_eq(again->about.about, "Quotes \" and: colons");
}
END_TEST

/* "N" extends "N-1", down to "0"; "loop" extends itself. */
static GBytes *find_in_chain(const char *name, const char *file, char **found_file, gpointer data,
                             GError **error)
{
    gint64 number = g_ascii_strtoll(name, NULL, 10);
    char *text = g_str_equal(name, "loop") ? g_strdup("extends: loop")
                 : number > 0              ? g_strdup_printf("extends: %d", (int)number - 1)
                                           : g_strdup("about: Not inherited.\nfamily: Inherited\n"
                                                                   "foundations:\ntableau: {piles: 4, deal: 13}");
    *found_file = g_strdup(name);
    return g_bytes_new_take(text, strlen(text));
}

static char *fault_of(const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(GError) error = NULL;
    g_autoptr(LucieRules) rules = lucie_rules_load(bytes, "top", find_in_chain, NULL, &error);
    return g_strdup(rules != NULL ? "" : error->message);
}

static void assert_fault(const char *text, const char *expected)
{
    g_autofree char *fault = fault_of(text);
    ck_assert_msg(expected[0] != '\0' ? strstr(fault, expected) != NULL : fault[0] == '\0', "%s",
                  fault);
}

START_TEST(extends_has_a_limit)
{
    assert_fault("name: A\nextends: 15", "");
    assert_fault("name: A\nextends: 16", "at most 16 files deep");
    assert_fault("name: A\nextends: loop", "goes round in a circle");
}
END_TEST

START_TEST(only_rules_and_family_are_inherited)
{
    static const char text[] = "name: A\nextends: 0";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(LucieRules) rules = lucie_rules_load(bytes, "top", find_in_chain, NULL, NULL);
    ck_assert_ptr_null(rules->about.about);
    ck_assert_str_eq(rules->about.family, "Inherited");
    assert_fault("extends: 0", "The game needs a name");
}
END_TEST

START_TEST(a_bare_heading_keeps_what_it_inherits)
{
    assert_fault("name: A\nextends: 0\ntableau:\n  # move: run", "");
}
END_TEST

START_TEST(a_list_without_brackets_is_one_fault)
{
    g_autofree char *fault = fault_of("name: A\nfoundations:\ntableau:\n  deal: 1, 2, 3");
    ck_assert_msg(g_str_has_prefix(fault, "top:4:9: Only one value goes here"), "%s", fault);
}
END_TEST

START_TEST(everyday_words_are_read)
{
    g_autoptr(LucieRules) rules = sketch_rules("tableau: {move: single cards, face-up: no}");
    ck_assert_int_eq(lucie_rules_group_of(rules, rules->n_piles - 1)->lift, LUCIE_LIFT_TOP);
    ck_assert_int_eq(rules->piles[rules->n_piles - 1].face_up, 0);
}
END_TEST

START_TEST(size_has_a_limit)
{
    g_autoptr(GString) text = g_string_new("name: A\nextends: 0\n#");
    while (text->len < LUCIE_MAX_RULES_BYTES)
        g_string_append_c(text, '#');
    assert_fault(text->str, "");
    assert_fault(g_string_append_c(text, '#')->str, "at most 256 KiB");
}
END_TEST

START_TEST(nesting_has_a_limit)
{
    assert_fault("also: [[[[[[[[[[[[[[[x]]]]]]]]]]]]]]]", "Expected text here");
    assert_fault("also: [[[[[[[[[[[[[[[[x]]]]]]]]]]]]]]]]", "at most 16 deep");
}
END_TEST

START_TEST(largest_game_loads)
{
    assert_fault("name: A\ndecks: 8\nfoundations:\ntableau: {piles: 223, deal: rest}", "");
    assert_fault("name: A\ndecks: 8\nfoundations:\ntableau: {piles: 224, deal: rest}",
                 "at most 256 piles");
    assert_fault("", "A rule file is lines of “key: value”");
}
END_TEST

Suite *lucie_test_suite(void)
{
    Suite *suite = suite_create("rule-files");
    TCase *tcase = tcase_create("loading");
    lucie_test_add_rows(tcase, fault_names_place_and_cause, faults);
    lucie_test_add_rows(tcase, spelling_makes_no_difference, spellings);
    tcase_add_test(tcase, every_fault_is_shown_with_its_line);
    tcase_add_test(tcase, suits_may_be_disregarded);
    tcase_add_test(tcase, merged_text_stands_alone);
    tcase_add_test(tcase, extends_has_a_limit);
    tcase_add_test(tcase, only_rules_and_family_are_inherited);
    tcase_add_test(tcase, a_bare_heading_keeps_what_it_inherits);
    tcase_add_test(tcase, a_list_without_brackets_is_one_fault);
    tcase_add_test(tcase, everyday_words_are_read);
    tcase_add_test(tcase, size_has_a_limit);
    tcase_add_test(tcase, nesting_has_a_limit);
    tcase_add_test(tcase, largest_game_loads);
    suite_add_tcase(suite, tcase);
    return suite;
}
