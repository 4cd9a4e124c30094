# Half of the time to compile a small file goes to the standard headers. So files are compiled in groups, and those
# headers once for all. As a result, a name in an unnamed namespace must be unique within its folder of etl/ or tests/.

set(CMAKE_UNITY_BUILD_BATCH_SIZE 24 CACHE STRING "Files compiled together; fewer make a rebuild quicker and a first build slower")

set(common_headers <algorithm> <array> <chrono> <deque> <filesystem> <functional> <map> <memory> <numeric> <optional> <set>
                   <span> <string> <unordered_map> <unordered_set> <vector> <fmt/format.h>)

# A precompiled header serves only the compiler options that it was made with, so there is one for each kind of target.
function(walkover_precompile kind)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
  add_library(${kind}_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  target_link_libraries(${kind}_headers PRIVATE libraries)
  if(WALKOVER_UNITY)
    target_precompile_headers(${kind}_headers PRIVATE ${common_headers} ${ARGN})
  endif()
endfunction()

function(walkover_compile_quickly target kind)
  if(NOT WALKOVER_UNITY)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
  # The sanitized build gives its libraries different options, and Clang checks every one against the header's.
  if(WALKOVER_SANITIZE)
    get_target_property(headers ${kind}_headers PRECOMPILE_HEADERS)
    target_precompile_headers(${target} PRIVATE ${headers})
  else()
    target_precompile_headers(${target} REUSE_FROM ${kind}_headers)
  endif()
endfunction()

# For files that have compiler options of their own.
function(walkover_compile_alone)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()

walkover_precompile(product)
