cmake_minimum_required(VERSION 3.16)
project(square C CXX)

find_package(PkgConfig REQUIRED)
pkg_check_modules(NVPR_EMU REQUIRED IMPORTED_TARGET nvpr-emu)
find_package(OpenGL REQUIRED COMPONENTS EGL)

configure_file(square.c square.cpp COPYONLY)
add_executable(square-c square.c)
add_executable(square-c++ ${CMAKE_CURRENT_BINARY_DIR}/square.cpp)
target_link_libraries(square-c OpenGL::EGL PkgConfig::NVPR_EMU)
target_link_libraries(square-c++ OpenGL::EGL PkgConfig::NVPR_EMU)
