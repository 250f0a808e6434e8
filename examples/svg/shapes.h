/* Path objects for SVG's shapes. The scene owns them. */
#pragma once

#include "examples/svg/steps.h"
#include "examples/svg/style.h"

bool is_shape(const Element *element);

/* 0 if the shape is empty. One that is not for stroking may be shared. */
GLuint shape_path(SvgScene *scene, Document *document, Element *element, const Style *style,
                  bool is_stroked);

GLuint box_path(SvgScene *scene, Box box);

/* The box that gradients and clips in objectBoundingBox units refer to. */
Box path_box(GLuint path);

float stroke_width(const Style *style);
