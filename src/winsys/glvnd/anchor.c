/*
 * Linked into every binary that uses -lnvpr-emu. Nothing else in a ported application references
 * the library, so --as-needed would drop it.
 */
#include "winsys/glvnd/attach.h"

__attribute__((constructor)) static void attach_nvpr_emu(void)
{
    nvprEmuAttach();
}
