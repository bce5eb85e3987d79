#include "probe/saved.h"

#include "model/host_list.h"
#include "model/pasted.h"
#include "model/text_file.h"
#include "model/text_match.h"
#include "probe/saved_parts.h"

#define TOOLS "ibv_devinfo, ibstat, lspci or 'ibtune probe --json'"

static bool is_json(const char *text)
{
    text += strspn(text, " \t\r\n");
    return *text == '{' && strchr("\"}", text[1 + strspn(text + 1, " \t\r\n")]);
}

static bool read_files(char *const *paths, GPtrArray *nodes, Transcripts *transcripts, GError **error)
{
    for (char *const *path = paths; *path; path++) {
        g_autofree char *content = text_file_read(*path, SAVED_LIMIT_MIB, "give only the output of " TOOLS, error);
        if (!content)
            return false;
        char *text = text_past_mark(content);
        bool json = is_json(text);
        if (!json && strstr(text, "\"memlock_bytes\":"))
            return fail(error, ERROR_INPUT, "%s has other text around its JSON; keep only what is in the braces",
                        *path);
        if (!json)
            pasted_tidy(text);
        if (!(json ? saved_read_json(text, *path, nodes, error) : transcripts_add(transcripts, text, *path, error)))
            return false;
    }
    return true;
}

/* A refusal for want of memory tells of the memlock limit, and not of the adapter. */
static bool shows_refused_srq(const char *text)
{
    return strstr(text, "ibv_create_srq") &&
           text_matches(text, "(?i)(?:ibv_create_srq\\W{0,5}(?:error|fail|returned)|"
                              "(?:fail\\w{0,5}|error)(?: \\w+)?:? ibv_create_srq)(?!.{0,40}allocate memory)");
}

static void deny_srq(const GPtrArray *nodes, unsigned first)
{
    for (unsigned i = first; i < nodes->len; i++)
        FOR_EACH(Device, device, ((const Node *)nodes->pdata[i])->devices)
            device->srq = 0;
}

static void report_unread(GPtrArray *hosts, const char *first_text, Findings *findings)
{
    g_ptr_array_add(hosts, NULL);
    g_autofree char *list = hosts_fold((const char *const *)hosts->pdata);
    g_autofree char *message =
        g_strdup_printf("Left out, since the text shows no adapter: %s. The first has only \"%.100s\".", list,
                        first_text + (*first_text == ' '));
    findings_add(findings, "node-unread", SEVERITY_WARNING, list, message,
                 "Check that the node is up and has the tool, and save its output again.");
}

static bool read_transcripts(const Transcripts *transcripts, GPtrArray *nodes, Findings *findings, GError **error)
{
    unsigned first_of_all = nodes->len;
    bool stray_refusal = false;
    g_autoptr(GPtrArray) unread = g_ptr_array_new();
    FOR_EACH(const Transcript, transcript, transcripts->list) {
        const char *text = transcript->text->str;
        unsigned first = nodes->len;
        saved_read_devices(transcript, nodes);
        Node *node = nodes->pdata[first];
        if (nodes->len == first + 1)
            saved_read_lspci(text, node);
        if (!saved_check_size(nodes, error))
            return false;
        bool refusal = shows_refused_srq(text);
        if (refusal)
            deny_srq(nodes, first);
        if (node->devices->len > 0 || strstr(text, "No IB devices found"))
            continue;
        g_ptr_array_remove_index(nodes, first);
        stray_refusal = stray_refusal || refusal;
        if (transcript->answered && !refusal)
            g_ptr_array_add(unread, transcript->host);
    }
    if (unread->len > 0 && nodes->len > 0 && findings) {
        const Transcript *example = g_hash_table_lookup(transcripts->by_host, unread->pdata[0]);
        report_unread(unread, example->text->str, findings);
    }
    if (stray_refusal) /* a job's log, given beside the text about its nodes */
        deny_srq(nodes, first_of_all);
    return true;
}

GPtrArray *probe_saved(char *const *files, char *const *more_files, Findings *findings, GError **error)
{
    g_autoptr(GPtrArray) nodes = nodes_new();
    g_autoptr(Transcripts) transcripts = transcripts_new();
    if (!read_files(files, nodes, transcripts, error) || !read_files(more_files, nodes, transcripts, error) ||
        !read_transcripts(transcripts, nodes, findings, error))
        return NULL;
    if (nodes->len > 0)
        return g_steal_pointer(&nodes);
    fail(error, ERROR_INPUT, "%s shows no RDMA adapter; give the output of " TOOLS, files[0]);
    return NULL;
}
