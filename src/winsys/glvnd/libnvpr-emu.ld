/* GNU ld script: the anchor keeps the library in a link that has --as-needed. */
INPUT(nvpr-emu-anchor.o libGLX_nvpr.so.0)
