# The invariants and the sample files serve the other tests too.
add_library(fuzz_support STATIC checked_reading.cpp invariants.cpp sample_files.cpp)
target_include_directories(fuzz_support PUBLIC ..)
target_link_libraries(fuzz_support PUBLIC product GTest::gmock)
walkover_compile_quickly(fuzz_support test)

foreach(entry replay libfuzzer_entry)
  add_library(${entry} OBJECT ${entry}.cpp)
  target_link_libraries(${entry} PUBLIC fuzz_support)
endforeach()

# NAME_fuzzer.cpp and seeds/NAME/ give the test fuzz_NAME and, in the sanitized build, the program NAME_fuzzer.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_fuzzer.cpp)
foreach(source ${sources})
  string(REPLACE _fuzzer.cpp "" name ${source})
  add_library(${name}_target OBJECT ${source})
  target_link_libraries(${name}_target PUBLIC fuzz_support)

  add_executable(${name}_replay)
  target_link_libraries(${name}_replay PRIVATE ${name}_target replay)
  walkover_add_test(fuzz_${name} ${name}_replay ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})

  if(WALKOVER_SANITIZE STREQUAL "address")
    add_executable(${name}_fuzzer)
    target_link_libraries(${name}_fuzzer PRIVATE ${name}_target libfuzzer_entry)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  endif()
endforeach()
