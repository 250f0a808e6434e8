#!/bin/sh
# Every conformance case, on the emulation.
exec "${builddir:?}/nvpr-conformance" --tap
