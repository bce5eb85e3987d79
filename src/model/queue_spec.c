#include "model/queue_spec.h"

#define MAX_SPEC_BYTES 2048
#define MAX_NUMBERS 6
#define MAX_PER_PEER_NUMBERS 5
#define DEFAULT_BUFFERS 256
#define HEADER_BYTES 21
#define BUFFER_ALIGNMENT 64

typedef struct {
    int64_t values[MAX_NUMBERS]; /* UNKNOWN where the text has none */
    int count;
    unsigned given;
} Numbers;

static bool parse_numbers(char **fields, Numbers *numbers, GError **error)
{
    for (int i = 0; i < MAX_NUMBERS; i++) {
        gint64 value = UNKNOWN;
        if (i < numbers->count && *fields[i] &&
            !g_ascii_string_to_signed(g_strstrip(fields[i]), 10, 0, INT32_MAX, &value, NULL))
            return fail(error, ERROR_INPUT, "'%s' is not a decimal number from 0 to %d; write sizes in bytes",
                        fields[i], INT32_MAX);
        numbers->values[i] = value;
        numbers->given |= (unsigned)(value != UNKNOWN) << i;
    }
    return true;
}

/* Open MPI turns a computed 0 into 1. */
static int64_t given_or(const Numbers *numbers, int index, int64_t computed)
{
    return numbers->values[index] == UNKNOWN ? MAX(computed, 1) : numbers->values[index];
}

static bool fill_per_peer(Queue *queue, const Numbers *numbers, GError **error)
{
    queue->window = given_or(numbers, 3, 2 * (queue->count - queue->low));
    if (queue->window == 0)
        return fail(error, ERROR_INPUT, "the credit window must be above 0");
    queue->reserved = given_or(numbers, 4, 2 * queue->count / queue->window);
    return true;
}

static bool fill_shared(Queue *queue, const Numbers *numbers, GError **error)
{
    queue->window = given_or(numbers, 3, queue->low / 4);
    queue->initial = given_or(numbers, 4, queue->count / 4);
    queue->limit = given_or(numbers, 5, (queue->initial - queue->initial / 4) / 4);
    if (queue->window == 0)
        return fail(error, ERROR_INPUT, "the number of sends in flight must be above 0");
    if (queue->initial > queue->count || queue->limit > queue->count)
        return fail(error, ERROR_INPUT, "the initial count and the limit must not exceed the %" PRId64 " buffers",
                    queue->count);
    return true;
}

static bool parse_queue(const char *text, Queue *queue, GError **error)
{
    if ((text[0] != QUEUE_PER_PEER && text[0] != QUEUE_SHARED && text[0] != QUEUE_XRC) || text[1] != ',')
        return fail(error, ERROR_INPUT, "it must begin with 'P,', 'S,' or 'X,'");
    g_auto(GStrv) fields = g_strsplit(text + 2, ",", -1);
    /* Open MPI counts empty fields, but not one after the last comma. */
    Numbers numbers = {.count = (int)g_strv_length(fields) - g_str_has_suffix(text + 2, ",")};
    int most = text[0] == QUEUE_PER_PEER ? MAX_PER_PEER_NUMBERS : MAX_NUMBERS;
    if (numbers.count < 2 || numbers.count > most)
        return fail(error, ERROR_INPUT, "it takes 2 to %d numbers, not %d", most, numbers.count);
    if (!parse_numbers(fields, &numbers, error))
        return false;

    *queue = (Queue){.kind = (QueueKind)text[0],
                     .size = numbers.values[0],
                     .count = given_or(&numbers, 1, DEFAULT_BUFFERS),
                     .numbers = numbers.count,
                     .given = numbers.given};
    if (queue->size <= 0 || queue->count <= 0)
        return fail(error, ERROR_INPUT, "the buffer size must be given, and it and the buffer count be above 0");
    queue->low = given_or(&numbers, 2, queue->count - queue->count / 4);
    if (queue->count <= queue->low)
        return fail(error, ERROR_INPUT, "the low watermark (%" PRId64 ") must be below the buffer count (%" PRId64 ")",
                    queue->low, queue->count);
    return queue->kind == QUEUE_PER_PEER ? fill_per_peer(queue, &numbers, error) : fill_shared(queue, &numbers, error);
}

/* Open MPI skips empty entries, as after a trailing colon. */
static char **split_entries(const char *text)
{
    char **entries = g_strsplit(text, ":", -1);
    char **kept = entries;
    for (char **entry = entries; *entry; entry++)
        if (**entry)
            *kept++ = *entry;
        else
            g_free(*entry);
    *kept = NULL;
    return entries;
}

bool queue_spec_parse(const char *text, QueueSpec *spec, GError **error)
{
    *spec = (QueueSpec){0};
    if (strnlen(text, MAX_SPEC_BYTES + 1) > MAX_SPEC_BYTES)
        return fail(error, ERROR_INPUT, "queue spec '%.40s...' is longer than %d bytes", text, MAX_SPEC_BYTES);
    g_auto(GStrv) entries = split_entries(text);
    if (!entries[0] || g_strv_length(entries) > MAX_QUEUES)
        return fail(error, ERROR_INPUT, "queue spec '%s' must have 1 to %d queues, such as P,65536,256,192,128", text,
                    MAX_QUEUES);
    for (char **entry = entries; *entry; entry++) {
        Queue *queue = &spec->queues[spec->count++];
        if (!parse_queue(*entry, queue, error)) {
            g_prefix_error(error, "queue '%s': ", *entry);
            return false;
        }
        if ((queue->kind == QUEUE_XRC) != (spec->queues[0].kind == QUEUE_XRC))
            return fail(error, ERROR_INPUT, "queue spec '%s' mixes X queues with P or S queues; use only X, or no X",
                        text);
    }
    return true;
}

int64_t queue_buffer_bytes(int64_t size)
{
    return (size + HEADER_BYTES + BUFFER_ALIGNMENT - 1) / BUFFER_ALIGNMENT * BUFFER_ALIGNMENT;
}

int64_t queue_spec_receive_bytes(const QueueSpec *spec, int64_t peers)
{
    /* In floating point, since a typed spec can overflow 64 bits. */
    double bytes = 0;
    const Queue *credit_queue = NULL;
    for (size_t i = 0; i < spec->count; i++) {
        const Queue *queue = &spec->queues[i];
        double buffers = (double)queue->count * (double)queue_buffer_bytes(queue->size);
        if (queue->kind != QUEUE_PER_PEER) {
            bytes += buffers;
            continue;
        }
        credit_queue = credit_queue ? credit_queue : queue;
        bytes += (double)peers * (buffers + (double)queue->reserved * (double)queue_buffer_bytes(credit_queue->size));
    }
    return bytes >= (double)UNLIMITED ? UNLIMITED : (int64_t)bytes;
}
