find_package(CLI11 REQUIRED)
find_package(TBB REQUIRED)

file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(ninefold ${sources})
ninefold_internal(ninefold)
set_source_files_properties(options.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(ninefold PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(ninefold PRIVATE
  NINEFOLD_DATA_FROM_BIN="${data_from_bin}/ninefold")
target_link_libraries(ninefold PRIVATE ninefold::models ninefold_print CLI11::CLI11 TBB::tbb)
# Each library that is loaded adds a thirtieth to the time of a start. Not every system has archives.
find_library(pugixml_ARCHIVE libpugixml.a)
if(LINUX AND pugixml_ARCHIVE AND fmt_VERSION VERSION_LESS 10)
  ninefold_link_inside(ninefold pugixml csv z)
endif()
set_target_properties(ninefold PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_dependencies(ninefold ninefold_canvas ninefold_coin)
# CMake would pad a search path that it rewrites at installation with empty entries, and each of
# those stands for the current folder.
set_target_properties(ninefold ninefold_canvas ninefold_coin PROPERTIES
  BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)

# Named as each is installed.
set(references man/ninefold.1 bash/ninefold zsh/_ninefold fish/ninefold.fish)
foreach(file ${references})
  cmake_path(GET file PARENT_PATH form)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${form})
  add_custom_command(TARGET ninefold POST_BUILD COMMAND ninefold --reference ${form} > ${file})
endforeach()
