/* ibtune report: stored runs as one HTML page. */
#include "cli/report.h"
#include "cli/stored_run.h"
#include "db/history.h"
#include "launch/process.h"
#include "model/draft.h"
#include "model/files.h"
#include "model/json.h"
#include "reports/html/report.h"
#include "reports/terminal.h"
#include "tuner/dossier/gather.h"

#include <sys/stat.h>

#define GNUPLOT_SECONDS 10

static char *run_gnuplot(const char *folder, const char *script, GError **error)
{
    g_autofree char *found = g_find_program_in_path("gnuplot");
    if (!found) {
        fail(error, ERROR_FAILED, "gnuplot is not installed");
        return NULL;
    }
    g_autofree char *program = path_absolute(found);
    /* GNUTERM holds a command, as the init files do that --default-settings leaves out. */
    g_auto(GStrv) environment = g_environ_unsetenv(g_get_environ(), "GNUTERM");
    Command command = {.argv = (const char *[]){program, "--default-settings", script, NULL},
                       .environment = environment,
                       .directory = folder,
                       .seconds = GNUPLOT_SECONDS};
    g_autoptr(Completed) completed = process_run(&command, error);
    if (!completed)
        return NULL;
    if (!completed->timed_out && completed->exit_status == 0)
        return g_steal_pointer(&completed->output);
    g_autofree char *words = last_line(completed->errors);
    if (completed->timed_out)
        fail(error, ERROR_OUT_OF_TIME, "gnuplot did not finish in %d s", GNUPLOT_SECONDS);
    else
        fail(error, ERROR_FAILED, "gnuplot failed with status %d%s%s", completed->exit_status, *words ? ": " : "",
             words);
    return NULL;
}

static bool write_page(Invocation *invocation, Db *db, int64_t run, bool alone, const char *path, GError **error)
{
    g_autoptr(Knowledge) knowledge = knowledge_load(error);
    g_autoptr(Dossier) dossier = knowledge ? dossier_gather(db, knowledge, run, alone, error) : NULL;
    if (!dossier)
        return false;
    db_end_reading(db);
    const char *kept = invocation->options.plots;
    g_autoptr(GError) lack = NULL;
    g_autoptr(Scratch) scratch = kept ? NULL : scratch_new(&lack);
    g_autofree char *html = report_html(dossier, run_gnuplot, scratch ? scratch->path : kept, &lack);
    if (g_error_matches(lack, IBTUNE_ERROR, ERROR_INTERRUPTED)) {
        g_propagate_error(error, g_steal_pointer(&lack));
        return false;
    }
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    if (!file_write(folder, name, html, error))
        return false;
    if (lack) {
        g_autofree char *message = g_strdup_printf("The report has tables in place of plots: %s.", lack->message);
        findings_add(invocation->findings, "no-plots", SEVERITY_NOTE, NULL, message,
                     "Run 'ibtune report' on a host where gnuplot works; it needs only the database.");
    }
    json_t *runs = json_array();
    FOR_EACH(const RunRecord, shown, dossier->runs)
        json_array_append_new(runs, json_integer(shown->summary->id));
    json_object_set_new(invocation->answer, "report", json_from_text(path));
    json_object_set_new(invocation->answer, "report_runs", runs);
    g_autofree char *safe = terminal_safe(path);
    g_string_append_printf(invocation->text, "%sReport     %s\n", invocation->text->len ? "\n" : "", safe);
    return true;
}

void report_tuning(Invocation *invocation, Db *db, int64_t run, const char *path)
{
    g_autoptr(GError) cause = NULL;
    if (write_page(invocation, db, run, false, path, &cause))
        return;
    g_autofree char *message = g_strdup_printf("The result is stored, but there is no report: %s.", cause->message);
    g_autofree char *fix = g_strdup_printf("Run 'ibtune report %" PRId64 " --out DIR'.", run);
    findings_add(invocation->findings, "no-report", SEVERITY_WARNING, NULL, message, fix);
}

/* The page is put in place by rename, which would do away with a device or a link. */
static char *choose_path(const Options *options, GError **error)
{
    g_autofree char *path = path_absolute(options->out ? options->out : ".");
    if (!g_regex_match_simple("\\.html?\\z", path, G_REGEX_CASELESS | G_REGEX_RAW, 0)) {
        g_autofree char *folder = path;
        path = g_build_filename(folder, REPORT_NAME, NULL);
    }
    struct stat target;
    if (lstat(path, &target) == 0 && !S_ISREG(target.st_mode)) {
        fail(error, ERROR_INPUT, "%s is not a plain file; name another with --out", path);
        return NULL;
    }
    g_autofree char *folder = g_path_get_dirname(path);
    return stored_run_check_out(options, path, error) && folder_create(folder, error) ? g_steal_pointer(&path) : NULL;
}

static bool run(Invocation *invocation, GError **error)
{
    const Options *options = &invocation->options;
    const char *word = options->arguments[0];
    if (word && options->arguments[1])
        return fail(error, ERROR_INPUT, "unexpected argument '%s'; a report is of one run", options->arguments[1]);
    g_autofree char *database = db_choose_path(options->db);
    g_autoptr(Db) db = db_open_read_only(database, error);
    if (!db)
        return false;
    int64_t id = word ? db_choose_run(db, word, error) : dossier_usual_run(db, error);
    g_autofree char *path = id ? choose_path(options, error) : NULL;
    if (path && options->plots && !folder_create(options->plots, NULL))
        return fail(error, ERROR_INPUT, "cannot write to the folder %s; name another with --plots", options->plots);
    return path && write_page(invocation, db, id, word != NULL, path, error);
}

const CommandInfo report_command = {
    .name = "report",
    .arguments = "[RUN]",
    .summary = "Write the latest tuning, or one stored run, as an HTML page with plots",
    .options = "out plots",
    .lists = "report_runs",
    .run = run,
};
