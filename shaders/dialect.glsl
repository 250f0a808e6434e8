/* The GLSL definitions of the macros that the files in shared/ use; tile/dialect.h has C's. */

#define STRUCT(Name) struct Name
#define FUNCTION
#define CONFIG_MEMORY
#define MEMORY(array) array
#define POLYGON(index) draw_operations[index].polygon

#define to_int int
#define to_uint uint
#define to_float float
#define floor_to_int(x) int(floor(x))

#define fetch_add atomicAdd
#define fetch_max atomicMax
#define fetch_or atomicOr

#define LaneBool bool
#define LaneInt int
#define LaneUint uint
#define LaneFloat float
#define lane_of float
#define lane_of_int int
#define lane_to_int int
#define lane_to_uint uint
#define lane_and(a, b) ((a) && (b))
#define where(condition, value) ((condition) ? (value) : 0.0)
#define choose(condition, if_true, if_false) ((condition) ? (if_true) : (if_false))

#include "shared/records.glsl"
