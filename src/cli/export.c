/* ibtune export: a run as XML, or its trials as CSV. */
#include "reports/export.h"
#include "cli/command.h"
#include "cli/stored_run.h"
#include "model/files.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static bool choose_format(const Options *options, bool *as_csv, GError **error)
{
    const char *suffix = options->out ? strrchr(options->out, '.') : NULL;
    const char *format = options->format ? options->format : suffix ? suffix + 1 : "";
    *as_csv = g_ascii_strcasecmp(format, "csv") == 0;
    return !options->format || *as_csv || g_ascii_strcasecmp(format, "xml") == 0 ||
           fail(error, ERROR_INPUT, "--format takes xml or csv, not '%s'", format);
}

static bool can_be_replaced(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    struct stat status;
    return access(folder, W_OK) == 0 &&
           (lstat(path, &status) == 0 ? S_ISREG(status.st_mode) && access(path, W_OK) == 0 : errno == ENOENT);
}

/* With the user's umask. A plain file is never left half written, and a pipe or a link is written in place. */
static bool write_out(const char *path, const GString *text, GError **error)
{
    mode_t mask = umask(0);
    umask(mask);
    if (can_be_replaced(path))
        return file_write_like(path, text->str, path, 0666 & ~mask, error);
    FILE *file = fopen(path, "we");
    if (!file)
        return fail(error, ERROR_INPUT, "cannot write %s: %s; name another file with --out", path, g_strerror(errno));
    bool written = fwrite(text->str, 1, text->len, file) == text->len;
    return (fclose(file) == 0 && written) || fail(error, ERROR_FAILED, "cannot write %s: %s", path, g_strerror(errno));
}

static bool run(Invocation *invocation, GError **error)
{
    const Options *options = &invocation->options;
    bool as_csv = false;
    if (g_strv_length(options->arguments) > 1)
        return fail(error, ERROR_INPUT, "unexpected argument '%s'; name one run", options->arguments[1]);
    if (!choose_format(options, &as_csv, error) ||
        (options->out && !stored_run_check_out(options, options->out, error)))
        return false;
    g_autoptr(RunRecord) record = stored_run_load(options, options->arguments[0], error);
    if (!record)
        return false;
    g_autoptr(json_t) whole = options->json || !as_csv ? export_json(record) : NULL;
    if (options->json)
        json_object_set(invocation->answer, "run", whole);
    g_autoptr(GString) file_text = g_string_new(NULL);
    GString *text = options->out ? file_text : invocation->text;
    if (as_csv)
        export_csv(text, record);
    else if (!export_xml(text, whole, error))
        return false;
    if (as_csv && record->summary->trial_count == 0)
        findings_add(invocation->findings, "no-trials", SEVERITY_NOTE, NULL,
                     "This run launched no MPI job, so the table is empty.", "Name another from 'ibtune runs'.");
    return !options->out || write_out(options->out, text, error);
}

const CommandInfo export_command = {
    .name = "export",
    .arguments = "[RUN]",
    .summary = "Write a run as XML, or its trials as CSV",
    .options = "format out",
    .quiet = true,
    .run = run,
};
