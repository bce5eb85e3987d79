/* The catalogue's compact form: <parameters prefixes="UCX_RC_ UCX_UD_" type="int">NAME OTHER=default</parameters>. */
#pragma once

#include "rules/element.h"

/* Gives `list` a <parameter> for each prefix and word, which inherits its attributes. Returns `list`. */
Element *parameter_list_expand(Element *list);
