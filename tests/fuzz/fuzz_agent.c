/* What agents and their caller say to each other: replies over ssh and through a Slurm step, and the framing of
 * requests. fuzz_requests.c has the handlers. */
#include "fuzz.h"

#include "launch/agent.h"
#include "launch/protocol.h"
#include "launch/route.h"
#include "model/node.h"

#include <math.h>

#define CALLS 3

/* Nothing is run: a child prints the input, on its errors what follows a form feed, and ends. */
static struct {
    const char *text;
    size_t size;
    size_t piece; /* bytes that arrive at a time */
    size_t done;
    bool on_errors;
    bool has_exited;
} script;

Child *start_child(const char *const *launcher, GError **error) STANDS_IN_FOR(route_bootstrap);
Child *start_child(G_GNUC_UNUSED const char *const *launcher, G_GNUC_UNUSED GError **error)
{
    Child *child = g_new(Child, 1);
    *child = (Child){.pid = G_MAXINT, .input_fd = -1, .output_fd = -1, .errors_fd = -1}; /* no process has that id */
    child->input = g_string_new(NULL);
    child->output = g_string_new(NULL);
    child->errors = g_string_new(NULL);
    return child;
}

void exchange(Child *const *children, size_t count) STANDS_IN_FOR(children_exchange);
void exchange(Child *const *children, size_t count)
{
    script.has_exited = script.done == script.size && children[0]->input->len == 0;
    for (size_t i = 0; i < count; i++)
        g_string_truncate(children[i]->input, 0);
    for (size_t end = MIN(script.done + script.piece, script.size); script.done < end; script.done++)
        if (script.text[script.done] == '\f')
            script.on_errors = !script.on_errors;
        else
            g_string_append_c(script.on_errors ? children[0]->errors : children[0]->output, script.text[script.done]);
}

bool has_exited(Child *child) STANDS_IN_FOR(child_exited);
bool has_exited(G_GNUC_UNUSED Child *child)
{
    return script.has_exited;
}

bool wait_for(Child *child, double seconds) STANDS_IN_FOR(child_wait);
bool wait_for(G_GNUC_UNUSED Child *child, G_GNUC_UNUSED double seconds)
{
    return true;
}

void free_child(Child *child) STANDS_IN_FOR(child_free);
void free_child(Child *child)
{
    if (!child)
        return;
    g_string_free(child->input, TRUE);
    g_string_free(child->output, TRUE);
    g_string_free(child->errors, TRUE);
    g_free(child);
}

/* Ctrl-C is to end the fuzzer. */
void leave_signals(void) STANDS_IN_FOR(interrupt_install);
void leave_signals(void)
{
}

static void require_node_survives(const json_t *reply)
{
    g_autoptr(Node) node = node_from_json(reply);
    g_autoptr(json_t) facts = node_to_json(node);
    g_autoptr(Node) again = node_from_json(facts);
    g_autoptr(json_t) facts_again = node_to_json(again);
    require(json_equal(facts, facts_again));
    g_free(node_class(node));
}

/* Returns the replies that were understood, a line each. */
static char *converse(const char *const *hosts, size_t piece)
{
    script.piece = piece;
    script.done = 0;
    script.on_errors = script.has_exited = false;
    g_autoptr(GPtrArray) agents = agents_open(hosts, NULL);
    GString *replies = g_string_new(NULL);
    for (unsigned i = 0; i < CALLS; i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(json_t) reply = agent_call(agents->pdata[i % agents->len], "probe", NULL, INFINITY, &error);
        require_answer(reply, error);
        g_autofree char *line = reply ? json_dumps(reply, JSON_ENCODE_ANY) : NULL;
        g_string_append_printf(replies, "%s\n", line ? line : "");
        if (reply)
            require_node_survives(reply);
    }
    agents_stop(agents);
    return g_string_free(replies, FALSE);
}

static void hear_over_ssh(void)
{
    const char *const host[] = {"far.invalid", NULL};
    g_autofree char *at_once = converse(host, script.size);
    g_autofree char *in_pieces = converse(host, 1 + script.size % 64);
    require_same(at_once, in_pieces);
}

static void hear_through_slurm(void)
{
    g_setenv("SLURM_JOB_ID", "1", TRUE);
    g_setenv("SLURM_JOB_NODELIST", "n[1-2]", TRUE);
    g_free(converse((const char *const[]){"n1", "n2", NULL}, 1 + script.size % 256));
}

static json_t *handle_echo(const json_t *arguments, G_GNUC_UNUSED GError **error)
{
    return json_deep_copy(arguments);
}

/* Whatever the request, the reply is one line that its caller understands, also after folding. */
static void serve(const char *line)
{
    static const AgentHandler handlers[] = {{"echo", handle_echo}, {0}};
    const char *request = protocol_addressed(line, "n1");
    g_autofree char *reply = protocol_answer((const AgentHandler *const[]){handlers, NULL}, request ? request : line);
    require(strcspn(reply, "\n") + 1 == strlen(reply));
    g_autoptr(json_t) understood = json_loads(reply, 0, NULL);
    require(json_object_get(understood, "result") || json_get_text(understood, "error"));

    g_autofree char *folded = protocol_fold(reply);
    g_auto(GStrv) pieces = g_strsplit(folded, "\n", -1);
    g_autoptr(GString) unfolded = g_string_new(NULL);
    for (char **piece = pieces; piece[1]; piece++)
        protocol_unfold(unfolded, *piece);
    require_same(reply, unfolded->str);
}

/* The first byte tells who speaks. */
void fuzz(const char *text, size_t size)
{
    script.text = text + (size > 0);
    script.size = size - (size > 0);
    if (*text == 'a')
        hear_over_ssh();
    else if (*text == 's')
        hear_through_slurm();
    else
        serve(script.text);
}
