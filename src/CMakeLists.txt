find_package(nlohmann_json REQUIRED)

add_library(ninefold_core STATIC
  coach/blame.cpp
  coach/check.cpp
  coach/diagnosis_text.cpp
  coach/explain.cpp
  coach/prober.cpp
  formats/batch.cpp
  formats/block.cpp
  formats/characters.cpp
  formats/headed.cpp
  formats/hodoku.cpp
  formats/lines.cpp
  formats/one_line.cpp
  formats/pencil_marks.cpp
  formats/reader.cpp
  formats/row.cpp
  formats/sukaku.cpp
  formats/symbols.cpp
  formats/text.cpp
  grid/geometry.cpp
  grid/puzzle.cpp
  json/explanation_reader.cpp
  json/explanation_writer.cpp
  json/results.cpp
  logic/logic.cpp
  logic/sink.cpp
  proof/premises.cpp
  proof/state.cpp
  proof/twin.cpp
  proof/verify.cpp
  search/cover_state.cpp
  search/general.cpp
  search/lanes.cpp
  solve/solve.cpp
  step/apply.cpp
  step/notation.cpp
  step/wording.cpp
  symmetry/pattern.cpp
)
add_library(ninefold::core ALIAS ninefold_core)
ninefold_internal(ninefold_core)
target_link_libraries(ninefold_core PRIVATE nlohmann_json::nlohmann_json)

# The finders, once for each width of their sets.
set(logic_sources
  logic/als.cpp
  logic/als_rules.cpp
  logic/board.cpp
  logic/candidate_table.cpp
  logic/catalogue.cpp
  logic/chain_step.cpp
  logic/chain_text.cpp
  logic/chains.cpp
  logic/colouring.cpp
  logic/deadly.cpp
  logic/draft.cpp
  logic/exocet.cpp
  logic/fireworks.cpp
  logic/fish.cpp
  logic/fish_search.cpp
  logic/forcing_chains.cpp
  logic/house_links.cpp
  logic/impossible.cpp
  logic/intersections.cpp
  logic/link_graph.cpp
  logic/multi_sector.cpp
  logic/nested.cpp
  logic/net_step.cpp
  logic/nets.cpp
  logic/oddagons.cpp
  logic/path.cpp
  logic/plan.cpp
  logic/propagator.cpp
  logic/rectangles.cpp
  logic/shortest.cpp
  logic/singles.cpp
  logic/subsets.cpp
  logic/sue_de_coq.cpp
  logic/templates.cpp
  logic/tridagon.cpp
  logic/turbots.cpp
  logic/wide_deadly.cpp
  logic/wings.cpp
)
foreach(size 36 9)
  add_library(ninefold_logic${size} OBJECT ${logic_sources})
  ninefold_internal(ninefold_logic${size})
  target_compile_definitions(ninefold_logic${size}
    PRIVATE NINEFOLD_WIDTH=up_to_${size} NINEFOLD_MAX_SIZE=${size})
  target_sources(ninefold_core PRIVATE $<TARGET_OBJECTS:ninefold_logic${size}>)
endforeach()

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
