/* diagnose: a job's output, from the search for messages to their causes. */
#include "fuzz.h"

#include "inspect/log.h"
#include "inspect/log_context.h"
#include "rules/diagnosis.h"
#include "rules/signatures.h"

static Knowledge *knowledge;
static GPtrArray *signatures;

static void diagnose(const GPtrArray *sightings)
{
    g_autoptr(Library) library = diagnosis_library(knowledge, sightings);
    g_autoptr(Findings) findings = findings_new();
    g_autoptr(GError) error = NULL;
    diagnosis_run(knowledge, sightings, library, findings, &error);
    require_same(error ? error->message : NULL, NULL);
}

static GPtrArray *read_log(const char *text, size_t size)
{
    g_autoptr(GError) error = NULL;
    GPtrArray *sightings = logs_read((char *[]){(char *)fuzz_file(text, size), NULL}, signatures, &error);
    require_answer(sightings, error);
    return sightings;
}

static char *describe(const GPtrArray *sightings)
{
    GString *text = g_string_new(NULL);
    FOR_EACH(const Sighting, sighting, sightings) {
        require(sighting->count > 0);
        g_autofree char *fields = text_map_describe(sighting->fields);
        g_string_append_printf(text, "%s at %s, %" PRId64 " times on %u hosts: %s\n", sighting->signature->id,
                               sighting->place, sighting->count, g_hash_table_size(sighting->hosts), fields);
    }
    return g_string_free(text, FALSE);
}

void fuzz(const char *text, size_t size)
{
    if (!knowledge) {
        knowledge = knowledge_load_topics("catalogue logs", NULL);
        signatures = signatures_load(knowledge, NULL);
    }
    g_autoptr(GPtrArray) sightings = read_log(text, size);
    if (!sightings || sightings->len == 0)
        return;
    diagnose(sightings);
    g_autofree char *seen = describe(sightings);

    /* In a longer text, the carriage returns move the edges of what is looked at. */
    g_autofree char *from_windows = size < CONTEXT_BEFORE / 2 ? as_from_windows(text, size) : NULL;
    if (!from_windows)
        return;
    g_autoptr(GPtrArray) again = read_log(from_windows, strlen(from_windows));
    g_autofree char *seen_again = describe(again);
    require_same(seen, seen_again);
}
