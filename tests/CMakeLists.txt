find_package(GTest REQUIRED)

# A throwaway server, temporary folders, and walkover as a child process.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PRIVATE WALKOVER_PROGRAM="$<TARGET_FILE:walkover>")
target_link_libraries(test_support PUBLIC store)

# One test program a folder: tests/NAME tests etl/NAME.
function(walkover_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE .)
  target_compile_definitions(${name}_tests PRIVATE WALKOVER_ROOT="${PROJECT_SOURCE_DIR}")
  # Optimising the test macros takes longer than it ever saves.
  target_compile_options(${name}_tests PRIVATE -O0)
  target_link_libraries(${name}_tests PRIVATE ${name} ${ARGN} GTest::gmock GTest::gtest_main)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

foreach(name chess model input readers match rules pipeline)
  walkover_tests(${name})
endforeach()
foreach(name store report cli)
  walkover_tests(${name} test_support)
endforeach()
add_dependencies(cli_tests walkover)

find_library(RAPIDCHECK rapidcheck REQUIRED)
target_link_libraries(readers_tests PRIVATE ${RAPIDCHECK})
