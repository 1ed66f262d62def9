cmake_minimum_required(VERSION 3.25)
project(ninefold VERSION 0.1.0 LANGUAGES CXX)

option(NINEFOLD_MODELS "Build the engines that need outside solvers" ${PROJECT_IS_TOP_LEVEL})
option(NINEFOLD_CLI "Build the command line (needs NINEFOLD_MODELS)" ${PROJECT_IS_TOP_LEVEL})
option(NINEFOLD_TESTS "Build the tests" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
include(GNUInstallDirs)

# Private headers are included by their path below src/.
function(ninefold_internal target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/include
                                       PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow)
  target_link_libraries(${target} PRIVATE fmt::fmt)

  # With CMAKE_UNITY_BUILD, as in the presets, each folder is compiled as one file, in a third of
  # the time. So a name that is private to a file must still be unique in its folder.
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

if(EMSCRIPTEN)
  include(cmake/wasm-headers.cmake)
else()
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
endif()
add_subdirectory(src)
if(EMSCRIPTEN)
  add_subdirectory(web/core)
endif()
if(NINEFOLD_CLI)
  add_subdirectory(cli)
endif()
if(NINEFOLD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(examples)
  add_subdirectory(bench)
endif()
