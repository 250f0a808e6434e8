libdispatch_la_SOURCES += src/winsys/app_loader.c

include src/winsys/glvnd/local.mk
