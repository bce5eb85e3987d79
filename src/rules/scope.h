/* Evaluates the expressions and templates of rules, for one situation, transport and choice of knobs.
 *
 * A mistake in a rule does not stop the evaluation: it gives an empty result, and scope_check() reports the first. */
#pragma once

#include "model/finding.h"
#include "rules/situation.h"

/* A variable of this prefix and a parameter's name sets that parameter outright, and the rules work around it. */
#define OVERRIDE "set:"

typedef struct {
    const Situation *situation;
    const char *transport;
    TextMap *variables; /* knobs that were chosen; they hide a <knob>'s start or a <let> */
    TextMap *settings;  /* ours so far, for setting() */
    xmlXPathContext *xpath;
    GHashTable *cache; /* variable name to xmlXPathObject */
    int depth;
    GError *mistake;
} Scope;

/* `transport` may be NULL. */
Scope *scope_new(const Situation *situation, const char *transport);
void scope_free(Scope *scope);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scope, scope_free)
bool scope_check(Scope *scope, GError **error);

/* The root of its facts, to which more may be added. */
xmlNode *scope_facts(const Scope *scope);

void scope_set_variable(Scope *scope, const char *name, const char *value);
/* Call after changing `variables` or `settings`. */
void scope_forget(Scope *scope);

/* Whether the facts that the element `needs` are known, and its `when` holds. */
bool scope_applies(Scope *scope, const Element *element);
/* False if the element lacks the attribute. */
bool scope_test(Scope *scope, const Element *element, const char *attribute);
/* `template` with each {expression} replaced, and white space folded. `source` is for messages. */
char *scope_expand(Scope *scope, const Element *source, const char *template);
/* An element's value: its `select`, else that of its first <case> that applies, else its text as a template. */
char *scope_value(Scope *scope, const Element *element);
/* A <let> or a knob, as a count; UNKNOWN if there is none, or it is not a number. */
int64_t scope_count(Scope *scope, const char *name);

/* Adds the finding of a check, if that applies. `place` may be NULL. */
void scope_run_check(Scope *scope, const Element *check, const char *place, const char *subject, Findings *findings);
/* The same for each <check> of the transport. */
void scope_run_checks(Scope *scope, const char *subject, Findings *findings);

/* For the XPath functions. */
void functions_register(Scope *scope);
xmlXPathObject *xpath_from_text(const char *text);
char *xpath_to_text(xmlXPathObject *value);
bool xpath_is_known(xmlXPathObject *value);
