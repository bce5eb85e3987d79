/* The version of ibtune itself. */
#pragma once

#define IBTUNE_VERSION "0.2.1"
