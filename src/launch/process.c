#include "launch/process.h"

#include "launch/child.h"
#include "launch/interrupt.h"

static bool is_overdue(const Command *command, const Child *child, double started)
{
    double now = monotonic_seconds();
    bool fell_quiet =
        command->quiet_seconds > 0 && child->heard_at > 0 && now - child->heard_at >= command->quiet_seconds;
    return fell_quiet || now - started >= command->seconds;
}

/* A stray NUL byte must not hide what follows it. */
static char *as_text(const GString *bytes)
{
    char *text = g_malloc(bytes->len + 1);
    for (size_t i = 0; i < bytes->len; i++)
        text[i] = (char)(bytes->str[i] ? bytes->str[i] : ' ');
    text[bytes->len] = '\0';
    return text;
}

Completed *process_run(const Command *command, GError **error)
{
    double started = monotonic_seconds();
    g_autoptr(Child) child =
        interrupt_check(error) ? (command->is_marked ? child_start : child_start_tied)(command, error) : NULL;
    if (!child)
        return NULL;
    child_close_input(child);

    bool timed_out = false;
    while (!timed_out && !child_exited(child)) {
        timed_out = is_overdue(command, child, started);
        if (!interrupt_check(error))
            return NULL;
        if (!timed_out)
            children_exchange(&child, 1);
    }
    if (timed_out)
        child_end(child);

    Completed *completed = g_new(Completed, 1);
    *completed = (Completed){
        .exit_status = child_exit_status(child),
        .timed_out = timed_out,
        .output = as_text(child->output),
        .errors = as_text(child->errors),
        .seconds = monotonic_seconds() - started,
    };
    return completed;
}

void completed_free(Completed *completed)
{
    if (!completed)
        return;
    g_free(completed->output);
    g_free(completed->errors);
    g_free(completed);
}
