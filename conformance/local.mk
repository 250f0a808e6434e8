# nvpr-conformance. It sees the library only as any other program does.
noinst_LTLIBRARIES += libconformance.la
libconformance_la_SOURCES = \
	conformance/runner/case.c \
	conformance/runner/case.h \
	conformance/runner/check.c \
	conformance/runner/check.h \
	conformance/runner/console.c \
	conformance/runner/console.h \
	conformance/runner/departures.c \
	conformance/runner/departures.h \
	conformance/runner/documents.h \
	conformance/runner/escape.c \
	conformance/runner/isolation.c \
	conformance/runner/isolation.h \
	conformance/runner/junit.c \
	conformance/runner/main.c \
	conformance/runner/options.c \
	conformance/runner/options.h \
	conformance/runner/plan.c \
	conformance/runner/plan.h \
	conformance/runner/report.c \
	conformance/runner/run.c \
	conformance/runner/run.h \
	conformance/runner/sections.c \
	conformance/runner/sections.h \
	conformance/runner/subject.c \
	conformance/runner/subject.h \
	conformance/support/calls.c \
	conformance/support/calls.h \
	conformance/support/classify.c \
	conformance/support/classify.h \
	conformance/support/figure.c \
	conformance/support/figure.h \
	conformance/support/outline.c \
	conformance/support/outline.h \
	conformance/support/pen.c \
	conformance/support/reference.c \
	conformance/support/reference.h
libconformance_la_LIBADD = liboffscreen.la

bin_PROGRAMS += nvpr-conformance
nvpr_conformance_SOURCES = \
	conformance/cases/access.c \
	conformance/cases/commands.c \
	conformance/cases/cover.c \
	conformance/cases/derived.c \
	conformance/cases/fill.c \
	conformance/cases/fonts.c \
	conformance/cases/generation.c \
	conformance/cases/geometry.c \
	conformance/cases/instanced.c \
	conformance/cases/lists.c \
	conformance/cases/matrices.c \
	conformance/cases/mixed_samples.c \
	conformance/cases/objects.c \
	conformance/cases/parameters.c \
	conformance/cases/strings.c \
	conformance/cases/stroke.c
nvpr_conformance_LDADD = libconformance.la
nvpr_conformance_LDFLAGS = $(NVPR_EMU_LIBS_FOR_BINDIR)
EXTRA_nvpr_conformance_DEPENDENCIES = $(link_files)

dist_man1_MANS += docs/nvpr-conformance.1
