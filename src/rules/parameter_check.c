#include "rules/parameter_check.h"
#include "model/queue_spec.h"
#include "rules/catalogue.h"

void parameter_check(Knowledge *knowledge, const Library *library, const char *name, const char *value,
                     const char *place, Findings *findings)
{
    const Element *entry = catalogue_entry(knowledge, name);
    if (library && g_strcmp0(element_inherited(entry, "family"), library->family) == 0 &&
        !catalogue_has(knowledge, library, name)) {
        g_autofree char *message = g_strdup_printf("%s has no %s, and ignores it.", library->name, name);
        findings_add_at(findings, place, "parameter-absent", SEVERITY_WARNING, name, message, "Remove it.");
        return;
    }
    QueueSpec spec;
    g_autoptr(GError) cause = NULL;
    if (value && g_str_equal(name, "btl_openib_receive_queues") && !queue_spec_parse(value, &spec, &cause))
        findings_add_at(findings, place, "queue-spec-invalid", SEVERITY_ERROR, name, cause->message, NULL);
}
