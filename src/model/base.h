/* Conventions that every part shares.
 *
 * A function that can fail takes a GError ** last and returns false or NULL. The message names the thing, the value
 * seen and, where there is one, the cure. Only main() exits. A returned pointer belongs to the caller unless it is
 * const or said to be borrowed. */
#pragma once

#include <glib.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdint.h>

/* A number that was not found out. Unknown text is NULL. */
#define UNKNOWN INT64_C(-1)
#define UNLIMITED INT64_MAX

#define KIB INT64_C(1024)
#define MIB (1024 * KIB)
#define GIB (1024 * MIB)

#define IBTUNE_ERROR ibtune_error_quark()
GQuark ibtune_error_quark(void);

typedef enum {
    ERROR_FAILED,      /* the work failed: exit 1 */
    ERROR_INPUT,       /* bad usage or unreadable input: exit 2 */
    ERROR_OUT_OF_TIME, /* a budget is spent: exit 1 */
    ERROR_LIBRARY,     /* one library cannot be tuned, and others may: exit 1 */
    ERROR_INTERRUPTED, /* a signal asked us to stop */
} ErrorCode;

/* Sets the error and returns false. */
bool fail(GError **error, ErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Visits the elements of a GPtrArray, none of which is NULL: FOR_EACH(const Port, port, device->ports). */
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a name
#define FOR_EACH(type, item, array) \
    for (type *item = NULL, **item##_at = (type **)(array)->pdata, **item##_end = item##_at + (array)->len; \
         item##_at != item##_end && (item = *item##_at) != NULL; item##_at++)
// NOLINTEND(bugprone-macro-parentheses)

/* Seconds on a clock that never steps. */
double monotonic_seconds(void);

/* "64 KiB", "1.5 GiB", "unlimited" or "unknown". */
char *format_bytes(int64_t bytes);

/* "11.5 MiB/s" and "1.25 microseconds". */
char *format_bandwidth(double bytes_per_second);
char *format_latency(double seconds);
/* In decimal, or "unknown". */
char *format_count(int64_t count);
/* The ending of a regular noun: "s", or nothing for one. */
const char *plural_s(int64_t count);

/* Negative, zero or positive, as a comparator must give it. */
int compare_numbers(double a, double b);
/* Orders an array of doubles. */
int compare_doubles(const void *a, const void *b);
/* Orders a GPtrArray of strings. */
int compare_texts(const void *a, const void *b);

/* The place of `name`, which may be NULL, among `count` names; else `otherwise`. */
int name_index(const char *name, const char *const *names, size_t count, int otherwise);

/* The words of `text`, however much white space parts them. NULL has none. */
char **split_words(const char *text);
bool has_word(const char *text, const char *word);
/* The start of the last line that is not blank, to quote a program's output in a message. */
char *last_line(const char *output);
