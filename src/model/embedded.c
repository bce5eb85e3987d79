#include "model/embedded.h"

#include "model/base.h"

const char *embedded_text(const char *path)
{
    for (const EmbeddedFile *file = embedded_files; file->path; file++)
        if (g_str_equal(file->path, path))
            return file->text;
    g_error("%s is not built in", path);
}
