cmake_minimum_required(VERSION 3.22)
project(walkover VERSION 0.1.0 LANGUAGES CXX)

option(WALKOVER_TESTS "Build the tests and benchmarks" OFF)
option(WALKOVER_WERROR "Treat the compiler's warnings as errors" OFF)
option(WALKOVER_SANITIZE "Build with Clang under ASan and UBSan, with the fuzzers" OFF)
option(WALKOVER_UNITY "Compile several files at a time, with precompiled headers; clang-tidy needs this off" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# GCC 12 reports -Wrestrict inside std::string's own code (GCC bug 105329).
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> $<$<BOOL:${WALKOVER_WERROR}>:-Werror>)

if(WALKOVER_SANITIZE)
  include(cmake/sanitize.cmake)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # Without these two allowances, ccache stores nothing that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

find_package(absl REQUIRED)
find_package(Boost REQUIRED COMPONENTS program_options)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n data)
find_package(LibArchive REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(GUMBO REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(PQ REQUIRED IMPORTED_TARGET libpq)
pkg_check_modules(PQXX REQUIRED IMPORTED_TARGET libpqxx)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(UCHARDET REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-cpp)
# re2.pc names the language level that RE2 was built with, which would override ours.
set_property(TARGET PkgConfig::RE2 PROPERTY INTERFACE_COMPILE_OPTIONS "")

file(GLOB_RECURSE builtin_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} config/*.yaml migrations/*.sql
     schema/audit/*.sql schema/views/*.sql)
list(TRANSFORM builtin_files PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE builtin_paths)
add_custom_command(
  OUTPUT builtin_files.cpp
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${PROJECT_BINARY_DIR}/builtin_files.cpp "-DFILES=${builtin_files}"
          -P cmake/embed.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS cmake/embed.cmake ${builtin_paths}
  VERBATIM)

include(cmake/unity.cmake)

# One library a folder of etl/, linked only to the folders that it may include.
function(walkover_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS etl/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC etl)
  target_link_libraries(${name} PUBLIC fmt::fmt ${ARGN})
  walkover_compile_quickly(${name} product)
endfunction()

walkover_layer(chess)
walkover_layer(model Threads::Threads absl::flat_hash_map absl::flat_hash_set)
walkover_layer(input model ICU::i18n ICU::uc ICU::data LibArchive::LibArchive LibXml2::LibXml2 OpenSSL::Crypto
               PkgConfig::GUMBO PkgConfig::YAML PkgConfig::RE2 PkgConfig::UCHARDET nlohmann_json::nlohmann_json ZLIB::ZLIB)
target_sources(input PRIVATE builtin_files.cpp)
walkover_layer(readers chess input)
walkover_layer(match input)
walkover_layer(rules input)
walkover_layer(rating input)
walkover_layer(db input PkgConfig::PQXX PkgConfig::PQ)
walkover_layer(store db)
walkover_layer(pipeline readers match rules rating store)
walkover_layer(report pipeline)
walkover_layer(cli report Boost::program_options)

walkover_compile_alone(builtin_files.cpp etl/db/database.cpp etl/cli/commands.cpp)
if(PQXX_VERSION VERSION_LESS 7.9)
  # These versions choose their exceptions' signatures by the caller's language level, and are built as C++17.
  set_source_files_properties(etl/db/database.cpp PROPERTIES COMPILE_OPTIONS -std=c++17)
endif()
if(NOT WALKOVER_SANITIZE)
  # Commands only read options and print, so optimising them further gains nothing and slows the build.
  target_compile_options(cli PRIVATE -O1)
endif()
set_source_files_properties(etl/cli/commands.cpp PROPERTIES COMPILE_DEFINITIONS WALKOVER_VERSION="${PROJECT_VERSION}")

add_executable(walkover etl/cli/main.cpp)
target_link_libraries(walkover PRIVATE cli)

if(NOT WALKOVER_SANITIZE)
  add_subdirectory(packaging)
endif()
if(WALKOVER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
add_subdirectory(bench)
