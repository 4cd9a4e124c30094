# The build under AddressSanitizer and UBSan, which serves both the tests and the fuzzers.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  message(FATAL_ERROR "WALKOVER_SANITIZE needs Clang; configure a new folder with -DCMAKE_CXX_COMPILER=clang++")
endif()

# The library's own assertions see an index that is past the end but still inside the allocation, which ASan cannot.
set(CMAKE_CXX_FLAGS_RELEASE "-gline-tables-only -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS")
add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
# Kernels that randomise more of the address may load a position-independent program over Clang 14's ASan heap.
add_link_options(-fsanitize=address,undefined -fuse-ld=lld -no-pie)

# Called once all targets exist.
function(walkover_tune_sanitized_build)
  # Optimising doubles the time to compile, so only the layers that touch every byte get it. Without libFuzzer, the
  # coverage hooks do nothing.
  foreach(layer chess model input readers pgn_reader)
    target_compile_options(${layer} PRIVATE -O1)
  endforeach()
  foreach(layer chess model input readers pgn_reader rules rating)
    target_compile_options(${layer} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
endfunction()
cmake_language(DEFER CALL walkover_tune_sanitized_build)
