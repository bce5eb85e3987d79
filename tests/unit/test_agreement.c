/* Two synthetic hardware classes are searched apart, and must end with one set of settings. */
#include "model/files.h"
#include "model/json.h"
#include "reports/summary.h"
#include "rules_fixture.h"
#include "tuner/agreement.h"
#include "tuner/lineup.h"
#include "tuner/race.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define CRASHES 0.0

static const char rules[] =
    "<rules family='openmpi'><transport id='toy' between='nodes'/><transport id='odd' between='nodes'/>"
    "<rules transport='toy'>"
    "<knob id='scheme'><start>a</start><option>b c</option></knob>"
    "<remedy id='crutch' when='false()'/>"
    "<rule id='scheme'><set name='btl' select='$scheme'/><because>A toy.</because></rule>"
    "<rule id='crutch' when='$crutch'><set name='pml'>ob1</set><because>A toy.</because></rule>"
    "<route id='all'>{$scheme}</route>"
    "</rules></rules>";

typedef struct {
    double b; /* the time of each scheme, where that of a is 1 */
    double c;
    bool needs_crutch;
    const char *transport;
} Hardware;

static Hardware hardware[2];
static GRand *noise;
static int agreeing_launches;

static bool launch_synthetic(const Testbed *testbed, const TrialPlan *plan, Trial *trial, G_GNUC_UNUSED GError **error)
{
    const Hardware *own = &hardware[g_strcmp0(testbed->tuner->team_hosts, "new[1-2]") == 0];
    const char *scheme = text_map_get(trial->choice, "scheme");
    double seconds = g_strcmp0(scheme, "b") == 0 ? own->b : g_strcmp0(scheme, "c") == 0 ? own->c : 1;
    agreeing_launches += g_str_equal(plan->phase, "agree");
    if (plan->advice && (seconds == CRASHES || (own->needs_crutch && !text_map_get(trial->choice, "crutch")))) {
        trial->outcome = OUTCOME_CRASH;
        trial->detail = g_strdup("it crashed");
        return true;
    }
    /* A scheme that changes nothing is exactly as fast, so that no test hangs on the luck of a tie. */
    seconds *= seconds == 1 ? 1 : g_rand_double_range(noise, 0.98, 1.02);
    for (unsigned i = 0; plan->cells && i < plan->cells->len; i++) {
        Traffic cell = g_array_index(plan->cells, Traffic, i);
        trial_add_cell(trial, cell.pattern, cell.bytes, seconds, 1);
    }
    return true;
}

static void show_nothing(G_GNUC_UNUSED const char *stage, G_GNUC_UNUSED const char *step, G_GNUC_UNUSED double left)
{
}

static Paths *search(const Tuner *team, Tuning *tuning, const Terms *terms, const Hardware *own)
{
    Paths *paths = paths_new(team, tuning, terms, NULL, team->deadline);
    Testbed *testbed = paths->fabric;
    testbed->launch = launch_synthetic;
    g_autoptr(TextMap) choice = text_map_new();
    if (own->needs_crutch)
        text_map_set(choice, "crutch", "1");
    g_autoptr(Advice) advice = advisor_advise(&terms->situation, own->transport ? own->transport : "toy", choice, NULL);
    TrialPlan plan = {"baseline", "", .transport = advice->transport, .advice = advice, .cells = testbed->cells};
    g_autoptr(Trial) trial = testbed_launch(testbed, &plan, NULL);
    assert_true(race(testbed, &(Baseline){advice, trial}, tuning_add_path(tuning, advice), NULL));
    return paths;
}

typedef struct {
    Tuning *tuning;
    Findings *findings;
} Agreed;

static void agreed_clear(Agreed *outcome)
{
    tuning_free(outcome->tuning);
    findings_free(outcome->findings);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Agreed, agreed_clear)

static Agreed tune(Hardware old, Hardware new)
{
    hardware[0] = old;
    hardware[1] = new;
    agreeing_launches = 0;
    noise = g_rand_new_with_seed(1);
    g_autofree char *folder = g_dir_make_tmp("agreement-XXXXXX", NULL);
    assert_true(file_write(folder, "toy.xml", rules, NULL));
    g_setenv("IBTUNE_RULES", folder, TRUE);
    g_autoptr(Knowledge) knowledge = knowledge_load(NULL);
    g_unsetenv("IBTUNE_RULES");
    folder_remove(folder);
    assert_non_null(knowledge);
    g_autoptr(Library) library = library_new("openmpi", "4.1.4");
    library->environment = g_new0(char *, 1);
    g_autoptr(GPtrArray) nodes = nodes_new();
    g_ptr_array_add(nodes, node_new("old1"));
    g_autoptr(TextMap) none = text_map_new();
    Agreed outcome = {tuning_new(library), findings_new()};
    Tuner all = {.knowledge = knowledge,
                 .nodes = nodes,
                 .weakest = nodes->pdata[0],
                 .between_nodes = true,
                 .ranks = 2,
                 .ppn = 1,
                 .tolerance = 1.25,
                 .request = {none, none, false},
                 .deadline = monotonic_seconds() + 1e6,
                 .hooks = &(TunerHooks){.show_progress = show_nothing},
                 .findings = outcome.findings};
    g_autoptr(Terms) terms = terms_new(&all, library);
    Tuner teams[] = {all, all};
    g_autoptr(GPtrArray) tunings = g_ptr_array_new_with_free_func((GDestroyNotify)tuning_free);
    g_autoptr(GPtrArray) searches = g_ptr_array_new_with_free_func((GDestroyNotify)paths_free);
    for (size_t i = 0; i < G_N_ELEMENTS(teams); i++) {
        teams[i].node_class = i ? "new" : "old";
        teams[i].team_hosts = i ? "new[1-2]" : "old[1-2]";
        g_ptr_array_add(tunings, tuning_new(library));
        g_ptr_array_add(searches, search(&teams[i], tunings->pdata[i], terms, &hardware[i]));
    }
    g_autoptr(Paths) whole = paths_new(&all, outcome.tuning, terms, NULL, all.deadline);
    whole->fabric->launch = launch_synthetic;
    assert_true(agreement_reach(whole, searches, NULL));
    g_rand_free(noise);
    return outcome;
}

static const PathResult *path_of(Agreed outcome)
{
    assert_int_equal(outcome.tuning->paths->len, 1);
    return outcome.tuning->paths->pdata[0];
}

static void assert_gains(const PathResult *path, double old, double new)
{
    assert_float_equal(path_result_gain_on(path, "old").median, old, 0.05);
    assert_float_equal(path_result_gain_on(path, "new").median, new, 0.05);
    assert_float_equal(path->advice->gain.median, MIN(old, new), 0.05);
    assert_int_equal(path_result_gain_on(path, "a class of one node").pairs, 0);
}

static void one_winner_needs_no_further_launch(void **state G_GNUC_UNUSED)
{
    g_auto(Agreed) outcome = tune((Hardware){.b = 0.5, .c = 1}, (Hardware){.b = 0.8, .c = 1});
    assert_string_equal(advised(path_of(outcome)->advice, "btl"), "b");
    assert_gains(path_of(outcome), 2, 1.25);
    assert_int_equal(agreeing_launches, 0);
}

static void a_class_that_loses_nothing_takes_the_other_ones_winner(void **state G_GNUC_UNUSED)
{
    g_auto(Agreed) outcome = tune((Hardware){.b = 0.5, .c = 1}, (Hardware){.b = 1, .c = 1});
    assert_string_equal(advised(path_of(outcome)->advice, "btl"), "b");
    assert_gains(path_of(outcome), 2, 1);
    assert_false(gain_is_confirmed(path_of(outcome)->advice->gain));
    assert_true(agreeing_launches > 0);
}

static void a_small_loss_is_told_as_it_was_measured(void **state G_GNUC_UNUSED)
{
    g_auto(Agreed) outcome = tune((Hardware){.b = 0.5, .c = 1}, (Hardware){.b = 1.001, .c = 1});
    const PathResult *path = path_of(outcome);
    g_autoptr(Library) library = library_new("openmpi", "4.1.4");
    outcome.tuning->library = library;
    outcome.tuning->advice = advice_copy(path->advice);
    outcome.tuning->generation = g_strdup("generation-1");
    g_autoptr(json_t) result = tuning_to_json(outcome.tuning, NULL);
    const json_t *classes = json_object_get(json_array_get(json_object_get(result, "paths"), 0), "classes");
    const json_t *gain = json_object_get(json_array_get(classes, 1), "gain");
    assert_true(path_result_is_tuned(path) && json_is_true(json_object_get(gain, "tie")));
    assert_true(json_real_value(json_object_get(gain, "low")) < 1);
    assert_true(json_real_value(json_object_get(gain, "median")) == path_result_gain_on(path, "new").median);
}

static void a_winner_that_slows_or_breaks_the_other_class_gives_way(void **state G_GNUC_UNUSED)
{
    const double harms[] = {1.15, CRASHES};
    for (size_t i = 0; i < G_N_ELEMENTS(harms); i++) {
        g_auto(Agreed) outcome = tune((Hardware){.b = 0.5, .c = 0.8}, (Hardware){.b = harms[i], .c = 0.5});
        assert_string_equal(advised(path_of(outcome)->advice, "btl"), "c");
        assert_gains(path_of(outcome), 1.25, 2);
        assert_true(has_finding(outcome.findings, "classes-differ"));
    }
}

static void opposed_classes_keep_the_baseline(void **state G_GNUC_UNUSED)
{
    g_auto(Agreed) outcome = tune((Hardware){.b = 0.5, .c = 1.2}, (Hardware){.b = 1.2, .c = 0.5});
    assert_string_equal(advised(path_of(outcome)->advice, "btl"), "a");
    assert_false(path_result_is_tuned(path_of(outcome)));
}

static void what_one_class_needs_to_work_reaches_all(void **state G_GNUC_UNUSED)
{
    g_auto(Agreed) outcome = tune((Hardware){.b = 0.5, .c = 1}, (Hardware){.b = 1, .c = 1, .needs_crutch = true});
    assert_string_equal(advised(path_of(outcome)->advice, "btl"), "b");
    assert_string_equal(advised(path_of(outcome)->advice, "pml"), "ob1");
    assert_string_equal(advised(path_of(outcome)->baseline, "pml"), "ob1");
}

static void classes_on_different_transports_get_no_files(void **state G_GNUC_UNUSED)
{
    g_auto(Agreed) outcome = tune((Hardware){.b = 0.5, .c = 1}, (Hardware){.b = 1, .c = 1, .transport = "odd"});
    assert_int_equal(outcome.tuning->paths->len, 0);
    assert_string_equal(findings_first_error(outcome.findings)->id, "classes-disagree");
}

static void add_node(GPtrArray *nodes, const char *host, const char *link, int64_t cores)
{
    Node *node = node_new(host);
    node->cores = cores;
    node->cpu_model = g_strdup_printf("%" PRId64 " cores", cores);
    Port *port = device_add_port(node_add_device(node, "mlx5_0"), 1);
    port->state = g_strdup("active");
    port->link_layer = g_strdup(link);
    g_ptr_array_add(nodes, node);
}

static void the_lineup_leads_with_each_class_and_leaves_out_the_other_link(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) nodes = nodes_new();
    add_node(nodes, "lone", "InfiniBand", 8);
    add_node(nodes, "e1", "Ethernet", 16);
    add_node(nodes, "a1", "InfiniBand", 16);
    add_node(nodes, "a2", "InfiniBand", 16);
    add_node(nodes, "a3", "InfiniBand", 16);
    add_node(nodes, "b1", "InfiniBand", 64);
    add_node(nodes, "b2", "InfiniBand", 64);
    g_autoptr(Findings) findings = findings_new();
    g_auto(Lineup) lineup = {0};
    lineup_choose(&lineup, nodes, findings);
    g_autoptr(GString) order = g_string_new(NULL);
    FOR_EACH(const Node, node, lineup.nodes)
        g_string_append_printf(order, "%s ", node->host);
    assert_string_equal(order->str, "a1 b1 lone a2 a3 b2 ");
    assert_int_equal(lineup.teams->len, 2);
    assert_true(has_finding(findings, "other-fabric") && has_finding(findings, "class-of-one"));
    Tuner tuner = {0};
    lineup_describe(&lineup, &tuner, UNKNOWN, UNKNOWN);
    assert_int_equal(tuner.ppn, 64);
    assert_int_equal(tuner.weakest->cores, 8);
}

static int64_t most_planned_launches(const GPtrArray *nodes, int64_t classes)
{
    g_autoptr(Knowledge) knowledge = knowledge_load(NULL);
    g_autoptr(Library) library = library_new("openmpi", "3.1.6");
    library->environment = g_new0(char *, 1);
    g_autoptr(TextMap) none = text_map_new();
    g_autoptr(Findings) findings = findings_new();
    g_auto(Lineup) lineup = {0};
    lineup_choose(&lineup, nodes, findings);
    Tuner tuner = {.knowledge = knowledge, .request = {none, none, false}, .findings = findings};
    lineup_describe(&lineup, &tuner, UNKNOWN, 1);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func((GDestroyNotify)planned_path_free);
    assert_true(tuner_plan(&tuner, library, paths, NULL));
    assert_int_equal(paths->len, 1);
    const PlannedPath *path = paths->pdata[0];
    assert_int_equal(path->classes, classes);
    return path->most_launches;
}

static void a_plan_has_room_for_the_agreement(void **state G_GNUC_UNUSED)
{
    g_autoptr(GPtrArray) nodes = nodes_new();
    add_node(nodes, "a1", "InfiniBand", 16);
    add_node(nodes, "a2", "InfiniBand", 16);
    int64_t alone = most_planned_launches(nodes, 0);
    add_node(nodes, "b1", "InfiniBand", 64);
    assert_int_equal(most_planned_launches(nodes, 1), alone);
    add_node(nodes, "b2", "InfiniBand", 64);
    assert_true(most_planned_launches(nodes, 2) > alone);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_winner_needs_no_further_launch),
        cmocka_unit_test(a_class_that_loses_nothing_takes_the_other_ones_winner),
        cmocka_unit_test(a_small_loss_is_told_as_it_was_measured),
        cmocka_unit_test(a_winner_that_slows_or_breaks_the_other_class_gives_way),
        cmocka_unit_test(opposed_classes_keep_the_baseline),
        cmocka_unit_test(what_one_class_needs_to_work_reaches_all),
        cmocka_unit_test(classes_on_different_transports_get_no_files),
        cmocka_unit_test(the_lineup_leads_with_each_class_and_leaves_out_the_other_link),
        cmocka_unit_test(a_plan_has_room_for_the_agreement),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
