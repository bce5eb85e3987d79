/* The sections of the device INI, as settings of the scope "ini". Advice for one adapter has plain keys, such as "mtu".
 * Advice for several has each key behind its adapter's vendor and part, such as "713:4099/mtu". */
#pragma once

#include "model/advice.h"

bool setting_is_ini(const Setting *setting);
/* Its name without the adapter. */
const char *ini_key(const Setting *setting);
/* Its adapter, as "713:4099", under either form of name; NULL if the advice names none. */
char *ini_adapter(const Advice *advice, const Setting *setting);
/* The setting of `other` that stands for the same parameter, or the same key of the same adapter; may be NULL. */
const Setting *advice_counterpart(const Advice *other, const Advice *advice, const Setting *setting);

/* Replaces the INI settings by those of `parts`, which is of Advice. Where two have one adapter, the lesser of each
 * value stays: a smaller MTU or inline size, and no eager RDMA, are safe on both. */
void ini_join_sections(Advice *advice, const GPtrArray *parts);
