/* What the fuzz targets share. A target aborts where a property does not hold. */
#pragma once

#include "model/finding.h"
#include "model/library.h"

/* Each target defines this. A NUL follows the `size` bytes, which may hold others. */
void fuzz(const char *text, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define require(condition) ((condition) ? (void)0 : broken(G_STRLOC, #condition, "", ""))
#define require_same(text, other) require_same_at(G_STRLOC, text, other)
/* Either there is a result, or a message that says why not. */
#define require_answer(result, error) require((result) ? !(error) : (error) && *(error)->message)

G_GNUC_NORETURN void broken(const char *place, const char *property, const char *text, const char *other);
void require_same_at(const char *place, const char *text, const char *other);

/* The path of a file in memory with this content. It is the same file at each call. */
const char *fuzz_file(const char *bytes, size_t size);

/* As Windows would save it: with CRLF and a byte-order mark. NULL unless `text` is a clean Unix file. */
char *as_from_windows(const char *text, size_t size);

/* One of several versions of both families, or NULL, by a number such as the input's size. Borrowed. */
const Library *some_library(size_t number);

/* Makes a function stand in for the product's of that name, which fuzz.mk finds here. */
#define STANDS_IN_FOR(name) __asm__("__wrap_" #name)
