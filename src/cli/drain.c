#include "cli/drain.h"
#include "model/expectation.h"
#include "model/json.h"
#include "reports/terminal.h"

void drain_show(Invocation *invocation, const char *folded_hosts)
{
    json_object_set_new(invocation->answer, "drain", json_from_text(folded_hosts));
    if (!*folded_hosts)
        return;
    g_autofree char *fix = expectation_drain_fix(folded_hosts);
    g_autofree char *line = terminal_safe(fix);
    g_string_append_printf(invocation->text, "Some nodes fall short. %s\n", line);
}
