# What logic has that does not depend on the width of its sets.
file(GLOB logic_face CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} logic/variants/*.cpp)
list(APPEND logic_face logic/path/logic.cpp logic/board/sink.cpp logic/lessons/lessons.cpp)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
set(logic_sources ${sources})
list(FILTER logic_sources INCLUDE REGEX "^logic/")
list(REMOVE_ITEM logic_sources ${logic_face})
list(FILTER sources EXCLUDE REGEX "^(logic|models|print|book|contest|formats/native|search/(lanes|slices)|symmetry/minlex)/")
add_library(ninefold_core STATIC ${sources} ${logic_face})
add_library(ninefold::core ALIAS ninefold_core)
ninefold_internal(ninefold_core)
target_link_libraries(ninefold_core PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
set_source_files_properties(library/version.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS NINEFOLD_VERSION="${PROJECT_VERSION}")
if(NOT EMSCRIPTEN)
  find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
  find_path(GUMBO_INCLUDE_DIR gumbo.h REQUIRED)
  find_package(pugixml REQUIRED)
  find_package(ZLIB REQUIRED)
  target_sources(ninefold_core PRIVATE formats/native/codecs.cpp)
  target_link_libraries(ninefold_core PRIVATE pugixml::pugixml ZLIB::ZLIB ninefold::csv ninefold::gumbo)
  target_include_directories(ninefold_core SYSTEM PRIVATE ${utf8cpp_INCLUDE} ${CSV_INCLUDE_DIR}
                                                          ${GUMBO_INCLUDE_DIR})
endif()

# Each unit pays for nlohmann's templates.
file(GLOB drawing_sources formats/drawings/*.cpp)
set_source_files_properties(${drawing_sources} PROPERTIES UNITY_GROUP src_formats_variants)
file(GLOB frame_sources commands/frame/*.cpp commands/text/*.cpp options/*.cpp)
set_source_files_properties(${frame_sources} PROPERTIES UNITY_GROUP command_frame)

# The kinds of rule are many and small, and all pay for the same headers.
file(GLOB_RECURSE kind_sources rules/kinds/*.cpp rules/filters/*.cpp)
set_source_files_properties(${kind_sources} PROPERTIES UNITY_GROUP rule_kinds)
file(GLOB_RECURSE proof_sources proof/*.cpp)
set_source_files_properties(${proof_sources} PROPERTIES UNITY_GROUP src_proof)

# The classifier's weights, as a list of bytes.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS photo/weights.bin)
file(READ photo/weights.bin weights HEX)
string(REGEX REPLACE "(..)" "0x\\1," weights "${weights}")
file(CONFIGURE OUTPUT generated/photo_weights.inc CONTENT "${weights}\n")
target_include_directories(ninefold_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
if(EMSCRIPTEN)
  set_source_files_properties(photo/network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS -O2)
endif()

# The finders, once for each width of their sets.
foreach(size 36 9)
  add_library(ninefold_logic${size} OBJECT ${logic_sources})
  ninefold_internal(ninefold_logic${size})
  target_compile_definitions(ninefold_logic${size}
    PRIVATE NINEFOLD_WIDTH=up_to_${size} NINEFOLD_MAX_SIZE=${size})
  target_sources(ninefold_core PRIVATE $<TARGET_OBJECTS:ninefold_logic${size}>)
endforeach()
# Each unit pays for the board's headers, so the small families of finders share two.
foreach(source ${logic_sources})
  if(source MATCHES "/finders/(chains|nets|impossible)/")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP chains)
  elseif(source MATCHES "/finders/")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP patterns)
  elseif(NOT source MATCHES "/se/")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP paths)
  endif()
endforeach()
# Loops over the two words of a set must be unrolled, or the sets live in memory.
target_compile_options(ninefold_logic9 PRIVATE $<$<CONFIG:Release>:-O3>
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)  # GCC 12 misjudges std::string at -O3

# In a file as large as a folder, GCC's budget for inlining runs out before the sets' operations.
foreach(target ninefold_core ninefold_logic9)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=150>)
endforeach()

# The lane and slice engines, once for each instruction set. They are optimised in every build type:
# left out of line, a standard function compiled for AVX2 could be chosen by the linker for all callers.
function(ninefold_lanes name bits)
  set(target ninefold_lanes_${name})
  math(EXPR lanes "${bits} / 16")
  add_library(${target} OBJECT search/lanes/engine.cpp search/slices/engine.cpp)
  if(bits EQUAL 128)  # A row of a canonical form has sixteen bytes.
    target_sources(${target} PRIVATE symmetry/minlex/search.cpp)
  endif()
  if(bits LESS_EQUAL 256)  # These jobs would not fill a wider vector.
    target_sources(${target} PRIVATE search/lanes/sweep.cpp search/slices/trials.cpp)
  endif()
  ninefold_internal(${target})
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  target_compile_definitions(${target} PRIVATE NINEFOLD_WIDTH=${name} NINEFOLD_LANES=${lanes} NINEFOLD_BITS=${bits})
  target_compile_options(${target} PRIVATE -O2 ${ARGN}
    "$<$<CXX_COMPILER_ID:GNU>:-fschedule-insns;-fsched-pressure>")
  target_sources(ninefold_core PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

# Every CPU has a build, since a seed's puzzles depend on the solution that the lanes find first.
ninefold_lanes(baseline 128)
if(NOT EMSCRIPTEN AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  ninefold_lanes(sse41 128 -msse4.1)
  # The tuning only orders instructions; it is a tenth faster than the generic one.
  ninefold_lanes(avx2 256 -mavx2 -mbmi -mtune=znver3)
  # GCC 12 warns about the undefined vectors in its own AVX-512 header.
  ninefold_lanes(avx512 512 -mavx512bw -mavx512vl -mbmi
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-uninitialized$<SEMICOLON>-Wno-maybe-uninitialized>")
endif()

if(NINEFOLD_MODELS)
  find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(COIN REQUIRED IMPORTED_TARGET GLOBAL cbc osi-clp)
  file(GLOB model_sources CONFIGURE_DEPENDS models/*.cpp)
  add_library(ninefold_models STATIC ${model_sources})
  add_library(ninefold::models ALIAS ninefold_models)
  ninefold_internal(ninefold_models)
  # Apart, so that a program which calls neither does not load COIN-OR.
  set_source_files_properties(models/integer_program.cpp models/relaxation.cpp PROPERTIES UNITY_GROUP coin)
  target_include_directories(ninefold_models SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
  target_link_libraries(ninefold_models PUBLIC ninefold_core PRIVATE ninefold::cadical PkgConfig::COIN)
  # pkg-config names more libraries than are called, and each would be loaded at every start.
  target_link_options(ninefold_models INTERFACE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
endif()

# Books and contests. They have no public header, and are built for the command line alone.
if(NINEFOLD_CLI)
  find_package(Boost REQUIRED)
  # Its headers alone: a shared library would be loaded at every start.
  find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
  pkg_check_modules(PANGO REQUIRED IMPORTED_TARGET GLOBAL pangocairo gdk-pixbuf-2.0 libqrencode)
  file(GLOB print_sources CONFIGURE_DEPENDS print/*.cpp print/language/*.cpp book/*.cpp
       book/cover/*.cpp contest/*.cpp contest/tables/*.cpp)
  add_library(ninefold_print STATIC ${print_sources})
  ninefold_internal(ninefold_print)
  file(GLOB table_sources contest/tables/*.cpp)
  set_source_files_properties(${table_sources} PROPERTIES UNITY_GROUP src_contest)
  file(GLOB language_sources print/language/*.cpp)
  set_source_files_properties(${language_sources} PROPERTIES UNITY_GROUP src_print)
  file(GLOB cover_sources book/cover/*.cpp)
  set_source_files_properties(${cover_sources} PROPERTIES UNITY_GROUP src_book)
  target_include_directories(ninefold_print SYSTEM PRIVATE ${TOML_INCLUDE_DIR})
  target_link_libraries(ninefold_print PUBLIC ninefold_core Boost::headers PRIVATE ${CMAKE_DL_LIBS})

  # The translations are part of the module, as raw string literals.
  file(GLOB po_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/*.po*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${po_files})
  set(po_table "")
  foreach(file ${po_files})
    file(READ ${file} text)
    cmake_path(GET file FILENAME name)
    string(APPEND po_table "{\"${name}\", R\"po(${text})po\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT generated/po_files.inc CONTENT "@po_table@" @ONLY)

  find_library(GETTEXTPO_LIBRARY gettextpo REQUIRED)
  file(GLOB canvas_sources CONFIGURE_DEPENDS print/cairo/*.cpp print/gettext/*.cpp)
  add_library(ninefold_canvas MODULE ${canvas_sources} formats/characters.cpp formats/stream/encoding.cpp)
  ninefold_internal(ninefold_canvas)
  target_include_directories(ninefold_canvas PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
  target_link_libraries(ninefold_canvas PRIVATE PkgConfig::PANGO ZLIB::ZLIB ${GETTEXTPO_LIBRARY})
  target_link_options(ninefold_canvas PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
  set_target_properties(ninefold_canvas PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  file(RELATIVE_PATH lib_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  target_compile_definitions(ninefold_print PRIVATE NINEFOLD_LIB_FROM_BIN="${lib_from_bin}/ninefold"
    NINEFOLD_MODULE_SUFFIX="${CMAKE_SHARED_MODULE_SUFFIX}")

  add_library(ninefold_coin MODULE models/module/entries.cpp)
  ninefold_internal(ninefold_coin)
  target_link_libraries(ninefold_coin PRIVATE ninefold_models)
  target_link_options(ninefold_coin PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
  set_target_properties(ninefold_coin PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
