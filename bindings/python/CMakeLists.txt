# Of the models it takes only SAT, which hard large grids need, so that it does without COIN-OR.
find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
add_library(ninefold_python MODULE door.cpp arrays.cpp ../../src/models/model.cpp ../../src/models/sat.cpp)
ninefold_internal(ninefold_python)
target_include_directories(ninefold_python SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})

# The wheel may need only the libraries of every Linux.
ninefold_link_inside(ninefold_python pugixml csv)
target_link_libraries(ninefold_python PRIVATE ninefold::core ninefold::cadical)
target_link_options(ninefold_python PRIVATE -s LINKER:--exclude-libs,ALL)
set_target_properties(ninefold_python PROPERTIES OUTPUT_NAME ninefold CXX_VISIBILITY_PRESET hidden)
# Below this level, GCC does not vectorise a loop over 81 cells.
set_source_files_properties(arrays.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_UNITY_BUILD_INCLUSION ON)
