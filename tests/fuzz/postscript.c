#include "path/ps.h"
#include "tests/fuzz/paths.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return check_parser(parse_ps, data, size);
}
