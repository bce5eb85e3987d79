/* Undoes what mail, terminals and web pages do to pasted text. */
#pragma once

/* Takes one character, however it is spelt, and moves `at` past it. '\0' stands for one that is to vanish, such as a
 * colour code. */
char pasted_take(const char **at);

/* In place. Leaves words of printable ASCII, with one space or line end between them, and no quoting, markup or #. */
void pasted_tidy(char *text);
