/* How the MPI program pairs its ranks. It is not part of the library, so its source is included. */
#include "tuner/workload/placement.c" // NOLINT(bugprone-suspicious-include)

#include <glib.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

/* `nodes` has a letter for each rank, and `order` a digit. */
static void assert_order(const char *nodes, const char *order)
{
    Seat seats[10];
    char ranks[G_N_ELEMENTS(seats) + 1] = "";
    int count = (int)strlen(nodes);
    for (int i = 0; i < count; i++)
        seats[i] = (Seat){node_number((char[]){'n', nodes[i], '\0'}), i};
    seats_by_node(seats, count);
    for (int i = 0; i < count; i++)
        ranks[i] = (char)('0' + seats[i].rank);
    assert_string_equal(ranks, order);
}

static void ranks_that_fill_node_after_node_keep_their_order(void **state G_GNUC_UNUSED)
{
    assert_order("aaaaa", "01234");
    assert_order("zzaamm", "012345");
}

static void ranks_dealt_round_the_nodes_are_gathered(void **state G_GNUC_UNUSED)
{
    assert_order("baba", "0213");
    assert_order("cabcabcab", "036147258");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranks_that_fill_node_after_node_keep_their_order),
        cmocka_unit_test(ranks_dealt_round_the_nodes_are_gathered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
