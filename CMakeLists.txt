cmake_minimum_required(VERSION 3.25)
project(ninefold VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Sudoku workbench that solves, explains, rates, generates and prints")

option(NINEFOLD_MODELS "Build the engines that need outside solvers" ${PROJECT_IS_TOP_LEVEL})
option(NINEFOLD_CLI "Build the command line (needs NINEFOLD_MODELS)" ${PROJECT_IS_TOP_LEVEL})
option(NINEFOLD_PYTHON "Build the Python package's shared library" OFF)
option(NINEFOLD_UNITY "Compile each folder as one file, in a third of the time" ON)
option(NINEFOLD_TESTS "Build the tests" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
include(GNUInstallDirs)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CXX_FLAGS)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  # With paths relative to the checkout, a wheel or a second clone reuses what was compiled.
  # The compiler runs about 7% faster when its heap lies on huge pages.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} GLIBC_TUNABLES=glibc.malloc.hugetlb=1 ${CCACHE})
endif()

# Private headers are included by their path below src/.
function(ninefold_internal target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                       PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)  # libstdc++ 12's own stable_sort
  target_link_libraries(${target} PRIVATE fmt::fmt)
  if(NOT EMSCRIPTEN)
    # For shared libraries, such as Python's. Calls stay direct, and can still be inlined.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()

  # A name that is private to a file must therefore still be unique in its folder.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${NINEFOLD_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

if(EMSCRIPTEN)
  include(cmake/wasm-headers.cmake)
else()
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
  include(cmake/ninefold-libraries.cmake)
  include(cmake/link-inside.cmake)
  find_path(utf8cpp_INCLUDE utf8cpp/utf8.h REQUIRED)
endif()
add_subdirectory(src)
if(EMSCRIPTEN)
  add_subdirectory(web/package)
endif()
if(NINEFOLD_CLI)
  add_subdirectory(cli)
endif()
if(NINEFOLD_PYTHON)
  add_subdirectory(bindings/python)
endif()
if(NINEFOLD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
endif()
if(PROJECT_IS_TOP_LEVEL AND NINEFOLD_CLI)
  add_subdirectory(bench)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  include(cmake/install.cmake)
endif()
