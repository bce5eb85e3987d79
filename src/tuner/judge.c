#include "tuner/judge.h"
#include "rules/trial_rules.h"
#include "tuner/traffic.h"

#include <math.h>

#define KEPT_OUTPUT_BYTES 8000
/* A launcher's own sockets carry a little, and some traffic stays within a node. */
#define TCP_ALLOWANCE_PER_RANK (256 * KIB)
#define MOST_TCP_SHARE 0.05
#define LEAST_RDMA_SHARE 0.1

static void conclude(Trial *trial, Outcome outcome, const char *format, ...) G_GNUC_PRINTF(3, 4);
static void conclude(Trial *trial, Outcome outcome, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    trial->outcome = outcome;
    trial->detail = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    /* It may end in a quoted sentence, and messages add their own full stop. */
    if (g_str_has_suffix(trial->detail, "."))
        trial->detail[strlen(trial->detail) - 1] = '\0';
}

/* The start has the root cause, and the end the last word. */
static char *shorten(const char *output)
{
    size_t length = strlen(output);
    if (length <= KEPT_OUTPUT_BYTES)
        return g_strdup(output);
    return g_strdup_printf("%.*s\n[...]\n%s", KEPT_OUTPUT_BYTES / 2, output, output + length - KEPT_OUTPUT_BYTES / 2);
}

static void judge_failure(const Expectation *expectation, const Completed *completed, const TrafficReport *report,
                          const char *output, Trial *trial)
{
    g_autofree char *complaint = trial_rules_complaint(expectation->knowledge, output, expectation->tolerated);
    g_autofree char *words = report->error ? g_strdup(report->error)
                             : complaint   ? g_strdup(complaint)
                                           : last_line(output);
    g_autofree char *where = report->done     ? g_strdup(" at its end")
                             : report->trying ? g_strconcat(" in ", report->trying, NULL)
                                              : g_strdup(report->started ? "" : " as it started");
    if (report->corrupt)
        conclude(trial, OUTCOME_CORRUPT, "data arrived damaged%s: %s", where, report->corrupt);
    else if (completed->timed_out)
        conclude(trial, OUTCOME_HANG, "it hung%s%s%s", where, complaint ? ": " : "", complaint ? complaint : "");
    else
        conclude(trial, OUTCOME_CRASH, "it failed%s, with status %d%s%s", where, completed->exit_status,
                 *words ? ": " : "", words);
}

static bool judge_transport(const Expectation *expectation, const TrafficReport *report, const char *output,
                            Trial *trial)
{
    double sent = (double)report->sent_bytes;
    if ((expectation->over_rdma || expectation->transport) &&
        (double)trial->tcp_bytes - (double)(trial->ranks * TCP_ALLOWANCE_PER_RANK) > sent * MOST_TCP_SHARE)
        conclude(trial, OUTCOME_FALLBACK, "it ran over TCP");
    else if (expectation->over_rdma && trial->rdma_bytes != UNKNOWN &&
             (double)trial->rdma_bytes < sent * LEAST_RDMA_SHARE)
        conclude(trial, OUTCOME_FALLBACK, "the ports' counters show that RDMA did not carry it");
    else if (expectation->transport && !trial_rules_prove(expectation->knowledge, expectation->transport, output))
        conclude(trial, OUTCOME_FALLBACK, "it ran on another transport than %s", expectation->transport);
    return trial->outcome == OUTCOME_OK;
}

/* A line that other output cut into can hold any number, and an infinite one would spoil every score. */
static bool has_all_cells(const Expectation *expectation, const Trial *trial)
{
    FOR_EACH(const Cell, cell, trial->cells)
        if (!isnormal(cell->seconds) || !isfinite(cell->reference_seconds))
            return false;
    return trial->cells->len == expectation->cell_count;
}

void judge_launch(const Expectation *expectation, const Completed *completed, Trial *trial)
{
    g_auto(TrafficReport) report = {0};
    traffic_read(completed->output, trial, &report);
    g_autofree char *output = g_strconcat(report.rest, completed->errors, NULL);
    trial->output = shorten(output);
    trial->wall_seconds = completed->seconds;
    if (completed->timed_out || completed->exit_status != 0 || !report.done || report.corrupt ||
        !has_all_cells(expectation, trial)) {
        judge_failure(expectation, completed, &report, output, trial);
        return;
    }
    if (!judge_transport(expectation, &report, output, trial))
        return;
    g_autofree char *complaint = trial_rules_complaint(expectation->knowledge, output, expectation->tolerated);
    if (trial->buffered_bytes < expectation->buffered_bytes)
        conclude(trial, OUTCOME_HARM, "a blocking send of %" PRId64 " bytes now waits for its receive",
                 expectation->buffered_bytes);
    else if (complaint && expectation->warnings_matter)
        conclude(trial, OUTCOME_WARNING, "%s", complaint);
}

/* The last match, since programs often print a figure for each step and then their total. 0 if there is none. */
static double read_figure(const GRegex *metric, const char *output)
{
    double figure = 0;
    g_autoptr(GMatchInfo) match = NULL;
    for (bool found = g_regex_match(metric, output, 0, &match); found; found = g_match_info_next(match, NULL)) {
        g_autofree char *text = g_match_info_fetch(match, g_regex_get_capture_count(metric) > 0);
        /* Fortran writes an exponent with D. */
        figure = text ? g_ascii_strtod(g_strdelimit(text, "dD", 'e'), NULL) : 0;
    }
    return isnormal(figure) && isnormal(1 / figure) ? figure : 0;
}

void judge_own_program(const Expectation *expectation, const OwnProgram *program, const Completed *completed,
                       Trial *trial)
{
    g_autofree char *output = g_strconcat(completed->output, completed->errors, NULL);
    trial->output = shorten(output);
    trial->wall_seconds = completed->seconds;
    double figure = program->metric ? read_figure(program->metric, output) : completed->seconds;
    if (completed->timed_out || completed->exit_status != 0)
        judge_failure(expectation, completed, &(TrafficReport){.started = true}, output, trial);
    else if (figure <= 0)
        conclude(trial, OUTCOME_CRASH, "it printed no positive number for --metric to match");
    else if (!trial_rules_prove(expectation->knowledge, expectation->transport, output))
        conclude(trial, OUTCOME_FALLBACK, "it ran on another transport than %s", expectation->transport);
    else if (expectation->over_rdma && trial->rdma_bytes == 0)
        conclude(trial, OUTCOME_FALLBACK, "the ports' counters show that RDMA did not carry it");
    else
        trial_add_cell(trial, OWN_PROGRAM_CELL, 0, program->maximize ? 1 / figure : figure, 0);
}
