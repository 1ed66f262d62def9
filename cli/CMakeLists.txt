find_package(CLI11 REQUIRED)
find_package(TBB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(ninefold ${sources})
ninefold_internal(ninefold)
target_include_directories(ninefold PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(ninefold PRIVATE NINEFOLD_VERSION="${PROJECT_VERSION}")
target_link_libraries(ninefold PRIVATE ninefold::models ninefold_print CLI11::CLI11 TBB::tbb)
set_target_properties(ninefold PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_dependencies(ninefold ninefold_canvas)
set_target_properties(ninefold PROPERTIES BUILD_RPATH "$<TARGET_FILE_DIR:ninefold_canvas>")
