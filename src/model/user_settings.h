/* The settings that a user's file makes, each with its place and the conditions under which it is made. */
#pragma once

#include "model/text_map.h"

/* One arm of a conditional, or the options of one launch. NULL stands for the file as a whole. */
typedef struct Branch {
    const struct Branch *parent;
    int choice; /* the arms of one choice exclude each other */
    bool is_launch;
    int depth; /* 1 if it has no parent */
} Branch;

/* All launches of a file are arms of this one. */
#define CHOICE_OF_LAUNCH 0

typedef enum {
    FORM_MCA,      /* an MCA parameter, from wherever */
    FORM_VARIABLE, /* any other variable that a library reads */
    FORM_INI,      /* a key of the device INI */
    FORM_COMMAND,  /* what is no parameter and yet acts like one, such as "ulimit -l" */
} SettingForm;

typedef struct {
    SettingForm form;
    char *name;  /* as spelt, less OMPI_MCA_ */
    char *value; /* as it was meant; NULL if only running the file would tell */
    char *place;
    const char *flaw; /* what the syntax leaves in the value: "quotes", "comment", "return" or NULL */
    const Branch *branch;
    int launches_before;
    bool is_option;   /* given with --mca */
    bool is_fragment; /* from options that are put together elsewhere, so its company is unknown */
} UserSetting;

typedef struct {
    const char *kind;    /* of the file, such as "script" */
    GPtrArray *settings; /* of UserSetting, in order, so those of one branch follow each other */
    GPtrArray *branches; /* of Branch */
    int launches;
    const char *scheduler; /* whose directives it holds: "slurm", "pbs", "sge", "lsf" or NULL */
    int64_t ranks;         /* what those ask for; each may be UNKNOWN */
    int64_t ppn;
    int64_t nodes;
    TextMap *libraries; /* the name of each whose module it loads, and the place */
} UserSettings;

UserSettings *user_settings_new(void);
void user_settings_free(UserSettings *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UserSettings, user_settings_free)

/* Whether all that runs in `inner` also runs in `outer`. */
bool branch_encloses(const Branch *outer, const Branch *inner);
