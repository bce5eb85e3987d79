#include "rules_fixture.h"
#include "tuner/judge.h"

#define STARTED "@ibtune started 2\n"
#define MEASURED STARTED "@ibtune cell ping-pong 8 2e-06 1e-05\n@ibtune pinned 4096\n@ibtune sent 100000000\n"
#define FINISHED(buffered, tcp) MEASURED "@ibtune buffered " #buffered "\n@ibtune tcp " #tcp "\n@ibtune done\n"
#define GOOD FINISHED(12232, 2000)
#define SENT 100000000
#define DASHES "--------------------------------------------------------------------------\n"
#define WARNING "WARNING: No preset parameters were found"
#define HELP DASHES WARNING "\n\n  Local host: node1\n" DASHES

static int load_expectation(void **state)
{
    Expectation *expectation = g_new(Expectation, 1);
    *expectation = (Expectation){
        .knowledge = knowledge_load(NULL),
        .transport = "openib",
        .over_rdma = true,
        .cell_count = 1,
        .buffered_bytes = 12232,
        .warnings_matter = true,
        .tolerated = g_ptr_array_new(),
    };
    *state = expectation;
    return expectation->knowledge ? 0 : -1;
}

static int free_expectation(void **state)
{
    Expectation *expectation = *state;
    knowledge_free((Knowledge *)expectation->knowledge);
    g_ptr_array_unref(expectation->tolerated);
    g_free(expectation);
    return 0;
}

static Trial *judged(const Expectation *expectation, Completed completed, int64_t rdma_bytes)
{
    Trial *trial = trial_new("openib", "search");
    trial->ranks = 2;
    trial->ppn = 1;
    trial->rdma_bytes = rdma_bytes;
    completed.errors = completed.errors ? completed.errors : "";
    judge_launch(expectation, &completed, trial);
    return trial;
}

static void a_good_launch_gives_its_measurements(void **state)
{
    g_autoptr(Trial) trial = judged(*state, (Completed){.output = GOOD, .seconds = 3}, SENT);
    assert_int_equal(trial->outcome, OUTCOME_OK);
    assert_null(trial->detail);
    assert_int_equal(trial->pinned_bytes, 4096);
    assert_int_equal(trial->tcp_bytes, 2000);
    const Cell *cell = trial_find_cell(trial, "ping-pong", 8);
    assert_true(cell && cell->seconds == 2e-06 && cell->reference_seconds == 1e-05);
}

static void each_failure_has_its_outcome_and_cause(void **state)
{
    static const struct {
        Completed completed;
        int64_t rdma_bytes;
        const char *outcome;
        const char *detail;
    } cases[] = {
        {{.output = "", .errors = "no slots\n", .exit_status = 1},
         0,
         "crash",
         "as it started, with status 1: no slots"},
        {{.output = "",
          .errors = "Host key verification failed.\r\n" DASHES "ORTE was unable\n" DASHES,
          .exit_status = 255},
         0,
         "crash",
         "status 255: Host key verification failed"},
        {{.output = "", .errors = "No slots.\n", .exit_status = 1}, 0, "crash", "No slots"},
        {{.output = GOOD, .exit_status = 139}, SENT, "crash", "at its end, with status 139"},
        {{.output = MEASURED}, SENT, "crash", "status 0"},
        {{.output = STARTED "@ibtune done\n"}, SENT, "crash", "status 0"},
        {{.output = MEASURED "@ibtune trying alltoall\n", .timed_out = true}, SENT, "hang", "hung in alltoall"},
        {{.output = STARTED "@ibtune corrupt byte 8 of 64\n", .exit_status = 3}, SENT, "corrupt", "byte 8 of 64"},
        /* IP over InfiniBand moves the ports' counters too. */
        {{.output = FINISHED(12232, 100000000)}, SENT, "fallback", "TCP"},
        {{.output = GOOD}, 0, "fallback", "counters"},
        {{.output = GOOD, .errors = "select: component ucx selected\n"}, SENT, "fallback", "another transport"},
        {{.output = FINISHED(0, 2000)}, SENT, "harm", "12232 bytes"},
        {{.output = GOOD, .errors = HELP}, SENT, "warning", WARNING},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Trial) trial = judged(*state, cases[i].completed, cases[i].rdma_bytes);
        assert_string_equal(outcome_name(trial->outcome), cases[i].outcome);
        assert_contains(trial->detail, cases[i].detail);
        assert_false(g_str_has_suffix(trial->detail, "."));
    }
}

static void without_counters_the_sockets_decide(void **state)
{
    g_autoptr(Trial) quiet = judged(*state, (Completed){.output = GOOD}, UNKNOWN);
    g_autoptr(Trial) busy = judged(*state, (Completed){.output = FINISHED(12232, 100000000)}, UNKNOWN);
    assert_int_equal(quiet->outcome, OUTCOME_OK);
    assert_int_equal(busy->outcome, OUTCOME_FALLBACK);
}

static void shared_memory_too_can_fall_back_to_tcp(void **state)
{
    Expectation *expectation = *state;
    expectation->over_rdma = false;
    g_autoptr(Trial) trial = judged(expectation, (Completed){.output = FINISHED(12232, 100000000)}, UNKNOWN);
    assert_string_equal(trial->detail, "it ran over TCP");
}

static void a_tolerated_warning_hides_no_other(void **state)
{
    Expectation *expectation = *state;
    g_ptr_array_add(expectation->tolerated, WARNING);
    g_autoptr(Trial) known = judged(expectation, (Completed){.output = GOOD, .errors = HELP}, SENT);
    assert_int_equal(known->outcome, OUTCOME_OK);
    g_autoptr(Trial) other =
        judged(expectation, (Completed){.output = GOOD, .errors = HELP DASHES "A port is down\n" DASHES}, SENT);
    assert_int_equal(other->outcome, OUTCOME_WARNING);
    assert_string_equal(other->detail, "A port is down");
}

#define JUDGE_TEST(test) cmocka_unit_test_setup_teardown(test, load_expectation, free_expectation)

int main(void)
{
    const struct CMUnitTest tests[] = {
        JUDGE_TEST(a_good_launch_gives_its_measurements), JUDGE_TEST(each_failure_has_its_outcome_and_cause),
        JUDGE_TEST(without_counters_the_sockets_decide),  JUDGE_TEST(shared_memory_too_can_fall_back_to_tcp),
        JUDGE_TEST(a_tolerated_warning_hides_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
