/* What `explain` says of one parameter. */
#pragma once

#include "model/queue_spec.h"
#include "model/text_map.h"

/* Texts are borrowed, and NULL if unknown. */
typedef struct {
    const char *name;
    const char *value;
    const char *standing; /* such as "honoured" */
    const char *verdict;  /* the same as a sentence */
    const char *description;
    const char *type;
    const char *versions;
    const char *initial;     /* the default in this version */
    const TextMap *defaults; /* versions to default, where the version is not known and the default has changed */
    const char *successor;
    const QueueSpec *queues; /* of the value, or else of the default; NULL if it is no queue spec */
    bool queues_grow;        /* shared queues begin small in this version */
    int64_t ranks;           /* of the job, or UNKNOWN */
    int64_t ppn;
} Explanation;

void explanation_write(GString *out, const Explanation *explanation);
json_t *explanation_to_json(const Explanation *explanation);
