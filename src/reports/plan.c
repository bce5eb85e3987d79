#include "reports/plan.h"
#include "model/json.h"
#include "reports/terminal.h"

void report_plan(GString *out, json_t *answer, const GPtrArray *paths, double engine_seconds, double budget_seconds)
{
    g_string_append(out, "\nPlan\n");
    if (engine_seconds > 0)
        g_string_append_printf(out, "  Sweep with the verbs engine for up to %.0f s.\n", engine_seconds);
    json_t *list = json_array();
    double seconds = engine_seconds;
    double least_seconds = engine_seconds;
    FOR_EACH(const PlannedPath, path, paths) {
        g_autofree char *line = g_strdup_printf(
            "%s %s (%s) as %" PRId64 " ranks: %" PRId64 " candidates, %" PRId64 " to %" PRId64
            " launches, assumed to take %g s each%s.",
            path->library->name, path->between_nodes ? "between nodes" : "on shared memory", path->transports,
            path->ranks, path->candidates, path->least_launches, path->most_launches, path->launch_seconds,
            path->own_program ? ", plus the program's own time, which is unknown" : "");
        terminal_wrap(out, "  ", 4, line);
        if (path->classes > 0)
            terminal_wrap(out, "    ", 4,
                          path->classes > 1 ? "Those are for each class of two or more nodes, all at once, and include "
                                              "their agreement. Only the files are launched on all classes together."
                                            : "They run on the largest class. Only the files are launched on all.");
        seconds += (double)path->most_launches * path->launch_seconds;
        least_seconds += (double)path->least_launches * path->launch_seconds;
        json_array_append_new(
            list, json_pack("{so sb ss sI sI sI sI}", "mpi", json_from_text(path->library->name), "between_nodes",
                            path->between_nodes, "transports", path->transports, "ranks", (json_int_t)path->ranks,
                            "candidates", (json_int_t)path->candidates, "least_launches",
                            (json_int_t)path->least_launches, "most_launches", (json_int_t)path->most_launches));
    }
    if (least_seconds > budget_seconds)
        g_string_append_printf(out, "  The budget is too small to confirm a gain, which needs an estimated %.0f s.\n",
                               least_seconds);
    seconds = CLAMP(seconds, 0, MAX(budget_seconds, 0));
    g_string_append_printf(out,
                           "  Cost: an estimated %.0f s, within a budget of %.0f s. Nothing was measured or written.\n",
                           seconds, budget_seconds);
    json_object_set_new(answer, "plan",
                        json_pack("{so sf sf sf}", "paths", list, "engine_seconds", engine_seconds, "estimated_seconds",
                                  seconds, "budget_seconds", budget_seconds));
}
