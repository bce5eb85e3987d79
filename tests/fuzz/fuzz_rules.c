/* A site's rule file: loaded from its folder, and then evaluated as each kind of command would. */
#include "fuzz.h"

#include "inspect/log.h"
#include "inspect/reader.h"
#include "probe/saved.h"
#include "rules/candidates.h"
#include "rules/diagnosis.h"
#include "rules/health.h"
#include "rules/rule_file.h"
#include "rules/settings_check.h"
#include "rules/signatures.h"
#include "rules/trial_rules.h"

#include <unistd.h>

#define NODE "tests/data/connectx-3.json"
#define LOG \
    "[n1:77] licence checkout failed for feature solver on peer n2\n" \
    "[n2:78] licence checkout failed for feature mesh\n" \
    "libibverbs: Warning: RLIMIT_MEMLOCK is 32768 bytes.\n"
#define SCRIPT "export SITE_LANE=3 UCX_TLS=rc,dc\nmpirun --mca site_lanes fast,slwo --mca site_depth 64k ./app\n"
/* The knobs of the built-in transports take far too long to combine. */
#define OWN_TRANSPORT "site"

static Knowledge *load(const char *topics, const char *text, size_t size)
{
    g_autofree char *folder = g_dir_make_tmp("ibtune-rules-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "site.xml", NULL);
    require(symlink(fuzz_file(text, size), path) == 0 && g_setenv("IBTUNE_RULES", folder, TRUE));
    g_autoptr(GError) error = NULL;
    Knowledge *knowledge = knowledge_load_topics(topics, &error);
    require(unlink(path) == 0 && rmdir(folder) == 0);
    require_answer(knowledge, error);
    require(knowledge || g_str_has_prefix(error->message, path));
    return knowledge;
}

/* Whatever goes wrong is the fault of the input. Clears the error, and gives `ok`. */
static bool answered(bool ok, GError **error)
{
    require_answer(ok, *error);
    require(ok || (*error)->code == ERROR_INPUT);
    g_clear_error(error);
    return ok;
}

static void try_transport(const Situation *situation, const char *transport)
{
    GError *error = NULL;
    g_autoptr(Advice) advice = advisor_advise(situation, transport, NULL, &error);
    if (!answered(advice, &error) || !g_str_equal(transport, OWN_TRANSPORT))
        return;
    g_autoptr(TextMap) choice = text_map_new();
    CandidateRequest request = {situation, transport, choice, (int64_t[]){8, MIB}, 2, .wide = true};
    g_autoptr(GPtrArray) candidates = candidates_list(&request, &error);
    answered(candidates, &error);
    g_autoptr(Advice) forced = trial_rules_settings(situation, transport, true, &error);
    answered(forced, &error);
    trial_rules_prove(situation->knowledge, transport, LOG);
    g_free(trial_rules_complaint(situation->knowledge, LOG, NULL));
    Trial failed = {.transport = OWN_TRANSPORT, .outcome = OUTCOME_CRASH, .output = LOG};
    trial_rules_remedy(situation, &failed, true, choice, &error);
    answered(!error, &error);
}

static void advise(const Situation *situation, const GPtrArray *nodes, Findings *findings)
{
    GError *error = NULL;
    answered(health_check_nodes(situation->knowledge, nodes, findings, &error), &error);
    g_auto(GStrv) transports = advisor_transports(situation, true, &error);
    for (char **transport = answered(transports, &error) ? transports : NULL; transport && *transport; transport++)
        try_transport(situation, *transport);
}

static void check(const Situation *situation, Findings *findings)
{
    g_autoptr(UserSettings) file = user_settings_new();
    g_auto(Reader) reader;
    reader_init(&reader, file, findings);
    read_path(&reader, fuzz_file(SCRIPT, strlen(SCRIPT)), "script");
    GError *error = NULL;
    answered(settings_check(situation, file, findings, &error), &error);
}

static void diagnose(const Situation *situation, Findings *findings)
{
    GError *error = NULL;
    g_autoptr(GPtrArray) signatures = signatures_load(situation->knowledge, &error);
    if (!answered(signatures, &error))
        return;
    g_autoptr(GPtrArray) sightings = logs_read((char *[]){(char *)fuzz_file(LOG, strlen(LOG)), NULL}, signatures, NULL);
    library_free(diagnosis_library(situation->knowledge, sightings));
    answered(diagnosis_run(situation->knowledge, sightings, situation->library, findings, &error), &error);
}

/* Most mutations are no XML, and need not wait for the built-in rules. */
static bool is_xml(const char *text, size_t size)
{
    GError *error = NULL;
    xmlDoc *document = rule_file_parse("site.xml", text, size, &error);
    bool ok = answered(document, &error);
    xmlFreeDoc(document);
    return ok;
}

void fuzz(const char *text, size_t size)
{
    static GPtrArray *nodes;
    g_autoptr(Findings) findings = findings_new();
    if (!nodes)
        require((nodes = probe_saved((char *[]){NODE, NULL}, (char *[]){NULL}, findings, NULL)));
    if (!is_xml(text, size))
        return;
    bool for_logs = strstr(text, "<cause");
    bool for_settings = !for_logs && (strstr(text, "<setting-check") || strstr(text, "<choices"));
    g_autoptr(Knowledge) knowledge = load(for_logs ? "logs" : for_settings ? "settings" : NULL, text, size);
    if (!knowledge)
        return;
    g_autoptr(Library) library = library_new("openmpi", size % 2 ? "1.6.5" : "4.1.4");
    Situation situation = {
        .knowledge = knowledge, .node = nodes->pdata[0], .library = library, .ranks = 256, .ppn = 16};
    if (for_logs)
        diagnose(&situation, findings);
    else if (for_settings)
        check(&situation, findings);
    else
        advise(&situation, nodes, findings);
}
