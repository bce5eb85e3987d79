/* Making openib read our device INI. */
#pragma once

#include "model/advice.h"
#include "model/library.h"

bool device_ini_is_needed(const Advice *advice);
/* The name of the parameter that lists the files. */
const char *device_ini_parameter(const Library *library);
/* Adds that parameter. Does nothing unless the library is installed, since the list must keep its own file. */
void device_ini_point_at(const Library *library, const char *path, Advice *advice);
