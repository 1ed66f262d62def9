find_package(nlohmann_json REQUIRED)

add_library(ninefold_core STATIC
  coach/blame.cpp
  coach/check.cpp
  coach/diagnosis_text.cpp
  coach/prober.cpp
  formats/batch.cpp
  formats/block.cpp
  formats/characters.cpp
  formats/headed.cpp
  formats/lines.cpp
  formats/one_line.cpp
  formats/reader.cpp
  formats/row.cpp
  formats/symbols.cpp
  formats/text.cpp
  grid/geometry.cpp
  grid/puzzle.cpp
  json/results.cpp
  search/cover_state.cpp
  search/general.cpp
  search/lanes.cpp
  solve/solve.cpp
  symmetry/pattern.cpp
)
add_library(ninefold::core ALIAS ninefold_core)
ninefold_internal(ninefold_core)
target_link_libraries(ninefold_core PRIVATE nlohmann_json::nlohmann_json)

# The lane engine, once for each vector width. It is optimised in every build type: left out of
# line, a standard function compiled for AVX2 could be chosen by the linker for all callers.
function(ninefold_lanes bits)
  set(target ninefold_lanes${bits})
  math(EXPR lanes "${bits} / 16")
  add_library(${target} OBJECT search/lanes/engine.cpp)
  ninefold_internal(${target})
  target_compile_definitions(${target} PRIVATE NINEFOLD_WIDTH=width${bits} NINEFOLD_LANES=${lanes})
  target_compile_options(${target} PRIVATE -O2 ${ARGN}
    "$<$<CXX_COMPILER_ID:GNU>:-fschedule-insns;-fsched-pressure>")
  target_sources(ninefold_core PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

if(EMSCRIPTEN)
  ninefold_lanes(128 -msimd128)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  ninefold_lanes(128 -msse4.1)
  # The tuning only orders instructions; it is a tenth faster than the generic one.
  ninefold_lanes(256 -mavx2 -mbmi -mtune=znver3)
else()
  ninefold_lanes(128)
endif()

if(NINEFOLD_MODELS)
  find_library(CADICAL_LIBRARY cadical REQUIRED)
  find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
  add_library(ninefold_models STATIC models/sat.cpp)
  add_library(ninefold::models ALIAS ninefold_models)
  ninefold_internal(ninefold_models)
  target_include_directories(ninefold_models SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
  target_link_libraries(ninefold_models PUBLIC ninefold_core PRIVATE ${CADICAL_LIBRARY})
endif()
