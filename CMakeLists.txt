cmake_minimum_required(VERSION 3.22)
project(walkover VERSION 0.1.0 LANGUAGES CXX)

option(WALKOVER_TESTS "Build the tests and benchmarks" OFF)
option(WALKOVER_WERROR "Have the compiler check all that it can, and treat its warnings as errors" OFF)
option(WALKOVER_SANITIZE "Build with Clang under ASan and UBSan, with the fuzzers" OFF)
option(WALKOVER_UNITY "Compile several files at a time, with precompiled headers" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(WALKOVER_WERROR)
  # GCC 12 reports -Wrestrict inside std::string's own code (GCC bug 105329), and at -O1 takes an empty std::optional for
  # an uninitialised one (bug 80635).
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Werror
                      "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
else()
  # Warnings and the checking of format strings take a seventh of the time to compile, and are of use only to contributors.
  add_compile_definitions(FMT_CONSTEVAL=)
endif()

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
find_package(CURL REQUIRED)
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
pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib)
pkg_check_modules(PQ REQUIRED IMPORTED_TARGET libpq)
pkg_check_modules(PQXX REQUIRED IMPORTED_TARGET libpqxx)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(UCHARDET REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-cpp)
# re2.pc names the language level that RE2 was built with, which would override ours.
set_property(TARGET PkgConfig::RE2 PROPERTY INTERFACE_COMPILE_OPTIONS "")

file(GLOB_RECURSE builtin_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} config/*.yaml migrations/*.sql
     schema/citus.sql schema/audit/*.sql schema/views/*.sql etl/web/templates/*)
list(TRANSFORM builtin_files PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE builtin_paths)
add_custom_command(
  OUTPUT builtin_files.cpp
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${PROJECT_BINARY_DIR}/builtin_files.cpp "-DFILES=${builtin_files}"
          -P cmake/embed.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS cmake/embed.cmake ${builtin_paths}
  VERBATIM)

include(cmake/unity.cmake)

# `optimisation` is -O2 only where the time of an import goes, since that takes half as long again to compile as -O1.
function(walkover_compile target optimisation)
  target_include_directories(${target} PUBLIC etl)
  target_link_libraries(${target} PUBLIC fmt::fmt ${ARGN})
  walkover_compile_quickly(${target} product)
  if(NOT WALKOVER_SANITIZE)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${optimisation}>)
  endif()
endfunction()

# One library a folder of etl/, linked only to the folders that it may include.
function(walkover_layer name optimisation)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS etl/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/etl/(cli/main|readers/pgn/[a-z_]+)\\.cpp$")
  add_library(${name} STATIC ${sources})
  walkover_compile(${name} ${optimisation} ${ARGN})
endfunction()

walkover_layer(chess -O2)
walkover_layer(model -O2 Threads::Threads absl::flat_hash_map absl::flat_hash_set)
walkover_layer(input -O1 model ICU::i18n ICU::uc ICU::data LibArchive::LibArchive LibXml2::LibXml2 OpenSSL::Crypto
               PkgConfig::GUMBO PkgConfig::YAML PkgConfig::RE2 PkgConfig::UCHARDET nlohmann_json::nlohmann_json ZLIB::ZLIB)
target_sources(input PRIVATE builtin_files.cpp)
walkover_layer(fetch -Og input CURL::libcurl)
walkover_layer(readers -O1 chess input)
file(GLOB pgn_sources CONFIGURE_DEPENDS etl/readers/pgn/*.cpp)
add_library(pgn_reader OBJECT ${pgn_sources})
walkover_compile(pgn_reader -O2 chess input)
target_sources(readers PRIVATE $<TARGET_OBJECTS:pgn_reader>)
walkover_layer(match -O2 input)
walkover_layer(rules -O1 input)
walkover_layer(rating -O1 input)
walkover_layer(db -O1 input PkgConfig::PQXX PkgConfig::PQ)
walkover_layer(store -O1 db)
walkover_layer(pipeline -O1 fetch readers match rules rating store)
walkover_layer(report -O1 pipeline)
walkover_layer(web -Og report PkgConfig::HTTPLIB)
walkover_layer(cli -Og web Boost::program_options)

walkover_compile_alone(builtin_files.cpp etl/db/database.cpp etl/web/server.cpp etl/cli/commands.cpp)
if(PQXX_VERSION VERSION_LESS 7.9)
  # These versions choose their exceptions' signatures by the caller's language level, and are built as C++17.
  set_source_files_properties(etl/db/database.cpp PROPERTIES COMPILE_OPTIONS -std=c++17)
endif()
set_source_files_properties(etl/cli/commands.cpp PROPERTIES COMPILE_DEFINITIONS WALKOVER_VERSION="${PROJECT_VERSION}")

add_executable(walkover etl/cli/main.cpp)
target_link_libraries(walkover PRIVATE cli)

if(NOT WALKOVER_SANITIZE)
  # It is quicker than the C library's allocator, and lets one thread use the memory that another has freed.
  pkg_check_modules(JEMALLOC REQUIRED IMPORTED_TARGET jemalloc)
  target_link_libraries(walkover PRIVATE PkgConfig::JEMALLOC)
  add_subdirectory(packaging)
endif()
if(WALKOVER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
add_subdirectory(bench)
