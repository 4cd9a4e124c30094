find_package(GTest REQUIRED)

# Optimising the test macros takes longer than it ever saves.
add_compile_options(-O0)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
walkover_precompile(test <gmock/gmock.h>)
target_link_libraries(test_headers PRIVATE GTest::gmock)

# A throwaway server, temporary folders, and walkover as a child process.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PRIVATE WALKOVER_PROGRAM="$<TARGET_FILE:walkover>")
target_link_libraries(test_support PUBLIC product GTest::gmock)
walkover_compile_alone(support/http.cpp)
walkover_compile_quickly(test_support test)

# A sanitizer's report must fail the test even when it comes from a child process.
if(WALKOVER_SANITIZE)
  set(watcher ${PROJECT_SOURCE_DIR}/tests/without_reports.sh)
endif()
function(walkover_add_test name program)
  add_test(NAME ${name} COMMAND ${watcher} $<TARGET_FILE:${program}> ${ARGN})
endfunction()

add_subdirectory(fuzz)

# One test program a folder: tests/NAME tests etl/NAME.
function(walkover_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE .)
  target_compile_definitions(${name}_tests PRIVATE WALKOVER_ROOT="${PROJECT_SOURCE_DIR}")
  walkover_compile_quickly(${name}_tests test)
  target_link_libraries(${name}_tests PRIVATE product ${ARGN} GTest::gmock GTest::gtest_main)
  if(name STREQUAL "store")
    # It takes longer than all the rest, so its halves run side by side and start early.
    foreach(half 0 1)
      walkover_add_test(store_${half} store_tests --gtest_brief=1)
      set_tests_properties(store_${half} PROPERTIES COST 2 ENVIRONMENT "GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=${half}")
    endforeach()
  else()
    walkover_add_test(${name} ${name}_tests --gtest_brief=1)
  endif()
endfunction()

foreach(name chess model match rules rating)
  walkover_tests(${name})
endforeach()
walkover_tests(input fuzz_support)
foreach(name readers report cli)
  walkover_tests(${name} test_support fuzz_support)
endforeach()
# The helpers pgn() and trf() that it uses have the names of two of the readers' namespaces.
walkover_compile_alone(readers/round_trip_test.cpp)
walkover_tests(db test_support)
walkover_tests(store test_support)
walkover_tests(web test_support)
add_dependencies(cli_tests walkover)
add_dependencies(web_tests walkover)
set_tests_properties(cli PROPERTIES COST 3)
set_tests_properties(web PROPERTIES COST 1)
if(NOT WALKOVER_SANITIZE)
  add_test(NAME layering COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layering_test.sh)
  add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${PROJECT_BINARY_DIR})
  # Every page that shows commands with their output is run and compared.
  file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*.md)
  foreach(page README.md ${pages})
    file(STRINGS ${PROJECT_SOURCE_DIR}/${page} sessions REGEX "^```console")
    if(NOT sessions)
      continue()
    endif()
    add_test(NAME ${page} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual_test.sh $<TARGET_FILE:walkover>
                                  ${PROJECT_SOURCE_DIR}/${page})
  endforeach()
endif()

find_library(RAPIDCHECK rapidcheck REQUIRED)
target_link_libraries(readers_tests PRIVATE ${RAPIDCHECK})

add_test(NAME threads COMMAND ${watcher} ${CMAKE_CURRENT_SOURCE_DIR}/threads_test.sh $<TARGET_FILE:walkover>
                              $<TARGET_FILE:generate_pgn>)

add_executable(planted_fault planted_fault.cpp)
target_link_libraries(planted_fault PRIVATE Threads::Threads)
if(WALKOVER_SANITIZE STREQUAL "thread")
  set(faults none race)
elseif(WALKOVER_SANITIZE)
  set(faults none overrun overflow leak)
endif()
# The fault is in a child whose output and status are thrown away.
foreach(fault IN LISTS faults)
  add_test(NAME planted_${fault} COMMAND ${watcher} sh -c "\"$0\" ${fault} 2>/dev/null; true" $<TARGET_FILE:planted_fault>)
  if(NOT fault STREQUAL "none")
    set_tests_properties(planted_${fault} PROPERTIES WILL_FAIL ON)
  endif()
endforeach()

if(WALKOVER_SANITIZE)
  # Further generated events, and importing them again in small batches, run the same code and here take longer than
  # all else.
  set_property(TEST store_0 store_1 APPEND PROPERTY ENVIRONMENT WALKOVER_SEED=1 WALKOVER_SEEDS=2 WALKOVER_ONE_ORDER=1)
endif()

# Two types of one name in different layers would link without a word and then crash. Compiling all headers together
# turns that into an error.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/etl ${PROJECT_SOURCE_DIR}/etl/*.hpp)
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"")
list(JOIN headers "\n" includes)
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}\n")
add_library(all_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp)
target_link_libraries(all_headers PRIVATE libraries)
