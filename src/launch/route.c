#include "launch/route.h"

#include "launch/hosts.h"

#define OWN_PROGRAM "/proc/self/exe"
#define COPIED_PROGRAM "/proc/self/fd/4"
#define NO_FOLDER "no folder allows both writing and execution"
#define NOT_COPIED "the agent was not copied whole"
#define SAME_SYSTEM "Build ibtune on a machine with the same system as the nodes."

/* One line without single quotes, backslashes or exclamation marks, so that sh, csh and fish all pass it on unchanged.
 * The file is unlinked before it is filled, so no failure can leave it behind. `test -x` fails on a noexec mount. */
#define BOOTSTRAP \
    "exec sh -c 'size=%zu; " \
    "for folder in \"${TMPDIR:-/tmp}\" /tmp /dev/shm /var/tmp \"$HOME\"; do " \
    "file=$(mktemp \"$folder/ibtune.XXXXXX\" 2>/dev/null) || continue; " \
    "exec 3>\"$file\" 4<\"$file\"; rm -f \"$file\"; " \
    "chmod 700 " COPIED_PROGRAM " && test -x " COPIED_PROGRAM " || continue; " \
    "head -c $size >&3; exec 3>&-; " \
    "test $(wc -c <" COPIED_PROGRAM ") = $size && exec " COPIED_PROGRAM " agent; " \
    "echo " NOT_COPIED " to \"$folder\" >&2; exit 1; " \
    "done; echo " NO_FOLDER " >&2; exit 1'"

static const RouteFault bootstrap_faults[] = {
    {"error while loading shared libraries", ERROR_FAILED, "Install the package with that library on the node."},
    {"not found (required by", ERROR_FAILED, SAME_SYSTEM},
    {"symbol lookup error", ERROR_FAILED, SAME_SYSTEM},
    {"Exec format error", ERROR_FAILED, SAME_SYSTEM},
    {NO_FOLDER, ERROR_FAILED, "Set TMPDIR on the node to one that does."},
    {NOT_COPIED, ERROR_FAILED, "Free some space there, or set TMPDIR on the node to another folder."},
    {0},
};

Child *route_bootstrap(const char *const *launcher, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GMappedFile) program = g_mapped_file_new(OWN_PROGRAM, FALSE, &cause);
    if (!program) {
        fail(error, ERROR_FAILED, "cannot read this program to send it to the nodes: %s", cause->message);
        return NULL;
    }
    size_t size = g_mapped_file_get_length(program);
    g_autofree char *script = g_strdup_printf(BOOTSTRAP, size);
    g_autoptr(GPtrArray) argv = g_ptr_array_new();
    for (const char *const *word = launcher; *word; word++)
        g_ptr_array_add(argv, (char *)*word);
    g_ptr_array_add(argv, script);
    g_ptr_array_add(argv, NULL);

    Child *child = child_start(&(Command){.argv = (const char *const *)argv->pdata}, error);
    if (child)
        g_string_append_len(child->input, g_mapped_file_get_contents(program), (gssize)size);
    return child;
}

static Child *start_locally(const char *host G_GNUC_UNUSED, GError **error)
{
    return child_start(&(Command){.argv = (const char *const[]){OWN_PROGRAM, "agent", NULL}}, error);
}

static const Route local_route = {.reaches = host_is_local, .start = start_locally};

const Route *route_to(const char *host)
{
    /* In order of preference; the last reaches every host. */
    static const Route *const routes[] = {&local_route, &ssh_route};
    size_t i = 0;
    while (i + 1 < G_N_ELEMENTS(routes) && !routes[i]->reaches(host))
        i++;
    return routes[i];
}

/* The last line on standard error that holds `part`, without the name of the copy and without a full stop. */
static char *last_line_with(Remains remains, const char *part)
{
    g_auto(GStrv) lines = g_strsplit(remains.errors, "\n", -1);
    for (guint i = g_strv_length(lines); i-- > 0;) {
        const char *line = g_strstrip(lines[i]);
        if (g_str_has_prefix(line, COPIED_PROGRAM ": "))
            line += strlen(COPIED_PROGRAM ": ");
        if (*line && strstr(line, part))
            return g_strndup(line, strlen(line) - (g_str_has_suffix(line, ".") ? 1 : 0));
    }
    return NULL;
}

char *route_last_words(Remains remains)
{
    char *line = last_line_with(remains, "");
    return line ? line : g_strdup_printf("exit status %d", remains.exit_status);
}

const char *route_explain(const RouteFault *faults, const char *host, Remains remains, GError **error)
{
    const RouteFault *const tables[] = {bootstrap_faults, faults};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        for (const RouteFault *fault = tables[i]; fault && fault->symptom; fault++) {
            g_autofree char *line = last_line_with(remains, fault->symptom);
            if (line) {
                fail(error, fault->code, "cannot start on %s: %s", host, line);
                return fault->cure;
            }
        }
    g_autofree char *words = route_last_words(remains);
    fail(error, ERROR_FAILED, "cannot start on %s: %s", host, words);
    return "Check that you can run a command there.";
}
