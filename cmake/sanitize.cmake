# The build under ThreadSanitizer, or that under AddressSanitizer and UBSan, which serves the fuzzers too.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  message(FATAL_ERROR "WALKOVER_SANITIZE needs Clang; configure a new folder with -DCMAKE_CXX_COMPILER=clang++")
endif()

# The library's own assertions see an index that is past the end but still inside the allocation, which ASan cannot.
set(CMAKE_CXX_FLAGS_RELEASE "-gline-tables-only -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS")
if(WALKOVER_SANITIZE STREQUAL "thread")
  set(sanitizers thread)
else()
  set(sanitizers address,undefined,float-cast-overflow)
endif()
add_compile_options(-fsanitize=${sanitizers} -fno-sanitize-recover=all)
# Kernels that randomise more of the address may load a position-independent program over Clang 14's own heap.
add_link_options(-fsanitize=${sanitizers} -fuse-ld=lld -no-pie)

# Called once all targets exist.
function(walkover_tune_for_fuzzing)
  # Optimising doubles the time to compile, so only the layers that touch every byte get it. Without libFuzzer, the
  # coverage hooks do nothing.
  foreach(layer chess model input readers)
    target_compile_options(${layer} PRIVATE -O1)
  endforeach()
  foreach(layer chess model input readers rules rating)
    target_compile_options(${layer} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
endfunction()
if(WALKOVER_SANITIZE STREQUAL "address")
  cmake_language(DEFER CALL walkover_tune_for_fuzzing)
endif()
