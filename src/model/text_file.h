/* Files of text that users hand us. */
#pragma once

#include "model/base.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* The whole text, also of a pipe; "-" is standard input. It stops at once at a NUL byte or past the limit, for which
 * `cure` ends the message. */
char *text_file_read(const char *path, int limit_mib, const char *cure, GError **error);

/* Points into `text`, past its byte-order mark if it has one. */
char *text_past_mark(char *text);
