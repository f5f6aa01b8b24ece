# Written by ecckit with the prefix p256. It serves every prefix in this folder.
# The generator was ecckit 0.2.0.
# SPDX-License-Identifier: MIT-0
cmake_minimum_required(VERSION 3.13)
project(ecckit_p256 LANGUAGES C)

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  option(ECCKIT_EXAMPLES "Build ecckit's examples" ON)
endif()

# A prefix has a manifest and a header, which keeps other .cmake files, such as a toolchain's, out of this.
string(REGEX REPLACE "([][*?])" "[\\1]" folder "${CMAKE_CURRENT_SOURCE_DIR}")
file(GLOB manifests RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS "${folder}/*.json")
foreach(manifest IN LISTS manifests)
  string(REGEX REPLACE "json$" "" stem "${CMAKE_CURRENT_SOURCE_DIR}/${manifest}")
  if(EXISTS "${stem}h" AND EXISTS "${stem}cmake")
    include("${stem}cmake")
  endif()
endforeach()
