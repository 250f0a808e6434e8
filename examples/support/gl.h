/* GL as programs see it: the usual glad loader, with every extension of OpenGL and OpenGL ES. */
#pragma once

#include "client-glad/include/glad/gl.h"
