#include "tuner/error_watch.h"
#include "rules/link_errors.h"

void error_watch_begin(ErrorWatch *watch, GPtrArray *agents)
{
    *watch = (ErrorWatch){.agents = agents, .before = error_readings_take(agents)};
}

void error_watch_end(ErrorWatch *watch, const Knowledge *knowledge, const char *measured, Findings *findings)
{
    watch->after = error_readings_take(watch->agents);
    for (unsigned i = 0; i < watch->agents->len; i++) {
        const Node *before = ((const ErrorReading *)watch->before->pdata[i])->node;
        const Node *after = ((const ErrorReading *)watch->after->pdata[i])->node;
        g_autofree char *growth = before && after ? link_errors_growth(knowledge, before, after) : NULL;
        if (!growth)
            continue;
        g_autofree char *message = g_strdup_printf("Do not trust %s: meanwhile %s.", measured, growth);
        findings_add(findings, "link-errors-grew", SEVERITY_WARNING, after->host, message,
                     "Reseat or replace that cable, and measure again.");
    }
}

const GError *error_watch_failure(const ErrorWatch *watch, size_t index)
{
    return ((const ErrorReading *)watch->after->pdata[index])->failure;
}

void error_watch_clear(ErrorWatch *watch)
{
    g_clear_pointer(&watch->agents, g_ptr_array_unref);
    g_clear_pointer(&watch->before, g_ptr_array_unref);
    g_clear_pointer(&watch->after, g_ptr_array_unref);
}
